import { html } from 'lit';
import { messages } from '../../components/kit/translate.ts';
import { named, sentence } from '../../src/language/sentence.ts';

const t = messages('en', {});

t('Roll');
t('{names} {count, plural, one {wins} other {win}}', { names: ['Ann', 'Bo'], count: 2 });
t.as('to skip a turn', '{name} passes', { name: 'Ann' });
t.rich('<b>{name}</b> has {card}', { name: 'Ann', card: html`<i></i>` });
sentence('{title} needs {names}', { title: named('Jackpot'), names: { either: ['Ann', 'Bo'] } });

// @ts-expect-error A blank needs its value.
t('{name} rolls');
// @ts-expect-error So does each of them.
t('{name} rolls {count, number}', { name: 'Ann' });
// @ts-expect-error And one inside a plural.
t('{count, plural, one {{name} has one} other {{name} has #}}', { count: 1 });
// @ts-expect-error There is no such blank.
t('{name} rolls', { name: 'Ann', count: 1 });
// @ts-expect-error There is no blank at all.
t('Roll', { name: 'Ann' });
// @ts-expect-error A plural counts a number.
t('{count, plural, one {# stone} other {# stones}}', { count: 'two' });
// @ts-expect-error A value may not be missing.
t('{name} rolls', { name: undefined });
// @ts-expect-error A template needs `t.rich`.
t('{card}', { card: html`<i></i>` });
// @ts-expect-error A sentence's blanks are checked too.
sentence('Line {line}', { row: 3 });

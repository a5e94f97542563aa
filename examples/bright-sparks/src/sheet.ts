import { highest, msg, sentence, type Sentence } from 'parlour-kit';
import { describeRows } from 'parlour-kit/packs';
import { LONGEST_ANSWER, PACK_SHELF } from './format.ts';

const MOST_CHOICES = 6;
/** A lone "No" is taken for English, and a lone "Falso" for Spanish. */
const OPPOSITES = [
  ...['True False', 'Yes No', 'Verdadero Falso', 'Sí No', 'Vrai Faux', 'Oui Non'],
  ...[
    'Wahr Falsch',
    'Ja Nein',
    'Verdadeiro Falso',
    'Sim Não',
    'はい いいえ',
    '○ ×',
    'صح خطأ',
    'نعم لا',
  ],
].map((pair) => pair.split(' '));
const SEVERAL = /^[a-f1-6](?: ?[,;&] ?[a-f1-6])+$/i;
const BY_LETTER = /^(?:both )?[a-f] (?:and|&) [a-f]$/i;

/** The host's own questions, as columns of a spreadsheet. */
export const QUESTIONS = describeRows({
  shelf: PACK_SHELF,
  counted: (count) => sentence('{count, plural, one {# question} other {# questions}}', { count }),
  fields: [
    {
      id: 'question',
      label: msg('Question'),
      type: 'text',
      longest: 200,
      aliases: ['question text', 'q', 'prompt', 'clue'],
    },
    {
      id: 'answer',
      label: msg('Right answer'),
      type: 'text',
      longest: LONGEST_ANSWER,
      aliases: ['correct answer', 'correct', 'correct option', 'right', 'solution', 'ans', 'a'],
    },
    {
      id: 'wrong',
      label: msg('Wrong answer'),
      type: 'texts',
      longest: LONGEST_ANSWER,
      aliases: ['wrong answer', 'incorrect answer', 'incorrect', 'distractor', 'decoy'],
      most: MOST_CHOICES - 1,
      optional: true,
    },
    {
      id: 'option',
      label: msg('Option'),
      type: 'texts',
      longest: LONGEST_ANSWER,
      aliases: ['choice', 'answer option', 'a', 'b', 'c', 'd', 'e', 'f'],
      hints: ['answer'],
      most: MOST_CHOICES,
      optional: true,
      importOnly: true,
    },
    {
      id: 'topic',
      label: msg('Topic'),
      type: 'text',
      longest: 40,
      optional: true,
      aliases: ['category', 'subject', 'theme'],
    },
    {
      id: 'picture',
      label: msg('Picture'),
      type: 'picture',
      aliases: ['image', 'photo'],
      optional: true,
    },
  ],
  tidy({ option = [], ...row }, all) {
    const at = option.length > 0 ? rightOption({ ...row, option }, all) : -1;
    if (typeof at !== 'number') return at;
    const answer = option[at] ?? row.answer;
    const others = [...(row.wrong ?? []), ...option.filter((_, other) => other !== at)];
    const wrong = [...new Set(others.filter(Boolean))];
    if (wrong.includes(answer))
      return sentence('“{answer}” is both the right answer and a wrong one.', { answer });
    if (wrong.length >= MOST_CHOICES)
      return sentence('There are more than {count, number} answers to choose from.', {
        count: MOST_CHOICES,
      });
    const lettered = [answer, ...wrong].find((text) => BY_LETTER.test(text));
    if (lettered)
      return sentence(
        '“{answer}” goes by letters, but the answers are shuffled. Write it out in words.',
        { answer: lettered },
      );

    // A spreadsheet turns "true" into TRUE, or into a truth value.
    const pair = OPPOSITES.find((both) =>
      [answer, ...wrong].every((text) => both.some((one) => isAlike(one, text))),
    );
    const [right = answer, ...rest] = pair
      ? [...pair].sort((one) => (isAlike(one, answer) ? -1 : 1))
      : [answer, ...wrong];
    delete row.wrong;
    return { ...row, answer: right, ...(rest.length > 0 && { wrong: rest }) };
  },
});

interface Optioned {
  answer: string;
  option?: string[];
}

function isAlike(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** The ways in which a sheet names the right option: in full, by letter, and by number from 1 or 0. */
function readingsOf({ answer, option = [] }: Optioned): (number | null)[] {
  const mark = /^(?:option |answer |choice )?\(?([a-f\d])[.)]?$/i.exec(answer)?.[1] ?? '';
  const [letter, digit] = [parseInt(mark, 36) - 10, parseInt(mark)];
  const exact = option.indexOf(answer);
  const inFull = exact >= 0 ? exact : option.findIndex((text) => isAlike(text, answer));
  return [inFull, letter, digit - 1, digit].map((at) => (option[at] ? at : null));
}

const habits = new WeakMap<object, { fits: number[]; apart: boolean }>();

/** How many of a sheet's rows fit each reading, or whether its options are only the wrong answers. */
function habitOf(all: readonly Optioned[]): { fits: number[]; apart: boolean } {
  const rows = all.filter(({ option }) => option?.length);
  const readings = rows.map(readingsOf);
  const fromZero = readings.some(([inFull, , , at]) => at === 0 && inFull === null);
  const fits = [0, 1, 2, 3].map((way) =>
    way === 3 && !fromZero ? 0 : readings.filter((row) => row[way] !== null).length,
  );
  return { fits, apart: Math.max(...fits) < rows.length / 2 };
}

/** "2" may be the second option or the option "2", and the rest of the sheet says which. */
function rightOption(row: Optioned, all: readonly Optioned[]): number | Sentence {
  const habit = habits.get(all) ?? habitOf(all);
  habits.set(all, habit);
  const readings = readingsOf(row);
  if (readings[0] === null && SEVERAL.test(row.answer))
    return sentence('The answer is “{answer}”, and only one can be right.', { answer: row.answer });
  if (habit.apart) return readings[0] ?? -1;
  const ways = highest([0, 1, 2, 3], (way) => habit.fits[way] ?? 0);
  const [at, other] = new Set(ways.map((way) => readings[way] ?? readings[0] ?? null));
  if (other !== undefined)
    return sentence(
      'The answer is “{answer}”, which could be an option or its place. Use letters: A, B, C.',
      { answer: row.answer },
    );
  return (
    at ??
    sentence('The answer is “{answer}”, which is not one of its options.', { answer: row.answer })
  );
}

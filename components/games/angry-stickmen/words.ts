import { msg } from '../../../src/engine/index.ts';
import type { Form } from '../../../src/games/angry-stickmen/forms.ts';
import { bonusOf, type Village } from '../../../src/games/angry-stickmen/village.ts';
import { t } from './messages.ts';

export function sticksText(count: number): string {
  return t('{count, plural, one {# stick} other {# sticks}}', { count });
}

export function stickmenText(count: number): string {
  return t('{count, plural, one {# stickman} other {# stickmen}}', { count });
}

/** Each form's name, and what it gives when it is finished: for a label, and as a sentence. */
const WORDS: Record<Form, { name: string; label: string; sentence: string }> = {
  stickman: {
    // Translators: the three things that are built of matchsticks are called "forms". A name and a label share a third of a phone's width.
    name: msg('stickman'),
    label: msg('+1 strength'),
    sentence: msg('A stickman adds 1 strength, and keeps you in the game.'),
  },
  house: {
    name: msg('house'),
    label: msg('+1 action'),
    sentence: msg('A house gives you one more action every turn.'),
  },
  tower: {
    name: msg('tower'),
    label: msg('+5 strength'),
    sentence: msg('A tower adds 5 to your strength in every fight.'),
  },
};

export const formName = (form: Form): string => t.of(WORDS[form].name);
export const givesLabel = (form: Form): string => t.of(WORDS[form].label);
export const givesSentence = (form: Form): string => t.of(WORDS[form].sentence);

/** What a begun site still fits. No stick is part of both a stickman and a tower. */
export function becomesText([form = 'tower', other]: readonly Form[]): string {
  if (other)
    return form === 'stickman'
      ? t('Can become a stickman or a house.')
      : t('Can become a house or a tower.');
  return t('Can become {form, select, stickman {a stickman} house {a house} other {a tower}}.', {
    form,
  });
}

/** What a bid for the first turn would mean. */
export function auctionAdvice(sticks: number): string {
  return sticks === 0
    ? t(
        'The highest bidder pays, and goes first. Bidding nothing is fine: sticks also build and fight.',
      )
    : t(
        'If nobody bids more, you pay {sticks, plural, one {# stick} other {# sticks}} and go first. Otherwise you keep them all.',
        { sticks },
      );
}

/** A village for somebody who cannot see it. */
export function villageText(village: Village): string {
  const { stickman, house, tower, sites, loose } = village;
  const things = [
    stickmenText(stickman),
    t('{count, plural, one {# house} other {# houses}}', { count: house }),
    tower > 0 ? t('{count, plural, one {# tower} other {# towers}}', { count: tower }) : [],
    sites.length > 0
      ? t('{count, plural, one {# unfinished form} other {# unfinished forms}}', {
          count: sites.length,
        })
      : [],
    t('{count, plural, one {# loose stick} other {# loose sticks}}', { count: loose }),
  ].flat();
  // Translators: {things} is a list such as "2 stickmen, 1 house and 14 loose sticks".
  return t('{things}; strength {strength}', { things, strength: bonusOf(village) });
}

/** What a bid would come to, against all that the rival could put in their fist. */
export function duelAdvice(
  sticks: number,
  mine: Village,
  theirs: Village,
  attacking: boolean,
): string {
  const [strength, total] = [bonusOf(mine), sticks + bonusOf(mine)];
  const sum = t(
    '{sticks, plural, one {# stick} other {# sticks}} + {strength} strength = {total}.',
    { sticks, strength, total },
  );
  const [most, loose] = [total - bonusOf(theirs) - (attacking ? 0 : 1), theirs.loose];
  if (most < 0) return `${sum} ${t('Too few: you would lose even to an empty fist.')}`;
  if (most >= loose) return `${sum} ${t('A sure win, but they keep your sticks.')}`;
  const odds =
    most > 0
      ? // Translators: "they" is the one rival, and the numbers count sticks.
        t('You win if they bid up to {most, number} of their {loose, number}.', { most, loose })
      : t('You win if they bid none of their {loose, number}.', { loose });
  return `${sum} ${odds}`;
}

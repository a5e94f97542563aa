import { msg } from '../../../src/engine/index.ts';
import type { Outcome } from '../../../src/games/drop-in-drag/types.ts';
import type { NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';
import { cardName } from './words.ts';

/** What an event card did to some cars, in words. */

const STAMPS: Record<Outcome['what'], string> = {
  wrecked: msg('Wrecked!'),
  immune: msg('Immune!'),
  repaired: msg('Repaired!'),
  airbag: msg('Airbag!'),
  bounced: msg('Boing!'),
  guarded: msg('Woof!'),
  // Translators: this and "Stolen" are stamps beside the picture of a mod that the car has lost.
  stripped: msg('Lost'),
  robbed: msg('Stolen'),
  halved: msg('Halved!'),
  doubled: msg('Doubled!'),
};

export function stampOf({ what }: Outcome): string {
  return t.of(STAMPS[what]);
}

function sentence({ what, card }: Outcome, names: string[]): string {
  const who = { names, count: names.length };
  const loss = { ...who, card: card ? cardName(card) : '' };
  switch (what) {
    case 'wrecked':
      return t('{count, plural, one {{names} is} other {{names} are}} wrecked.', who);
    case 'immune':
      return t('{count, plural, one {{names} is} other {{names} are}} immune.', who);
    case 'repaired':
      return t(
        '{count, plural, one {{names} is} other {{names} are}} repaired, at half score.',
        who,
      );
    case 'airbag':
      return t('{count, plural, one {{names} is} other {{names} are}} saved by an airbag.', who);
    case 'bounced':
      return t('{count, plural, one {{names} is} other {{names} are}} bouncing it back.', who);
    case 'guarded':
      return t('{count, plural, one {{names} is} other {{names} are}} saved by the dog.', who);
    case 'stripped':
      return t('{count, plural, one {{names} is} other {{names} are}} stripped of {card}.', loss);
    case 'robbed':
      return t('{count, plural, one {{names} is} other {{names} are}} robbed of {card}.', loss);
    case 'halved':
      return t('{count, plural, one {{names} is} other {{names} are}} down to half score.', who);
    case 'doubled':
      return t('{count, plural, one {{names} is} other {{names} are}} up to double score.', who);
  }
}

/** One sentence for all those who met the same fate. */
export function outcomesText(outcomes: readonly Outcome[], name: NameOf): string {
  const sentences = outcomes.flatMap((outcome) => {
    const alike = outcomes.filter(
      ({ what, card }) => what === outcome.what && card === outcome.card,
    );
    return alike[0] === outcome
      ? sentence(
          outcome,
          alike.map(({ seat }) => name(seat)),
        )
      : [];
  });
  return sentences.join(' ') || t('Nothing comes of it.');
}

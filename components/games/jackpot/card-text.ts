import { cardOf, type CardId, type Step } from '../../../src/games/jackpot/cards.ts';
import { chipsText, colourName } from './colours.ts';
import { t } from './messages.ts';

function takeText({ count, colour, orColour, from }: Extract<Step, { do: 'take' }>): string {
  const chips = chipsText(count, colour);
  if (orColour) {
    return t('Take {chips} or {otherChips} from a rival.', {
      chips,
      otherChips: chipsText(count, orColour),
    });
  }
  switch (from) {
    case 'pool':
      // Translators: the pool is the chips that nobody holds. A card has up to three such sentences, so keep each short.
      return t('Take {chips} from the pool.', { chips });
    case 'another':
      return t('Take {chips} from a rival.', { chips });
    case 'others':
      return t('Take {chips} from every rival.', { chips });
    case 'left':
      // Translators: from the neighbour at the table. Left is left, and right is right, in every language.
      return t('Take {chips} from your left.', { chips });
    case 'right':
      return t('Take {chips} from your right.', { chips });
  }
}

function stepText(step: Step): string {
  if (step.do === 'marker') {
    const count = Math.abs(step.by);
    return step.by < 0
      ? t('Move the marker back {count, plural, one {# step} other {# steps}}.', { count })
      : t('Move the marker {count, plural, one {# step} other {# steps}}.', { count });
  }
  const colour = colourName(step.colour);
  const chips = chipsText('count' in step ? step.count : 1, step.colour);
  switch (step.do) {
    case 'take':
      return takeText(step);
    case 'return':
      return t('Pay {chips}.', { chips });
    case 'give':
      return t('Give {chips} to a rival.', { chips });
    case 'evict':
      return step.from === 'another'
        ? t('Make a rival lose {chips}.', { chips })
        : t('Make every rival lose {chips}.', { chips });
    case 'attract':
      return t('For each {colour} chip that you hold, take {chips} from the pool.', {
        colour: colourName(step.per),
        chips,
      });
    case 'swap':
      return t('Swap {colour} chips with a rival.', { colour });
    case 'pass':
      return step.side === 'left'
        ? // Translators: to the neighbour at the table. Left is left, and right is right, in every language.
          t('Everybody hands their {colour} to the left.', { colour })
        : t('Everybody hands their {colour} to the right.', { colour });
    case 'gamble':
      return t('Toss a coin: heads takes {chips}, and tails loses all your {colour}.', {
        chips,
        colour,
      });
  }
}

/** One way to play a card, with a sentence for each step. */
export function wayText(steps: readonly Step[]): string {
  return steps.map(stepText).join(' ');
}

export function cardText(card: CardId): string {
  // Translators: stands between a card's two effects, each of whole sentences. The player picks one.
  return cardOf(card)
    .branches.map(wayText)
    .join(`\n${t('OR')} `);
}

export const cardName = (card: CardId): string => t.of(cardOf(card).name);

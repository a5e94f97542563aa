import { canPlay, playable } from '../../../src/games/drop-in-drag/car.ts';
import { CARD_IDS, isHazard, isMod, modOf } from '../../../src/games/drop-in-drag/cards.ts';
import type { CardId, ModId } from '../../../src/games/drop-in-drag/cards.ts';
import type { Car } from '../../../src/games/drop-in-drag/types.ts';
import type { HeldCard } from '../../kit/cards.ts';
import { faceOf } from './faces.ts';
import { t } from './messages.ts';
import { needsText } from './words.ts';

/** One card in a hand, as "nitro 2" for the second Nitro. */
export type Copy = `${CardId} ${number}`;

const cardIn = (copy: Copy): CardId => copy.split(' ')[0] as CardId;
export const modsIn = (copies: readonly Copy[]): ModId[] => copies.map(cardIn).filter(isMod);

export function copiesOf(cards: readonly CardId[]): Copy[] {
  return cards.map(
    (id, at): Copy => `${id} ${cards.slice(0, at + 1).filter((same) => same === id).length}`,
  );
}

/** Takes a pick back, along with any that needed it to meet a threshold. */
export function unpick(car: Car, picks: readonly Copy[], gone: Copy): Copy[] {
  const kept: Copy[] = [];
  for (const copy of picks) {
    if (copy !== gone && canPlay(car, modsIn(kept), cardIn(copy) as ModId)) kept.push(copy);
  }
  return kept;
}

/** The picks of a plan that are still in the hand and can still be played: a wreck may have come since. */
export function readPlan(text: string, car: Car, hand: readonly CardId[]): Copy[] {
  const held = copiesOf(hand.filter(isMod));
  const kept: Copy[] = [];
  for (const named of new Set(text.split(','))) {
    const copy = held.find((one) => one === named);
    if (copy && canPlay(car, modsIn(kept), cardIn(copy) as ModId)) kept.push(copy);
  }
  return kept;
}

/** Adds every mod of one sort that has no drawback, since those are what a big hand is full of. */
export function pickAll(
  car: Car,
  hand: readonly CardId[],
  picks: readonly Copy[],
  permanent: boolean,
): Copy[] {
  const left = copiesOf(hand).filter((copy) => {
    const id = cardIn(copy);
    if (!isMod(id) || picks.includes(copy)) return false;
    const { acceleration = 0, speed = 0, roll, guard, permanent: stays = false } = modOf(id);
    return stays === permanent && acceleration >= 0 && speed >= 0 && !roll?.atMost && !guard;
  });
  const added = playable(car, modsIn(left), modsIn(picks)).slice(picks.length);
  const take = (id: ModId): Copy[] => left.splice(left.map(cardIn).indexOf(id), 1);
  return [...picks, ...added.flatMap(take)];
}

/** The fan: events first, since they are coming whatever is chosen, then mods by kind. */
export function fanOf(
  car: Car,
  hand: readonly CardId[],
  picks: readonly Copy[],
  verb: string,
): HeldCard[] {
  const order = (copy: Copy): number =>
    isHazard(cardIn(copy)) ? -1 : CARD_IDS.indexOf(cardIn(copy));
  return copiesOf(hand)
    .sort((a, b) => order(a) - order(b))
    .map((copy) => {
      const id = cardIn(copy);
      const card = { id: copy, face: faceOf(id) };
      // Translators: a badge of one short word, on a red card: it will go off by itself.
      if (!isMod(id)) return { ...card, badge: t('Fires') };
      const at = picks.indexOf(copy);
      if (at >= 0) return { ...card, badge: String(at + 1), verb: t('Take it back') };
      if (canPlay(car, modsIn(picks), id)) return { ...card, verb };
      const unavailable = `${needsText(modOf(id))} ${t('Only permanent mods count.')}`;
      return { ...card, unavailable };
    });
}

import type { Seat } from '../../../src/engine/index.ts';

import type { Transfer } from '../../../src/games/jackpot/effects.ts';
import { COLOURS, JACKPOT, POSITIONS, type Position } from '../../../src/games/jackpot/floor.ts';
import type { Who } from '../../../src/games/jackpot/types.ts';
import type { NameOf } from '../../kit/game.ts';
import { colourName } from './colours.ts';
import { t } from './messages.ts';

/** More journeys than this are summed up, to fit the TV's two lines. */
const MOST_TOLD = 2;

// Translators: the name of an empty place, which the casino plays. It stands wherever a player's {name} can.
export const houseName = (position: Position): string =>
  t('House {number}', { number: position + 1 });

export const starsText = (count: number): string =>
  t('{count, plural, one {# Star} other {# Stars}}', { count });

export function nameAt({ seat, position }: Who, name: NameOf): string {
  return seat === null ? houseName(position) : name(seat);
}

/** What transfers come to for each position that they change: "+2 white · −1 blue". */
export function changesOf(transfers: readonly Transfer[]): [Position, string][] {
  return POSITIONS.flatMap((position): [Position, string][] => {
    const changes = COLOURS.flatMap((colour) => {
      const net = transfers
        .filter((transfer) => transfer.colour === colour)
        .reduce(
          (n, { count, from, to }) =>
            n + count * (Number(to === position) - Number(from === position)),
          0,
        );
      // Translators: chips gained or lost, on a small tag: "+2 white".
      return net === 0
        ? []
        : [t('{change} {colour}', { change: t.signed(net), colour: colourName(colour) })];
    });
    return changes.length > 0 ? [[position, changes.join(' · ')]] : [];
  });
}

function guestsText({ colour, count }: Transfer): string {
  switch (colour) {
    case 'gold':
      // Translators: each colour of chip is a kind of guest. These five fill {guests}, always as a verb's object.
      return t('{count, plural, one {# gold VIP} other {# gold VIPs}}', { count });
    case 'red':
      return t('{count, plural, one {# red Honeymooner} other {# red Honeymooners}}', { count });
    case 'blue':
      return t('{count, plural, one {# blue Professional} other {# blue Professionals}}', {
        count,
      });
    case 'green':
      return t('{count, plural, one {# green Weekender} other {# green Weekenders}}', { count });
    case 'white':
      return t('{count, plural, one {# white Local} other {# white Locals}}', { count });
  }
}

function journey(transfer: Transfer, at: (position: Position) => string): string {
  const { from, to } = transfer;
  const guests = guestsText(transfer);
  if (to === 'pool')
    return from === 'pool' ? '' : t('{name} waves off {guests}.', { name: at(from), guests });
  if (from === 'pool') return t('{name} welcomes {guests}.', { name: at(to), guests });
  return t('{name} charms {guests} away from {rival}.', { name: at(to), guests, rival: at(from) });
}

function markerText({ from, to }: { from: number; to: number }): string {
  if (to === from) return '';
  if (to === JACKPOT) return t('The marker hits the jackpot!');
  if (to < from) return t('The marker slinks back to {light}.', { light: to });
  if (to >= JACKPOT - 3)
    return t('The marker is {count, plural, one {# step} other {# steps}} from the jackpot.', {
      count: JACKPOT - to,
    });
  return to - from > 1
    ? t('The marker trots on to {light}.', { light: to })
    : t('The marker creeps to {light}.', { light: to });
}

/** What a card has done, or would do. */
export function outcomeText(
  transfers: readonly Transfer[],
  marker: { from: number; to: number },
  seats: readonly (Seat | null)[],
  name: NameOf,
): string {
  const at = (position: Position): string =>
    nameAt({ position, seat: seats[position] ?? null }, name);
  const changes = changesOf(transfers).map(([position, change]) =>
    // Translators: one of a list of gains and losses: "Ann +3 green".
    t('{name} {change}', { name: at(position), change }),
  );
  const guests =
    transfers.length <= MOST_TOLD
      ? transfers.map((transfer) => journey(transfer, at))
      : [changes.length > 0 ? t('All change! That is {changes}.', { changes }) : ''];
  return [...guests, markerText(marker)].join(' ').trim() || t('Nobody so much as blinks.');
}

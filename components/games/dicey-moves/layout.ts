import type { Seat } from '../../../src/engine/index.ts';
import { allDice, coloursIn } from '../../../src/games/dicey-moves/dice.ts';
import type { Die, State } from '../../../src/games/dicey-moves/types.ts';

const MIDDLE = 700;
const ROW = 1216;

export interface Tray {
  seat: Seat;
  x: number;
  top: boolean;
  width: number;
}

/** Where the middle of a die is on the board, and how many pixels across it is. */
export interface Spot {
  die: Die;
  x: number;
  y: number;
  size: number;
  tilt: number;
}

/** Clockwise: along the top of the felt, then back along the bottom. */
export function traysFor(seats: readonly Seat[]): Tray[] {
  const above = Math.ceil(seats.length / 2);
  const width = Math.min(400, ROW / above - 16);
  return seats.map((seat, index) => {
    const top = index < above;
    const count = top ? above : seats.length - above;
    const place = top ? index : seats.length - 1 - index;
    return { seat, top, width, x: MIDDLE + (place - (count - 1) / 2) * (ROW / count) };
  });
}

/** Every die in order of id, so that each keeps its element and slides from place to place. */
export function spotsFor(view: State, trays: readonly Tray[]): Spot[] {
  const colours = coloursIn(allDice(view));
  const spots = view.centre.map((die): Spot => {
    const heap = colours.indexOf(die.colour) - (colours.length - 1) / 2;
    const nth = die.id % 5;
    const x = MIDDLE + heap * (950 / colours.length) + ((nth - 2) * 150) / colours.length;
    return { die, x, y: nth % 2 ? 474 : 416, size: 52, tilt: ((die.id * 37) % 30) - 15 };
  });
  const { phase } = view;
  for (const { seat, x, top, width } of trays) {
    const size = Math.min(92, width / 3 - 16);
    view.trays[seat]?.forEach((die, slot) => {
      spots.push({ die, x: x + (slot - 1) * (size + 10), y: top ? 166 : 848, size, tilt: 0 });
    });
    if ('die' in phase && phase.holder === seat) {
      const die = phase.name === 'rolling' ? { ...phase.die, value: 0 } : phase.die;
      spots.push({ die, x, y: top ? 300 : 660, size: 120, tilt: 0 });
    }
  }
  return spots.sort((a, b) => a.die.id - b.die.id);
}

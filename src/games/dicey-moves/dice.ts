import type { Seat } from '../../engine/index.ts';
import type { Colour, Die, Face, Phase, State } from './types.ts';

export const COLOURS: readonly Colour[] = ['red', 'blue', 'green', 'yellow', 'purple'];
export const VALUES = [1, 2, 3, 4, 5, 6];
export const TRAY = 3;

/** The dice that a game of so many starts with. */
export function diceFor(players: number): Die[] {
  const colours = players <= 4 ? 3 : players <= 6 ? 4 : 5;
  const each = players === 3 || players === 5 ? 4 : 5;
  return COLOURS.slice(0, colours).flatMap((colour, row) =>
    VALUES.slice(0, each).map((nth) => ({
      id: row * 5 + nth - 1,
      colour,
      value: ((row * 2 + nth) % 6) + 1,
    })),
  );
}

/** What three dice cash in for. Anything but three is worth nothing. */
export function pointsFor(dice: readonly Face[]): number {
  const [a, b, c] = dice;
  if (!a || !b || !c || dice.length > TRAY) return 0;
  const colours = kinds(a.colour, b.colour, c.colour);
  const values = kinds(a.value, b.value, c.value);
  if (colours === 2) return 0;
  if (values === 1) return colours === 1 ? 6 : 3;
  const spread = Math.max(a.value, b.value, c.value) - Math.min(a.value, b.value, c.value);
  if (values === 3 && spread === 2) return colours === 1 ? 3 : 1;
  return 0;
}

function kinds<T>(a: T, b: T, c: T): number {
  return 1 + Number(b !== a) + Number(c !== a && c !== b);
}

export function without(dice: readonly Die[], id: number | undefined): Die[] {
  return dice.filter((die) => die.id !== id);
}

/** The ways to pick two dice from a tray. */
export function pairsIn(tray: readonly Die[]): Die[][] {
  if (tray.length === TRAY) return tray.map(({ id }) => without(tray, id));
  return tray.length === 2 ? [[...tray]] : [];
}

/** The most that a tray could cash in if it kept this face. */
export function pointsWith(tray: readonly Die[], face: Face): number {
  return Math.max(0, ...pairsIn(tray).map((pair) => pointsFor([...pair, face])));
}

/** The faces in these colours that would complete a tray, best first. */
export function outsOf(
  tray: readonly Die[],
  colours: readonly Colour[],
): (Face & { points: number })[] {
  return colours
    .flatMap((colour) => VALUES.map((value) => ({ colour, value })))
    .map((face) => ({ ...face, points: pointsWith(tray, face) }))
    .filter(({ points }) => points > 0)
    .sort((a, b) => b.points - a.points);
}

export function coloursIn(dice: readonly Die[]): Colour[] {
  return COLOURS.filter((colour) => dice.some((die) => die.colour === colour));
}

/** Every die in the game, wherever it is. */
export function allDice({ centre, trays, phase }: State): Die[] {
  return [...centre, ...Object.values(trays).flat(), ...('die' in phase ? [phase.die] : [])];
}

/** Whose move it is, once the opening rolls are over. */
export function moverIn(phase: Phase): Seat | null {
  if (phase.name === 'opening') return null;
  return phase.name === 'leading' ? phase.leader : phase.holder;
}

/** Whether keeping the live die costs one of the tray's. */
export function mustGiveBack(tray: readonly Die[], back: boolean): boolean {
  return tray.length === TRAY || (back && tray.length > 0);
}

/** The dice that a seat could knock out: none unless it has two to pay with. */
export function knockable({ trays }: State, seat: Seat): Die[] {
  if ((trays[seat]?.length ?? 0) < 2) return [];
  return Object.entries(trays).flatMap(([other, tray]) => (other === seat ? [] : tray));
}

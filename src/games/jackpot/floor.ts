export const COLOURS = ['gold', 'red', 'blue', 'green', 'white'] as const;
export const POSITIONS = [0, 1, 2, 3, 4] as const;
export const CHIPS_PER_COLOUR = 10;
export const JACKPOT = 13;

export type Colour = (typeof COLOURS)[number];
export type Tally = Record<Colour, number>;
/** 0 to 4, clockwise. Players are shown 1 to 5. */
export type Position = number;
export type Holder = Position | 'pool';

/** All that a card can change. */
export interface Floor {
  /** By position. */
  chips: Tally[];
  pool: Tally;
  marker: number;
}

export function tally(countOf: (colour: Colour) => number): Tally {
  const counts = { gold: 0, red: 0, blue: 0, green: 0, white: 0 };
  for (const colour of COLOURS) counts[colour] = countOf(colour);
  return counts;
}

export function openingFloor(): Floor {
  const dealt = (colour: Colour): number => Number(colour === 'white' || colour === 'blue');
  return {
    chips: POSITIONS.map(() => tally(dealt)),
    pool: tally((colour) => CHIPS_PER_COLOUR - POSITIONS.length * dealt(colour)),
    marker: 1,
  };
}

export function chipsOf(floor: Floor, holder: Holder): Tally {
  const chips = holder === 'pool' ? floor.pool : floor.chips[holder];
  if (!chips) throw new Error(`There is no position ${holder}`);
  return chips;
}

/** Left is clockwise. */
export function neighbour(position: Position, side: 'left' | 'right'): Position {
  return (position + (side === 'left' ? 1 : POSITIONS.length - 1)) % POSITIONS.length;
}

export function others(position: Position): Position[] {
  return POSITIONS.filter((other) => other !== position);
}

/** Those of `among` with the most chips of a colour. */
export function richest(
  floor: Floor,
  colour: Colour,
  among: readonly Position[] = POSITIONS,
): Position[] {
  const most = Math.max(...among.map((position) => chipsOf(floor, position)[colour]));
  return among.filter((position) => chipsOf(floor, position)[colour] === most);
}

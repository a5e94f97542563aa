import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../src/engine/message.ts';
import { t } from './messages.ts';

/** Somebody in the room, as every screen shows them. */
export interface Player {
  seat: string;
  name: string;
  /** 0 to 99: picks a colour and a shape. */
  look: number;
  presence: 'online' | 'away';
  bot: boolean;
}

// Neighbours differ in lightness as well as hue, and dark ink is legible on every one.
const COLOURS = [
  // Translators: this and the rest of the list are colours, named on their own.
  [msg('coral'), '#ff6b5e'],
  [msg('sky'), '#5cc8ff'],
  [msg('yellow'), '#ffe04d'],
  [msg('green'), '#2fbf87'],
  [msg('violet'), '#a98bff'],
  [msg('white'), '#f6f1ea'],
  [msg('orange'), '#ff9d33'],
  [msg('pink'), '#ffa9d4'],
  [msg('lime'), '#b9ec5a'],
  [msg('blue'), '#6690ff'],
  [msg('tan'), '#cf9c6e'],
  [msg('mint'), '#9af5df'],
  [msg('magenta'), '#f266d0'],
  [msg('grey'), '#a5b1c2'],
  [msg('olive'), '#b5ad3c'],
  [msg('teal'), '#22b3c2'],
] as const;

// Each outline fills a 100 by 100 box and leaves room for a face around (50, 54).
const SHAPES = [
  // Translators: this and the rest of the list are the shapes of players' tokens.
  [msg('circle'), 'M50 8a43 43 0 1 0 .01 0z'],
  [msg('square'), 'M24 12h52q13 0 13 13v52q0 13-13 13H24q-13 0-13-13V25q0-13 13-13z'],
  [msg('triangle'), 'M43 9q7-10 14 0l38 68q5 12-8 12H13Q0 89 5 77z'],
  [msg('diamond'), 'M44 6q6-6 12 0l39 40q5 6 0 12L56 95q-6 5-12 0L5 58q-5-6 0-12z'],
  [msg('star'), 'M50 4l16 25 30 9-19 24 2 32-29-12-29 12 2-32L4 38l30-9z'],
  [msg('ghost'), 'M13 48a37 40 0 0 1 74 0v45L74 83 62 93 50 83 38 93 26 83 13 93z'],
  [msg('cat'), 'M13 8l25 16h24L87 8l2 36q7 47-39 47T11 44z'],
  [msg('heart'), 'M50 93C12 68 4 50 5 35 7 9 39 5 50 26 61 5 93 9 95 35c1 15-7 33-45 58z'],
  [msg('hexagon'), 'M27 12h46l23 40-23 40H27L4 52z'],
  [msg('drop'), 'M50 3c14 19 37 35 37 58a37 34 0 0 1-74 0C13 38 36 22 50 3z'],
  [msg('house'), 'M50 5l46 40H85v46H15V45H4z'],
  [msg('clover'), 'M28 29a22 22 0 1 1 44 0 22 22 0 1 1 0 44 22 22 0 1 1-44 0 22 22 0 1 1 0-44z'],
  [msg('crown'), 'M7 14l24 18L50 7l19 25 24-18-7 75H14z'],
  [msg('shield'), 'M50 6q18 11 39 10v32q0 32-39 48Q11 80 11 48V16Q32 17 50 6z'],
  [msg('cross'), 'M32 7h36v26h26v38H68v24H32V71H6V33h26z'],
  [msg('cloud'), 'M25 84A21 21 0 0 1 19 43a31 29 0 0 1 62 0 21 21 0 0 1-6 41z'],
] as const;

export interface Look {
  colour: string;
  /** An SVG path in a 100 by 100 box. */
  path: string;
  /** Such as "coral circle". */
  label: string;
}

/** No two of the 100 looks share both colour and shape, and the first 16 share neither. */
export function lookOf(look: number): Look {
  const [hue, colour] = COLOURS[look % 16] ?? COLOURS[0];
  const [shape, path] = SHAPES[(look + 5 * Math.floor(look / 16)) % 16] ?? SHAPES[0];
  return {
    colour,
    path,
    get label() {
      // Translators: a player's token, read aloud. The colour cannot agree with the shape, so "{shape}, {colour}" will do.
      return t('{colour} {shape}', { colour: t.of(hue), shape: t.of(shape) });
    },
  };
}

/** The player's colour, for things of theirs. `var(--ink)` is legible on it. */
export function colourOf({ look }: Pick<Player, 'look'>): string {
  return lookOf(look).colour;
}

const FACES = {
  awake: 'M40 49v6M60 49v6M43 66q7 6 14 0',
  asleep: 'M34 53q5 5 10 0M56 53q5 5 10 0M48 68h4',
  bot: 'M36 48h7v7h-7zM57 48h7v7h-7zM40 68h20',
};

/** The outline of a player's face, to be stroked in ink over their shape. */
export function faceOf({ presence, bot }: Partial<Player>): string {
  return FACES[bot ? 'bot' : presence === 'away' ? 'asleep' : 'awake'];
}

/** A player's token in a 100 by 100 box, for use inside an `<svg>` of your own. */
export function token(player: Pick<Player, 'look'> & Partial<Player>): SVGTemplateResult {
  const { colour, path } = lookOf(player.look);
  return svg`<g stroke="#25122b" stroke-linejoin="round" stroke-linecap="round">
    <path d=${path} fill=${colour} stroke-width="7" paint-order="stroke" />
    <path d=${faceOf(player)} fill="none" stroke-width="5.5" />
  </g>`;
}

import { svg, type SVGTemplateResult } from 'lit';
import type { ModId } from '../../../src/games/drop-in-drag/cards.ts';
import type { VehicleId } from '../../../src/games/drop-in-drag/vehicles.ts';
import { token, type Player } from '../../kit/player.ts';
import { CARD_ART } from './card-art.ts';
import { box, disc, draw, PAINT, type Drawing } from './drawing.ts';

const { line, dark, white, steel, glass, red, orange, yellow, green, blue, pink, purple, brown } =
  PAINT;

interface Bodywork {
  /** The middle of the driver, who is drawn between `behind` and `body`. */
  driver: readonly [number, number];
  behind?: Drawing;
  body: Drawing;
  /** Each wheel's x and radius. */
  wheels: readonly (readonly [number, number])[];
}

// prettier-ignore
const BODYWORK: Record<VehicleId, Bodywork> = {
  hatchback: { driver: [112, 36], wheels: [[62, 13], [158, 13]], behind: [[glass, 'M38 50q6-34 30-34h52q14 0 30 34z']], body: [[purple, 'M32 76V52l6-4h114q36 2 38 28z'], [purple, 'M80 16h7v32h-7z'], [yellow, disc(180, 60, 4)], [line, 'M96 57h10']] },
  van: { driver: [148, 40], wheels: [[54, 13], [160, 13]], behind: [[glass, 'M124 22h38l18 32h-56z']], body: [[white, 'M20 76V22h106v32h56l12 8v14z'], [pink, 'M20 62h174v14H20z'], [dark, box(40, 32, 62, 22)], [orange, 'M46 14l52-9v17z'], [pink, disc(104, 13, 11)]] },
  hearse: { driver: [134, 38], wheels: [[44, 13], [164, 13]], behind: [[glass, 'M14 54l6-32h124l18 32z']], body: [[brown, 'M28 54V42l50-5 24 5v12z'], [pink, disc(58, 35, 5) + disc(68, 33, 5)], ['#5a5070', 'M8 76V54h150l38 6v16zM16 16h130l3 7H14zM108 23h7v31h-7z'], [steel, box(188, 58, 8, 16)]] },
  mower: { driver: [92, 28], wheels: [[76, 21], [168, 12]], behind: [[dark, 'M62 22h10l4 32H64z'], [steel, 'M22 34h36v32H30z']], body: [[line, 'M132 46l-10-16M115 34l14-8'], [red, 'M54 70V48h58l6 8 14-14 52 8 4 20z'], [dark, box(104, 72, 46, 10)], [green, 'M24 34l4-14 6 10 6-14 6 14 7-9 3 13z']] },
  bus: { driver: [172, 52], wheels: [[46, 11], [150, 11]], behind: [[red, 'M10 80V10q0-7 8-7h166q10 0 10 12v65z'], [glass, [20, 54, 88, 122, 156].map((x) => box(x, 11, 28, 18)).join('') + [20, 54, 88, 122].map((x) => box(x, 42, 26, 18)).join('') + box(154, 38, 40, 28)]], body: [[red, box(152, 64, 42, 16)], [yellow, disc(187, 72, 3)]] },
  trolley: { driver: [128, 22], wheels: [[88, 7], [172, 7]], body: [[line, 'M46 16h20l22 50-8 8h96'], ['#dfe7f0aa', 'M70 28h120l-12 34H86z'], [line, 'M92 28l10 34M116 28l5 34M142 28l-2 34M166 28l-7 34M78 45h106'], [red, box(40, 11, 20, 9)]] },
  hotdog: { driver: [112, 22], wheels: [[52, 14], [156, 12]], body: [[red, 'M20 34h160a14 14 0 0 1 0 28H20a14 14 0 0 1 0-28z'], [yellow, 'M30 40q10-9 20 0t20 0 20 0 20 0 20 0 20 0 20 0v6q-10 9-20 0t-20 0-20 0-20 0-20 0-20 0-20 0z'], ['#f0b96b', 'M26 54h148q12 22-12 22H38q-24 0-12-22z']] },
  tractor: { driver: [88, 22], wheels: [[72, 29], [168, 15]], body: [[steel, box(152, 10, 8, 28)], [green, 'M96 70V36h84q10 0 10 10v24z'], [white, 'M164 44l20 5q-4 11-16 6z'], [green, 'M38 48q8-24 34-24l6 12 28 4v14z']] },
  duck: { driver: [92, 28], wheels: [[70, 11], [140, 11]], body: [[orange, 'M172 18l26 5-8 6 6 5-26 1z'], [yellow, 'M26 30q20 18 46 16h62q4-4 2-12a22 22 0 1 1 32 8q16 36-28 36H66Q28 76 26 30z'], [dark, disc(161, 19, 2.5)], [line, 'M72 56q22 18 50 0']] },
  bathtub: { driver: [84, 24], wheels: [[62, 9], [156, 9]], behind: [[line, 'M176 40V12q0-10-16-8'], [steel, 'M150 14q0-12 14-10z']], body: [[glass, disc(52, 34, 9) + disc(116, 32, 11) + disc(134, 34, 9) + disc(34, 18, 5) + disc(18, 26, 3)], [white, 'M32 44h154q-2 32-32 32H64q-30 0-32-32zM26 37h166v8H26z']] },
  sofa: { driver: [126, 32], wheels: [[76, 8], [172, 8]], behind: [[steel, 'M14 36l14 6h34v24H28l-14 6z'], [red, box(34, 42, 9, 24)], [green, 'M66 56V26q0-10 12-10h92q12 0 12 10v30z']], body: [['#86dd98', box(72, 50, 52, 14) + box(124, 50, 52, 14)], [green, 'M54 76V46a10 10 0 0 1 20 0v18h100V46a10 10 0 0 1 20 0v30z']] },
  dragster: { driver: [82, 42], wheels: [[40, 24], [178, 9]], body: [[line, 'M26 46L16 16M58 54q4-36 26-32'], [blue, 'M2 8l36 4v8L2 18z'], [blue, 'M30 76V48h32l8 8h34l94 16v6z'], [yellow, 'M92 64l62 6-66 3z']] },
};

/** Where the newest mods are stuck on, and at what angle. */
const MOUNTS = [
  [36, 2, -12],
  [100, 48, 6],
  [146, 44, -8],
  [2, 34, -20],
  [66, 48, 10],
  [164, 4, 14],
];

/** A vehicle in a 200 by 90 box, facing right, with its driver and wearing its mods. */
export function vehicle(
  id: VehicleId,
  player: Pick<Player, 'look'>,
  mods: readonly ModId[] = [],
): SVGTemplateResult {
  const { driver, behind = [], body, wheels } = BODYWORK[id];
  const tyres = wheels.flatMap(([x, radius]): Drawing => [
    [dark, disc(x, 88 - radius, radius)],
    [steel, disc(x, 88 - radius, radius * 0.45)],
  ]);
  const worn = mods.slice(-MOUNTS.length).map((mod, nth) => {
    const [x, y, tilt] = MOUNTS[nth] ?? [];
    return svg`<g transform="translate(${x} ${y}) rotate(${tilt} 17 17) scale(.58)">${draw(CARD_ART[mod], 3.5)}</g>`;
  });
  return svg`<ellipse cx="108" cy="88" rx="88" ry="4" opacity=".3" />${draw(behind)}
    <g transform="translate(${driver[0] - 20} ${driver[1] - 22}) scale(.4)">${token(player)}</g>
    ${draw(body)}${draw(tyres)}${worn}`;
}

/** An exhaust flame, behind a vehicle's box. */
export const flame = draw([
  [orange, 'M24 50L-26 44l16 12-26 6 26 6-14 10 48-4z'],
  [yellow, 'M24 56L-4 62l28 7z'],
]);

import { css, html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { TERRAIN_IDS } from '../../../../src/games/eternal-quest/content/terrains.ts';
import {
  coordinates,
  hexesOn,
  neighbours,
  terrainAt,
  within,
} from '../../../../src/games/eternal-quest/world/map.ts';
import type { Charted, Hex, Sheets } from '../../../../src/games/eternal-quest/world/map.ts';
import type { Quest, TableView } from '../../../../src/games/eternal-quest/types.ts';
import type { Box, Point } from '../../../kit/map.ts';
import { t } from '../messages.ts';
import { placeCalled } from '../text/names.ts';
import { heroShape } from './heroes.ts';
import { GOLD, inked, WOOD } from './ink.ts';
import { HEX, landmark, LANDS, tile } from './land.ts';

type Known = TableView['world'];

const [ACROSS, DOWN] = [86.6, 75];
const CLOUD = 'm-26 10a10 10 0 0 1 3-19 14 14 0 0 1 26-6 11 11 0 0 1 19 7 9 9 0 0 1 2 18z';
/** Fog is drawn this far from the group. Beyond it the parchment is simply blank. */
const FOG_REACH = 9;

function centreOf(hex: Hex): Point {
  const [q, r] = coordinates(hex);
  return { x: Math.round(ACROSS * (q + r / 2) * 10) / 10, y: DOWN * r };
}

export function placed(hex: Hex): string {
  const { x, y } = centreOf(hex);
  return `transform:translate(${x}px,${y}px)`;
}

function joined(hexes: readonly Hex[], path: string): string {
  return hexes
    .map(centreOf)
    .map(({ x, y }) => `M${x} ${y}${path}`)
    .join('');
}

export function frameAround(hex: Hex, width: number, height: number): Box {
  const { x, y } = centreOf(hex);
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** A box around every sheet of the map. */
export function boundsOf(map: Sheets): Box {
  const corners = Object.keys(map)
    .map(coordinates)
    .map(([q, r]) => centreOf(`${8 * q},${8 * r}`));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - ACROSS, Math.min(...ys) - DOWN];
  return { x, y, width: Math.max(...xs) + 12 * ACROSS - x, height: Math.max(...ys) + 8 * DOWN - y };
}

/** A sheet is two paths for each terrain on it, however many hexes it has. */
function sheet(key: string, letters: string): SVGTemplateResult {
  const charted = hexesOn(key, letters);
  const where = (holds: (one: Charted) => boolean): Hex[] =>
    charted.filter(holds).map(({ hex }) => hex);
  const lands = TERRAIN_IDS.map((id) => {
    const hexes = where(({ terrain }) => terrain === id);
    const { wash, feature, glyph } = LANDS[id];
    if (hexes.length === 0) return nothing;
    return svg`<path d=${joined(hexes, HEX)} fill=${wash} /><path d=${joined(hexes, glyph)} fill=${feature} />`;
  });
  return svg`${lands}<path class="unvisited" d=${joined(
    where(({ visited }) => !visited),
    HEX,
  )} />`;
}

function fog({ map, at }: Known): SVGTemplateResult {
  const edge = within(at, FOG_REACH).filter(
    (hex) => !terrainAt(map, hex) && neighbours(hex).some((next) => terrainAt(map, next)),
  );
  return svg`<path class="fog" d=${joined(edge, HEX)} /><path class="cloud" d=${joined(edge, CLOUD)} />`;
}

function questMarks(quest: Quest): SVGTemplateResult | typeof nothing {
  if (quest.kind === 'boss' && quest.lair)
    return svg`<g style=${placed(quest.lair)}>${landmark('lair')}</g>`;
  if (quest.kind !== 'explore') return nothing;
  const left = within(quest.centre, 1).filter((hex) => !quest.seen.includes(hex));
  return svg`<path class="sought" d=${joined(left, HEX)} /><path class="cross" d=${joined(left, 'm-9-9l18 18m0-18l-18 18')} />`;
}

function settlements({ places, map }: Known): SVGTemplateResult[] {
  return Object.entries(places).map(
    ([hex, { kind }]) =>
      svg`<g style=${placed(hex)}>${tile(terrainAt(map, hex) ?? 'p', true)}${landmark(kind)}</g>`,
  );
}

function placeNames({ places }: Known): SVGTemplateResult[] {
  return Object.entries(places).map(
    ([hex, { name }]) =>
      svg`<text class="place" y="43" style=${placed(hex)} translate="no">${placeCalled(name)}</text>`,
  );
}

const BANNER = inked([
  ['M0 6v-52', WOOD, 3],
  ['M2-46h32l-8 12 8 12H2z', '#c2423a'],
  ['M13-40l6 6-6 6-6-6z', GOLD],
]);

/** The group's token: its banner, and out in the wild two of its heroes. */
function marker({ world, group, members }: TableView): SVGTemplateResult {
  if (world.places[world.at]) return svg`<g transform="translate(26 -12) scale(.8)">${BANNER}</g>`;
  const parties = group.flatMap((seat) => members[seat]?.party ?? []);
  const walkers = [parties[0]?.heroes[0], parties.at(-1)?.heroes[2]];
  return svg`<g transform="translate(0 -6)">${BANNER}</g>
    ${walkers.map((hero, index) => hero && svg`<g transform="translate(${38 * index - 44} -26) scale(.5)">${heroShape(hero)}</g>`)}`;
}

/** The layers of the map, for a `<parlour-map>`. A move redraws only the sheets that it changed. */
export function atlas(view: TableView): TemplateResult {
  const { world, trail } = view;
  const route = [...trail, world.at].map(centreOf).map(({ x, y }) => `${x},${y}`);
  const sheets = repeat(
    Object.entries(world.map),
    ([key]) => key,
    ([key, letters]) => guard([letters], () => sheet(key, letters)),
  );
  return html`<svg class="land" aria-hidden="true">${sheets}</svg>
    <svg aria-hidden="true">
      ${guard([world.map, world.at], () => fog(world))}
      <polyline class="trail" points=${route.join(' ')} />
      ${world.quests.map(questMarks)} ${guard([world.places], () => settlements(world))}
    </svg>
    <svg class="group" style=${placed(world.at)} aria-hidden="true">
      <path class="here" d="M0 0${HEX}" />
      ${marker(view)}
    </svg>
    <svg aria-hidden="true">${guard([world.places, t.language], () => placeNames(world))}</svg>`;
}

export const atlasStyles = css`
  .land {
    stroke: #5a4026;
    stroke-width: 1.6;
    stroke-linejoin: round;
  }
  .unvisited {
    fill: #f6e9c4;
    opacity: 0.3;
  }
  .fog {
    fill: none;
    stroke: #a88c5c;
    stroke-dasharray: 3 7;
    stroke-linecap: round;
    stroke-width: 1.4;
  }
  .cloud {
    fill: #fbf3dc;
    stroke: #c2a874;
    stroke-width: 1.4;
  }
  .trail,
  .cross {
    fill: none;
    stroke: var(--wax);
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 5;
  }
  .trail {
    stroke-dasharray: 0.1 11;
  }
  .sought {
    fill: rgb(255 200 60 / 25%);
    stroke: var(--wax);
    stroke-dasharray: 8 6;
    stroke-width: 2;
  }
  .place {
    fill: var(--sepia);
    stroke: #f8ecc8;
    stroke-linejoin: round;
    stroke-width: 5;
    font-size: 18px;
    font-weight: 650;
    paint-order: stroke;
    text-anchor: middle;
  }
  .group {
    transition: transform 600ms var(--ease);
  }
  .here {
    fill: none;
    stroke: var(--wax);
    stroke-linejoin: round;
    stroke-width: 4.5;
  }
`;

import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Seat } from '../../../src/engine/index.ts';
import { inReadingOrder, type Spot } from '../../../src/games/supply-lines/map.ts';
import { isPolluted, suppliesTo, worthOf } from '../../../src/games/supply-lines/supply.ts';
import type { Land } from '../../../src/games/supply-lines/supply.ts';
import { tileOf } from '../../../src/games/supply-lines/tiles.ts';
import type { TableView } from '../../../src/games/supply-lines/types.ts';
import { colourOf, type Player } from '../../kit/player.ts';
import { bridge } from './links.ts';
import { meeple, smog, tag } from './marks.ts';
import { middleOf, onSpot, sidesOf, tileArt } from './tile-art.ts';

export type Scenery = Land & Pick<TableView, 'companies'>;

/** The map's bottom layer, which is drawn again only when a tile or a connection changes. */
export function tilesLayer({ map, connections }: Land): unknown {
  return guard([map, connections], () => {
    const spots = inReadingOrder(Object.keys(map));
    const each = (draw: (spot: Spot) => unknown, among: readonly Spot[] = spots): unknown =>
      repeat(
        among,
        (spot) => spot,
        (spot) => onSpot(spot, draw(spot)),
      );
    const bridgeOn = (spot: Spot): unknown => {
      const laid = map[spot];
      const gap = laid && tileOf(laid.tile).gap;
      return gap && bridge(sidesOf(laid), gap);
    };
    return html`<svg aria-hidden="true">
      ${each(() => svg`<rect x="-2" y="-2" width="104" height="111" rx="4" fill="#4a3320" />`)}
      ${each((spot) => map[spot] && tileArt(map[spot]))} ${each(bridgeOn, connections)}
      ${each(
        () => smog,
        spots.filter((spot) => isPolluted(map, spot)),
      )}
    </svg>`;
  });
}

/** Every meeple with what it scores, in the two corners that goods leave free. */
export function meeples(
  land: Scenery,
  playerOf: (seat: Seat) => Player,
  tagSize = 1,
  tagged: (seat: Seat) => boolean = () => true,
): unknown {
  const standing = Object.entries(land.companies).flatMap(([seat, company]) =>
    company.meeples.map((spot) => ({ player: playerOf(seat), spot })),
  );
  return repeat(
    standing,
    ({ player, spot }) => `${player.seat} ${spot}`,
    ({ player, spot }) =>
      onSpot(
        spot,
        svg`<g transform="translate(72 28) scale(${Math.min(1.1, tagSize)})"><g class="meeple">${meeple(player)}</g></g>
          ${tagged(player.seat) ? svg`<g transform="translate(28 74) scale(${tagSize})">${tag(worthOf(land, spot), colourOf(player))}</g>` : ''}`,
      ),
  );
}

/** Why the meeples on `spots` score: a line along each route, from each supplier's goods. */
export function routes(land: Land, spots: readonly Spot[], colour: string): SVGTemplateResult {
  const supplies = spots.flatMap((spot) => suppliesTo(land, spot));
  const lines = supplies.map(({ route }) => `M${route.map(middleOf).join('L')}`).join('');
  const spurs = [...new Set(supplies.flatMap(({ route }) => route.slice(0, 1)))]
    .map(middleOf)
    .map(([x, y]) => `M${x} ${y}l-14-14`)
    .join('');
  return svg`<g fill="none" stroke-linecap="round" stroke-linejoin="round">
    <path d=${lines + spurs} stroke="#1c1a26" stroke-width="7.5" />
    <path d=${lines + spurs} stroke=${colour} stroke-width="4.5" />
  </g>`;
}

/** Lights a spot up. */
export function glow(spot: Spot, look: 'open' | 'picked' | 'doomed'): SVGTemplateResult {
  return onSpot(
    spot,
    svg`<rect x="4" y="4" width="92" height="92" rx="12" fill="none" stroke="#1c1a26" stroke-width="9" />
      <rect class="glow ${look}" x="4" y="4" width="92" height="92" rx="12" />`,
  );
}

/** A mark that is drawn round the origin, as a picture in a line of text. */
export function inline(mark: SVGTemplateResult, radius = 17): TemplateResult {
  const box = `${-radius} ${-radius} ${2 * radius} ${2 * radius}`;
  return html`<svg class="inline" viewBox=${box} aria-hidden="true">${mark}</svg>`;
}

export const landscapeStyles = css`
  :host {
    --panel: #1b3a47;
    --panel-high: #2b5668;
    --text-soft: #c3dbe0;
  }
  .inline {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    vertical-align: middle;
  }
  .meeple {
    animation: land 500ms var(--spring);
  }
  .glow {
    fill: none;
    stroke: var(--accent);
    stroke-width: 5;
  }
  .glow.open {
    fill: rgb(255 211 77 / 55%);
    stroke-width: 6;
    stroke-dasharray: 14 9;
  }
  .glow.picked {
    stroke: #fff;
  }
  .glow.doomed {
    fill: rgb(224 53 43 / 45%);
    stroke: #ff8f85;
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(-70px) scale(1.6);
    }
  }
`;

import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Spot } from '../../../src/games/supply-lines/map.ts';
import { suppliesTo, type Land } from '../../../src/games/supply-lines/supply.ts';
import { tileOf } from '../../../src/games/supply-lines/tiles.ts';
import { prefersReducedMotion } from '../../kit/styles.ts';
import { madeMark } from './marks.ts';
import { middleOf } from './tile-art.ts';

/** Each load is a layer of its own, and a TV has memory for only so many. */
const MOST_LOADS = 32;
const MS_PER_TILE = 1100;

function setOff(load: Element | undefined, route: readonly Spot[], order: number): void {
  if (!load || load.getAnimations().length > 0) return;
  const stops = route.map(middleOf).map(([x, y], stop) => ({
    transform: `translate(${x}px, ${y}px) scale(${stop === 0 ? 0.6 : 1})`,
  }));
  const duration = (route.length - 1) * MS_PER_TILE;
  load.animate(stops, { duration, iterations: Infinity, iterationStart: (order * 0.618) % 1 });
}

/** Goods travelling from their makers to the meeples on `spots`, the first of which come first. */
export function traffic(land: Land, spots: readonly Spot[]): TemplateResult {
  const loads = spots.flatMap((spot) => {
    const laid = land.map[spot];
    if (!laid || prefersReducedMotion()) return [];
    return suppliesTo(land, spot).map(({ route }) => ({ route, good: tileOf(laid.tile).needs }));
  });
  return html`<div aria-hidden="true">
    ${repeat(
      loads.slice(0, MOST_LOADS),
      ({ route }) => route.join(' '),
      ({ route, good }, order) =>
        html`<div
          style="position: absolute; width: 24px; height: 24px; margin: -12px; line-height: 0"
          ${ref((load) => setOff(load, route, order))}
        >
          <svg viewBox="-16 -16 32 32">${madeMark(good)}</svg>
        </div>`,
    )}
  </div>`;
}

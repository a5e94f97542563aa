import { svg, type SVGTemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/index.ts';
import { HANDFUL, SETS } from '../../../src/games/voice-calm/row.ts';
import type { TableView } from '../../../src/games/voice-calm/types.ts';
import type { Heaps } from '../../kit/heaps.ts';
import { handful, stone } from '../../kit/stone.ts';
import { MINT } from './art.ts';

const CELL = { width: 134, height: 164 };

export const rowTop = (index: number): number => 44 + index * (CELL.height + 12);
const cellMiddle = (set: number): number => 1824 - (SETS.length - set + 0.5) * CELL.width;

/** The stones beside every marker. A second set of a size goes under the first, out of sight. */
export function setsInRows({ players, rows }: TableView): Heaps {
  const sets: Heaps = {};
  players.forEach((seat, index) => {
    for (const set of SETS) {
      const spots = handful(set, cellMiddle(set), rowTop(index) + 110, 0.72);
      sets[`${seat} ${set}`] = Array.from({ length: rows[seat]?.[set - 1] ?? 0 }).flatMap(
        (_, layer) => spots.map((spot) => ({ ...spot, hidden: layer > 0 })),
      );
    }
  });
  return sets;
}

/** A player's tray of ten markers. The called one is ringed, and the other fist's is dashed. */
export function tray(view: TableView, seat: Seat, colour: string): SVGTemplateResult {
  const called = view.caller === seat && 'called' in view.phase ? view.phase.called : 0;
  return svg`<g transform="translate(0 ${rowTop(view.players.indexOf(seat))})">
    <rect x="72" width="1764" height=${CELL.height} rx="28" fill="#04191ccc" />
    ${SETS.map((set) => {
      const sets = view.rows[seat]?.[set - 1] ?? 0;
      const ringed = set === called || set === HANDFUL - called;
      return svg`<g transform="translate(${cellMiddle(set)} 0)" font-weight="700" text-anchor="middle">
        <rect x="-62" y="8" width="124" height="148" rx="20" fill=${sets ? colour : '#fff'}
          fill-opacity=${sets ? 0.34 : 0.05} stroke=${ringed ? MINT : 'none'}
          stroke-width=${set === called ? 7 : 3} stroke-dasharray=${set === called ? 'none' : '9 9'} />
        <g transform="translate(0 38) scale(1.45)">${stone(set, sets ? colour : '#ffe9b8')}</g>
        <text y="49" font-size="32" fill="#25122b">${set}</text>
        ${sets > 1 ? svg`<text x="45" y="34" font-size="24" fill="#fff4e0">×${sets}</text>` : ''}
      </g>`;
    })}
  </g>`;
}

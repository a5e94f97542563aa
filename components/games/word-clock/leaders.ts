import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { ranked, totalOf } from '../../../src/games/word-clock/sheet.ts';
import type { Score } from '../../../src/games/word-clock/types.ts';
import type { Player } from '../../kit/player.ts';
import '../../kit/seat.ts';

const ROWS = 16;
const HEIGHT = 730;

/** The leaderboard. Past 16 rows, those who have left give way to those who are here. */
export function leaders(
  scores: Record<string, Score>,
  player: (seat: string) => Player,
): TemplateResult {
  const all = ranked(scores);
  let spare = ROWS - all.filter(([, { active }]) => active).length;
  const rows = all.filter(([, { active }]) => active || spare-- > 0);
  const someActive = rows.some(([, { active }]) => active);
  const pitch = Math.min(92, HEIGHT / rows.length);
  const place = new Map(rows.map(([seat], at) => [seat, at]));
  return html`<ol class="leaders ${pitch > 72 ? 'roomy' : ''}" style="--pitch:${pitch}px">
    ${repeat(
      rows,
      ([seat]) => seat,
      ([seat, score]) => {
        const out = someActive && !score.active;
        return html`<li class=${out ? 'out' : ''} style="--place:${place.get(seat) ?? 0}">
          <parlour-seat .player=${player(seat)}>
            ${pitch > 72 ? html`<small>${out ? 'left after ' : nothing}${score.minutes} min</small>` : nothing}
          </parlour-seat>
          ${pitch > 72 ? nothing : html`<small>${out ? 'left' : `${score.minutes} min`}</small>`}
          ${keyed(totalOf(score), html`<b>${totalOf(score)}</b>`)}
        </li>`;
      },
    )}
  </ol>`;
}

export const leaderStyles = css`
  .leaders {
    position: relative;
    font-size: 26px;
  }
  .leaders li {
    position: absolute;
    display: flex;
    align-items: center;
    gap: 10px;
    width: 100%;
    height: calc(var(--pitch) - 5px);
    padding: 0 14px 0 8px;
    border-radius: 14px;
    background: #22346e;
    transform: translateY(calc(var(--place) * var(--pitch)));
    transition: transform 0.6s var(--ease);
  }
  .leaders parlour-seat {
    --token-size: calc(var(--pitch) * 0.72);
    flex: 1;
  }
  .leaders small {
    color: #c9d4f5;
    font-size: 24px;
    white-space: nowrap;
  }
  .leaders b {
    min-width: 1.3em;
    color: var(--accent);
    font-size: 1.25em;
    text-align: end;
    animation: pop 0.4s var(--spring);
  }
  .leaders .out {
    background: #111b40;
    box-shadow: inset 0 0 0 2px #22346e;
  }
  .roomy {
    font-size: 30px;
  }
  .roomy b {
    font-size: 1.5em;
  }
`;

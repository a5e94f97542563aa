import { css, html, nothing, type TemplateResult } from 'lit';
import { fit, type GameBoard } from 'parlour-kit/kit';
import 'parlour-kit/kit/sketch/picture';
import { t } from '../messages.ts';
import type oddSocks from '../rules.ts';
import type { Outcome } from '../types.ts';
import { verdictOn } from './words.ts';

/** One picture held up large, with its artist and what they made of the round. `--size` is its width. */
export function exhibit(board: GameBoard<typeof oddSocks>, outcome: Outcome): TemplateResult {
  const { seat, right, points } = outcome;
  const player = board.player(seat);
  return html`<figure class="exhibit">
    <parlour-sketch
      label=${t('{name}’s picture', { name: player.name })}
      .sketch=${board.boardView[seat]}
    ></parlour-sketch>
    <figcaption class="plate">
      <parlour-seat .player=${player}></parlour-seat>
      <p class="verdict cut ${right ? 'right' : ''}" ${fit()}>
        ${verdictOn(outcome, (other) => board.player(other).name)}
      </p>
    </figcaption>
    ${points > 0 ? html`<b class="points pill good">${t.signed(points)}</b>` : nothing}
  </figure>`;
}

export const exhibitStyles = css`
  .exhibit {
    position: relative;
    display: grid;
    grid-template-columns: var(--size);
    gap: 14px;
    font-size: 38px;
    text-align: center;
  }
  .exhibit parlour-sketch {
    box-shadow: var(--shadow);
  }
  .exhibit figcaption {
    padding: 8px 18px;
  }
  .verdict {
    font-weight: 600;
  }
  .verdict.right {
    color: var(--good);
  }
  .points {
    position: absolute;
    top: -14px;
    right: -30px;
    font-size: 64px;
  }
`;

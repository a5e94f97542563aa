import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Crown } from 'lucide';
import type { Seat } from '../../../../src/engine/index.ts';
import { MEEPLES } from '../../../../src/games/supply-lines/moves.ts';
import type { Event, TableView } from '../../../../src/games/supply-lines/types.ts';
import type { Scene } from '../../../kit/game.ts';
import { icon } from '../../../kit/icon.ts';
import { colourOf, type Player } from '../../../kit/player.ts';
import '../../../kit/seat.ts';
import { inline } from '../landscape.ts';
import { meeple, tokenMark } from '../marks.ts';
import { t } from '../messages.ts';

/** The latest leavers that there is room to list. */
const LEAVERS_SHOWN = 4;

function leftText({ score, goal }: { score: number; goal: number }): string {
  // Translators: beside the name of somebody who has left the game: their score then, and the goal then.
  return t('left on {score}/{goal}', { score, goal });
}

/** Every score as a bar against the goal line. */
export function scoreboard(
  { view, seats, waitingOn, beat }: Scene<TableView, Event>,
  playerOf: (seat: Seat) => Player,
): TemplateResult {
  const { scores, goal, companies, leavers } = view;
  const full = 1.08 * Math.max(5, goal, ...Object.values(scores));
  const best = Math.max(1, ...Object.values(scores));
  const swings = beat && 'swings' in beat.event ? beat.event.swings : {};

  const row = (seat: Seat): TemplateResult | typeof nothing => {
    const [company, score = 0, swing] = [companies[seat], scores[seat], swings[seat]];
    if (!company) return nothing;
    const player = playerOf(seat);
    const spare = MEEPLES - company.meeples.length;
    const awaited = waitingOn.includes(seat);
    return html`<li class=${awaited ? 'awaited' : ''}>
      ${score === best && seats.length > 1 ? html`<span class="crown" role="img" aria-label=${t('In the lead')}>${icon(Crown)}</span>` : nothing}
      <parlour-seat .player=${player} ?active=${awaited}></parlour-seat>
      <span
        class="stock row soft"
        role="img"
        aria-label=${t('{workers, plural, one {# worker} other {# workers}} and {connections, plural, one {# connection} other {# connections}} left', { workers: spare, connections: company.tokens })}
      >
        ${inline(meeple(player), 27)}${spare} ${inline(tokenMark)}${company.tokens}
      </span>
      <b class=${score >= goal && score > 0 ? 'ahead' : ''}>${score}</b>
      <div class="lane">
        <i
          class="bar fill"
          style="background: ${colourOf(player)}; transform: scaleX(${score / full})"
        ></i>
        <i
          class="line fill"
          ?hidden=${goal === 0}
          style="transform: translateX(${(100 * goal) / full}%)"
        ></i>
      </div>
      ${
        swing
          ? keyed(
              beat?.id,
              html`<span class="swing pill pops ${swing < 0 ? 'bad' : 'good'}"
                >${t.signed(swing)}</span
              >`,
            )
          : nothing
      }
    </li>`;
  };

  const gone = Object.entries(leavers)
    .filter(([seat]) => !companies[seat] || companies[seat].outUntil > 0)
    .sort(([a, one], [b, other]) => other.round - one.round || (a < b ? -1 : 1))
    .slice(0, LEAVERS_SHOWN);
  return html`<ul class="scores ${seats.length + gone.length > 5 ? 'crowded' : ''}">
      ${seats.map(row)}
    </ul>
    <ul class="leavers" aria-label=${t('Left the game')} ?hidden=${gone.length === 0}>
      ${gone.map(
        ([seat, left]) =>
          html`<li class="between soft">
            <bdi class="cut">${playerOf(seat).name}</bdi><span>${leftText(left)}</span>
          </li>`,
      )}
    </ul>`;
}

export const scoreboardStyles = css`
  .scores {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(0, 104px);
    gap: 4px;
    align-content: start;
    min-height: 0;
  }
  .scores li {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) 16px / minmax(0, 1fr) auto 58px;
    align-items: center;
    gap: 2px 8px;
    margin: 0 -12px;
    padding: 2px 12px 12px;
    border-radius: 16px;
  }
  .crowded li {
    grid-template-rows: minmax(0, 1fr) 10px;
    padding-bottom: 7px;
    font-size: 27px;
    --token-size: 1.45em;
  }
  .awaited {
    background: var(--panel-high);
    box-shadow: 0 0 0 3px var(--accent);
  }
  .crown {
    position: absolute;
    top: 12%;
    left: 100%;
    margin-left: 4px;
    color: var(--gold);
    font-size: 40px;
  }
  .stock {
    gap: 2px;
    font-size: 26px;
  }
  .scores b {
    font-size: 1.4em;
    line-height: 1;
    text-align: right;
  }
  .ahead {
    color: var(--good);
  }
  .lane {
    position: relative;
    grid-column: 1 / -1;
    height: 100%;
    border-radius: 3px;
    background: rgb(0 0 0 / 40%);
  }
  .lane i {
    transform-origin: left;
    transition: transform 700ms var(--ease);
  }
  .bar {
    border-radius: 3px;
  }
  .lane .line {
    inset: -5px 0;
    background: linear-gradient(90deg, #fff 5px, transparent 0);
  }
  .swing {
    position: absolute;
    top: 6px;
    right: calc(100% + 20px);
    padding: 0 18px 3px;
    font-size: 44px;
  }
  .leavers {
    font-size: 26px;
    line-height: 1.15;
    white-space: nowrap;
  }
`;

import { css, html, nothing, type TemplateResult } from 'lit';
import { ranked, totalOf } from '../../../src/games/word-clock/sheet.ts';
import type { Score } from '../../../src/games/word-clock/types.ts';
import type { Player } from '../../kit/player.ts';
import '../../kit/score-list.ts';
import { t } from './messages.ts';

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
  const roomy = pitch > 72;
  const listed = rows.map(([seat, score]) => {
    const here = score.active || !someActive;
    const { minutes } = score;
    const note = roomy
      ? here
        ? t('{minutes, number} min played', { minutes })
        : t('left after {minutes, number} min', { minutes })
      : '';
    const brief = html`<small slot=${seat}
      >${here ? t('{minutes, number} min', { minutes }) : t.as('has left the game', 'left')}</small
    >`;
    return { who: player(seat), score: totalOf(score), marked: here, note, brief };
  });
  return html`<parlour-score-list
    class=${roomy ? 'roomy' : ''}
    style="--pitch:${pitch}px"
    .rows=${listed}
  >
    ${roomy ? nothing : listed.map(({ brief }) => brief)}
  </parlour-score-list>`;
}

export const leaderStyles = css`
  parlour-score-list {
    --row-height: calc(var(--pitch) - 5px);
    --row-gap: 5px;
    --token-size: calc(var(--pitch) * 0.72);
    --text-soft: #c9d4f5;
    font-size: 26px;
  }
  ::part(row) {
    padding: 0 14px 0 8px;
    background: #111b40;
    box-shadow: inset 0 0 0 2px #22346e;
  }
  ::part(marked) {
    background: #22346e;
  }
  ::part(score) {
    min-width: 1.3em;
    color: var(--accent);
    font-size: 1.25em;
    text-align: end;
  }
  .roomy {
    font-size: 32px;
  }
  .roomy::part(score) {
    font-size: 1.5em;
  }
  .right small {
    color: #c9d4f5;
    font-size: 25.5px;
  }
`;

import { css, html, type TemplateResult } from 'lit';
import { isAimless } from '../../../../src/games/eternal-quest/voting/plans.ts';
import { fit } from '../../../kit/fit.ts';
import '../../../kit/seat.ts';
import { timerRing } from '../../../kit/timer.ts';
import { t } from '../messages.ts';
import { wishInFull } from '../text/plans.ts';
import type { Board } from './screen.ts';

/** What the table is waiting for: the open vote, or else `otherwise`. */
export function statusLine(board: Board, otherwise: string): TemplateResult {
  const { proposal, encore, world, group } = board.view;
  if (encore) {
    return html`<p class="status-line row voting pops">
      <span>${t('Another quest?')}</span>
      <small
        >${t('{yes, number} yes, {no, number} no', { yes: encore.yes.length, no: encore.no.length })}</small
      >
      ${timerRing(board.scene.timer('encore'))}
    </p>`;
  }
  if (!proposal) return html`<p class="status-line row"><span ${fit()}>${otherwise}</span></p>`;
  const by = board.player(proposal.by);
  const timer = board.scene.timer('vote');
  return html`<p class="status-line row voting pops">
    <parlour-seat layout="token" aria-hidden="true" .player=${by}></parlour-seat>
    <span ${fit()}>${wishInFull(by.name, proposal.plan, world)}</span>
    ${isAimless(proposal.plan, world) ? html`<small>${t('No quest yet!')}</small>` : ''}
    <small
      >${t('{yes, number} of {count, number} agree', { yes: proposal.yes.length, count: group.length })}</small
    >
    ${timerRing(timer)}
  </p>`;
}

export const statusLineStyles = css`
  .status-line {
    gap: 0.35em;
    min-width: 0;
    max-width: 100%;
    height: 76px;
    padding: 0 0.9em;
    border-radius: 38px;
    background: #2e2016;
    box-shadow: var(--shadow);
    color: var(--text);
    font-size: 36px;
    font-weight: 600;
    white-space: nowrap;
  }
  .status-line > span {
    min-width: 0;
    max-height: 72px;
    line-height: 1.05;
    white-space: normal;
  }
  .voting {
    padding: 0 0.3em 0 0.4em;
    box-shadow:
      0 0 0 4px var(--accent),
      var(--shadow);
  }
  .status-line parlour-seat {
    --token-size: 1.4em;
    flex: none;
  }
  .status-line small {
    margin: 0 0.3em;
    color: var(--accent);
  }
  .status-line parlour-timer {
    flex: none;
    font-size: 21px;
  }
`;

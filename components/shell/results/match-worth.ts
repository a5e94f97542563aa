import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Medal, Timer } from 'lucide';
import { HEAVIER_FROM, POINTS, weightOf } from '../../../src/room/protocol/points.ts';
import type { Finished } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { recordsBroken } from './awards.ts';
import { t } from '../messages.ts';
import { fit } from '../../kit/fit.ts';

function worthOf({ minutes, weight, winners }: Finished): string {
  const [playing, winning] = [POINTS.playing * weight, POINTS.winning * weight];
  const points =
    winners.length > 0
      ? t(
          '{count, plural, one {# point} other {# points}} for playing, and {more, number} more for the win.',
          { count: playing, more: winning },
        )
      : t('{count, plural, one {# point} other {# points}} for playing.', { count: playing });
  if (minutes === null) return points;
  // Translators: In this and the next two, {points} is a whole sentence: “1 point for playing.”
  if (weight < weightOf(minutes))
    return t('A game this quick counts ×{weight} at most: {points}', { weight, points });
  return weight === 1
    ? t('Under {count, number} minutes of play: {points}', { count: HEAVIER_FROM[0] ?? 0, points })
    : t('{count, number} minutes of play counts ×{weight}: {points}', {
        count: minutes,
        weight,
        points,
      });
}

/**
 * What the match on the TV has added to the night's scores and why, and any record that fell in it.
 *
 * @element parlour-match-worth
 * @attr {boolean} staged - One line, for under the TV's results.
 */
@customElement('parlour-match-worth')
export class ParlourMatchWorth extends RoomScreen {
  protected override render(): TemplateResult | typeof nothing {
    const { finished, match } = this.view;
    const scored = finished.find(({ number }) => number === match?.number);
    if (!scored) return nothing;
    const records = recordsBroken(this.room, this.games);
    return html`<div ${fit()}>
      <p>${icon(Timer)} ${worthOf(scored)}</p>
      ${records
        .slice(0, this.hasAttribute('staged') ? 1 : undefined)
        .map(
          ({ names, line }) =>
            html`<p class="record">
              ${icon(Medal)} ${t('New record for {names}!', { names })} ${line}
            </p>`,
        )}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
      }
      div {
        display: grid;
        gap: 0.3em 1.2em;
        color: var(--text-soft);
        overflow-wrap: anywhere;
      }
      :host([staged]) div {
        display: flex;
        flex-wrap: wrap;
        place-content: center;
        gap: 0 1.2em;
        min-height: 0;
        overflow: hidden;
        line-height: 1.1;
      }
      parlour-icon {
        vertical-align: -0.15em;
      }
      .record {
        color: var(--gold);
        font-weight: 600;
      }
    `,
  ];
}

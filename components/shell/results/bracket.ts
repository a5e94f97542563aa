import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Seat } from '../../../src/engine/circle.ts';
import type { Bout } from '../../../src/room/protocol/views.ts';
import '../../kit/seat.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { placeOf, roundName } from '../knockout/rounds.ts';
import { t } from '../messages.ts';

const MOST_BOUTS = 8;

/**
 * A knockout's rounds in reading order, sized by font-size. A round too long to show gives the
 * bouts around this guest's own, or else the next one.
 *
 * @element parlour-bracket
 */
@customElement('parlour-bracket')
export class ParlourBracket extends RoomScreen {
  private entrant(seat: Seat | null, { winner }: Bout): TemplateResult {
    if (!seat)
      return html`<div class="entrant" role="img" aria-label=${t('to be decided')}>?</div>`;
    const fate = winner === null ? '' : winner === seat ? 'won' : 'lost';
    return html`<div class="entrant ${fate}">
      <parlour-seat .player=${this.room.person(seat)}></parlour-seat>
      <span class="visually-hidden"
        >${fate && (fate === 'won' ? t.as('of a bout', 'won') : t.as('of a bout', 'lost'))}</span
      >
    </div>`;
  }

  protected override render(): TemplateResult {
    const { knockout } = this.view;
    if (!knockout) return html``;
    const all = knockout.rounds;
    const isReady = ({ players, winner }: Bout): boolean => !winner && players.every(Boolean);
    const earliest = all.findIndex((bouts) => bouts.some(isReady));
    const next: [number, number] =
      earliest < 0 ? [all.length - 1, 0] : [earliest, all[earliest]?.findIndex(isReady) ?? 0];
    const { me } = this.room;
    const own = me && placeOf(knockout, [me.seat]);
    const [current, place] = own && !all[own[0]]?.[own[1]]?.winner ? own : next;
    const first = Math.max(0, Math.min(current, all.length - 3));
    // The branch of the bracket that has this bout, so that each column leads to the next.
    const branch = Math.floor((place << (current - first)) / MOST_BOUTS);
    return html`${all.slice(first, first + 3).map((round, at) => {
      const isBye = ({ players }: Bout): boolean => first + at === 0 && players.includes(null);
      const count = MOST_BOUTS >> at;
      return html`<div class="round">
        <h2>${roundName(knockout, first + at)}</h2>
        <ol>
          ${round
            .slice(branch * count, (branch + 1) * count)
            .map(
              (bout) =>
                html`<li class=${isReady(bout) ? 'next' : isBye(bout) ? 'bye' : ''}>
                  ${bout.players.map((seat) => this.entrant(seat, bout))}
                </li>`,
            )}
        </ol>
      </div>`;
    })}`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: flex;
        justify-content: center;
        gap: 0.6em;
        --token-size: 1.2em;
      }
      .round {
        display: flex;
        flex: 0 1 11em;
        flex-direction: column;
        gap: 0.4em;
        min-width: 0;
      }
      h2 {
        color: var(--text-soft);
        font-size: 1em;
        text-align: center;
      }
      ol {
        display: flex;
        flex: 1;
        flex-direction: column;
        justify-content: space-around;
        gap: 0.3em;
      }
      li {
        overflow: hidden;
        border: 0.1em solid var(--line);
        border-radius: 0.6em;
        background: var(--night);
      }
      .bye {
        visibility: hidden;
      }
      .next {
        border-color: var(--gold);
        box-shadow: 0 0 0.6em var(--gold);
      }
      .entrant {
        display: flex;
        padding: var(--entrant-padding, 0.3em) 0.45em;
        color: var(--text-soft);
        line-height: 1.2;
      }
      .won {
        background: var(--gold);
        color: var(--ink);
      }
      .lost parlour-seat::part(name) {
        text-decoration: line-through;
      }
    `,
  ];
}

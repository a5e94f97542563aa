import { css, html, type TemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/circle.ts';
import type { RoomView } from '../../../src/room/protocol/views.ts';
import '../../kit/seat.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { t } from '../messages.ts';

export interface Rank {
  seat: Seat;
  place?: number;
  text: string;
}

export function pointsText(count: number): string {
  // Translators: Points, in a narrow column.
  return t('{count, plural, one {# pt} other {# pts}}', { count });
}

export function nightRanks({ scores }: RoomView): Rank[] {
  return scores.map(({ seat, points }) => ({
    seat,
    place: 1 + scores.findIndex((other) => other.points === points),
    text: pointsText(points),
  }));
}

export function ranking(room: LiveRoom, ranks: Rank[]): TemplateResult {
  return html`<ol class="ranking">
    ${ranks.map(
      ({ seat, place, text }) =>
        html`<li class=${seat === room.me?.seat ? 'mine' : ''}>
          ${place && html`<b class="place ${place === 1 ? 'first' : ''}">${place}</b>`}
          <parlour-seat .player=${{ ...room.person(seat), presence: 'online' }}></parlour-seat>
          <b class="points">${text}</b>
        </li>`,
    )}
  </ol>`;
}

export const rankingStyles = css`
  .ranking {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3em;
  }
  .ranking li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.5em;
    min-width: 0;
    padding-block: 0.25em;
    padding-inline: 0.5em 0.7em;
    border-radius: 0.7em;
    background: var(--shade);
  }
  .ranking parlour-seat {
    flex: 1 1 4.5em;
  }
  .ranking .mine {
    box-shadow: inset 0 0 0 0.12em var(--gold);
  }
  .place {
    flex: none;
    width: 1.5em;
    border-radius: 1em;
    line-height: 1.5;
    text-align: center;
  }
  .place.first {
    background: var(--gold);
    color: var(--ink);
  }
  .points {
    margin-inline-start: auto;
    font-weight: 600;
    white-space: nowrap;
  }
`;

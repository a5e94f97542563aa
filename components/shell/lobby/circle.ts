import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Crown, Trophy } from 'lucide';
import type { MemberView } from '../../../src/room/protocol/views.ts';
import '../../kit/seat.ts';
import { base, unmirrored } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';

const WIDTH = 1160;
const HEIGHT = 390;
/** More than this would overlap around the table, so they stand in rows. */
const MOST_SEATED = 16;
/** With more than this, only the latest to arrive have room for a name. */
const MOST_NAMED = 48;
const LATEST = 4;

/** Places round the table, clockwise: a row behind it, the right end, a row in front, the left end. */
function placesFor(count: number): { x: number; y: number; room: number }[] {
  const ends = count >= 4 ? 2 : 0;
  const behind = Math.ceil((count - ends) / 2);
  const row = (length: number, y: number): ReturnType<typeof placesFor> => {
    const room = Math.min(300, 1040 / length);
    return Array.from({ length }, (_, at) => ({ x: (at - (length - 1) / 2) * room, y, room }));
  };
  const end = (x: number): ReturnType<typeof placesFor> => (ends ? [{ x, y: 0, room: 200 }] : []);
  const front = row(count - ends - behind, 132).reverse();
  return [...row(behind, -132), ...end(485), ...front, ...end(-485)];
}

/**
 * Everybody in the room, round a card table.
 *
 * @element parlour-circle
 * @slot - What is written on the table.
 */
@customElement('parlour-circle')
export class ParlourCircle extends RoomScreen {
  private seat(person: MemberView, style: string, crowded: boolean): TemplateResult {
    const { captain, pick, scores, people } = this.view;
    const out = pick ? !pick.lineup.includes(person.seat) : person.sittingOut;
    const points = scores.find(({ seat }) => seat === person.seat)?.points;
    return html`<li .style=${style} class=${out ? 'out' : ''}>
      <parlour-seat
        layout=${people.length > MOST_NAMED ? 'token' : crowded ? 'row' : 'column'}
        .player=${person}
      ></parlour-seat>
      ${
        person.seat === captain
          ? html`<parlour-icon label=${t('captain')} .icon=${Crown}></parlour-icon>`
          : ''
      }
      ${this.view.club.crown?.seats.includes(person.seat) ? html`<parlour-icon class="champion" label=${t('champion')} .icon=${Trophy}></parlour-icon>` : ''}
      ${points && !crowded ? html`<b aria-hidden="true">${points}</b><span class="visually-hidden">${t('{points, plural, one {# point} other {# points}}', { points })}</span>` : ''}
      ${out ? html`<span class="visually-hidden">${t('plays along')}</span>` : ''}
    </li>`;
  }

  private latest(): TemplateResult {
    const { people } = this.view;
    return html`<p aria-hidden="true">
      <strong>${t('{count, number} here', { count: people.length })}</strong>
      ${people.slice(-LATEST).map((person) => html`<parlour-seat .player=${person}></parlour-seat>`)}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { people } = this.view;
    const crowded = people.length > MOST_SEATED;
    const throng = people.length > MOST_NAMED;
    const places = placesFor(people.length);
    const styleAt = (at: number): string => {
      const { x = 0, y = 0, room = 0 } = places[at] ?? {};
      return crowded
        ? ''
        : `width: ${room - 8}px; transform: translate(-50%, -50%) translate(${x}px, ${y}px)`;
    };
    return html`
      <div class=${crowded ? 'visually-hidden' : 'felt'}><slot></slot></div>
      <ol
        class=${throng ? 'crowd throng' : crowded ? 'crowd' : people.length > 10 ? 'ring tight' : 'ring'}
        aria-label=${t('Who is here, clockwise')}
      >
        ${repeat(
          people,
          ({ seat }) => seat,
          (person, at) => this.seat(person, styleAt(at), crowded),
        )}
      </ol>
      ${throng ? this.latest() : ''}
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: block;
        width: ${WIDTH}px;
        height: ${HEIGHT}px;
      }
      .felt {
        position: absolute;
        inset: 82px 70px 48px;
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        padding: 0 150px 34px;
        border: 16px solid #8a5429;
        border-radius: 140px;
        background: radial-gradient(ellipse, #1d6b52, #11463a);
        box-shadow:
          inset 0 6px 22px rgb(0 0 0 / 50%),
          0 -3px 0 #c98a4b,
          0 16px 0 #573218,
          0 34px 40px rgb(0 0 0 / 50%);
        text-align: center;
      }
      /* Clockwise stays clockwise. */
      ol {
        ${unmirrored}
      }
      .ring li {
        position: absolute;
        top: 50%;
        left: 50%;
        font-size: 30px;
        line-height: 0;
        text-align: center;
        transition: transform 0.5s var(--ease);
        --token-size: 90px;
      }
      .tight li {
        font-size: 24px;
        --token-size: 80px;
      }
      parlour-seat {
        gap: 0;
        animation: pop 0.5s var(--spring);
      }
      .ring parlour-seat::part(name) {
        margin: 0;
        padding: 0 0.4em;
        border-radius: 1em;
        background: var(--night);
      }
      .out parlour-seat::part(token) {
        filter: grayscale(1);
        transform: scale(0.7);
      }
      parlour-icon {
        position: absolute;
        top: -20px;
        left: calc(50% - 54px);
        color: var(--ink);
        font-size: 38px;
        transform: rotate(-26deg);
        --icon-fill: var(--gold);
        --icon-stroke: 1.4;
      }
      b {
        position: absolute;
        top: 34px;
        left: calc(50% + 30px);
        min-width: 36px;
        padding: 0 8px;
        border-radius: 18px;
        background: var(--paper);
        color: var(--ink);
        font-size: 24px;
        line-height: 36px;
      }
      .crowd {
        display: grid;
        grid-template-columns: repeat(6, minmax(0, 1fr));
        align-content: space-evenly;
        gap: 0 12px;
        height: 100%;
        padding: 8px 20px;
        border-radius: 32px;
        background: var(--shade);
        font-size: 24px;
      }
      .throng {
        grid-template-columns: repeat(20, minmax(0, 1fr));
        gap: 0;
        padding-top: 64px;
        --token-size: 50px;
      }
      p {
        position: absolute;
        inset: 12px 28px auto;
        display: flex;
        align-items: center;
        gap: 24px;
        font-size: 26px;
      }
      strong {
        flex: none;
        margin-inline-end: auto;
        color: var(--gold);
        font-size: 34px;
      }
      .crowd li {
        position: relative;
        display: flex;
      }
      .crowd parlour-seat {
        gap: 6px;
      }
      .crowd parlour-icon {
        top: -12px;
        left: -8px;
        font-size: 24px;
      }
      .ring .champion {
        top: 36px;
        left: calc(50% - 72px);
        font-size: 46px;
        transform: rotate(-8deg);
      }
      .crowd .champion {
        top: 14px;
      }
    `,
  ];
}

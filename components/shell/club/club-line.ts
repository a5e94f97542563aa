import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import '../../kit/icon.ts';
import { base } from '../../kit/styles.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens } from '../menu/menu-page.ts';
import { t } from '../messages.ts';
import { fit } from '../../kit/fit.ts';

/** What history has to say about the game that is picked. */
function aboutThePick({ view: { pick, club }, nameOf }: LiveRoom): string | undefined {
  if (!pick) return undefined;
  const plays = (seat: string): boolean => pick.lineup.includes(seat);
  const duel = pick.lineup.length === 2 && club.rivalries.find(({ seats }) => seats.every(plays));
  if (duel && duel.wins[0] > 1) {
    const [[name = '', other = ''], [count, lost]] = [duel.seats.map(nameOf), duel.wins];
    return count === lost
      ? t('{name} and {other} are level, with {count, number} wins each.', { name, other, count })
      : t('{name} leads {other} by {count, number} wins to {lost, number}.', {
          name,
          other,
          count,
          lost,
        });
  }
  const { seats: [master, tied] = [], wins = 0 } = club.masters[pick.game] ?? {};
  if (!master || tied || wins < 2 || !plays(master)) return undefined;
  return t('{name} is the one to beat, with {count, number} wins at this.', {
    name: nameOf(master),
    count: wins,
  });
}

function aboutTheNight({ view: { club }, me, nameOf }: LiveRoom): string | undefined {
  const { crown, nights, regulars } = club;
  if (!crown) {
    const known = Object.keys(regulars).length > 0;
    return known
      ? t(
          '{count, plural, one {# night} other {# nights}} on, the crown is there for the taking.',
          { count: nights },
        )
      : undefined;
  }
  const { seats, reign } = crown;
  if (me && seats.includes(me.seat)) return t('You’re the champion. Defend your crown!');
  const [names, count] = [seats.map(nameOf), seats.length];
  if (count > 3) return t('{count, number} champions defend the crown.', { count });
  if (reign > 1 && count === 1)
    return t('{name} defends the crown, after {count, number} nights running.', {
      name: names,
      count: reign,
    });
  return t(
    '{count, plural, one {The champion, {names}, defends the crown.} other {The champions, {names}, defend the crown.}}',
    { names, count },
  );
}

/**
 * The lobby's line from the hall of fame. On a phone, it opens the hall.
 *
 * @element parlour-club-line
 * @attr {boolean} staged - Plain words, for the TV.
 * @slot - Shown when history has nothing to say.
 */
@customElement('parlour-club-line')
export class ParlourClubLine extends RoomScreen {
  protected override render(): TemplateResult {
    const line = aboutThePick(this.room) ?? aboutTheNight(this.room);
    if (!line) return html`<slot></slot>`;
    if (this.hasAttribute('staged')) return html`<p ${fit()}>${line}</p>`;
    return html`<button @click=${opens('hall')}>
      <parlour-icon label=${t('Hall of fame')} .icon=${Trophy}></parlour-icon><span>${line}</span>
    </button>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: contents;
      }
      p {
        max-height: 62px;
        overflow: hidden;
        color: var(--gold);
        font-size: 28px;
        font-weight: 550;
        line-height: 1.1;
      }
      button {
        display: flex;
        flex: none;
        align-items: center;
        justify-content: center;
        gap: 0.5em;
        min-height: 44px;
        padding: 0.3em 0.8em;
        border-radius: var(--radius);
        background: var(--night);
        box-shadow: inset 0 0 0 0.08em var(--gold);
        color: var(--gold);
        font-weight: 550;
        line-height: 1.15;
        text-align: start;
        overflow-wrap: anywhere;
        animation: rise 0.4s var(--ease);
      }
      parlour-icon {
        flex: none;
        font-size: 1.3em;
      }
    `,
  ];
}

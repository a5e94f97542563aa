import { consume } from '@lit/context';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { base } from '../../kit/styles.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import {
  crownOf,
  mastersOf,
  personLine,
  recordsOf,
  rivalriesOf,
  section,
  winsOf,
  type Names,
} from './hall-lists.ts';
import { hallStyles } from './hall-styles.ts';
import { t } from './messages.ts';

const loadWhole = (): Promise<unknown> => import('./hall.ts');

/**
 * The hall of fame in the menu: whole on the host's device, and on a phone as it concerns those here.
 *
 * @element parlour-room-hall
 */
@customElement('parlour-room-hall')
export class ParlourRoomHall extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;
  /** Years of nights are not counted again for every move that is made behind the menu. */
  private counted?: { club: unknown; hall: ReturnType<HostControls['hall']> };

  private readonly names: Names = {
    person: (seat) => ({ ...this.room.person(seat), presence: 'online' }),
    game: (id) => this.games.titleOf(id),
    awards: (id) => {
      const game = this.games.find(id);
      return game && this.games.uiOf(game)?.awards;
    },
  };

  private whole(host: HostControls): TemplateResult {
    if (!this.loader.loaded(loadWhole)) return html``;
    const { club } = this.view;
    if (this.counted?.club !== club) this.counted = { club, hall: host.hall() };
    return html`<parlour-hall
      .hall=${this.counted.hall}
      .games=${this.games.all}
      .amend=${host.amend}
    ></parlour-hall>`;
  }

  protected override render(): TemplateResult {
    if (this.host) return this.whole(this.host);
    const { names } = this;
    const { club } = this.view;
    const { me, career } = this.room;
    const leaders = club.leaders.map(
      (figures) => html`<div class="line">${personLine(figures.seat, figures, names)}</div>`,
    );
    const isListed = club.leaders.some(({ seat }) => seat === me?.seat);
    const own =
      me && career && !isListed
        ? [html`<div class="line">${personLine(me.seat, career, names)}</div>`]
        : [];
    return html`<div class="stack">
      ${crownOf(club, names)} ${section(t('Of those here'), [...leaders, ...own])}
      ${career && [winsOf(career, names, t('Your wins')), rivalriesOf(career.rivalries, names, me?.seat)]}
      ${mastersOf(club, names)} ${recordsOf(club.records, names)}
      <p class="soft">
        ${t('The host’s device keeps the hall of fame, and can forget you if you ask.')}
      </p>
    </div>`;
  }

  static override styles = [base, shellStyles, hallStyles];
}

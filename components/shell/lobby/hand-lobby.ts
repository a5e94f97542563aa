import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Armchair, Vote } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import '../club/club-line.ts';
import { pageStyles, shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens } from '../menu/menu-page.ts';
import { t } from '../messages.ts';
import './unfinished.ts';

const loadShelf = (): Promise<unknown> => import('./shelf.ts');
const loadPicked = (): Promise<unknown> => import('./hand-picked.ts');

/**
 * A phone between games. The captain has the shelf; a guest is welcomed, and may vote.
 *
 * @element parlour-hand-lobby
 * @attr {boolean} short - The phone is on its side.
 * @slot - More, at the top, until a game is picked.
 */
@customElement('parlour-hand-lobby')
export class ParlourHandLobby extends RoomScreen {
  @state() private voting = false;

  private crowd(): TemplateResult {
    const { people } = this.view;
    return html`<span class="crowd">${people.slice(0, 8).map(tokenOf)}</span>
      <span
        >${people.length === 1 ? t('Just you so far') : t('{count, number} here', { count: people.length })}</span
      >`;
  }

  private shelf(heading: string, hint: string): TemplateResult {
    this.loader.loaded(loadShelf);
    return html`
      <div>
        <h1>${heading}</h1>
        <p class="soft">${hint}</p>
      </div>
      ${this.room.inCharge ? html`<parlour-evening-strip></parlour-evening-strip>` : ''}
      <parlour-shelf></parlour-shelf>
    `;
  }

  private welcome(): TemplateResult {
    const { me } = this.room;
    const { scores } = this.view;
    const points = scores.find(({ seat }) => seat === me?.seat)?.points;
    return html`
      <div class="fill stack centre">
        <button class="me" aria-label=${t('Change your name or look')} @click=${opens('profile')}>
          ${me && tokenOf(me)}
        </button>
        <h1>${me && this.view.club.regulars[me.seat] ? t('Welcome back!') : t('You’re in!')}</h1>
        <p class="soft">
          ${this.room.ofCaptain((name) => t('{name} is picking a game.', { name }))}
        </p>
        <div class="row centre soft">${this.crowd()}</div>
        <button class="button quiet" ?hidden=${!points} @click=${opens('scores')}>
          ${t('Your points tonight: {points}', { points: points ?? 0 })}
        </button>
      </div>
      <div class="foot">
        <button class="button primary big" @click=${() => (this.voting = true)}>
          ${icon(Vote)} ${t('Vote for a game')}
        </button>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    if (this.view.pick) {
      this.loader.loaded(loadPicked);
      return html`<parlour-hand-picked></parlour-hand-picked>`;
    }
    const top = html`<slot></slot><parlour-club-line></parlour-club-line
      ><parlour-unfinished></parlour-unfinished>`;
    if (!this.room.inCharge && !this.voting) return html`${top}${this.welcome()}`;
    const shelf = this.room.inCharge
      ? this.shelf(t('Pick a game'), t('You run the night from here.'))
      : this.shelf(
          t('What shall we play?'),
          this.room.ofCaptain((name) => t('Tap one to vote. {name} decides.', { name })),
        );
    return html`
      ${top} ${shelf}
      <div class="foot row soft">
        ${this.crowd()}
        <button class="button" ?hidden=${!this.room.inCharge} @click=${opens('people')}>
          ${icon(Armchair)} ${t('Seats')}
        </button>
      </div>
    `;
  }

  protected override updated(): void {
    const picked = this.view.pick !== null;
    if (picked === this.hasAttribute('picked')) return;
    this.toggleAttribute('picked', picked);
    this.parentElement?.scrollTo(0, 0);
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    css`
      :host([picked]) {
        padding: 0;
      }
      h1 {
        font-size: 1.8em;
      }
      .me .token {
        display: block;
        font-size: 96px;
        animation: pop 0.5s var(--spring);
      }
      :host([short]) .me .token {
        font-size: 40px;
      }
      :host([short]) .fill {
        gap: 0.2em;
      }
      .crowd {
        display: flex;
        padding-inline-end: 6px;
        font-size: 20px;
      }
      .crowd .token {
        margin-inline-end: -8px;
      }
      .foot.row > .button:not(.round) {
        flex: none;
        margin-inline-start: auto;
        color: var(--text);
      }
    `,
  ];
}

import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Cancel } from '../../../src/platform/clock.ts';
import { focused } from '../../kit/focus.ts';
import { base } from '../../kit/styles.ts';
import '../layout/news.ts';
import '../layout/toast.ts';
import { shellStyles } from '../layout/styles.ts';
import '../layout/stage.ts';
import type { HostedRoom } from '../context/host-controls.ts';
import { RoomProvider, type Provided } from '../context/room-provider.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import type { MenuPage } from '../menu/menu-page.ts';
import '../menu/menu.ts';
import '../menu/prompts.ts';
import './bar.ts';
import '../lobby/table-lobby.ts';
import { isRound, phaseScene } from './phase-scene.ts';
import { steer } from '../layout/arrow-keys.ts';
import { playSounds } from '../match/sounds.ts';
import '../show/show.ts';
import { shareVolumes } from '../show/tv-volumes.ts';

/**
 * The TV: one scene of 1920 by 1080, scaled to the box that it is given.
 *
 * @element parlour-table
 * @attr {string} join-url - What the QR code says.
 * @attr {string} game - Reflects the game's id during a match.
 * @attr {string} app-name
 * @slot join-help - Goes under the lobby's QR code.
 * @slot menu - More buttons for the menu.
 * @slot - Goes over the scene, at its scale.
 */
@customElement('parlour-table')
export class ParlourTable extends LitElement {
  @property({ attribute: false }) room?: HostedRoom;
  @property({ attribute: false }) games: readonly ShelvedGame[] = [];
  @property({ attribute: 'join-url', reflect: true }) joinUrl = '';
  // eslint-disable-next-line parlour/screen-text -- a name
  @property({ attribute: 'app-name' }) appName = 'Parlour';
  @state() private page: MenuPage | null = null;
  private readonly provider = new RoomProvider(this);
  private provided?: Provided;
  private phase = '';
  private cancels: Cancel[] = [];

  override connectedCallback(): void {
    super.connectedCallback();
    document.addEventListener('keydown', this.onKey);
    if (this.hasUpdated) this.follow();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.removeEventListener('keydown', this.onKey);
    for (const cancel of this.cancels.splice(0)) cancel();
  }

  private readonly onKey = (event: KeyboardEvent): void => {
    if (!focused() || event.composedPath().includes(this)) steer(this, event);
  };

  private follow(): void {
    for (const cancel of this.cancels.splice(0)) cancel();
    if (!this.provided) return;
    const { room, games } = this.provided;
    this.cancels = [...playSounds(room, games), shareVolumes(room)];
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('room') || changed.has('games')) {
      this.provided =
        this.room && this.provider.provide(this.room, this.games, { host: this.room });
      this.follow();
    }
    const { phase = '', match } = this.room?.view ?? {};
    if (phase !== this.phase) this.page = null;
    this.phase = phase;
    if (!match) this.removeAttribute('game');
    else if (match.game !== this.getAttribute('game')) this.setAttribute('game', match.game);
  }

  private lobby(): TemplateResult {
    return html`<parlour-table-lobby .joinUrl=${this.joinUrl} .appName=${this.appName}>
      <slot name="join-help"></slot>
    </parlour-table-lobby>`;
  }

  protected override render(): TemplateResult {
    const { provided, page } = this;
    if (!provided) return html``;
    const { room, games } = provided;
    const set = html`<div
      class="lit ${room.view.phase === 'playing' && !isRound(room.view) ? 'behind-board' : ''}"
      .style=${games.palette}
      @menu=${({ detail }: CustomEvent<MenuPage | null>) => (this.page = detail)}
    >
      <div class="scene">${phaseScene(room.view, () => this.lobby())}</div>
      <parlour-bar .joinUrl=${this.joinUrl}></parlour-bar>
      <parlour-show class=${room.view.phase}></parlour-show>
      <parlour-news class=${room.view.phase}></parlour-news>
      <slot></slot>
      ${page && html`<parlour-menu .page=${page} .joinUrl=${this.joinUrl}><slot name="menu"></slot></parlour-menu>`}
      <parlour-prompts></parlour-prompts>
      <parlour-toast></parlour-toast>
    </div>`;
    return html`<parlour-stage>${keyed(room, set)}</parlour-stage>`;
  }

  static override styles = [
    base,
    shellStyles,
    css`
      :host {
        position: relative;
        display: block;
        height: 100%;
        background: #0c0410;
        color: var(--text);
      }
      parlour-stage,
      .lit {
        position: absolute;
        inset: 0;
      }
      /* A board brings its own light, and what it covers would still be painted at every change. */
      .lit.behind-board {
        background: var(--surface);
      }
      .scene {
        --peak-scale: 1;
        position: relative;
        height: 940px;
      }
      parlour-prompts,
      parlour-toast {
        inset: 54px 96px auto;
      }
      /* The host speaks from the bar. */
      parlour-show {
        position: absolute;
        inset-block: auto 54px;
        inset-inline: 96px 736px;
        z-index: 6;
        font-size: 30px;
      }
      /* Leaves no tail of the narration showing. */
      parlour-show.playing[speaking] {
        box-shadow: calc(400px * var(--forward)) 0 var(--night);
      }
      parlour-show.closing {
        inset-inline-end: 1130px;
        font-size: 24px;
      }
      /* Clear of Skip, in any language. */
      parlour-show.intro {
        inset-inline-end: 1020px;
        font-size: 24px;
      }
      /* Above the bar, which has the ways on and the way in. */
      parlour-show:is(.results, .champion) {
        inset: auto 96px 140px;
        font-size: 24px;
      }
      /* In each phase, where it covers no button and nothing that the players are asked. */
      parlour-news {
        position: absolute;
        inset: auto 96px 150px;
        z-index: 7;
        display: grid;
        justify-content: center;
        font-size: 30px;
      }
      parlour-news.playing {
        inset-block: auto 54px;
        inset-inline: 96px 760px;
        justify-content: stretch;
      }
      parlour-news.playing::part(note) {
        width: auto;
        min-height: 82px;
      }
      /* Over the logo, since the foot of the lobby is all buttons. */
      parlour-show.lobby {
        inset-block: 62px auto;
        inset-inline: 96px auto;
        width: 518px;
        min-height: 112px;
        font-size: 26px;
      }
      /* In the middle of the guests' table, clear of the host. */
      parlour-news.lobby {
        inset-block: 734px auto;
        inset-inline: 890px auto;
        justify-content: stretch;
        width: 660px;
        text-align: center;
      }
      parlour-news.lobby::part(note) {
        width: auto;
        min-height: 104px;
      }
      parlour-news.intro {
        inset: 54px 96px auto;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-table': ParlourTable;
  }
}

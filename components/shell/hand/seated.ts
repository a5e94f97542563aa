import { consume } from '@lit/context';
import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { BookOpen, Crown, Menu, ScrollText, Tv, type IconNode } from 'lucide';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { Client } from '../../../src/room/client/client.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import '../layout/news.ts';
import '../layout/toast.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { comfort, followComfort } from '../comfort/comfort.ts';
import { hostContext, type HostControls } from '../context/host-controls.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens, type MenuPage } from '../menu/menu-page.ts';
import '../lobby/hand-lobby.ts';
import { t } from '../messages.ts';
import { isLaptop, splitOf, type Split } from '../remote/split.ts';

const BAR_HEIGHT = 52;
const OFFER_HEIGHT = 100;

const loadGames = (): Promise<unknown> => import('../match/hand-match.ts');
const loadMenu = (): Promise<unknown> => import('../menu/menu.ts');
const loadPrompts = (): Promise<unknown> => import('../menu/prompts.ts');
const loadClosing = (): Promise<unknown> => import('../results/closing.ts');
const loadRemote = (): Promise<unknown> => import('../remote/remote-seat.ts');
const loadOffer = (): Promise<unknown> => import('../remote/remote-offer.ts');
const loadReader = (): Promise<unknown> => import('../comfort/reader.ts');

/**
 * A phone that has a seat: the bar, the screen for the night's phase, and what opens over them.
 *
 * @element parlour-seated
 * @slot trouble
 * @slot lobby
 * @slot menu
 * @slot invite
 */
@customElement('parlour-seated')
export class ParlourSeated extends RoomScreen {
  @consume({ context: hostContext }) host?: HostControls;
  @property({ attribute: false }) client!: Client;
  @property() joinUrl = '';
  @property({ type: Boolean }) withBoard = false;
  @property({ type: Boolean }) far = false;
  @property({ type: Number }) width = 0;
  @property({ type: Number }) height = 0;
  @state() private page: MenuPage | null = null;
  @state() private boardOpen = false;
  private moment = '';

  protected override follow(): Cancel[] {
    return [...super.follow(), followComfort(this.redraw)];
  }

  protected override willUpdate(): void {
    const { phase, match } = this.view;
    const moment = `${phase} ${match?.bouts[0]?.number}`;
    // What was open must not hide a new phase, but a reader may finish the rules.
    if (moment !== this.moment && this.page !== 'rules') this.page = null;
    if (moment !== this.moment) this.boardOpen = false;
    this.moment = moment;
  }

  constructor() {
    super();
    this.addEventListener('menu', (event) => {
      event.stopPropagation();
      this.page = (event as CustomEvent<MenuPage | null>).detail;
    });
  }

  private tool(label: string, picture: IconNode, onClick: (event: Event) => void): TemplateResult {
    return html`<button class="tool" aria-label=${label} @click=${onClick}>
      ${icon(picture)}
    </button>`;
  }

  private bar(): TemplateResult {
    const { me } = this.room;
    const game = this.games.current;
    const { stage } = this.client;
    return html`<div class="bar">
      ${me && tokenOf(me)}
      <bdi class="name">${me?.name}</bdi>
      ${me?.seat === this.view.captain ? html`<parlour-icon label=${t('captain')} .icon=${Crown}></parlour-icon>` : ''}
      <span class="gap"></span>
      ${this.view.phase === 'playing' ? html`<parlour-turn-tool .client=${this.client}></parlour-turn-tool>` : ''}
      ${stage && this.tool(t('Show the board'), Tv, () => (this.boardOpen = true))}
      ${stage && this.tool(t('What happened'), ScrollText, opens('history'))}
      ${game && this.tool(t('Rules'), BookOpen, opens('rules'))}
      ${this.tool(t('Menu'), Menu, opens('menu'))}
    </div>`;
  }

  /** The screen for the phase, in the room that a remote seat's TV, or the offer of one, leaves. */
  private body(): TemplateResult {
    const { client, width } = this;
    const height = this.height - BAR_HEIGHT;
    // The device that runs the room has the board and the sound already.
    const remote = !this.host && comfort().remote;
    const offered = remote === undefined && (this.far || isLaptop(width, height));
    const asked =
      this.view.phase === 'playing' && client.hand?.waitingOn.includes(client.seat ?? '');
    const split = remote ? splitOf(width, height, !!asked) : null;
    const left = split?.side === 'beside' ? split.size : 0;
    const top = split?.side === 'above' ? split.size : offered ? OFFER_HEIGHT : 0;
    return html`${split ? this.remoteSeat(split) : ''}
      ${offered && this.loader.loaded(loadOffer) ? html`<parlour-remote-offer></parlour-remote-offer>` : ''}
      <div
        class="body ${split ? 'remote' : ''}"
        .style=${`margin-top: ${top}px; margin-inline-start: ${left}px`}
      >
        ${this.screen(width - left, height - top, !!split)}
      </div>`;
  }

  private remoteSeat({ side, size, grown }: Split): TemplateResult {
    this.loader.loaded(loadRemote);
    return html`<parlour-remote-seat
      .style=${`${side === 'above' ? 'height' : 'width'}: ${this.client.held ? grown : size}px`}
      @board=${() => (this.boardOpen = !!this.client.stage)}
    ></parlour-remote-seat>`;
  }

  private reader(): TemplateResult | null {
    if (comfort().reads === 'nothing' || !this.loader.loaded(loadReader)) return null;
    const screen = (): Element | null => this.renderRoot.querySelector('.body');
    return html`<parlour-reader .client=${this.client} .screen=${screen}></parlour-reader>`;
  }

  private screen(width: number, height: number, remote: boolean): TemplateResult {
    const { phase } = this.view;
    if (this.games.current) this.loader.loaded(loadGames);
    if (phase === 'lobby') {
      return html`<parlour-hand-lobby class="page" ?short=${height < 428}>
        <slot name="lobby"></slot>
      </parlour-hand-lobby>`;
    }
    if (phase === 'closing') {
      this.loader.loaded(loadClosing);
      return html`<parlour-closing
        class="page"
        ?with-board=${this.withBoard || this.view.hosting !== 'table'}
      ></parlour-closing>`;
    }
    return html`<parlour-hand-match
      .client=${this.client}
      .width=${width}
      .height=${height}
      .withBoard=${!remote && (this.withBoard || this.view.hosting !== 'table')}
      .boardOpen=${this.boardOpen}
      @board=${({ detail }: CustomEvent<boolean>) => (this.boardOpen = detail)}
    ></parlour-hand-match>`;
  }

  private connection(): TemplateResult {
    const { connection, trouble } = this.client;
    return html`<div class="lost" role="status" ?hidden=${connection === 'online'}>
      ${
        trouble
          ? html`<details>
              <summary>
                ${this.view.hosting === 'table' ? t('Can’t reach the TV.') : t('Can’t reach the host.')}
                ${t('Still trying; your seat is safe.')}
              </summary>
              <slot name="trouble"></slot>
            </details>`
          : t('Reconnecting…')
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const { page } = this;
    const { match } = this.view;
    const asked =
      this.room.requests.length || match?.holdups.length || match?.missing.length || match?.stuck;
    return html`
      ${this.bar()}
      <parlour-news></parlour-news>
      ${this.body()} ${this.reader()} ${this.connection()}
      ${
        page && this.loader.loaded(loadMenu)
          ? html`<parlour-menu .page=${page} .joinUrl=${this.joinUrl}>
              <slot name="menu"></slot>
              <slot name="invite" slot="invite"></slot>
            </parlour-menu>`
          : ''
      }
      ${asked && this.loader.loaded(loadPrompts) ? html`<parlour-prompts></parlour-prompts>` : ''}
      <parlour-toast></parlour-toast>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        position: relative;
        display: block;
      }
      .bar {
        display: flex;
        align-items: center;
        height: ${BAR_HEIGHT}px;
        padding-block: 0;
        padding-inline: 10px 4px;
        background: var(--shade);
        font-size: 18px;
      }
      .bar .token {
        font-size: 24px;
      }
      .name {
        margin: 0 6px;
        overflow: hidden;
        font-weight: 600;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .bar > parlour-icon {
        color: var(--gold);
        font-size: 15px;
        --icon-fill: currentColor;
      }
      .gap {
        flex: 1;
      }
      .tool {
        flex: none;
        width: 44px;
        height: 44px;
        border-radius: 12px;
      }
      .tool:active {
        background: var(--line);
      }
      /* Over the bar, short of the menu: the game below must neither move nor be covered. */
      parlour-news {
        position: absolute;
        inset-block: 0 auto;
        inset-inline: 0 48px;
        z-index: 20;
        font-size: 14px;
      }
      parlour-news::part(note) {
        width: auto;
        min-height: ${BAR_HEIGHT}px;
        padding-block: 2px;
        border-radius: 0;
        border-start-end-radius: 12px;
        border-end-end-radius: 12px;
        box-shadow: none;
      }
      .body {
        position: absolute;
        inset: ${BAR_HEIGHT}px 0 0;
        display: flex;
        flex-direction: column;
        overflow: hidden auto;
      }
      .remote {
        --small-board: none;
      }
      parlour-remote-seat,
      parlour-remote-offer {
        position: absolute;
        inset: ${BAR_HEIGHT}px 0 0;
        z-index: 6;
      }
      parlour-remote-offer {
        height: ${OFFER_HEIGHT}px;
      }
      .page {
        width: min(100%, 44em);
        margin: 0 auto;
      }
      .lost {
        position: absolute;
        inset: ${BAR_HEIGHT}px 0 auto;
        z-index: 40;
        max-height: 85%;
        padding: 0.7em;
        overflow: auto;
        border-bottom: 3px solid var(--bad);
        background: var(--night);
        font-weight: 500;
        text-align: center;
        /* Most breaks mend before anybody needs to know. */
        animation: rise 0.3s 0.8s backwards;
      }
      details[open] summary {
        margin-bottom: 1em;
      }
    `,
  ];
}

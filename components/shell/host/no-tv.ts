import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { QrCode, Repeat2, TriangleAlert, UserPlus, Volume2, VolumeX } from 'lucide';
import type { Client } from '../../../src/room/client/client.ts';
import { ClosesOnBack } from '../../kit/back.ts';
import { icon } from '../../kit/icon.ts';
import { mute, soundIsOn, unlockSound } from '../../kit/speaker.ts';
import { base, controls } from '../../kit/styles.ts';
import '../hand/hand.ts';
import './pass-device.ts';
import '../join/invite.ts';
import { nameDraft } from '../join/name-form.ts';
import { shellStyles } from '../layout/styles.ts';
import { storageTrouble } from './storage-trouble.ts';
import type { HostedRoom } from '../context/host-controls.ts';
import { RoomProvider, type Provided } from '../context/room-provider.ts';
import type { Setup } from '../setup.ts';
import { playSounds } from '../match/sounds.ts';
import '../show/show.ts';
import { opens } from '../menu/menu-page.ts';

import { LocalPlayers } from './local-players.ts';
import { Pocket } from '../../kit/pocket.ts';
import { TextDraft } from '../../kit/text-draft.ts';
import { t } from './messages.ts';

/**
 * A night with no TV, on the device that runs it. Either its owner plays while friends join by
 * phone, or it is passed round, with a cover between one player's secrets and the next's.
 *
 * @element parlour-no-tv
 * @attr {boolean} shared - Everybody plays on this device.
 * @attr {boolean} changed-way - The night was being played another way until now.
 * @fires phones - Some of the players are on phones of their own.
 * @slot join-help - Help with joining.
 * @slot menu - More buttons for the menu.
 * @slot unseated - Buttons for while nobody here has a seat, and so a menu.
 */
@customElement('parlour-no-tv')
export class ParlourNoTv extends LitElement {
  @property({ attribute: false }) setup!: Setup;
  @property({ attribute: false }) room!: HostedRoom;
  @property() joinUrl = '';
  @property({ type: Boolean }) shared = false;
  @property({ type: Boolean, attribute: 'changed-way' }) changedWay = false;
  @state() private passing = false;
  private locals!: LocalPlayers;
  private readonly provider = new RoomProvider(this);
  private provided!: Provided;
  /** The name page is up for one more player. */
  private adding = false;
  private readonly newcomersName = new TextDraft(this, nameDraft());
  private cancels: (() => void)[] = [];

  constructor() {
    super();
    new ClosesOnBack(
      this,
      () => this.locals.newcomer?.close(),
      () => this.adding,
    );
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const redraw = (): void => this.requestUpdate();
    this.provided = this.provider.provide(this.room, this.setup.games, { host: this.room });
    this.locals = new LocalPlayers(this.room, new Pocket(this.setup.storage), redraw, this);
    this.cancels = [
      ...playSounds(this.provided.room, this.provided.games),
      () => this.locals.close(),
    ];
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    for (const cancel of this.cancels.splice(0)) cancel();
  }

  protected override updated(): void {
    if (this.locals.othersHavePhones) this.dispatchEvent(new Event('phones'));
  }

  /** Until the rules have loaded and said otherwise, a game is taken to have secrets. */
  private get hasSecrets(): boolean {
    const { games, loader } = this.provided;
    const rules = games.current && loader.loaded(games.current.load);
    return !rules || Object.keys(rules.secrets ?? {}).length > 0;
  }

  private handTo(client: Client): void {
    this.passing = false;
    this.locals.handTo(client);
  }

  private neverMind(): void {
    this.newcomersName.clear();
    this.locals.newcomer?.close();
  }

  private unlock(): void {
    void unlockSound().then(() => this.requestUpdate());
  }

  private toggleSound(): void {
    mute(soundIsOn());
  }

  private extras(): TemplateResult {
    const { phase, people } = this.room.view;
    if (!this.shared) {
      const alone = people.length === 1 && this.joinUrl;
      return html`
        ${
          alone
            ? html`<parlour-invite slot="lobby" url=${this.joinUrl}
                ><b>${t('Friends scan this')}</b></parlour-invite
              >`
            : html`<button slot="lobby" class="button" @click=${opens('invite')}>
                ${icon(QrCode)} ${t('Invite a friend')}
              </button>`
        }
        <slot name="join-help" slot="invite"></slot>
      `;
    }
    const add = (slot: string): TemplateResult =>
      html`<button slot=${slot} class="button" @click=${() => this.locals.add()}>
        ${icon(UserPlus)} ${t('Add a player')}
      </button>`;
    const many = this.locals.seated.length > 1;
    return html`
      ${add('lobby')} ${add('menu')}
      <button
        slot="menu"
        class="button"
        ?hidden=${!many || phase !== 'playing'}
        @click=${() => (this.passing = true)}
      >
        ${icon(Repeat2)} ${t('Pass the device')}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const unsaved = storageTrouble(this.room.view);
    return html`<div role="status">
        ${unsaved && html`<p class="unsaved">${icon(TriangleAlert)} ${unsaved}</p>`}
      </div>
      ${this.screen()}
      <parlour-show></parlour-show>`;
  }

  private screen(): TemplateResult {
    const { locals, setup } = this;
    const { client, covered } = locals.turn(this.hasSecrets);
    const adding = (this.adding =
      !!client && client === locals.newcomer && locals.seated.length > 0);
    if (!client) return html``;
    if (covered || (this.passing && this.room.view.phase === 'playing')) {
      return html`<parlour-pass-device
        .next=${client}
        .everybody=${locals.seated}
        @take=${({ detail }: CustomEvent<Client>) => this.handTo(detail)}
      ></parlour-pass-device>`;
    }
    return html`
      <parlour-hand
        with-board
        .client=${client}
        .games=${setup.games}
        .room=${this.room}
        .joinUrl=${this.joinUrl}
        app-name=${setup.title}
        suggested-name=${adding ? '' : (new Pocket(setup.storage).get('name') ?? '')}
        @click=${this.unlock}
      >
        ${this.extras()}
        <button slot="menu" class="button" @click=${this.toggleSound}>
          ${soundIsOn() ? html`${icon(VolumeX)} ${t('Mute')}` : html`${icon(Volume2)} ${t('Sound on')}`}
        </button>
        <slot name="menu" slot="menu"></slot>
        ${client === locals.newcomer && !adding ? html`<slot name="unseated" slot="trouble"></slot>` : ''}
        <button slot="trouble" class="button quiet" ?hidden=${!adding} @click=${this.neverMind}>
          ${t('Never mind')}
        </button>
      </parlour-hand>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        position: relative;
        display: grid;
        grid-template: auto minmax(0, 1fr) / 100%;
      }
      /* Over the hand's bar, short of the menu, so that the game is neither moved nor covered. */
      parlour-show {
        position: absolute;
        top: env(safe-area-inset-top);
        inset-inline: max(env(safe-area-inset-left), env(safe-area-inset-right)) 48px;
        max-width: 720px;
        min-height: 52px;
        font-size: 14px;
      }
      .unsaved {
        padding: max(0.3em, env(safe-area-inset-top)) 0.7em 0.3em;
        background: var(--bad);
        color: var(--ink);
        font-size: 0.85em;
        font-weight: 550;
        line-height: 1.2;
        text-align: center;
      }
      parlour-invite {
        width: 15em;
      }
      .button[slot='menu'] {
        flex-direction: column;
      }
      [slot='menu'] parlour-icon {
        color: var(--gold);
        font-size: 1.3em;
      }
    `,
  ];
}

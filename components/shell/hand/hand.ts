import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Client } from '../../../src/room/client/client.ts';
import { Measured } from '../../kit/measured.ts';
import '../layout/message.ts';
import { shellStyles } from '../layout/styles.ts';
import type { HostedRoom } from '../context/host-controls.ts';
import { RoomProvider, type Provided } from '../context/room-provider.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { farewellMessage } from '../join/farewell.ts';
import '../join/name-form.ts';
import './seated.ts';

/**
 * A phone: the name page, the lobby, the game's hand and the results. It fills the box it is given.
 *
 * @element parlour-hand
 * @attr {string} seat - Reflects the seat, once there is one.
 * @attr {string} game - Reflects the game's id during a match.
 * @attr {'connecting' | 'online' | 'reconnecting' | 'closed'} connection - Reflected.
 * @attr {'webrtc' | 'relay' | 'paired' | 'local'} link - Reflects how the table was reached.
 * @attr {string} code - The room's code, for the name page.
 * @attr {string} suggested-name - Fills the name field.
 * @attr {string} app-name
 * @attr {boolean} with-board - Shows the board here too, as a night with no TV always does.
 * @attr {boolean} far - It reached the table from outside the home, and is offered a remote seat.
 * @slot trouble - Help for when the table cannot be reached.
 * @slot lobby - More for the lobby, at its top.
 * @slot menu - More buttons for the menu.
 * @slot invite - More for the menu's page with the QR code.
 */
@customElement('parlour-hand')
export class ParlourHand extends LitElement {
  @property({ attribute: false }) client?: Client;
  @property({ attribute: false }) games: readonly ShelvedGame[] = [];
  /** Given when this device also runs the room. */
  @property({ attribute: false }) room?: HostedRoom;
  /** Lets this phone show the QR code to a friend. */
  @property({ attribute: false }) joinUrl = '';
  @property() code = '';
  @property({ attribute: 'suggested-name' }) suggestedName = '';
  // eslint-disable-next-line parlour/screen-text -- a name
  @property({ attribute: 'app-name' }) appName = 'Parlour';
  @property({ attribute: 'with-board', type: Boolean }) withBoard = false;
  @property({ type: Boolean }) far = false;
  private readonly provider = new RoomProvider(this);
  private provided?: Provided;
  private readonly size = new Measured(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { client } = this;
    if (changed.has('client') || changed.has('games')) {
      this.provided = client && this.provider.provide(client, this.games, { host: this.room });
    }
    const reflected = {
      seat: client?.seat,
      game: client?.view?.match?.game,
      connection: client?.connection ?? 'connecting',
      link: client?.link,
    };
    for (const [name, value] of Object.entries(reflected)) {
      if (!value) this.removeAttribute(name);
      else if (value !== this.getAttribute(name)) this.setAttribute(name, value);
    }
  }

  private screen(): unknown {
    const { client, provided, size } = this;
    const trouble = html`<slot name="trouble" slot="trouble"></slot>`;
    if (client?.connection === 'closed') return farewellMessage(client);
    if (!client?.view || !provided) {
      return html`<parlour-name-form
        .client=${client}
        .code=${this.code}
        .appName=${this.appName}
        .suggestedName=${this.suggestedName}
      >
        ${trouble}
      </parlour-name-form>`;
    }
    return keyed(
      provided.room,
      html`<parlour-seated
        .client=${client}
        .joinUrl=${this.joinUrl}
        .withBoard=${this.withBoard}
        .far=${this.far}
        .width=${size.width}
        .height=${size.height}
      >
        ${trouble}
        <slot name="lobby" slot="lobby"></slot>
        <slot name="menu" slot="menu"></slot>
        <slot name="invite" slot="invite"></slot>
      </parlour-seated>`,
    );
  }

  protected override render(): TemplateResult {
    const palette = this.provided?.games.palette ?? '';
    return html`<div class="lit" .style=${palette}>${this.screen()}</div>`;
  }

  static override styles = [
    shellStyles,
    css`
      :host {
        position: relative;
        display: block;
        height: 100%;
        /* Sheets are fixed, and this keeps them inside the hand. */
        contain: strict;
        color: var(--text);
        font-size: 1rem;
      }
      .lit {
        position: absolute;
        inset: 0;
        display: grid;
        grid-template: 100% / 100%;
        padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
          env(safe-area-inset-left);
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-hand': ParlourHand;
  }
}

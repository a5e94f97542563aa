import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Client } from '../../../src/room/client/client.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import '../match/hand-board.ts';
import { t } from './messages.ts';

/** A second tap from the last player must not lift the cover. */
const DEAF_MS = 400;

/**
 * The cover between two players of one device. It shows only the board, which is public, and no
 * hand is in the page until its owner says that they have the device.
 *
 * @element parlour-pass-device
 * @fires take - `detail` is the client whose player has the device now.
 */
@customElement('parlour-pass-device')
export class ParlourPassDevice extends RoomScreen {
  @property({ attribute: false }) next!: Client;
  @property({ attribute: false }) everybody: readonly Client[] = [];
  @state() private listening = false;
  @state() private boardOpen = false;

  protected override firstUpdated(): void {
    setTimeout(() => (this.listening = true), DEAF_MS);
    this.renderRoot.querySelector('h1')?.focus();
  }

  private button(client: Client, look: string): TemplateResult {
    return html`<button
      class="button ${look}"
      ?disabled=${!this.listening}
      @click=${() => this.dispatchEvent(new CustomEvent('take', { detail: client }))}
    >
      ${t('I’m {name}', { name: this.room.nameOf(client.seat ?? '') })}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { next } = this;
    const person = this.room.person(next.seat ?? '');
    const beat = !!this.room.stage?.beat;
    const others = this.everybody.filter((client) => client !== next);
    return html`<div
      class="lit"
      .style=${this.games.palette}
      @board=${({ detail }: CustomEvent<boolean>) => (this.boardOpen = detail)}
    >
      <parlour-hand-board ?full=${this.boardOpen}></parlour-hand-board>
      <p class="call look" ?hidden=${!beat}>${t('Everybody, look!')}</p>
      <div class="call stack" ?hidden=${beat}>
        <div class="who stack centre">
          ${tokenOf(person)}
          <h1 tabindex="-1">${t('Pass to {name}', { name: person.name })}</h1>
          <p class="soft">${t('No peeking, everybody else.')}</p>
        </div>
        <div class="row">${others.map((client) => this.button(client, 'quiet'))}</div>
        ${this.button(next, 'primary big')}
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      .lit {
        display: flex;
        flex-direction: column;
        height: 100%;
        padding: env(safe-area-inset-top) 0 env(safe-area-inset-bottom);
        overflow: auto;
      }
      .call {
        flex: 1;
        padding: 0.75em;
      }
      .look {
        display: grid;
        place-content: center;
        color: var(--accent);
        font-size: 2em;
        font-weight: 650;
      }
      .who {
        flex: 1;
      }
      .token {
        font-size: 72px;
        animation: pop 0.4s var(--spring);
      }
      h1 {
        outline: 0;
        font-size: 2em;
      }
      @media (orientation: landscape) {
        .lit {
          flex-direction: row;
          align-items: center;
        }
        parlour-hand-board {
          flex: 1;
        }
        .call {
          flex: 0 1 20em;
        }
      }
    `,
  ];
}

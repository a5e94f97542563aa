import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Client } from '../../../src/room/client/client.ts';
import { base } from '../../kit/styles.ts';
import './narrator.ts';
import { RoomScreen } from '../context/room-screen.ts';
import '../learn/turn-tool.ts';
import './hand-intro.ts';
import './playing.ts';

const BOARD_SHAPE = 940 / 1920;
/** The least that a game's hand is drawn for: see docs/kit.md. */
const LEAST_HEIGHT = 516;
const WIDEST_UPRIGHT = 560;
const BESIDE_WIDTH = 390;

const loadLater = (): Promise<unknown> => import('./later.ts');

/** The last match in which each phone was welcomed as a late arrival. */
const welcomed = new WeakMap<Client, number>();

/**
 * A phone from the how-to-play to the results. With no TV, or in one bout of many, it also finds the board a place: beside
 * the hand, above it, or on a small phone over it while the beats play.
 *
 * @element parlour-hand-match
 * @fires board - Asks to open the board over everything, or with a false `detail` to close it.
 */
@customElement('parlour-hand-match')
export class ParlourHandMatch extends RoomScreen {
  @property({ attribute: false }) client!: Client;
  @property({ type: Number }) width = 0;
  @property({ type: Number }) height = 0;
  @property({ type: Boolean }) withBoard = false;
  @property({ type: Boolean }) boardOpen = false;
  private moved = false;

  private get seated(): boolean {
    const { stage, seat } = this.client;
    return this.view.phase === 'playing' && !!seat && !!stage?.seats.includes(seat);
  }

  /** Somebody who waits for the next round has their hand, except while there is a poll to answer. */
  private get playing(): boolean {
    const { seat, outlook, part } = this.client;
    if (!outlook || !this.seated) return this.seated;
    const asked = outlook.polls.length > 0 || !!part?.outcomes.length;
    return outlook.waiting.includes(seat ?? '') && !asked;
  }

  protected override updated(): void {
    const { match } = this.view;
    const { client } = this;
    if (!match || !this.seated || match.lineup.includes(client.seat ?? '')) return;
    if (welcomed.get(client) === match.number) return;
    welcomed.set(client, match.number);
    this.dispatchEvent(
      new CustomEvent('menu', { detail: 'newcomer', bubbles: true, composed: true }),
    );
  }

  private get dock(): 'beside' | 'above' | 'over' | 'none' {
    const { width, height } = this;
    // The TV can show only one of a round's bouts.
    const oneOfMany = (this.view.match?.bouts.length ?? 0) > 1;
    if (!(this.withBoard || oneOfMany) || !this.playing) return 'none';
    if (width >= 900 && width > height && height >= LEAST_HEIGHT) return 'beside';
    return height - width * BOARD_SHAPE >= LEAST_HEIGHT ? 'above' : 'over';
  }

  private screen(): TemplateResult {
    const { client, dock } = this;
    const { phase } = this.view;
    const sideways = this.width > this.height && this.height < LEAST_HEIGHT;
    if (phase === 'intro') {
      return html`<parlour-hand-intro
        .place=${client.part?.place ?? null}
        ?wide=${sideways}
      ></parlour-hand-intro>`;
    }
    if (phase === 'results') {
      return html`<parlour-hand-results
        ><parlour-own-result .own=${client.part}></parlour-own-result
      ></parlour-hand-results>`;
    }
    if (phase === 'champion') return html`<parlour-champion></parlour-champion>`;
    if (!this.playing)
      return html`<parlour-watching .client=${client} ?wide=${sideways}></parlour-watching>`;
    const height = this.height - (dock === 'above' ? Math.round(this.width * BOARD_SHAPE) : 0);
    const across = dock === 'beside' ? BESIDE_WIDTH : this.width;
    const wide = across > height && across >= WIDEST_UPRIGHT;
    return html`<parlour-playing
      .client=${client}
      .width=${wide ? across : Math.min(across, WIDEST_UPRIGHT)}
      .height=${height}
      .wide=${wide}
      .withBoard=${this.withBoard}
    ></parlour-playing>`;
  }

  protected override render(): TemplateResult {
    const { dock } = this;
    const docked = dock === 'over' ? this.client.held : dock !== 'none';
    const handAlone = this.view.phase === 'intro' || (this.playing && dock === 'none');
    this.moved ||= this.client.busy;
    if (!handAlone || this.boardOpen || (this.moved && !this.client.busy))
      this.loader.loaded(loadLater);
    return html`
      <div class="frame ${dock}">
        ${docked ? html`<parlour-hand-board></parlour-hand-board>` : ''}
        <div class="screen">${this.screen()}</div>
      </div>
      ${this.boardOpen ? html`<parlour-hand-board full></parlour-hand-board>` : ''}
      <parlour-narrator class="visually-hidden"></parlour-narrator>
    `;
  }

  static override styles = [
    base,
    css`
      :host,
      .frame {
        position: absolute;
        inset: 0;
        display: flex;
        flex-direction: column;
      }
      .screen {
        position: relative;
        display: flex;
        flex: 1;
        flex-direction: column;
        min-height: 0;
        overflow: hidden auto;
      }
      .screen > :not(parlour-playing) {
        width: min(100%, 44em);
        margin: 0 auto;
      }
      .beside {
        flex-direction: row;
        align-items: center;
      }
      .beside parlour-hand-board {
        flex: 1;
      }
      .beside .screen {
        flex: 0 0 ${BESIDE_WIDTH}px;
        height: 100%;
      }
      .over parlour-hand-board {
        position: absolute;
        inset: 0 0 auto;
        z-index: 5;
        max-height: 100%;
        box-shadow: 0 0.5em 2em #000;
        pointer-events: none;
      }
    `,
  ];
}

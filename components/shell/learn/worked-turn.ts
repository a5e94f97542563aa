import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight } from 'lucide';
import { fit } from '../../kit/fit.ts';
import { arrow } from '../../kit/icon.ts';
import { Measured } from '../../kit/measured.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { t } from '../messages.ts';
import { BOARD } from './close-in.ts';
import { ExamplePlayer } from './example-player.ts';

/**
 * The current game's worked turn. On a phone its reader turns the pages, and sees the board or the
 * hand, whichever the step is about. On the TV it runs by itself, with both.
 *
 * @element parlour-worked-turn
 * @attr {boolean} staged - It is on the TV.
 * @attr {boolean} wide - The phone is on its side.
 * @fires read - The last step is showing.
 */
@customElement('parlour-worked-turn')
export class ParlourWorkedTurn extends RoomScreen {
  @property({ type: Boolean, reflect: true }) staged = false;
  readonly player = new ExamplePlayer(this, () => this.staged);

  private readonly size = new Measured(this);

  /** In the board's pixels, the height that there is room for. */
  private get boardHeight(): number {
    const room = this.renderRoot.querySelector('.screens');
    if (this.staged || !room?.clientWidth || !this.size.width) return BOARD.height;
    return Math.max(BOARD.height, Math.floor((BOARD.width * room.clientHeight) / room.clientWidth));
  }

  private turn(by: number): void {
    const { player } = this;
    player.goTo(Math.max(0, player.step + by));
    if (player.step === player.steps.length - 1) this.dispatchEvent(new Event('read'));
  }

  private pager(): TemplateResult {
    const { step, steps } = this.player;
    const last = step === steps.length - 1;
    return html`<div class="pager">
      <button
        class="button round"
        aria-label=${t('Step back')}
        aria-disabled=${step === 0}
        @click=${() => this.turn(-1)}
      >
        ${arrow(ChevronLeft)}
      </button>
      <button class="button ${last ? '' : 'primary'}" @click=${() => this.turn(1)}>
        ${last ? t('Show it again') : html`${t('Next')} ${arrow(ChevronRight)}`}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { player, staged } = this;
    const { step, steps, owner } = player;
    if (steps.length === 0) return html``;
    const { lang, dir } = tongueOf(this.games.ui);
    return html`
      <p class="caption" aria-live=${staged ? 'off' : 'polite'} aria-atomic="true">
        <b>${t('Example {step} of {steps}', { step: step + 1, steps: steps.length })}</b>
        <span lang=${lang} dir=${dir} ${fit()}>${player.caption}</span>
      </p>
      <div class="screens" @click=${() => staged || this.turn(1)}>
        ${staged || !owner ? html`<figure class="tv">${player.board(this.boardHeight)}</figure>` : ''}
        ${
          owner
            ? html`<figure class="phone">
                <figcaption>${t('{name}’s phone', { name: owner })}</figcaption>
                ${player.hand()}
              </figure>`
            : ''
        }
      </div>
      ${staged ? '' : this.pager()}
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: grid;
        grid-template: 'caption' auto 'screens' minmax(10.5em, 1fr) 'pager' auto / minmax(0, 1fr);
        gap: 0.5em;
      }
      :host([wide]) {
        grid-template: 'screens caption' 1fr 'screens pager' auto / minmax(0, 1fr) minmax(0, 1fr);
      }
      .caption {
        grid-area: caption;
        min-height: 5.6em;
        padding: 0.45em 0.7em;
        border-radius: var(--radius);
        background: var(--paper);
        color: var(--ink);
        font-weight: 500;
        line-height: 1.2;
      }
      .caption b {
        display: block;
        color: #6d4a76;
        font-size: 0.8em;
      }
      .caption span {
        display: block;
      }
      .screens {
        display: flex;
        grid-area: screens;
        justify-content: center;
        gap: 28px;
        min-height: 0;
      }
      figure {
        display: grid;
        flex: 1;
        grid-template: minmax(0, 1fr) / minmax(0, 1fr);
      }
      .phone {
        grid-template-rows: auto minmax(0, 1fr);
      }
      figcaption {
        color: var(--text-soft);
        font-size: 0.8em;
        text-align: center;
      }
      parlour-stage {
        pointer-events: none;
      }
      .screen {
        position: relative;
        display: grid;
        grid-template: 100% / 100%;
        height: 100%;
        border-radius: 28px;
        outline: 5px solid var(--line);
        outline-offset: -5px;
        contain: paint;
        font-weight: 400;
        text-align: start;
      }
      .board .screen {
        height: 940px;
        transform-origin: 0 0;
      }
      /* A big moment, over the board. */
      .board .screen > :nth-child(2) {
        --peak-scale: calc(940 / 1080);
        position: absolute;
        inset: 0;
        z-index: 5;
      }
      .board .screen > :first-child {
        isolation: isolate;
      }
      /* What sticks to the bottom of a hand must stick to this, and not to the page. */
      .hand .screen {
        overflow: hidden;
        font-size: 16px;
      }
      .pager {
        display: grid;
        grid-area: pager;
        grid-template-columns: auto 1fr;
        gap: 0.5em;
      }
      :host([staged]) {
        grid-template: 'caption' 140px 'screens' 620px / 100%;
        gap: 14px;
      }
      :host([staged]) .caption {
        display: grid;
        grid-template-columns: minmax(150px, min-content) 1fr;
        align-items: center;
        gap: 24px;
        min-height: 0;
        overflow-wrap: normal;
        padding: 0 32px;
        font-size: 46px;
      }
      :host([staged]) .caption span {
        max-height: 120px;
      }
      :host([staged]) .caption b,
      :host([staged]) figcaption {
        font-size: 32px;
      }
      :host([staged]) .tv {
        flex: 0 0 1266px;
      }
      :host([staged]) .phone {
        flex: 0 0 380px;
      }
    `,
  ];
}

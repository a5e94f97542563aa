import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Clapperboard, FastForward, SkipForward, Tv } from 'lucide';
import { breadthOf } from '../../../src/language/breadth.ts';
import type { Clip, Highlight } from '../../../src/room/protocol/reel.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { pageStyles, shellStyles } from '../layout/styles.ts';
import { captionOf } from './highlight-words.ts';
import { t } from '../messages.ts';
import { fit } from '../../kit/fit.ts';

const loadClip = (): Promise<unknown> => import('./clip.ts');

/**
 * The highlight that the room is watching.
 *
 * @element parlour-reel
 * @attr {boolean} staged - Fills the TV's stage.
 * @attr {boolean} with-board - This phone has no TV to look at.
 * @fires skip - A guest would rather see the picture. The captain's Skip ends it for everybody.
 */
@customElement('parlour-reel')
export class ParlourReel extends RoomScreen {
  @property({ type: Boolean, reflect: true }) staged = false;
  @property({ type: Boolean, attribute: 'with-board' }) withBoard = false;

  private skip(): void {
    if (this.room.inCharge) void this.ask({ type: 'highlight', at: null });
    else this.dispatchEvent(new Event('skip'));
  }

  private feature(highlight: Highlight | undefined, clip: Clip | null): TemplateResult {
    if (!highlight) return html`<div class="card sign">${icon(Clapperboard)}</div>`;
    const { line } = captionOf(highlight, this.room, this.games);
    if (highlight.kind === 'quote') {
      const { text, seat } = highlight.quote;
      return html`<figure class="card" role="status">
        <blockquote dir="auto" class=${breadthOf(text) > 24 ? 'long' : ''}>
          ${t('“{words}”', { words: text })}
        </blockquote>
        <parlour-seat .player=${{ ...this.room.person(seat), presence: 'online' }}></parlour-seat>
        <p>${line}</p>
      </figure>`;
    }
    const game = this.games.find(highlight.game);
    if (!clip || !game || !(this.staged || this.withBoard))
      return html`<div class="card sign">
        ${icon(Tv)}
        <p>${t('It’s on the TV.')}</p>
        <p class="visually-hidden" role="status">${line}</p>
      </div>`;
    const { people, gone } = this.view;
    return this.loader.loaded(loadClip)
      ? html`<parlour-clip
          .clip=${clip}
          .game=${game}
          .players=${[...people, ...gone]}
          ?aloud=${this.staged}
        ></parlour-clip>`
      : html``;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { highlights = [], showing } = this.view.reel ?? {};
    if (!showing) return nothing;
    if (this.staged || this.withBoard) this.loader.loaded(loadClip);
    const { at, clip } = showing;
    const highlight = highlights[at];
    const caption = highlight && captionOf(highlight, this.room, this.games);
    return html`
      <div class="top" role="status">
        <p class="soft">
          ${caption ? `${caption.game} · ${t('{nth} of {count, number}', { nth: at + 1, count: highlights.length })}` : t('Before you go')}
        </p>
        <h1 ${fit()}>${caption?.title ?? t('Tonight’s highlights')}</h1>
      </div>
      <div class="fill">${keyed(at, this.feature(highlight, clip))}</div>
      <div class="foot row">
        <button
          class="button"
          ?hidden=${!this.room.inCharge || highlights.length === 0}
          @click=${this.asks({ type: 'highlight', at: at + 1 })}
        >
          ${icon(SkipForward)} ${t('Next')}
        </button>
        <button class="button primary" @click=${this.skip}>
          ${icon(FastForward)} ${t('Skip')}
        </button>
      </div>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    css`
      .top {
        text-align: center;
      }
      h1 {
        color: var(--gold);
        font-size: 1.5em;
      }
      .fill {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        align-content: center;
        text-align: center;
      }
      .card {
        position: relative;
        display: flex;
        flex-direction: column;
        align-items: center;
        justify-content: center;
        gap: 0.5em;
        padding: 1.5em 1em;
        border-radius: 0.8em;
        animation: pop 0.5s var(--spring);
      }
      figure {
        background: var(--paper);
        box-shadow: var(--shadow);
        color: var(--ink);
        font-size: 1.15em;
      }
      blockquote {
        margin: 0;
        color: #8d1d3c;
        font-size: 1.7em;
        font-weight: 650;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      parlour-seat {
        max-width: 100%;
      }
      .sign parlour-icon {
        color: var(--gold);
        font-size: 5em;
      }
      /* A phone on its side has the board beside the words. */
      @media (max-height: 480px) and (orientation: landscape) {
        :host(:not([staged])) {
          display: grid;
          grid-template: 1fr auto / minmax(0, 1fr) 10em;
          gap: 0 1.3em;
          font-size: 0.9em;
        }
        :host(:not([staged])) .fill {
          grid-area: 1 / 1 / 3;
        }
      }
      :host([staged]) {
        position: absolute;
        width: 1920px;
        height: 1080px;
        padding: 54px 96px 0;
        gap: 14px;
      }
      :host([staged]) .top {
        font-size: 28px;
      }
      :host([staged]) h1 {
        height: 67px;
        overflow: hidden;
        font-size: 56px;
        line-height: 67px;

        white-space: nowrap;
      }
      :host([staged]) .fill {
        flex: none;
        width: 1520px;
        height: 744px;
        margin: 0 auto;
      }
      :host([staged]) parlour-clip::part(narrator) {
        position: absolute;
        top: 952px;
        inset-inline: 200px 640px;
        margin: 0;
        text-align: start;
        font-size: 30px;
      }
      :host([staged]) .card {
        min-height: 600px;
        font-size: 52px;
      }
      :host([staged]) blockquote:not(.long) {
        font-size: 2.8em;
      }
      :host([staged]) .long {
        font-size: 1.3em;
      }
      :host([staged]) .foot {
        position: absolute;
        inset-inline-end: 330px;
        bottom: 54px;
        margin: 0;
        padding: 0;
        background: none;
        font-size: 24px;
      }
    `,
  ];
}

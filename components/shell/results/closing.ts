import { css, html, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Clapperboard, Download, LayoutGrid } from 'lucide';
import { localeOf } from '../../../src/language/tags.ts';
import '../../kit/confetti.ts';
import { saveFile } from '../../kit/files.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { captionOf } from './highlight-words.ts';
import { nightRanks, ranking, rankingStyles } from './ranking.ts';
import { pageStyles, shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { recordsBroken, rosettes } from './awards.ts';
import { drawPicture, PICTURE, type Portrait } from './closing-picture.ts';
import './reel.ts';
import { t } from '../messages.ts';

/**
 * The night's highlights, and then its last picture, with its scores and awards. What is on the screen is what is saved.
 *
 * @element parlour-closing
 * @attr {boolean} staged - Fills the TV's stage.
 * @attr {boolean} with-board - This phone has no TV to look at.
 */
@customElement('parlour-closing')
export class ParlourClosing extends RoomScreen {
  @property({ type: Boolean, reflect: true }) staged = false;
  @property({ type: Boolean, attribute: 'with-board' }) withBoard = false;
  /** This screen has gone on to the picture, while the room watches the highlights. */
  @state() private skipped = false;
  @query('canvas') private canvas!: HTMLCanvasElement | null;
  private drawn = '';

  private get portrait(): Portrait {
    const { scores, finished, people } = this.view;
    const best = scores
      .filter(({ points }) => points === scores[0]?.points)
      .map(({ seat }) => seat);
    const unscored = people
      .filter(({ seat, bot }) => !bot && !scores.some((score) => score.seat === seat))
      .map(({ seat }) => ({ seat, points: 0 }));
    const titles = [...new Set(finished.map(({ game }) => this.games.titleOf(game)))];
    const day = new Date().toLocaleDateString(localeOf(t.language), { dateStyle: 'long' });
    const alone = best.length > 0 && best.length <= 2;
    return {
      headline: alone
        ? t('The night belongs to {names}', { names: best.map(this.room.nameOf) })
        : t('What a night!'),
      caption: [
        day,
        titles.length > 3
          ? t('{count, plural, one {# game} other {# games}}', { count: titles.length })
          : t.list(titles),
      ]
        .filter(Boolean)
        .join(' · '),
      guests: [...scores, ...unscored].map(({ seat, points }) => ({
        player: { ...this.room.person(seat), presence: 'online' },
        points,
        top: best.includes(seat),
      })),
      rosettes: rosettes(this.room, this.games),
    };
  }

  protected override willUpdate(): void {
    if (!this.view.reel?.showing) this.skipped = false;
  }

  protected override updated(): void {
    const { portrait } = this;
    const pen = this.canvas?.getContext('2d');
    if (!pen) this.drawn = '';
    const wanted = JSON.stringify([t.language, portrait]);
    if (!pen || wanted === this.drawn) return;
    this.drawn = wanted;
    // A canvas is not drawn again when its font arrives.
    void document.fonts.ready.then(() => drawPicture(pen, portrait));
  }

  private save(): void {
    // Translators: The name of a file.
    const name = t('Game night {date}', { date: new Date().toLocaleDateString('en-CA') });
    this.canvas?.toBlob((picture) => {
      if (picture) saveFile(`${name}.png`, picture);
      else
        this.toasts.show({ text: t('This browser couldn’t make the picture. Take a screenshot.') });
    });
  }

  /** For whoever missed them, or cannot see them. */
  private highlights(): TemplateResult[] {
    return (this.view.reel?.highlights ?? []).map((highlight) => {
      const { game, title, line } = captionOf(highlight, this.room, this.games);
      const quote = highlight.kind === 'quote' && highlight.quote;
      return html`<li class="plate">
        <b>${title}</b>
        ${quote ? html`<bdi>${t('“{words}”', { words: quote.text })}</bdi> · ${this.room.nameOf(quote.seat)}` : ''}
        <span>${line}</span> <span class="soft">${game}</span>
      </li>`;
    });
  }

  /** On a phone they are not in the foot, where a late tap on the highlights' Skip would land. */
  private waysOn(): TemplateResult | '' {
    if (!this.room.inCharge) return '';
    return html`<button class="button" @click=${this.asks({ type: 'lobby' })}>
        ${icon(LayoutGrid)} ${t('Play on')}
      </button>
      <button
        class="button"
        ?hidden=${!this.view.reel?.highlights.length}
        @click=${this.asks({ type: 'highlight', at: 0 })}
      >
        ${icon(Clapperboard)} ${t('Watch the highlights')}
      </button>`;
  }

  protected override render(): TemplateResult {
    if (this.view.reel?.showing && !this.skipped) {
      return html`<parlour-reel
        ?staged=${this.staged}
        ?with-board=${this.withBoard}
        @skip=${() => (this.skipped = true)}
      ></parlour-reel>`;
    }
    const { headline, rosettes: earned } = this.portrait;
    const records = recordsBroken(this.room, this.games);
    const awards = [
      ...earned,
      ...records.map((record) => ({ ...record, title: t('A new record') })),
    ];
    const highlights = this.highlights();
    return html`
      <canvas
        width=${PICTURE.width}
        height=${PICTURE.height}
        role="img"
        aria-label=${t('Tonight’s picture')}
      ></canvas>
      <div class=${this.staged ? 'visually-hidden' : 'stack'}>
        <div role="alert"><h1>${headline}</h1></div>
        ${this.staged ? '' : html`<div class="row">${this.waysOn()}</div>`}
        ${ranking(this.room, nightRanks(this.view))}
        ${awards.map(
          ({ title, names, line }) =>
            html`<p class="plate"><b>${title}</b> ${names} <span class="soft">${line}</span></p>`,
        )}
        <h2 ?hidden=${highlights.length === 0}>${t('Tonight’s highlights')}</h2>
        <ol class="stack">
          ${highlights}
        </ol>
      </div>
      <div class="foot row">
        <button class="button primary" @click=${this.save}>
          ${icon(Download)} ${t('Save the picture')}
        </button>
        ${this.staged ? this.waysOn() : ''}
      </div>
      <parlour-confetti></parlour-confetti>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    rankingStyles,
    css`
      canvas {
        width: 100%;
        border-radius: var(--radius);
        box-shadow: var(--shadow);
      }
      h1 {
        font-size: 1.5em;
        text-align: center;
      }
      h2 {
        font-size: 1.2em;
      }
      parlour-reel:not([staged]) {
        margin: -0.75em -0.75em 0;
      }
      .plate {
        overflow-wrap: anywhere;
      }
      .plate b,
      .plate span {
        display: block;
      }
      .plate b {
        color: var(--gold);
        font-size: 1.15em;
      }
      :host([staged]) {
        position: absolute;
        width: 1920px;
        height: 1080px;
        padding: 0;
      }
      :host([staged]) canvas {
        border-radius: 0;
      }
      :host([staged]) .foot {
        position: absolute;
        /* Between the host's caption and the TV's switches. */
        inset-inline-end: 330px;
        bottom: 54px;
        flex-wrap: nowrap;
        max-width: 790px;
        margin: 0;
        padding: 0;
        background: none;
        font-size: 24px;
      }
      :host([staged]) .foot .button {
        flex: 0 1 auto;
      }
    `,
  ];
}

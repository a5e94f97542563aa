import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { t } from './messages.ts';
import type { Player } from './player.ts';
import './seat.ts';
import { base, prefersReducedMotion } from './styles.ts';

export interface ScoreRow {
  /** A player, or the name of a side that has no seat, such as the house. */
  who: Player | string;
  /** In the game's own terms: 14, "$50". */
  score?: number | string;
  /** A second line under a player's name. */
  note?: string;
  /** It is this player's move. */
  active?: boolean;
  /** The row is ringed: a leader or a winner. */
  marked?: boolean;
}

const keyOf = ({ who }: ScoreRow): string => (typeof who === 'string' ? who : who.seat);

/**
 * Players and their scores, in the order of `rows`, sized by font-size. A score pops as it changes,
 * and a row slides to a new place.
 *
 * @element parlour-score-list
 * @attr {string} label - What the list is, for a screen reader; "Scores" by default.
 * @slot SEAT - Named after a row's seat, or its side: drawn before that row's score.
 * @csspart list
 * @csspart row
 * @csspart marked - A row that is marked.
 * @csspart score
 * @cssprop --row-height - As high as its content by default.
 * @cssprop --row-gap - 0.25em by default.
 * @example
 * <parlour-score-list
 *   .rows=${seats.map((seat) => ({ who: this.player(seat), score: scores[seat] }))}
 * ></parlour-score-list>
 */
@customElement('parlour-score-list')
export class ParlourScoreList extends LitElement {
  @property({ attribute: false }) rows: readonly ScoreRow[] = [];
  @property() label = '';

  private row(row: ScoreRow): TemplateResult {
    const { who, score, note, active, marked } = row;
    return html`<li part="row ${marked ? 'marked' : ''}">
      ${
        typeof who === 'string'
          ? html`<bdi class="who">${who}</bdi>`
          : html`<parlour-seat class="who" .player=${who} ?active=${active}>
              ${note && html`<small>${note}</small>`}
            </parlour-seat>`
      }
      <slot name=${keyOf(row)}></slot>
      ${keyed(score, html`<b part="score" ?hidden=${score === undefined}>${score}</b>`)}
    </li>`;
  }

  protected override render(): TemplateResult {
    return html`<ol part="list" aria-label=${this.label || t('Scores')}>
      ${repeat(this.rows, keyOf, (row) => this.row(row))}
    </ol>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    const before = changed.get('rows')?.map(keyOf) ?? [];
    const items = this.renderRoot.querySelectorAll('li');
    this.rows.forEach((row, place) => {
      const [from, to] = [items[before.indexOf(keyOf(row))], items[place]];
      if (!from || !to || from === to || prefersReducedMotion()) return;
      const transform = [`translateY(${from.offsetTop - to.offsetTop}px)`, 'none'];
      for (const earlier of to.getAnimations()) earlier.cancel();
      to.animate({ transform }, { duration: 600, easing: 'ease-out' });
    });
  }

  static override styles = [
    base,
    css`
      :host {
        display: block;
      }
      ol {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: var(--row-gap, 0.25em);
      }
      li {
        display: flex;
        align-items: center;
        gap: 0.4em;
        height: var(--row-height, auto);
        padding: 0.15em 0.5em;
        border-radius: 0.5em;
        background: var(--shade);
        text-align: start;
      }
      [part~='marked'] {
        box-shadow: 0 0 0 0.13em var(--accent);
      }
      .who {
        flex: 1;
      }
      small {
        color: var(--text-soft);
        font-size: 0.8em;
      }
      b {
        white-space: nowrap;
        animation: pop 0.4s var(--spring);
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-score-list': ParlourScoreList;
  }
}

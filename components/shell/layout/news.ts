import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { NewsItem } from '../../../src/room/protocol/views.ts';
import { Pocket } from '../../kit/pocket.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { newsSentence } from './news-sentence.ts';

const SHOWN_MS = 8000;

const told = new Pocket('parlour.news', 'tab');

/** A table that is reloaded counts its news from 1 again, so an id alone is not enough. */
const keyOf = (item: NewsItem): string => JSON.stringify(item);

/**
 * What the whole room is told, a sentence at a time and each once. A tap puts one away early.
 *
 * @element parlour-news
 */
@customElement('parlour-news')
export class ParlourNews extends RoomScreen {
  /** The first is on show. The rest wait here, since the room may drop them before their turn. */
  @state() private queue: NewsItem[] = [];
  private timer?: number;

  protected override follow(): Cancel[] {
    const stop = (): void => {
      clearTimeout(this.timer);
      this.timer = undefined;
    };
    return [...super.follow(), stop];
  }

  protected override willUpdate(): void {
    const { news } = this.view;
    const reader = this.room.me?.seat ?? 'table';
    const before = told.get(reader) ?? '';
    const shown = news.map(keyOf).filter((key) => before.split('\n').includes(key));
    const known = [...shown, ...this.queue.map(keyOf)];
    this.queue = [...this.queue, ...news.filter((item) => !known.includes(keyOf(item)))];

    const [first] = this.queue;
    if (first && this.timer === undefined) {
      shown.push(keyOf(first));
      this.timer = window.setTimeout(() => this.next(), SHOWN_MS);
    }
    if (shown.join('\n') !== before) told.set(reader, shown.join('\n'));
  }

  private next(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.slice(1);
  }

  protected override render(): TemplateResult {
    const [item] = this.queue;
    const sentence =
      item && newsSentence(item, this.room.nameOf, this.games.titleOf, this.games.ui?.keptTitle);
    return html`<div role="status" @click=${this.next}>
      ${sentence && html`<p part="note">${sentence}</p>`}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: block;
        pointer-events: none;
      }
      p {
        display: grid;
        align-items: center;
        width: fit-content;
        padding: 0.25em 0.7em;
        border-radius: 0.6em;
        background: var(--gold);
        color: var(--ink);
        box-shadow: var(--shadow);
        font-weight: 550;
        line-height: 1.1;
        overflow-wrap: anywhere;
        pointer-events: auto;
        animation: rise 0.25s var(--ease);
      }
    `,
  ];
}

import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { GameEvent } from '../../../src/engine/table.ts';
import { narration } from '../../kit/game.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from './messages.ts';

/**
 * What had happened in the match when it was opened, latest first, a page at a time.
 *
 * @element parlour-history
 */
@customElement('parlour-history')
export class ParlourHistory extends RoomScreen {
  @state() private events: GameEvent[] = [];
  @state() private earlier: number | null = null;
  @state() private fetching = true;

  protected override firstUpdated(): void {
    void this.fetch();
  }

  private async fetch(before?: number): Promise<void> {
    const page = await this.room.history(before);
    this.events = [...this.events, ...[...page.events].reverse()];
    this.earlier = page.earlier;
    this.fetching = false;
  }

  private fetchEarlier(): void {
    if (this.fetching || this.earlier === null) return;
    this.fetching = true;
    void this.fetch(this.earlier);
  }

  protected override render(): TemplateResult {
    const { nameOf } = this.room;
    const { ui } = this.games;
    const { lang, dir } = tongueOf(ui);
    const lines = this.events.map((event) => ui && narration(ui, event, nameOf)).filter(Boolean);
    return html`
      <p ?hidden=${lines.length > 0}>
        ${this.fetching ? t('Asking the table…') : t('Nothing yet.')}
      </p>
      <ol aria-label=${t('Latest first')}>
        ${lines.map((line) => html`<li lang=${lang} dir=${dir}>${line}</li>`)}
      </ol>
      <button class="button" ?hidden=${this.earlier === null} @click=${this.fetchEarlier}>
        ${t('Earlier')}
      </button>
    `;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        display: grid;
        gap: 0.6em;
      }
      li {
        padding-block: 0.45em;
        padding-inline-start: 0.8em;
        border-inline-start: 0.2em solid var(--line);
        color: var(--text-soft);
        overflow-wrap: anywhere;
      }
      li:first-child {
        border-color: var(--gold);
        color: var(--text);
        font-weight: 550;
      }
    `,
  ];
}

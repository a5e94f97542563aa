import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type IconNode } from 'lucide';
import type { Page } from '../../../../src/games/eternal-quest/types.ts';
import { PAGE_LENGTH, pageCount } from '../../../../src/games/eternal-quest/world/chronicle.ts';
import { sends } from '../../../kit/action-button.ts';
import { arrow } from '../../../kit/icon.ts';
import { t } from '../messages.ts';
import { entryLine } from '../text/entries.ts';
import { latest } from '../text/phrases.ts';
import { Panel, panelStyles } from './panel.ts';

/**
 * The whole chronicle, a page at a time. It opens on the last, and the TV follows as it is turned.
 *
 * @element quest-pages
 */
@customElement('quest-pages')
export class QuestPages extends Panel {
  private get page(): Omit<Page, 'reader'> {
    const recent = latest(this.view, PAGE_LENGTH);
    const of = pageCount((recent.at(-1)?.[0] ?? 0) + 1);
    const entries = recent.filter(([at]) => at >= (of - 1) * PAGE_LENGTH).map(([, entry]) => entry);
    return this.hand.page ?? { number: of - 1, of, entries };
  }

  protected override render(): TemplateResult {
    const { number, of, entries } = this.page;
    const turn = (label: string, shape: IconNode, page: number): TemplateResult =>
      html`<button
        class="button round"
        aria-label=${label}
        data-repeats
        ${sends(this, page >= 0 && page < of && page !== number && { type: 'read', page })}
      >
        ${arrow(shape)}
      </button>`;
    return html`<nav class="between" aria-label=${t('The chronicle’s pages')} ?hidden=${of === 1}>
        ${turn(t('First page'), ChevronsLeft, 0)}
        ${turn(t('Earlier page'), ChevronLeft, number - 1)}
        <b>${t('{page} of {pages}', { page: number + 1, pages: of })}</b>
        ${turn(t('Later page'), ChevronRight, number + 1)}
        ${turn(t('Last page'), ChevronsRight, of - 1)}
      </nav>
      <ol class="parchment column" aria-live="polite" aria-label=${t('The chronicle')} tabindex="0">
        ${entries.map((entry) => html`<li><b>${t('Day {day}:', { day: entry.day })}</b> <bdi>${entryLine(entry, this.view.world.places)}</bdi></li>`)}
      </ol>`;
  }

  static override styles = [
    panelStyles,
    css`
      :host {
        --gap: 4px;
        margin-top: 12px;
      }
      /* The sheet grows from the bottom, so a shorter page would move the buttons under the finger. */
      ol.parchment {
        height: 11em;
        padding: 10px;
        overflow-y: auto;
        text-align: start;
        overflow-wrap: anywhere;
      }
      ol b {
        color: var(--wax);
      }
    `,
  ];
}

import { css, html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Entry, TableView } from '../../../../src/games/eternal-quest/types.ts';
import { directionOf } from '../../../kit/translate.ts';
import { t } from '../messages.ts';
import { entryLine } from '../text/entries.ts';

/** As many of these numbered lines as there is room for. */
export function chronicle(view: TableView, lines: [number, Entry][]): TemplateResult {
  return html`<ol class="chronicle column grow" dir=${directionOf(t.language)}>
    ${repeat(
      lines,
      ([number]) => number,
      ([, entry]) =>
        html`<li class="rises ${entry.kind}">
          <b>${t('Day {day}', { day: entry.day })}</b
          ><span>${entryLine(entry, view.world.places)}</span>
        </li>`,
    )}
  </ol>`;
}

export const chronicleStyles = css`
  /* Lines that do not fit wrap into a second column, out of sight, and so are never cut in half. */
  .chronicle {
    flex-wrap: wrap;
    column-gap: 100px;
    overflow: hidden;
    line-height: 1.15;
  }
  .chronicle li {
    display: flex;
    width: 100%;
    overflow-wrap: anywhere;
  }
  .chronicle b {
    flex: none;
    color: var(--wax);
  }
  .chronicle .story {
    color: #23407a;
    font-weight: 550;
  }
`;

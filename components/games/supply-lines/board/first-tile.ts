import { html, type TemplateResult } from 'lit';
import { FIRST_TILE, tileOf } from '../../../../src/games/supply-lines/tiles.ts';
import { fit } from '../../../kit/fit.ts';
import { directionOf } from '../../../kit/translate.ts';
import { inline } from '../landscape.ts';
import { madeMark, meeple, neededMark } from '../marks.ts';
import { t } from '../messages.ts';

const { makes, needs } = tileOf(FIRST_TILE);

/** Fills the corners round the lone first tile with what it means, and what a turn is for. */
export function firstTileNotes(): TemplateResult {
  const note = (mark: unknown, words: TemplateResult): TemplateResult =>
    html`<li>${mark}<span ${fit()}>${words}</span></li>`;
  const notes = [
    note(inline(madeMark(makes)), t.rich('This tile <em>makes</em> raw material.')),
    note(inline(neededMark(needs)), t.rich('This tile <em>needs</em> wood.')),
    note(
      inline(madeMark(needs)),
      t.rich('<em>Lay tiles</em>, and link it to some that make wood.'),
    ),
    note(
      inline(meeple({ look: 0 }), 27),
      t.rich('A <em>worker</em> on it then scores for each one.'),
    ),
  ];
  return html`<ul class="notes" dir=${directionOf(t.language)}>
    ${notes}
  </ul>`;
}

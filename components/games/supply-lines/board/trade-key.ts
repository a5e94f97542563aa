import { html, type TemplateResult } from 'lit';
import { tile, type Drawing, type Territory } from '../../../../src/games/supply-lines/tile.ts';
import { fit } from '../../../kit/fit.ts';
import { directionOf } from '../../../kit/translate.ts';
import { ground } from '../ground.ts';
import { inline } from '../landscape.ts';
import { madeMark, neededMark } from '../marks.ts';
import { t } from '../messages.ts';
import { TERRITORIES } from '../words.ts';

function row(home: Territory, drawing: Drawing): TemplateResult {
  const { sides, makes, needs } = tile(home, drawing);
  return html`<li class="row">
    <svg class="land" viewBox="15 15 56 56">${ground(home, sides, 1)}</svg>
    <span class="grow">${t.of(TERRITORIES[home])}</span>
    ${inline(madeMark(makes))}${inline(neededMark(needs))}
  </li>`;
}

/** Who makes and needs what, for the TV when its scores leave room. The rules say it in words. */
export function tradeKey(): TemplateResult {
  // Translators: heads a key with two icons on each row: first what a land makes, and then what it needs.
  const heading = t('Most tiles make, need');
  return html`<ul class="trade column" dir=${directionOf(t.language)} aria-hidden="true">
    <li class="heading soft" ${fit()}>${heading}</li>
    ${row('city', 'c c c c')}${row('country', 'l l l l')}${row('forest', 'f f f f')}
    <li class="soft">${t('Each supplier: 1 point, 2 by rail.')}</li>
  </ul>`;
}

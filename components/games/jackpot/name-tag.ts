import { html, type TemplateResult } from 'lit';
import type { Who } from '../../../src/games/jackpot/types.ts';
import { fit } from '../../kit/fit.ts';
import type { NameOf } from '../../kit/game.ts';
import { houseName } from './words.ts';

/** A name in a narrow place. A player's is cut short, but the house's shrinks, to keep its number. */
export function nameTag({ seat, position }: Who, name: NameOf): TemplateResult {
  return seat === null
    ? html`<span class="cut" ${fit()}>${houseName(position)}</span>`
    : html`<bdi class="cut">${name(seat)}</bdi>`;
}

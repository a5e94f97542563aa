import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Laid, Spot } from '../../../../src/games/supply-lines/map.ts';
import { freeTiles, MEEPLES, openGaps } from '../../../../src/games/supply-lines/moves.ts';
import { isPolluted, worthOf, type Land } from '../../../../src/games/supply-lines/supply.ts';
import { tileOf } from '../../../../src/games/supply-lines/tiles.ts';
import type { Company, TableView } from '../../../../src/games/supply-lines/types.ts';
import { fit } from '../../../kit/fit.ts';
import type { GameHand } from '../../../kit/game.ts';
import type { Player } from '../../../kit/player.ts';
import { inline } from '../landscape.ts';
import { madeMark, meeple, neededMark, tokenMark } from '../marks.ts';
import { t } from '../messages.ts';
import { tileArt } from '../tile-art.ts';
import { FEATURES, linksText, spotText, swingsText, TERRITORIES } from '../words.ts';
import { bestOpening, type Plan, type Task } from './plan.ts';

export type Option = 'draw' | 'try' | 'add' | 'lift' | 'connect';

const tileMark = svg`<rect x="-13" y="-13" width="26" height="26" rx="4" fill="#b4d06a" /><path d="M0-13Q0 0 13 0" fill="none" stroke="#6d5a45" stroke-width="5" />`;
const shiftMark = svg`<path d="M-13 8q3-18 22-14M3-14l8 8-9 7" fill="none" stroke="#fff4e0" stroke-width="4" stroke-linecap="round" stroke-linejoin="round" />`;

/** Why each of a turn's options cannot be taken, if it cannot. */
export function obstacles(
  view: TableView,
  { meeples, tokens }: Company,
  canDraw: boolean,
): Record<Option, string | false> {
  const full = freeTiles(view).length === 0 && t('Every tile has a worker on it.');
  const noGap = openGaps(view).length === 0 && t('No tile has two dead ends to join.');
  return {
    draw: !canDraw && t('No tile in the bag fits anywhere.'),
    try: view.bag === 0 && t('The bag is empty.'),
    add: meeples.length === MEEPLES ? t('All five of your workers are out.') : full,
    lift: meeples.length === 0 ? t('You have no worker on the map to shift.') : full,
    connect: tokens === 0 ? t('You have spent all three connections.') : noGap,
  };
}

/** What a turn is good for just now, in a sentence. */
export function advice(view: TableView, { meeples }: Company): string {
  const best = bestOpening(view);
  if (meeples.length === MEEPLES) return t('Lay a tile to bring your workers more goods.');
  if (best > 0)
    return t('A new worker could score {count, plural, one {# point} other {# points}}.', {
      count: best,
    });
  return t('Workers score when goods reach their tile. Grow the map first.');
}

/** Ahead of the turn it only plans, and the place of the one button that sends is left empty. */
export function turnMenu(
  player: Player,
  { meeples, tokens }: Company,
  barred: Record<Option, string | false>,
  myMove: boolean,
  choose: (option: Option) => void,
): TemplateResult {
  const button = (option: Option, look: string, content: unknown): TemplateResult =>
    html`<button
      class="button ${look}"
      aria-disabled=${Boolean(barred[option])}
      @click=${() => choose(option)}
    >
      ${content}
    </button>`;
  const choice = (option: Option, label: string, mark: unknown, left?: number): TemplateResult =>
    button(
      option,
      `stacked ${option}`,
      html`<span
          >${mark}
          ${left === undefined ? nothing : html`<span aria-hidden="true">${left}</span><span class="visually-hidden">${t('{count, number} left:', { count: left })}</span>`}</span
        >
        <span class="label" ${fit()}>${label}</span>`,
    );
  return html`<div
    class="menu"
    role="group"
    aria-label=${myMove ? t('Your turn') : t('Plan your turn')}
  >
    <div class="abreast">
      ${myMove ? nothing : choice('try', t('Try a tile'), inline(tileMark))}
      ${choice('add', t('Add worker'), inline(meeple(player), 27), MEEPLES - meeples.length)}
      ${choice('lift', t('Shift worker'), inline(shiftMark))}
      ${choice('connect', t('Connect'), inline(tokenMark), tokens)}
    </div>
    ${myMove ? button('draw', 'primary', t('Draw a tile')) : html`<p class="kept">${t('Plan while you wait. Nothing is sent until you say so, on your turn.')}</p>`}
  </div>`;
}

export function roundButton(
  label: string,
  picture: TemplateResult,
  press: (() => unknown) | false,
  look = '',
): TemplateResult {
  return html`<button
    class="button round ${look}"
    aria-label=${label}
    ?disabled=${!press}
    @click=${press || nothing}
  >
    ${picture}
  </button>`;
}

export function worthLine(land: Land, spot: Spot): string {
  const worth = t('A worker scores {count, number} here.', { count: worthOf(land, spot) });
  return isPolluted(land.map, spot) ? `${worth} ${t('Smog cancels what it makes.')}` : worth;
}

/** What a plan would do to every score. */
export function forecast(
  hand: Pick<GameHand, 'seat' | 'player'>,
  task: Task,
  { swings, after }: Plan,
  spot: Spot,
): TemplateResult {
  const { [hand.seat]: mine = 0, ...theirs } = swings;
  const isTile = task.type === 'lay' || task.type === 'try';
  const best = isTile && Object.keys(swings).length === 0 ? bestOpening(after) : 0;
  const promise =
    best > 0 ? t('A new worker could then score {count, number}.', { count: best }) : '';
  return html`${
      task.type === 'lift'
        ? t('This worker scores {count, number}.', { count: worthOf(after, spot) })
        : html`${task.type === 'try' ? t('If you draw it:') : nothing}
            <b class=${mine > 0 ? 'up' : mine < 0 ? 'down' : ''}
              >${t('You {change}.', { change: t.signed(mine) })}</b
            >
            ${swingsText(theirs, (seat) => hand.player(seat).name)} ${promise}`
    }<span class="visually-hidden"> ${t('At {spot}.', { spot: spotText(spot) })}</span>`;
}

/** A tile, large, beside what it makes and needs and a line about it. */
export function tileCard(laid: Laid, line: unknown): TemplateResult {
  const { home, makes, needs, feature } = tileOf(laid.tile);
  return html`<div class="card row">
    <svg
      viewBox="0 0 100 100"
      role="img"
      aria-label="${t.of(TERRITORIES[home])} · ${linksText(laid)}"
    >
      ${tileArt(laid)}
    </svg>
    <div>
      <p class="trade">
        <span
          >${inline(madeMark(makes))}
          ${t('makes {good, select, equipment {equipment} raw {raw material} wood {wood} other {food}}', { good: makes })}</span
        >
        <span
          >${inline(neededMark(needs))}
          ${t('needs {good, select, equipment {equipment} raw {raw material} wood {wood} other {food}}', { good: needs })}</span
        >
      </p>
      ${feature ? html`<p><em>${t.of(FEATURES[feature])}</em></p>` : nothing}
      <p class="line" role="status">${line}</p>
    </div>
  </div>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/index.ts';
import { ratingOf, scoreOf, statsOf } from '../../../src/games/drop-in-drag/car.ts';
import { HAZARDS, isHazard, modOf } from '../../../src/games/drop-in-drag/cards.ts';
import type { CardId, HazardId, ModId } from '../../../src/games/drop-in-drag/cards.ts';
import type { Car, Run, TableView } from '../../../src/games/drop-in-drag/types.ts';
import { VEHICLES } from '../../../src/games/drop-in-drag/vehicles.ts';
import '../../kit/die.ts';

import { fit } from '../../kit/fit.ts';
import { CARD_ART } from './card-art.ts';
import { draw } from './drawing.ts';
import { kindOf } from './faces.ts';
import { t } from './messages.ts';
import { cardName, hazardText, meritText, modText, quoted } from './words.ts';

const MOST_TILES = 6;

function tile(id: CardId): TemplateResult {
  return html`<svg
    class="tile"
    style="background:${kindOf(id).colour}"
    viewBox="0 0 60 60"
    role="img"
    aria-label=${cardName(id)}
  >
    ${draw(CARD_ART[id])}
  </svg>`;
}

export function tiles(mods: readonly ModId[]): unknown[] {
  const more = mods.length - MOST_TILES;
  return [mods.slice(0, MOST_TILES).map(tile), more > 0 ? t.signed(more) : nothing];
}

/** The car's stats and range of scores, as they would be with these mods. */
export function dials(car: Car, mods: readonly ModId[]): TemplateResult {
  const [before, after] = [statsOf(car), statsOf(car, mods)];
  const dial = (label: string, from: number, to: number): TemplateResult =>
    html`<div>
      <small>${label}</small
      ><span dir="ltr"
        ><b>${to}</b>${to === from ? '' : html`<sup>${t.signed(to - from)}</sup>`}</span
      >
    </div>`;
  // Translators: three dials share a phone's width, so shorten their labels to about ten letters.
  return html`${dial(t('Speed'), before.speed, after.speed)}
    ${dial(t('Accel.'), before.acceleration, after.acceleration)}
    <div>
      <small>${t('Can score')}</small><b>${scoreOf(car, mods, 1)}–${scoreOf(car, mods, 6)}</b>
    </div>`;
}

export function underTheBonnet(car: Car): TemplateResult {
  return html`<p>
      ${quoted(VEHICLES[car.vehicle].quip)}
      ${t('It has {wins, plural, one {# win} other {# wins}}. Its speed and acceleration add up to {stars, plural, one {# star} other {# stars}}.', { wins: car.wins, stars: ratingOf(car) })}
    </p>
    <ul>
      ${car.fitted.map(
        (id) =>
          html`<li class="row">
            ${tile(id)}<span><b>${cardName(id)}</b> ${modText(modOf(id))}</span>
          </li>`,
      )}
    </ul>`;
}

/** Names the events in a hand, and warns of those that will wreck their own player. */
export function warning(
  cards: readonly CardId[],
  solo: boolean,
  immune: boolean,
): TemplateResult | typeof nothing {
  const hazards = [...new Set(cards.filter(isHazard))];
  if (hazards.length === 0) return nothing;
  const held =
    hazards.length > 2
      ? t('Red cards play themselves after the roll: all of yours.')
      : t('Red cards play themselves after the roll: {cards}.', { cards: hazards.map(cardName) });
  const doomed = hazards.includes('wipeout') || (solo && hazards.includes('crash'));
  return html`<p class="warning pill">
    ${held} ${doomed && !immune ? t('You are in the way!') : ''}
  </p>`;
}

/** The sum that makes a score, with each of its parts named. Before the roll, the die is blank. */
export function working(car: Car, { sum, score, boosts }: Run): TemplateResult {
  const { speed, acceleration } = sum ?? statsOf(car, boosts);
  const part = (value: unknown, label: string): TemplateResult =>
    html`<span>${value} <small class="cut" ${fit()}>${label}</small></span>`;
  const die = html`<parlour-die value=${sum?.die ?? 0} ?rolling=${Boolean(sum)}></parlour-die>`;
  const roll =
    sum && sum.counts !== sum.die
      ? // Translators: under a die that a mod has changed, as in "counts as 4". This and the other labels of the sum have room for about ten letters.
        t('counts {die}', { die: sum.counts })
      : t('roll');
  return html`<p class="sum" dir="ltr">
    ${part(speed, t('speed'))} × ${part(acceleration, t('accel.'))} × ${part(die, roll)} =
    ${part(html`<b>${sum ? score : '?'}</b>`, t('score'))}
  </p>`;
}

/** An event that is being aimed, with what it does. */
export function weapon(id: HazardId, heading: unknown): TemplateResult {
  return html`<div class="weapon row">
    ${tile(id)}
    <div>
      <h2>${heading}</h2>
      <p>${hazardText(HAZARDS[id])}</p>
    </div>
  </div>`;
}

/** What one needs to know of a racer to aim at them, to go under their name. */
export function dossier({ cars, runs, goal }: TableView, seat: Seat, own: boolean): unknown {
  const [car, run] = [cars[seat], runs[seat]];
  if (!car || !run) return nothing;
  const guards = [...new Set([...car.fitted, ...run.boosts])].filter((mod) => modOf(mod).guard);
  const standing = meritText(goal, goal === 'car' ? ratingOf(car) : car.wins);
  const facts = [
    t('Scored {score}', { score: run.score }),
    standing,
    t('{count, plural, one {# mod} other {# mods}}', { count: car.fitted.length }),
  ];
  return html`<small>${own ? t('You!') : ''} ${facts.join(' · ')}</small>
    ${guards.length > 0 ? html`<small>${t('Has {cards}', { cards: guards.map(cardName) })}</small>` : ''}`;
}

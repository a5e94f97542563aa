import { highest, must, sum } from '../../engine/index.ts';
import type { Bots, Chance, Seat, Sight } from '../../engine/index.ts';
import { aimedIn, canPlay, playable, ratingOf, scoreOf } from './car.ts';
import { hazardOf, isHazard, isMod, modOf } from './cards.ts';
import type { Guard, HazardId, ModId } from './cards.ts';
import type { DragAction } from './rules.ts';
import type { Car, HandView, TableView } from './types.ts';

type DragSight = Sight<TableView, HandView>;

const FACES = [1, 2, 3, 4, 5, 6];

export function legal({ table, hand, seat, awaited }: DragSight): DragAction[] {
  if (!awaited) return [];
  if (table.phase === 'rolling') return [{ type: 'roll' }];
  if (table.phase === 'aiming') {
    const aimed = aimedIn(hand.cards);
    return Object.keys(table.runs).map((at) => ({ type: 'aim', targets: aimed.map(() => at) }));
  }
  const car = must(table.cars[seat]);
  const mods = hand.cards.filter(isMod);
  const singles = [...new Set(mods)].filter((id) => canPlay(car, [], id)).map((id) => [id]);
  return [[], ...singles, playable(car, mods)].map((play) => ({ type: 'tune', mods: play }));
}

function random(sight: DragSight, chance: Chance): DragAction | null {
  const { table, hand, seat, awaited } = sight;
  if (!awaited) return null;
  if (table.phase !== 'tuning') return chance.pick(legal(sight));
  const some = hand.cards.filter(isMod).filter(() => chance.happens(0.5));
  return { type: 'tune', mods: playable(must(table.cars[seat]), some) };
}

/** Adds each of `mods` that leaves the play no worse by `worth`, going round again as they unlock. */
function improve(car: Car, play: ModId[], mods: ModId[], worth: (play: ModId[]) => number): void {
  let best = worth(play);
  const left = mods.filter((id) => {
    if (!canPlay(car, play, id)) return true;
    const value = worth([...play, id]);
    if (value <= best) return false;
    best = value;
    play.push(id);
    return false;
  });
  if (left.length > 0 && left.length < mods.length) improve(car, play, left, worth);
}

function tune({ table, hand, seat }: DragSight, chance: Chance): ModId[] {
  const car = must(table.cars[seat]);
  const mods = hand.cards.filter(isMod);
  const hazards = hand.cards.filter(isHazard);
  const solo = Object.keys(table.runs).length === 1;
  const held = (guard: Guard): ModId[] =>
    mods.filter((id) => modOf(id).guard === guard).slice(0, 1);
  const lacks = (guard: Guard): boolean => car.fitted.every((id) => modOf(id).guard !== guard);
  const pace = (play: ModId[]): number => sum(FACES.map((die) => scoreOf(car, play, die)));

  const shield = [...held('immunity'), ...held('repair')].slice(0, 1);
  const crashing = solo && hazards.includes('crash') && lacks('airbag');
  const threatened = hazards.includes('wipeout') || (crashing && held('airbag').length === 0);
  if (threatened && shield.length === 0) return lacks('salvage') ? held('salvage') : [];

  const play = (['airbag', 'dog', 'salvage'] as const).filter(lacks).flatMap(held);
  const inFront = highest(Object.values(table.cars), ratingOf).includes(car);
  if (threatened) play.push(...shield);
  else if (!solo && chance.happens(inFront ? 0.7 : 0.2)) {
    play.push(...[...held('bumper'), ...shield].slice(0, 1));
  }

  const permanent = mods.filter((id) => modOf(id).permanent && !modOf(id).guard);
  const boosts = mods.filter((id) => !modOf(id).permanent && !modOf(id).guard);
  const inverting = !solo && hazards.filter((id) => id === 'inversion').length % 2 === 1;
  if (inverting) improve(car, play, boosts, (tried) => -pace(tried));
  else {
    improve(car, play, permanent, pace);
    improve(car, play, boosts, pace);
  }
  return play;
}

/** A score is spoiled where it is highest, and a car where it leads the match. */
function aim({ table, seat }: DragSight, cards: HazardId[]): Seat[] {
  const rivals = Object.keys(table.runs).filter((other) => other !== seat);
  const wrecked: Seat[] = [];
  return cards.map((id) => {
    const { does } = hazardOf(id);
    const threat = (rival: Seat): number => {
      const [car, run] = [must(table.cars[rival]), must(table.runs[rival])];
      if (wrecked.includes(rival) || run.boosts.includes('immunity')) return -1;
      if (does === 'halve') return run.score;
      if (does !== 'wreck') return car.fitted.length;
      if (run.boosts.includes('bumper')) return -2;
      return table.goal === 'car' ? ratingOf(car) : car.wins;
    };
    const [target = seat] = highest(rivals, threat);
    if (does === 'wreck') wrecked.push(target);
    return target;
  });
}

function good(sight: DragSight, chance: Chance): DragAction | null {
  if (!sight.awaited) return null;
  if (sight.table.phase === 'tuning') return { type: 'tune', mods: tune(sight, chance) };
  if (sight.table.phase === 'rolling') return { type: 'roll' };
  return { type: 'aim', targets: aim(sight, aimedIn(sight.hand.cards)) };
}

export const bots: Bots<TableView, HandView, DragAction> = { random, good };

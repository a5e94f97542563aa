import type { Seat } from '../../engine/index.ts';
import { hazardOf, isHazard, modOf, type CardId, type HazardId, type ModId } from './cards.ts';
import type { Car, Run } from './types.ts';
import { VEHICLES, type Stats } from './vehicles.ts';

export const POINTS_PER_CARD = 25;
const STATS = ['acceleration', 'speed'] as const;

/** A car's stats with its permanent mods and any others given. Neither falls below 1. */
export function statsOf({ vehicle, fitted }: Car, more: readonly ModId[] = []): Stats {
  let { acceleration, speed } = VEHICLES[vehicle];
  for (const id of [...fitted, ...more]) {
    acceleration += modOf(id).acceleration ?? 0;
    speed += modOf(id).speed ?? 0;
  }
  return { acceleration: Math.max(1, acceleration), speed: Math.max(1, speed) };
}

/** What "best car" is judged by. */
export function ratingOf(car: Car): number {
  const { acceleration, speed } = statsOf(car);
  return acceleration + speed;
}

/** What a die counts as: bonuses first, then floors, and a ceiling has the last word. */
export function countOfDie(die: number, mods: readonly ModId[]): number {
  const rolls = mods.flatMap((id) => modOf(id).roll ?? []);
  const raised = rolls.reduce((count, { plus = 0 }) => count + plus, die);
  const floored = Math.max(raised, ...rolls.map(({ atLeast = 0 }) => atLeast));
  return Math.min(floored, ...rolls.map(({ atMost = Infinity }) => atMost));
}

export function scoreOf(car: Car, mods: readonly ModId[], die: number): number {
  const { acceleration, speed } = statsOf(car, mods);
  return speed * acceleration * countOfDie(die, [...car.fitted, ...mods]);
}

/** Whether a mod's thresholds are met once the permanent ones among `earlier` are fitted. */
export function canPlay(car: Car, earlier: readonly ModId[], id: ModId): boolean {
  const { above } = modOf(id);
  if (!above) return true;
  const stats = statsOf(
    car,
    earlier.filter((other) => modOf(other).permanent),
  );
  return STATS.every((stat) => stats[stat] > (above[stat] ?? 0));
}

/** As many of these mods as can be played, in an order that lets one unlock another. */
export function playable(
  car: Car,
  mods: readonly ModId[],
  earlier: readonly ModId[] = [],
): ModId[] {
  const play = [...earlier];
  const left = [...mods];
  for (;;) {
    const next = left.findIndex((id) => canPlay(car, play, id));
    if (next < 0) return play;
    play.push(...left.splice(next, 1));
  }
}

/** The event cards in a hand that need a target, in the order that they land. */
export function aimedIn(hand: readonly CardId[]): HazardId[] {
  return hand.filter(isHazard).filter((id) => hazardOf(id).hits === 'chosen');
}

/** Each racer's place, and how many they beat. Wrecks have no place and are beaten by the rest. */
export function rank(
  runs: Record<Seat, Pick<Run, 'score' | 'wrecked'>>,
  inverted: boolean,
): { seat: Seat; place: number | null; beat: number }[] {
  const merit = ({ score, wrecked }: Pick<Run, 'score' | 'wrecked'>): number =>
    wrecked ? -Infinity : inverted ? -score : score;
  const all = Object.values(runs).map(merit);
  return Object.entries(runs).map(([seat, run]) => ({
    seat,
    place: run.wrecked ? null : 1 + all.filter((other) => other > merit(run)).length,
    beat: all.filter((other) => other < merit(run)).length,
  }));
}

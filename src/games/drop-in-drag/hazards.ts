import { highest, must, removeCard, type Seat } from '../../engine/index.ts';
import { hazardOf, modOf, type Guard, type Hazard, type HazardId, type ModId } from './cards.ts';
import { carAt, discard, handAt, runAt } from './garage.ts';
import type { Outcome, State } from './types.ts';

function guardOn(state: State, seat: Seat, guard: Guard): ModId | undefined {
  const mods = [...carAt(state, seat).fitted, ...runAt(state, seat).boosts];
  return mods.find((id) => modOf(id).guard === guard);
}

/** Uses up a guard, and says whether there was one. */
export function spend(state: State, seat: Seat, guard: Guard): boolean {
  const id = guardOn(state, seat, guard);
  if (!id) return false;
  removeCard(modOf(id).permanent ? carAt(state, seat).fitted : runAt(state, seat).boosts, id);
  discard(state, [id]);
  return true;
}

function victimsOf(state: State, { hits }: Hazard, racers: Seat[], target: Seat): Seat[] {
  const running = racers.filter((seat) => !runAt(state, seat).wrecked);
  switch (hits) {
    case 'chosen':
      return running.filter((seat) => seat === target);
    case 'top':
      return highest(running, (seat) => runAt(state, seat).score);
    case 'bottom':
      return highest(running, (seat) => -runAt(state, seat).score);
    default:
      return running;
  }
}

function wreck(state: State, seat: Seat, by: Seat, aimed: boolean): Outcome[] {
  const run = runAt(state, seat);
  if (run.wrecked) return [];
  if (guardOn(state, seat, 'immunity')) return [{ seat, what: 'immune' }];
  if (aimed && seat !== by && spend(state, seat, 'bumper')) {
    return [{ seat, what: 'bounced' }, ...wreck(state, by, seat, true)];
  }
  if (aimed && spend(state, seat, 'airbag')) return [{ seat, what: 'airbag' }];
  if (spend(state, seat, 'repair')) {
    run.score = Math.ceil(run.score / 2);
    return [{ seat, what: 'repaired' }];
  }
  run.wrecked = true;
  if (seat !== by) must(state.careers[by]).wrecks++;
  return [{ seat, what: 'wrecked' }];
}

function strip(state: State, seat: Seat, by: Seat, does: Hazard['does']): Outcome[] {
  const { fitted } = carAt(state, seat);
  if (fitted.length === 0) return [];
  if (spend(state, seat, 'dog')) return [{ seat, what: 'guarded' }];
  const gains = fitted.map((id) => (modOf(id).acceleration ?? 0) + (modOf(id).speed ?? 0));
  const best = gains.lastIndexOf(Math.max(...gains));
  const index = does === 'strip-oldest' ? 0 : does === 'strip-newest' ? -1 : best;
  const card = must(fitted.splice(index, 1)[0]);
  if (does === 'steal-best') handAt(state, by).push(card);
  else discard(state, [card]);
  return [{ seat, what: does === 'steal-best' ? 'robbed' : 'stripped', card }];
}

/** Plays one event card for `by`, and says what came of it. */
export function strike(
  state: State,
  id: HazardId,
  by: Seat,
  target: Seat,
  racers: Seat[],
): Outcome[] {
  const hazard = hazardOf(id);
  const { does } = hazard;
  if (does === 'invert') {
    state.inverted = !state.inverted;
    return [];
  }
  return victimsOf(state, hazard, racers, target).flatMap((seat): Outcome[] => {
    const run = runAt(state, seat);
    if (does === 'wreck') return wreck(state, seat, by, hazard.hits === 'chosen');
    if (guardOn(state, seat, 'immunity')) return [{ seat, what: 'immune' }];
    if (does !== 'halve' && does !== 'double') return strip(state, seat, by, does);
    run.score = does === 'halve' ? Math.ceil(run.score / 2) : run.score * 2;
    return [{ seat, what: does === 'halve' ? 'halved' : 'doubled' }];
  });
}

import type { Bots, Chance, Sight } from '../../engine/index.ts';
import type { PopStarAction } from './rules.ts';
import { beforeRace, neighboursOf, topStake, walletOf, worthOf } from './track.ts';
import type { State } from './types.ts';

type StarSight = Sight<State, Record<string, never>>;

/** The least, a middling amount and the most. */
function amounts(most: number): number[] {
  return [...new Set([1, Math.ceil(most / 5), most])];
}

function eggs({ table, seat }: StarSight): PopStarAction[] {
  if (!beforeRace(table) || walletOf(table, seat) < 1) return [];
  return neighboursOf(table, seat).map((victim) => ({ type: 'egg', victim }));
}

function offers({ table, seat }: StarSight): PopStarAction[] {
  switch (table.phase.name) {
    case 'calling':
      return amounts(topStake(table)).map((stake) => ({ type: 'call', stake }));
    case 'joining':
      return [{ type: 'race' }];
    case 'betting':
      return table.racers.flatMap(({ seat: on }) =>
        amounts(walletOf(table, seat)).map((amount) => ({ type: 'bet', on, amount }) as const),
      );
    default:
      return [{ type: 'flip' }];
  }
}

export function legal(sight: StarSight): PopStarAction[] {
  if (!sight.awaited) return eggs(sight);
  const pass: PopStarAction[] = beforeRace(sight.table) ? [{ type: 'pass' }] : [];
  return [...offers(sight), ...pass, ...eggs(sight)];
}

function random(sight: StarSight, chance: Chance): PopStarAction | null {
  if (!sight.awaited) return null;
  return chance.pick(chance.happens(0.5) ? legal(sight) : offers(sight));
}

/** Every race risks the whole wallet, so it sits on a lead, and otherwise stakes up to half to take one. */
function good(sight: StarSight, chance: Chance): PopStarAction | null {
  if (!sight.awaited) return null;
  const { table, seat } = sight;
  const { phase } = table;
  if (phase.name === 'flipping') return { type: 'flip' };
  const rivals = table.street.filter((other) => other !== seat);
  const behind = Math.max(...rivals.map((rival) => worthOf(table, rival))) - walletOf(table, seat);
  const [egg] = eggs(sight);
  if (egg && behind < -10 && chance.happens(0.4)) return egg;
  if (behind < 0) return { type: 'pass' };
  if (phase.name === 'joining') return { type: 'race' };
  if (phase.name === 'calling') {
    if (phase.refused !== null && chance.happens(0.6)) return { type: 'pass' };
    const bold = Math.min(Math.max(10, behind), Math.ceil(walletOf(table, seat) / 2));
    const wanted = phase.refused === null ? bold : Math.ceil(phase.refused / 2);
    return { type: 'call', stake: Math.min(topStake(table), wanted) };
  }
  const amount = Math.min(walletOf(table, seat), 5);
  return { type: 'bet', on: chance.pick(table.racers).seat, amount };
}

export const bots: Bots<State, Record<string, never>, PopStarAction> = {
  random,
  good,
  pause: ({ table }) => (table.phase.name === 'flipping' ? 300 : 1200),
};

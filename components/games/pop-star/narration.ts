import type popStar from '../../../src/games/pop-star/rules.ts';
import type { GameUi } from '../../kit/game.ts';
import { t } from './messages.ts';

/** More than these are counted, and not named: in a flip, and on the start line. */
const MOST_NAMED = 3;
const MOST_INTRODUCED = 5;

function headsFor(names: string[]): string {
  const count = names.length;
  if (count === 0) return t('Nothing but tails.');
  return count > MOST_NAMED
    ? t('It is heads for {count, plural, one {# car} other {# cars}}.', { count })
    : t('It is heads for {names}.', { names });
}

function movers(flip: number, names: string[]): string {
  const count = names.length;
  if (count === 0) return t('On flip {flip}, everybody stalls.', { flip });
  return count > MOST_NAMED
    ? t('On flip {flip}, {count, plural, one {# car roars} other {# cars roar}} on.', {
        flip,
        count,
      })
    : t('On flip {flip}, {count, plural, one {{names} roars} other {{names} roar}} on.', {
        flip,
        count,
        names,
      });
}

function inFront(names: string[]): string {
  const count = names.length;
  if (count <= 1) return t('{name} is in front.', { name: names });
  return count > MOST_NAMED
    ? t('It is neck and neck between {count, plural, one {# car} other {# cars}}.', { count })
    : t('It is neck and neck between {names}.', { names });
}

export const narrate: GameUi<typeof popStar>['narrate'] = {
  arrived: ({ seat }, name) => t('{name} moves into the street.', { name: name(seat) }),
  'to-call': ({ seat, race }, name) =>
    t('{name} has the keys for race {race}. What will it cost to enter?', {
      name: name(seat),
      race,
    }),
  called: ({ seat, stake }, name) =>
    t('{name} calls a race for {money}.', { name: name(seat), money: t.money(stake) }),
  answered: ({ seat, racing }, name) =>
    racing
      ? t('{name} is in, and revving.', { name: name(seat) })
      : t('{name} sits this one out.', { name: name(seat) }),
  'no-taker': ({ seat }, name) => t('Nobody will race {name} for that.', { name: name(seat) }),
  passed: ({ seat }, name) => t('{name} would rather stay by the pool.', { name: name(seat) }),
  forced: () => t('Nobody found a race, so everybody races for {money}.', { money: t.money(1) }),
  bet: ({ seat, on, amount }, name) =>
    t('{name} puts {money} on {racer}.', {
      name: name(seat),
      money: t.money(amount),
      racer: name(on),
    }),
  egged: ({ seat, victim }, name) =>
    t('{name} delivers an egg to {victim}’s house, at speed.', {
      name: name(seat),
      victim: name(victim),
    }),
  started({ racers, pot }, name) {
    const [count, money] = [racers.length, t.money(pot)];
    return count > MOST_INTRODUCED
      ? t('{count, plural, one {# star lines} other {# stars line}} up for a pot of {money}.', {
          count,
          money,
        })
      : t('{count, plural, one {{names} lines} other {{names} line}} up for a pot of {money}.', {
          count,
          names: racers.map(name),
          money,
        });
  },
  flipped: ({ toss, heads, leaders, flip }, name) =>
    toss === 'race'
      ? `${movers(flip, heads.map(name))} ${inFront(leaders.map(name))}`
      : headsFor(heads.map(name)),
  sirens: ({ seats }, name) =>
    t('Four tails! The police pull over {names}.', { names: seats.map(name) }),
  royalties: ({ seats, dollars }, name) =>
    t('An old hit pays out: {money} for {names}.', {
      money: t.money(dollars),
      names: seats.map(name),
    }),
  fined({ seat, lawyer }, name) {
    const left = { name: name(seat), money: t.money(1) };
    return lawyer
      ? t('The lawyer talks it down to speeding: {name} is left with {money}.', left)
      : t('Speeding: {name} is left with {money}.', left);
  },
  dui: ({ seats }, name) =>
    t('The police arrest {names} for drink-driving. The party is over.', {
      names: seats.map(name),
    }),
  'photo-finish': ({ seats }, name) =>
    t('A photo finish between {names}.', { names: seats.map(name) }),
  won: ({ seat, pot }, name) =>
    t('{name} takes the flag, and {money} with it!', { name: name(seat), money: t.money(pot) }),
  impounded: ({ pot }) =>
    t('Nobody finishes. The police keep the {money}.', { money: t.money(pot) }),
  'bets-paid'({ paid, refunded }, name) {
    if (refunded) return t('Nobody backed the winner: bets go back.');
    const shares = Object.entries(paid).map(([seat, won]) =>
      t('{name} collects {money}.', { name: name(seat), money: t.money(won) }),
    );
    return [t('Side bets pay.'), ...shares].join(' ');
  },
};

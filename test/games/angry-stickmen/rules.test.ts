import { describe, expect, test } from 'vitest';
import { PLANS } from '../../../src/games/angry-stickmen/forms.ts';
import stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { sticksIn } from '../../../src/games/angry-stickmen/village.ts';
import { Trial } from '../../../src/testing/trial.ts';

const bid = (sticks) => ({ type: 'bid', sticks }) as const;
const rest = { type: 'rest' } as const;
const build = (slots, site = 0) => ({
  type: 'build',
  sticks: slots.map((slot) => ({ site, slot })),
});
const tower = (count) => build(PLANS.tower.slice(0, count));

function auction(bids, options = {}) {
  const trial = new Trial(stickmen, { players: bids.length, options });
  bids.forEach((sticks, index) => trial.act('ABCDEFGH'[index], bid(sticks)));
  return trial;
}

/** It is A's first turn of three players, with the villages changed as given. */
const begin = ({ middle = 1, ...villages } = {}, options = {}) =>
  auction([1, 0, 0], options).arrange((state) => {
    state.middle = middle;
    for (const seat in villages) Object.assign(state.villages[seat], villages[seat]);
  });

const duel = (trial, a, b) =>
  trial.act('A', { type: 'attack', target: 'B' }).act('A', bid(a)).act('B', bid(b));

const everyStick = ({ state }) =>
  Object.values(state.villages).reduce((total, village) => total + sticksIn(village), state.middle);

describe('the auction', () => {
  test('each player has 2 stickmen, 1 house and 14 loose sticks, which all can see', () => {
    const { villages } = new Trial(stickmen).table;
    expect(villages.B).toEqual({ stickman: 2, house: 1, tower: 0, sites: [], loose: 14 });
    expect(sticksIn(villages.B)).toBe(30);
  });

  test('only the highest bidder pays, into the middle, and play goes clockwise from them', () => {
    const trial = auction([2, 5, 0]);
    expect(trial.state).toMatchObject({
      middle: 5,
      villages: { A: { loose: 14 }, B: { loose: 9 } },
    });
    expect(trial.act('B', rest).waitingOn).toEqual(['C']);
  });

  test('a bid is sealed, and can be changed unseen until the last is in', () => {
    const trial = new Trial(stickmen).act('A', bid(9));
    const seen = () => JSON.stringify([trial.table, trial.hand('B'), trial.events]);
    const before = seen();
    trial.act('A', bid(1));
    expect(seen()).toBe(before);
    expect(trial.act('B', bid(2)).state.leader).toBe('B');
  });

  test('with no bids the lead goes to the eldest, for 1', () => {
    const trial = auction([0, 0, 0]).act('C', { type: 'answer', me: true });
    expect(trial.state).toMatchObject({ leader: 'C', middle: 1 });
  });

  test('a tie for the highest bid goes to the eldest of those, or after ten seconds by chance', () => {
    const trial = auction([3, 1, 3]);
    expect(trial.waitingOn).toEqual(['A', 'C']);
    expect(trial.script(1).wait(10_000).state).toMatchObject({ leader: 'C', middle: 3 });
  });
});

describe('building and resting', () => {
  test.each([
    [1, -2],
    [2, -1],
    [3, 0],
    [4, 1],
    [5, 2],
  ])('placing %i pays the middle %i', (placed, price) => {
    const { middle, villages } = begin({ middle: 5 }).act('A', tower(placed)).state;
    expect([middle, villages.A.loose]).toEqual([5 + price, 13 - placed - price]);
  });

  test('placing 1 with 1 in the middle takes nothing', () => {
    expect(begin().act('A', tower(1)).state).toMatchObject({
      middle: 1,
      villages: { A: { loose: 12 } },
    });
  });

  test('with 6 loose sticks, placing 5 is refused and placing 4 leaves 1', () => {
    const trial = begin({ A: { loose: 6 } });
    expect(trial.refusal('A', tower(5))).toBe('cannot-pay');
    expect(trial.act('A', tower(4)).state.villages.A.loose).toBe(1);
  });

  test('a build is 1 to 5 sticks', () => {
    expect(begin().refusal('A', tower(0))).toBe('malformed-action');
    expect(begin().refusal('A', tower(6))).toBe('malformed-action');
  });

  test('one build may go on several forms, old and new', () => {
    const sticks = [
      { site: 0, slot: 'PC' },
      { site: 1, slot: 'EF' },
      { site: 2, slot: 'PH' },
    ];
    const trial = begin({ A: { sites: [['AB', 'BC', 'CD', 'DA', 'PD']] } });
    trial.act('A', { type: 'build', sticks });
    expect(trial.state.villages.A).toMatchObject({ house: 2, sites: [['EF'], ['PH']] });
  });

  test('a stick is refused in a filled slot, on no site, or where no form would fit', () => {
    expect(begin().refusal('A', build(['AB', 'AB']))).toBe('does-not-fit');
    expect(begin().refusal('A', build(['AB'], 1))).toBe('does-not-fit');
    expect(begin().refusal('A', build(['PC', 'PL', 'AB']))).toBe('does-not-fit');
  });

  test('resting takes 3 sticks from the middle, or all that it has', () => {
    expect(begin({ middle: 5 }).act('A', rest).state.villages.A.loose).toBe(16);
    expect(begin({ middle: 2 }).act('A', rest).state.villages.A.loose).toBe(15);
  });

  test('a turn has one action for each house, counted when it starts', () => {
    const trial = begin({ A: { sites: [PLANS.house.slice(1)] } }).act('A', build(['AB']));
    expect(trial.waitingOn).toEqual(['B']);
    trial.act('B', rest).act('C', rest);
    expect(trial.act('A', rest).waitingOn).toEqual(['A']);
    expect(trial.act('A', rest).waitingOn).toEqual(['B']);
  });

  test('with nothing to place and nobody to attack, the rest is taken for the player', () => {
    const trial = begin({ middle: 9, A: { stickman: 0 }, B: { loose: 0 }, C: { stickman: 0 } });
    expect(trial.act('A', rest).waitingOn).toEqual(['C']);
    expect(trial.state.villages.B.loose).toBe(3);
  });
});

describe('attacking', () => {
  test('6 and two stickmen against 2, a stickman and a tower is 8 to 8, and the attacker wins', () => {
    const { villages } = duel(begin({ B: { stickman: 1, tower: 1 } }), 6, 2).state;
    expect(villages.A).toMatchObject({ stickman: 3, loose: 13 - 6 + 2 });
    expect(villages.B).toMatchObject({ stickman: 0, loose: 14 - 2 + 6 });
  });

  test('a bid may be 0, but no more than the loose sticks, and onlookers have none', () => {
    const trial = begin().act('A', { type: 'attack', target: 'B' });
    expect(trial.refusal('A', bid(14))).toBe('not-that-many');
    expect(trial.refusal('C', bid(1))).toBe('not-bidding');
    expect(trial.refusal('A', bid(0))).toBeNull();
  });

  test('a player with no loose sticks bids 0 without being asked', () => {
    const trial = begin({ B: { loose: 0 } }).act('A', { type: 'attack', target: 'B' });
    expect(trial.waitingOn).toEqual(['A']);
  });

  test('the TV builds up to a duel only if there are sticks to bid, and swaps only what was bid', () => {
    const drama = ({ events }) =>
      events.map(({ type }) => type).filter((type) => /attacked|clashing|fought|traded/.test(type));
    expect(drama(duel(begin(), 13, 14))).toEqual(['attacked', 'clashing', 'fought', 'traded']);
    expect(drama(duel(begin(), 0, 0))).toEqual(['attacked', 'clashing', 'fought']);
    const bare = begin({ A: { loose: 0 }, B: { loose: 0 } }).act('A', {
      type: 'attack',
      target: 'B',
    });
    expect(drama(bare)).toEqual(['fought']);
    expect(bare.state.villages).toMatchObject({ A: { stickman: 3 }, B: { stickman: 1 } });
  });

  test('a bonus counts as soon as its form is finished', () => {
    const trial = begin({ A: { sites: [PLANS.tower.slice(1)] } });
    trial.arrange((state) => (state.phase.turn.actions = 2)).act('A', build(['AB']));
    expect(duel(trial, 0, 5).state.villages.A.stickman).toBe(3);
  });

  test('a losing attacker gives up a stickman, if they have one', () => {
    expect(duel(begin(), 0, 1).state.villages).toMatchObject({
      A: { stickman: 1 },
      B: { stickman: 3 },
    });
    expect(duel(begin({ A: { stickman: 0 } }), 0, 1).state.villages.B.stickman).toBe(2);
  });

  test('only another player with a stickman can be attacked', () => {
    const trial = begin({ B: { stickman: 0 } });
    for (const target of ['A', 'B', 'Z']) {
      expect(trial.refusal('A', { type: 'attack', target })).toBe('no-stickman');
    }
  });
});

describe('the end', () => {
  test('a player without a stickman still has their turn to build or win one', () => {
    const bare = () => begin({ A: { stickman: 0 } });
    expect(bare().act('A', build(PLANS.stickman)).state.out).toEqual([]);
    expect(duel(bare(), 5, 0).state.out).toEqual([]);
    expect(bare().act('A', rest).state.out).toEqual(['A']);
  });

  test('all the sticks of a player who is out go to the middle, and still number 30 a player', () => {
    const trial = begin({ A: { stickman: 0, sites: [['AB']], loose: 12 }, B: { stickman: 4 } });
    expect(trial.act('A', rest).state.middle).toBe(20);
    expect(everyStick(trial)).toBe(90);
  });

  test('the last one left wins, and those who lasted longer rank higher', () => {
    const trial = begin({ A: { stickman: 0 }, B: { stickman: 0 } });
    const { winners, standings } = trial.act('A', rest).act('B', rest).result;
    expect(winners).toEqual(['C']);
    expect(standings.map(({ seat, place }) => `${place} ${seat}`)).toEqual(['1 C', '2 B', '3 A']);
  });

  test('sticks part the places of those with as many stickmen', () => {
    const { standings } = begin({ A: { stickman: 3 }, B: { loose: 2 } }).end().result;
    expect(standings.map(({ seat, place }) => `${place} ${seat}`)).toEqual(['1 A', '2 C', '3 B']);
  });

  test('nobody wins if all are level and no duel was won', () => {
    expect(begin({ middle: 0, A: { loose: 14 } }).end().result.winners).toEqual([]);
  });

  const restFor = (trial, rounds) => {
    for (let turn = 0; turn < 3 * rounds; turn++) trial.act(trial.waitingOn[0], rest);
    return trial.result;
  };

  test('after 30 rounds the most stickmen wins, then the most sticks, and a tie is shared', () => {
    const trial = begin({ B: { stickman: 3, loose: 0 } });
    expect(restFor(trial, 29)).toBeNull();
    expect(restFor(trial, 1).winners).toEqual(['B']);
    expect(restFor(begin({ C: { tower: 1, loose: 8 } }), 30).winners).toEqual(['C']);
    expect(restFor(begin({ middle: 0 }), 30).winners).toEqual(['B', 'C']);
  });

  test('the limit can be 15 rounds, or none', () => {
    expect(restFor(begin({}, { rounds: 15 }), 15)).not.toBeNull();
    expect(restFor(begin({}, { rounds: 0 }), 31)).toBeNull();
  });

  test('rounds are still counted once the leader is out', () => {
    const trial = begin({ A: { stickman: 0 } })
      .act('A', rest)
      .act('B', rest)
      .act('C', rest);
    expect([trial.state.round, trial.waitingOn]).toEqual([2, ['B']]);
  });
});

describe('leaving', () => {
  const duelling = () => begin().act('A', { type: 'attack', target: 'B' }).act('A', bid(4));

  test('a defender who leaves is out, and the attacker keeps the action and the bid', () => {
    const trial = duelling().leave('B');
    expect(trial.state).toMatchObject({ out: ['B'], middle: 31, villages: { A: { loose: 13 } } });
    expect(trial.waitingOn).toEqual(['A']);
  });

  test('the turn passes from an attacker who leaves', () => {
    expect(duelling().leave('A').table.phase).toMatchObject({ name: 'turn', turn: { seat: 'B' } });
  });

  test('an auction goes on without a leaver, and without their bid', () => {
    const trial = new Trial(stickmen, { players: 3 }).act('A', bid(9)).act('B', bid(2));
    expect(trial.leave('A').act('C', bid(0)).state.leader).toBe('B');
    expect(auction([3, 3, 0]).leave('A').state.leader).toBe('B');
  });
});

test('when nobody is out, a player with no stickman plays on until the round limit', () => {
  const trial = begin({ A: { stickman: 0 } }, { stayIn: true, rounds: 6 });
  for (let turn = 0; turn < 17; turn++) trial.act('ABC'[turn % 3], rest);
  expect([trial.state.out, trial.result]).toEqual([[], null]);
  expect(trial.act('C', rest).result.standings.at(-1)).toMatchObject({ seat: 'A', place: 3 });
});

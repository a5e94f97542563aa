import { describe, expect, test } from 'vitest';
import rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { Trial } from '../../../src/testing/trial.ts';

/** A is Odd and B is Even. */
const begin = (options = {}) =>
  new Trial(rocks, { options, script: [0] }).act('A', { type: 'pick', parity: 'odd' });

const from = (A, B, options = {}) =>
  begin(options).arrange((state) => Object.assign(state, { pockets: { A, B }, pot: 24 - A - B }));

const lock = (count) => ({ type: 'lock', count }) as const;
const show = (trial, a, b) => trial.act('A', lock(a)).act('B', lock(b));

describe('the examples', () => {
  test('from 12–12, Odd shows 3 and Even 2: 14–10', () => {
    expect(show(begin(), 3, 2).state.pockets).toEqual({ A: 14, B: 10 });
  });

  test('both show 2, then Odd shows 4 and Even 1: Odd takes the 5 and Even the pot', () => {
    const trial = show(begin(), 2, 2);
    expect(trial.state).toMatchObject({ pockets: { A: 10, B: 10 }, pot: 4 });
    expect(show(trial, 4, 1).state).toMatchObject({ pockets: { A: 11, B: 13 }, pot: 0 });
    expect(trial.events.slice(-2)).toMatchObject([
      { type: 'taken', seat: 'A', stones: 5 },
      { type: 'pot-taken', seat: 'B', stones: 4 },
    ]);
  });

  test('of the 25 pairs of counts, 12 go to Odd, 8 to Even and 5 to the pot; all keep 24', () => {
    const tally = { A: 0, B: 0, pot: 0 };
    for (let pair = 0; pair < 25; pair++) {
      const { recent, pockets, pot } = show(begin(), pair % 5, Math.floor(pair / 5)).state;
      tally[recent[0].taker ?? 'pot']++;
      expect(pockets.A + pockets.B + pot).toBe(24);
    }
    expect(tally).toEqual({ A: 12, B: 8, pot: 5 });
  });
});

describe('the rules and rulings', () => {
  test('chance decides who picks a parity, and it holds for the whole game', () => {
    const trial = new Trial(rocks, { script: [1] });
    expect(trial.refusal('A', { type: 'pick', parity: 'odd' })).toBe('not-your-move');
    expect(trial.refusal('B', lock(1))).toBe('not-yet');
    trial.act('B', { type: 'pick', parity: 'even' });
    expect(show(trial, 1, 2).table.phase).toMatchObject({ odd: 'A' });
  });

  test('each rematch swaps the parities, but a new challenger means a new pick', () => {
    const second = new Trial(rocks, { memory: begin().memory });
    expect(second.table.phase).toMatchObject({ odd: 'B' });
    expect(new Trial(rocks, { memory: second.memory }).table.phase).toMatchObject({ odd: 'A' });
    expect(new Trial(rocks, { memory: { odd: 'A', even: 'C' } }).table.phase.name).toBe('picking');
  });

  test('a count is secret, and can be changed unseen until the other is in', () => {
    const trial = begin().act('A', lock(4));
    const seen = () => JSON.stringify([trial.table, trial.hand('B'), trial.events]);
    const before = seen();
    trial.act('A', lock(3));
    expect(seen()).toBe(before);
    trial.act('B', lock(2));
    expect(trial.events.slice(-3, -1)).toEqual([
      { type: 'counting' },
      { type: 'shown', shown: { A: 3, B: 2 } },
    ]);
  });

  test('equal counts again add to the pot', () => {
    expect(show(show(begin(), 2, 2), 3, 3).state.pot).toBe(10);
  });

  test('nobody shows more than they have, or more than 4', () => {
    expect(from(2, 22).refusal('A', lock(3))).toBe('not-that-many');
    expect(begin().refusal('A', lock(5))).toBe('malformed-action');
  });

  test('the player who has all the stones wins', () => {
    expect(show(from(22, 2), 1, 2).result.winners).toEqual(['A']);
  });

  test('after 30 rounds the fuller pocket wins, and equal pockets draw', () => {
    const playOut = (trial) => {
      for (let round = 1; round < 30; round++) show(trial, 0, 0);
      expect(trial.result).toBeNull();
      return show(trial, 0, 0).result;
    };
    expect(playOut(from(11, 13)).winners).toEqual(['B']);
    expect(playOut(begin()).winners).toEqual([]);
  });

  test('an empty pocket plays on while there is a pot, and shows nothing by itself', () => {
    const trial = show(from(2, 22), 2, 2);
    expect(trial.waitingOn).toEqual(['B']);
    expect(trial.act('B', lock(2)).state.pockets).toEqual({ A: 4, B: 20 });
  });

  test('all 24 stones in the pot is a draw', () => {
    expect(show(from(4, 4), 4, 4).result.winners).toEqual([]);
  });

  test('the pockets are public', () => {
    expect(show(begin(), 3, 2).table.pockets).toEqual({ A: 14, B: 10 });
  });

  test('to leave is to forfeit', () => {
    expect(from(20, 4).leave('A').result.winners).toEqual(['B']);
  });
});

describe('the options', () => {
  test('fair play swaps the parities every round', () => {
    const trial = show(begin({ fairPlay: true }), 3, 2);
    expect(show(trial, 3, 2).state.pockets).toEqual({ A: 11, B: 13 });
  });

  test('with fair play, nobody with stones shows nothing twice running', () => {
    const trial = show(begin({ fairPlay: true }), 0, 1);
    expect(trial.refusal('A', lock(0))).toBe('nothing-twice');
    expect(show(trial, 1, 2).refusal('A', lock(0))).toBeNull();
  });

  test('with fair play, an empty pocket still shows nothing', () => {
    const trial = from(0, 20, { fairPlay: true });
    expect(show(trial, 0, 0).hand('A')).toEqual({ locked: 0, counts: [0] });
  });

  test('the lobby recommends fair play', () => {
    expect(rocks.options.fairPlay.suggest()).toBe(true);
  });

  test('with no limit, play goes on past round 30', () => {
    const trial = begin({ rounds: 0 }).arrange((state) => (state.round = 30));
    expect(show(trial, 0, 0).state.round).toBe(31);
  });
});

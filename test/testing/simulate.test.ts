import { describe, expect, it } from 'vitest';
import { playMatches, simulate } from '../../src/testing/index.ts';
import guess from './guess.ts';

describe('a simulation', () => {
  it('gives the same figures for the same seed, and others for another', () => {
    const run = (seed) => simulate(guess, { players: 3, games: 50, seed });
    expect(run('one')).toEqual(run('one'));
    expect(run('one').wins).not.toEqual(run('two').wins);
    expect(run('one')).toMatchObject({ games: 50, finished: 50, actions: 50 * 3 * 4 });
  });

  it('deals the bots round the seats', () => {
    const [match] = playMatches(guess, { players: 3, games: 1, bots: ['good', 'random'] });
    expect(match!.bots).toEqual({ A: 'good', B: 'random', C: 'good' });
  });

  it('ends a game that has no end of its own once it is long enough', () => {
    const game = { ...guess, longEnough: (_, actions) => actions >= 3 };
    expect(simulate(game, { players: 2, games: 2 })).toMatchObject({ finished: 2, actions: 6 });
  });

  it('does not count a match that gets stuck as finished', () => {
    const stuck = { ...guess, waitingOn: () => [] };
    expect(simulate(stuck, { players: 2, games: 2 })).toMatchObject({ finished: 0, wins: [0, 0] });
  });
});

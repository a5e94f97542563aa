import { expect, test } from 'vitest';
import { withWords } from '../../../src/engine/index.ts';
import wordClock from '../../../src/games/word-clock/rules.ts';
import { simulate } from '../../../src/testing/index.ts';

await withWords(wordClock);

const play = (players, options = {}) =>
  simulate(wordClock, { players, options, games: 100, seed: 'tuning', bots: ['good'] }).stats;

test('seven full names come close to a full board, and ten fill it', () => {
  expect(play(7).hoursPerBoard).toBeGreaterThan(10);
  expect(play(10).fullBoards).toBeGreaterThan(0.9);
});

test('fewer than seven fill a board only as a small party', () => {
  expect(play(6).fullBoards).toBe(0);
  expect(play(2, { smallParty: true }).fullBoards).toBeGreaterThan(0.9);
});

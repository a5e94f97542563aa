import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Trial } from 'parlour-kit/testing';
import game from '../src/rules.ts';

test('only a number that nobody else picked scores', () => {
  const trial = new Trial(game, { players: 3 })
    .act('A', { type: 'pick', number: 5 })
    .act('B', { type: 'pick', number: 5 })
    .act('C', { type: 'pick', number: 2 });
  assert.deepEqual(trial.table.scores, { A: 0, B: 0, C: 2 });
});

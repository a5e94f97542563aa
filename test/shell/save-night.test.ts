import { expect, test } from 'vitest';
import { leftOutSentence, saveNight } from '../../components/shell/menu/save-night.ts';
import { sentence } from '../../src/language/sentence.ts';
import { WordedError } from '../../src/language/worded-error.ts';
import { listing as clock } from '../../src/games/word-clock/about.ts';

test('replays that a file had no room for are named by their games', () => {
  expect(leftOutSentence([], [clock])).toBe('');
  expect(leftOutSentence(['word-clock'], [clock])).toContain('no room for a replay of Word Clock.');
  expect(leftOutSentence(['word-clock', 'word-clock', 'gone'], [clock])).toContain(
    'no room for 3 replays of Word Clock and gone.',
  );
});

test('a night that cannot be saved to a file says why', async () => {
  const host = { exportNight: () => Promise.reject(new WordedError(sentence('It is too big.'))) };
  expect(await saveNight(host, [])).toEqual({
    saved: false,
    remark: 'The night couldn’t be saved to a file. It is too big.',
  });
});

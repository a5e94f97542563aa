import { expect, test } from 'vitest';
import { decoysFor, WORDS } from '../../../src/games/who-where/ideas.ts';
import IDEAS from '../../../src/games/who-where/words/en.json' with { type: 'json' };

await WORDS.fetch('en');

test('a storyteller is lent four decoys, and none is a word that they must hide', () => {
  IDEAS.who.forEach((who, nth) => {
    const where = IDEAS.where[nth];
    const decoys = decoysFor({ who: who.toUpperCase(), where }, 'en');
    expect(new Set(decoys).size).toBe(4);
    expect(decoys.slice(0, 2)).not.toContain(who);
    expect(decoys.slice(2)).not.toContain(where);
  });
});

import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { listings } from '../../src/games/index.ts';

const WAYS = { 'at its fullest table': [], 'by a newcomer': ['--first-time'] };

for (const { about } of listings) {
  for (const [way, flags] of Object.entries(WAYS)) {
    test(`${about.title}, played ${way} in the pseudo-language, has nothing clipped or untranslated`, async () => {
      const players = flags.length > 0 ? about.minPlayers : Math.min(about.maxPlayers, 12);
      const { stdout } = await promisify(execFile)(process.execPath, [
        ...['scripts/shots.js', about.id, '--blind', '--language', 'en-XA', ...flags],
        // What is played with is then in another script, and so is not taken for untranslated text.
        ...['--players', String(players), ...(about.wordLanguages ? ['--words', 'ar'] : [])],
      ]);
      expect(stdout).toMatch(/^Looked at [1-9]\d* moments/m);
      expect(stdout.split('\n').filter((line) => /does not fit|not translated/.test(line))).toEqual(
        [],
      );
    });
  }
}

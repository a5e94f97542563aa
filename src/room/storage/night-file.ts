import * as v from 'valibot';
import type { Listing } from '../../engine/about.ts';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import type { StoredKeepsake } from '../model/keeping/keepsakes.ts';
import { NIGHT_VERSION } from '../model/night.ts';
import { LIMITS } from '../protocol/limits.ts';
import { followingCopies, neededBy } from './carried-keepsakes.ts';
import { arrived, freshHex, LogBudget, portable, type Exported, type ReadLog } from './portable.ts';
import { KeepsakeSchema, LogEntrySchema, withNight } from './schemas.ts';
import type { SavedNight } from './nights.ts';
import type { Store } from './store.ts';
import { byteLength, parseBody, readFile, writeFile } from './stored-file.ts';
import { upgradeNightFile } from './version-1/night-file.ts';

const NIGHT_FILE = {
  format: 'parlour-night',
  version: NIGHT_VERSION,
  noun: 'night',
  mostBytes: LIMITS.fileBytes,
} as const;

const Body = withNight({
  kept: v.array(KeepsakeSchema),
  log: v.array(LogEntrySchema),
});

/** A night as a file, with the keepsakes that it needs. Throws a sentence if it would be too big to open. */
export async function nightFile(
  saved: SavedNight,
  keepsakes: readonly StoredKeepsake[],
  read: ReadLog,
): Promise<Exported> {
  const body = { ...portable(saved), kept: neededBy(saved.night, keepsakes), log: [] };
  const spare = NIGHT_FILE.mostBytes - byteLength(writeFile(NIGHT_FILE, body));
  if (spare < 0) {
    throw new WordedError(
      sentence(
        'This night is over the limit of {limit} MB for its own file. Use “Back up everything” on the home page.',
        { limit: LIMITS.fileBytes / 1e6 },
      ),
    );
  }
  const budget = new LogBudget(spare);
  const log = await budget.logsOf(saved, read);
  return { text: writeFile(NIGHT_FILE, { ...body, log }), leftOut: budget.leftOut };
}

/**
 * Takes a night from a file as a new one, and gives its id. Its keepsakes replace only earlier
 * revisions of themselves. Otherwise it throws a sentence that names the cause, and stores nothing.
 */
export async function importNight(
  text: string,
  store: Store,
  listings: readonly Listing[],
  random = freshHex,
): Promise<string> {
  const file = readFile(NIGHT_FILE, text);
  const stored = await store.keepsakes().catch(() => []);
  const { kept, log, ...night } =
    file.version === 1
      ? await upgradeNightFile(NIGHT_FILE, file.body, { listings, stored }, random)
      : parseBody(NIGHT_FILE, Body, file.body);
  if (!file.intact)
    throw new WordedError(sentence('This night is damaged: it has changed since it was saved.'));
  const saved = arrived(night, random);
  const options = followingCopies(saved.night.options, kept, stored);
  await store.add({ ...saved, night: { ...saved.night, options } }, { log, kept });
  return saved.night.id;
}

import * as v from 'valibot';
import { same } from '../../engine/json.ts';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import type { Pocket } from '../../platform/pocket.ts';
import { LIMITS } from '../protocol/limits.ts';
import { arrived, freshHex, LogBudget, portable, type Exported } from './portable.ts';
import { KeepsakeSchema, LogEntrySchema, PageSchema, PersonSchema } from './schemas.ts';
import { StoredGameSchema, withNight } from './schemas.ts';
import type { Restored, Store } from './store.ts';
import { byteLength, parseBody, readFile, writeFile } from './stored-file.ts';

const BACKUP_FILE = {
  format: 'parlour-backup',
  version: 1,
  noun: 'backup',
  mostBytes: LIMITS.backupBytes,
} as const;

const Body = v.object({
  nights: v.array(
    withNight({
      savedAt: v.number(),
      log: v.array(LogEntrySchema),
    }),
  ),
  kept: v.array(KeepsakeSchema),
  people: v.array(PersonSchema),
  hall: v.optional(v.array(PageSchema), []),
  games: v.optional(v.array(StoredGameSchema), []),
  /** By a pocket's prefix, what it held. */
  pocketed: v.optional(v.record(v.string(), v.record(v.string(), v.string())), {}),
});

/** Every night, keepsake, added game and person of this host, its hall of fame and all that is in `pockets`, as one file. */
export async function backUp(store: Store, pockets: readonly Pocket[] = []): Promise<Exported> {
  const [stored, kept, people, hall, games] = await Promise.all([
    store.allNights(),
    store.keepsakes(),
    store.people(),
    store.hall(),
    store.games(),
  ]);
  const pocketed = Object.fromEntries(
    pockets.map((pocket) => [
      pocket.prefix,
      Object.fromEntries(pocket.names().map((name) => [name, pocket.get(name)])),
    ]),
  );
  const bare = stored.map(({ saved, savedAt }) => ({ ...portable(saved), savedAt, log: [] }));
  const spare =
    BACKUP_FILE.mostBytes -
    byteLength(writeFile(BACKUP_FILE, { nights: bare, kept, people, hall, games, pocketed }));
  if (spare < 0)
    throw new WordedError(
      sentence(
        'A backup would be over the limit of {limit} MB. Delete some old nights or added games first.',
        { limit: LIMITS.backupBytes / 1e6 },
      ),
    );
  const budget = new LogBudget(spare);
  const nights = [];
  for (const { saved, savedAt } of stored) {
    const log = await budget.logsOf(saved, async (match, last = Infinity) =>
      (await store.log(saved.night.id, match)).filter(({ step }) => step <= last),
    );
    nights.push({ ...portable(saved), savedAt, log });
  }
  return {
    text: writeFile(BACKUP_FILE, { nights, kept, people, hall, games, pocketed }),
    leftOut: budget.leftOut,
  };
}

/** Adds whatever of a backup this host lacks. Otherwise it throws a sentence that names the cause, and adds nothing. */
export async function restore(
  text: string,
  store: Store,
  random = freshHex,
  pockets: readonly Pocket[] = [],
): Promise<Restored> {
  const file = readFile(BACKUP_FILE, text);
  const { nights, kept, people, hall, games, pocketed } = parseBody(BACKUP_FILE, Body, file.body);
  if (!file.intact)
    throw new WordedError(sentence('This backup is damaged: it has changed since it was saved.'));
  const here = (await store.allNights()).map(({ saved }) => portable(saved));
  const lacking = nights
    .filter((night) => !here.some((other) => same(other, portable(night))))
    .map(({ savedAt, log, ...night }) => ({ saved: arrived(night, random), savedAt, log }));
  const restored = await store
    .restore(lacking, kept, people, hall, games)
    .catch((cause: unknown) => {
      throw new WordedError(
        sentence('This browser’s storage would not take the backup. It may be full.'),
        {
          cause,
        },
      );
    });
  for (const pocket of pockets) {
    for (const [name, value] of Object.entries(pocketed[pocket.prefix] ?? {})) {
      if (pocket.get(name) !== undefined) continue;
      pocket.set(name, value);
      if (pocket.outlastsPage(name)) restored.keepsakes++;
    }
  }
  return restored;
}

import { same } from '../../engine/json.ts';
import { mergePages, pageOf, type Page } from '../model/club/page.ts';
import type { Night } from '../model/night.ts';
import type { Person } from '../model/people.ts';
import { parseAll, type Transaction } from './database.ts';

/**
 * The hall of fame in a database. A page is stored in parts, each with the matches that were new
 * when it was written. Each write merges inside its transaction, so tabs cannot race.
 */

export async function readPages(transaction: Transaction): Promise<Page[]> {
  return pagesOf(await transaction.list('values', ['hall']));
}

function pagesOf(parts: readonly string[]): Page[] {
  const pages = new Map<string, Page>();
  for (const part of parseAll<Page>(parts)) {
    const earlier = pages.get(part.id);
    pages.set(part.id, earlier ? mergePages(earlier, part) : part);
  }
  return [...pages.values()];
}

export async function writePage(transaction: Transaction, page: Page): Promise<void> {
  const key = ['hall', page.id];
  const parts = await transaction.list('values', key);
  const [stored] = pagesOf(parts);
  const whole = stored ? mergePages(stored, page) : page;
  if (whole.matches.length === 0 || same(whole, stored)) return;
  const matches = whole.matches.filter((match) => !stored?.matches.includes(match));
  transaction.put('values', [...key, parts.length], JSON.stringify({ ...whole, matches }));
}

/** Enters a night in the hall, and the names of any of its people whom this host has not met. */
export async function enterNight(transaction: Transaction, night: Night): Promise<void> {
  const page = pageOf(night);
  await writePage(transaction, page);
  const scorers = new Set(page.matches.flatMap(({ points }) => Object.keys(points)));
  await Promise.all(
    night.members.map(async ({ person: id, name, look }) => {
      if (id === null || !scorers.has(id) || (await transaction.get('people', [id]))) return;
      const person: Person = { id, name, look, phones: [], byName: true };
      transaction.put('people', [id], JSON.stringify(person));
    }),
  );
}

import { expect, test } from 'vitest';
import { listings } from '../../../src/games/index.ts';
import { weather } from './verdict.ts';

const EACH = Math.ceil(1000 / listings.length);

test.each(listings.map((listing) => [listing.about.title, listing]))(
  `%s loses, doubles and leaks nothing in ${EACH} stormy matches`,
  async (title, listing) => {
    const totals = await weather(listing, EACH, 80);
    console.log(title, JSON.stringify(totals));
    for (const count of Object.values(totals)) expect(count).toBeGreaterThan(EACH / 4);
  },
);

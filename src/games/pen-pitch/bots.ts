import type { Bots, Chance, Sight } from '../../engine/index.ts';
import { openTo, stillWaiting, uncast } from './casting.ts';
import { WORDS } from './inspiration.ts';
import { stepPrice } from './prices.ts';
import type { PenPitchAction } from './rules.ts';
import type { HandView, TableView } from './types.ts';

type ShopSight = Sight<TableView, HandView>;

/** Long enough for a seller to say something to a stand-in. */
const LISTENING_MS = 4000;

export function legal({ seat, table, awaited }: ShopSight): PenPitchAction[] {
  if (!awaited) return [];
  const { customers, casting, cents, wordLanguage = 'en' } = table;
  switch (table.phase) {
    case 'volunteering':
      return [false, true].map((me) => ({ type: 'answer', me }));
    case 'suggesting':
      return [
        { type: 'idea' },
        ...WORDS.in(wordLanguage)
          .traits.plain.slice(0, 6)
          .map((trait) => ({ type: 'suggest' as const, trait })),
      ];
    case 'claiming':
      return [null, ...customers.filter((other) => other !== seat)].map((author) => ({
        type: 'claim',
        author,
      }));
    case 'assigning':
      return uncast(customers, casting).flatMap((customer) =>
        openTo(customer, customers, casting).map((author) => ({
          type: 'assign' as const,
          customer,
          author,
        })),
      );
    default:
      if (seat !== table.seller) return [{ type: 'decline' }, { type: 'buy', cents, anyway: true }];
      return [
        ...customers.map((customer) => ({ type: 'approach' as const, customer })),
        { type: 'price', cents: stepPrice(cents, 'down') },
      ];
  }
}

function random(sight: ShopSight, chance: Chance): PenPitchAction | null {
  return sight.awaited ? chance.pick(legal(sight)) : null;
}

/** A polite stand-in: it contests nothing, and seldom buys before everybody has had a go. */
function good(sight: ShopSight, chance: Chance): PenPitchAction | null {
  const { seat, table, hand, awaited } = sight;
  if (!awaited) return null;
  if (table.phase === 'suggesting' && hand.idea) return { type: 'suggest', trait: hand.idea };
  if (table.phase !== 'pitching') return legal(sight)[0] ?? null;
  const waiting = stillWaiting(table, seat);
  if (seat === table.seller) {
    const unsold = table.customers.filter((customer) => table.yetToSell.includes(customer));
    const best = [waiting, unsold].find((seats) => seats.length > 0) ?? table.customers;
    return { type: 'approach', customer: chance.pick(best) };
  }
  const [early, late] = table.yetToSell.includes(seat) ? [0.25, 0.8] : [0, 0.3];
  const anyway = waiting.length > 0;
  if (!chance.happens(anyway ? early : late)) return { type: 'decline' };
  return { type: 'buy', cents: table.cents, anyway };
}

export const bots: Bots<TableView, HandView, PenPitchAction> = {
  random,
  good,
  pause: ({ table }) => (table.phase === 'pitching' ? LISTENING_MS : 1000),
};

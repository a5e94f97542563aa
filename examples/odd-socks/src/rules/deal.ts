import { must, range, type Chance, type Seat, type Table } from 'parlour-kit';
import { USUAL_FORM } from '../cards.ts';
import type { Card, State } from '../types.ts';
import { WORDS } from './content.ts';

/** Nothing comes up twice until its whole list has. */
function draw(count: number, all: readonly string[], seen: string[], chance: Chance): string[] {
  if (all.filter((one) => !seen.includes(one)).length < count) seen.length = 0;
  return range(1, count).map(() => {
    const drawn = chance.pick(all.filter((one) => !seen.includes(one)));
    seen.push(drawn);
    return drawn;
  });
}

/** Among four, two odd socks every time would leave nothing to wonder about. */
function oddSocksAmong(players: number, chance: Chance): number {
  if (players % 2 === 1) return 1;
  return players === 4 ? chance.pick([0, 2]) : 2;
}

/** The cards are mixed from as few words as will do, so that every one has near misses. */
export function deal(
  seen: State['seen'],
  { seats, chance, wordLanguage }: Pick<Table, 'seats' | 'chance' | 'wordLanguage'>,
): Record<Seat, Card> {
  const words = WORDS.in(wordLanguage);
  const form = words.card !== USUAL_FORM && { form: words.card };
  const pairs = (seats.length - oddSocksAmong(seats.length, chance)) / 2;
  const count = seats.length - pairs;
  const more = Math.ceil(Math.sqrt(count));
  const fewer = Math.ceil(count / more);
  const moreThings = chance.pick([true, false]);
  const things = draw(moreThings ? more : fewer, words.things, seen.things, chance);
  const doings = draw(moreThings ? fewer : more, words.doings, seen.doings, chance);
  const mixed = things.flatMap((thing) => doings.map((doing) => ({ thing, doing, ...form })));
  const cards = chance.shuffle(mixed).slice(0, count);
  const dealt = chance.shuffle([...cards, ...cards.slice(0, pairs)]);
  return Object.fromEntries(seats.map((seat, at) => [seat, { ...must(dealt[at]) }]));
}

import * as v from 'valibot';
import { featsOf, highestWins, mean, must, questions, ready } from '../../engine/index.ts';
import { refuse, rulebook, seatField, undecided, whole, words } from '../../engine/index.ts';
import { yetToAnswer, type ActionIn, type Seat } from '../../engine/index.ts';
import { MAX_ENTRY_LENGTH, newIdeas, pickedPack } from '../../packs/index.ts';
import { PEN_PITCH_PACKS } from './pack-kind.ts';
import { about } from './about.ts';
import { audience } from './audience.ts';
import { bots, legal } from './bots.ts';
import { openTo, stillWaiting, uncast } from './casting.ts';
import { traitIdea, WORDS } from './inspiration.ts';
import { MAX_CENTS } from './prices.ts';
import { advance, dropCustomer, isOver, newShop, nextToSell, openShop } from './sale.ts';
import { sell, talkTo, yetToSell } from './sale.ts';
import type { Event, HandView, Sale, State, TableView, Timer } from './types.ts';

const { action, timer, game } = rulebook<State, Event, Timer>();

const volunteer = questions<State, Event, Timer>((state, { seat }, table) =>
  openShop(state, seat, table),
);

const price = whole(1, MAX_CENTS);

const actions = {
  answer: volunteer.answer,

  idea: action(
    {},
    ({ shop, ideas, offered }, { seat }, table) => {
      if (!shop.customers.includes(seat)) return refuse('not-a-customer');
      if (shop.phase !== 'suggesting') return refuse('not-now');
      const others = table.seats.filter((other) => other !== seat);
      offered[seat] = traitIdea(
        ideas,
        others.map((other) => table.nameOf(other)),
        table,
      );
      table.remember(ideas.seen);
    },
    'anytime',
  ),

  suggest: action(
    { trait: words(MAX_ENTRY_LENGTH) },
    (state, { seat, trait }, table) => {
      if (!state.shop.customers.includes(seat)) return refuse('not-a-customer');
      if (state.shop.phase !== 'suggesting') return refuse('not-now');
      const isChange = state.traits[seat] !== undefined;
      state.traits[seat] = trait;
      if (isChange) return;
      table.announce({ type: 'suggested', seat });
      advance(state, table);
    },
    'open',
  ),

  claim: action(
    { author: v.nullable(seatField()) },
    (state, { seat, author }, table) => {
      const { shop } = state;
      if (!shop.customers.includes(seat)) return refuse('not-a-customer');
      if (shop.phase !== 'claiming') return refuse('not-now');
      if (author === seat) return refuse('your-own');
      if (author !== null && !shop.customers.includes(author)) return refuse('no-such-customer');
      shop.claims[seat] = author;
      table.announce({ type: 'claimed', seat, author });
      advance(state, table);
    },
    'open',
  ),

  assign: action(
    { customer: seatField(), author: seatField() },
    (state, { customer, author }, table) => {
      const { phase, customers, casting } = state.shop;
      if (phase !== 'assigning') return refuse('not-now');
      if (!uncast(customers, casting).includes(customer)) return refuse('no-such-customer');
      if (!openTo(customer, customers, casting).includes(author)) return refuse('dead-end');
      casting[customer] = author;
      table.announce({ type: 'assigned', seat: customer });
      advance(state, table);
    },
  ),

  approach: action(
    { customer: seatField() },
    (state, { seat, customer }, table) => {
      const { shop } = state;
      if (seat !== shop.seller) return refuse('not-the-seller');
      if (shop.phase !== 'pitching') return refuse('not-now');
      if (!shop.customers.includes(customer)) return refuse('no-such-customer');
      if (shop.talkingTo === customer) return;
      if (!shop.pitched.includes(customer)) shop.pitched.push(customer);
      talkTo(state, customer, table);
      table.announce({ type: 'approached', seller: seat, seat: customer });
    },
    'anytime',
  ),

  price: action(
    { cents: price },
    ({ shop }, { seat, cents }, table) => {
      if (seat !== shop.seller) return refuse('not-the-seller');
      if (shop.phase !== 'pitching') return refuse('not-now');
      shop.cents = cents;
      table.announce({ type: 'priced', cents });
    },
    'anytime',
  ),

  decline: action({}, (state, { seat }, table) => {
    if (seat !== state.shop.talkingTo) return refuse('not-now');
    talkTo(state, null, table);
    table.announce({ type: 'declined', seat });
  }),

  buy: action(
    { cents: price, anyway: v.boolean() },
    (state, { seat, cents, anyway }, table) => {
      const { shop } = state;
      if (!shop.customers.includes(seat)) return refuse('not-a-customer');
      if (shop.phase !== 'pitching') return refuse('not-now');
      if (cents !== shop.cents) return refuse('price-changed');
      if (!anyway && stillWaiting(shop, seat).length > 0) return refuse('others-waiting');
      sell(state, seat, table);
    },
    'anytime',
  ),
};

export type PenPitchAction = ActionIn<typeof actions>;

function presentedTraits({ shop, traits }: State): Record<Seat, string> {
  return Object.fromEntries(shop.presented.map((author) => [author, must(traits[author])]));
}

function tally(receipt: Sale[], side: 'seller' | 'buyer'): Record<Seat, number> {
  const pens: Record<Seat, number> = {};
  for (const sale of receipt) pens[sale[side]] = (pens[sale[side]] ?? 0) + 1;
  return pens;
}

export default game({
  ...about,
  fetchWords: WORDS.fetch,

  setup(table, { options: { pack, ...options }, memory, kept }) {
    const state: State = {
      ...options,
      shop: newShop(null, []),
      question: null,
      traits: {},
      characters: {},
      offered: {},
      ideas: newIdeas(pickedPack(kept, PEN_PITCH_PACKS, pack).trait ?? [], memory, table.chance),
      receipt: [],
    };
    volunteer.ask(state, table, 'first-seller', table.seats);
    return state;
  },

  actions,
  timers: {
    question: volunteer.timer,
    pitch: timer('limit', ({ shop }, table) => {
      shop.overtime = true;
      table.announce({ type: 'overtime', seller: must(shop.seller) });
    }),
  },
  beats: {
    opened: 1400,
    presented: ({ trait }) => (trait === null ? 350 : 1300),
    cast: 2200,
    sold: 4200,
    unmasked: 5000,
    closed: 1800,
  },

  leave(state, seat, table) {
    if (isOver(state, table)) return table.finish();
    volunteer.excuse(state, table, seat);
    if (state.shop.customers.includes(seat)) dropCustomer(state, seat, table);
    if (state.shop.seller !== seat) return;
    table.announce({ type: 'closed', seller: seat });
    openShop(state, must(nextToSell(state, seat, table)), table);
  },

  waitingOn({ shop, question, traits }) {
    if (question) return yetToAnswer(question);
    if (shop.phase === 'suggesting') return undecided(traits, shop.customers);
    if (shop.phase === 'claiming') return undecided(shop.claims, shop.customers);
    return [shop.talkingTo ?? must(shop.seller)];
  },

  tableView(state, { seats, wordLanguage }): TableView {
    const { shop, question, receipt, hidden } = state;
    return {
      ...shop,
      question,
      receipt,
      hidden,
      salesLeft: state.sales > 0 ? state.sales - receipt.length : null,
      ...(wordLanguage !== 'en' && { wordLanguage }),
      laps: state.secondTrait ? 2 : 1,
      ready: ready(state.traits, shop.customers),
      traits: hidden ? {} : presentedTraits(state),
      characters: hidden && shop.phase !== 'sold' ? {} : state.characters,
      yetToSell: yetToSell(state, seats),
    };
  },

  handView: (state, seat): HandView => ({
    idea: state.offered[seat] ?? null,
    suggested: state.traits[seat] ?? null,
    traits: state.shop.customers.includes(seat) ? presentedTraits(state) : {},
    character: state.characters[seat] ?? [],
  }),

  scorable: ({ receipt }) => receipt.length > 0,
  result: ({ receipt }, circle) => ({
    ...highestWins({ ...circle.each(() => 0), ...tally(receipt, 'seller') }),
    winners: [],
    feats: featsOf('pens-bought', tally(receipt, 'buyer')),
  }),

  audience,
  bots,
  legal,
  thinkingTime({ seat, table }) {
    if (table.phase === 'suggesting') return 15_000;
    // A customer answers once they have heard the pitch.
    return table.talkingTo === seat ? 30_000 : undefined;
  },
  invariants: ({ shop: { seller, customers, casting, phase, lap }, characters }) => ({
    'the seller is no customer': seller === null || !customers.includes(seller),
    'nobody plays their own trait': customers.every((seat) => casting[seat] !== seat),
    'no trait is played twice':
      new Set(Object.values(casting)).size === Object.keys(casting).length,
    'a character has a trait for each lap':
      phase !== 'pitching' || customers.every((seat) => characters[seat]?.length === lap),
  }),
  secrets: {
    // Customers learn a trait as it is presented. In the hidden variant nobody else does.
    trait: {
      revealedBy: ['sold'],
      vary({ shop, traits, characters, hidden }, chance) {
        const author = shop.customers.find((seat) => traits[seat] !== undefined);
        const player = shop.customers.find((seat) => characters[seat] !== undefined);
        if (!hidden || (author ?? player) === undefined) return null;
        if (author) traits[author] = `variant ${chance.die(1000)}`;
        if (player) must(characters[player])[0] = `variant ${chance.die(1000)}`;
        return shop.customers;
      },
    },
    suggestion: { chosenBy: 'suggest', revealedBy: ['presented'] },
  },
  stats: (matches) => ({ salesPerGame: mean(matches.map(({ state }) => state.receipt.length)) }),

  version: 3,
  // Version 2 changed only the rules. Version 3 added an option.
  migrate: (saved) => ({ ...(saved as State), sales: 0 }),
});

import { drawCards, highestWins, newDeck, range, refuse, removeCard } from '../src/engine/index.ts';
import { must, rulebook, whole, type Deck, type Listing, type Seat } from '../src/engine/index.ts';

/** The game that both kits play: 60 cards, hidden hands of four, play one and draw one, for ever. */

export const PLAYERS = 12;

interface State {
  deck: Deck<number>;
  hands: Record<Seat, number[]>;
  turn: Seat;
}

const { action, game } = rulebook<State, { type: 'played'; seat: Seat; card: number }>();

export const cards = game({
  id: 'cards',
  title: 'Cards',
  minPlayers: 2,
  maxPlayers: PLAYERS,
  setup(table) {
    const deck = newDeck(range(0, 59), table.chance);
    const hands = table.each(() => drawCards(deck, 4, table.chance));
    return { deck, hands, turn: must(table.seats[0]) };
  },
  actions: {
    play: action({ card: whole(0, 59) }, (state, { seat, card }, table) => {
      const hand = must(state.hands[seat]);
      if (!removeCard(hand, card)) return refuse('not-your-card');
      state.deck.discards.push(card);
      hand.push(...drawCards(state.deck, 1, table.chance));
      state.turn = must(table.after(seat));
      table.announce({ type: 'played', seat, card });
    }),
  },
  waitingOn: ({ turn }) => [turn],
  tableView: ({ deck }) => ({ pile: deck.pile.length, discards: deck.discards }),
  handView: ({ hands }, seat) => must(hands[seat]),
  result: (_, circle) => highestWins(circle.each(() => 0)),
  bots: { random: () => null, good: () => null },
});

export const listing: Listing = { about: cards, load: async () => cards };

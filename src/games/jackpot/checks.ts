import { highest, mean, share, sum } from '../../engine/index.ts';
import type { Circle, Played, Secret } from '../../engine/index.ts';
import { CARDS } from './cards.ts';
import { CHIPS_PER_COLOUR, COLOURS, JACKPOT, POSITIONS } from './floor.ts';
import { HAND_SIZE } from './turn.ts';
import type { Event, State } from './types.ts';

export const STARS = 21;

export function invariants(state: State, circle: Circle): Record<string, boolean> {
  const { floor, places, deck, hands, votes, lap } = state;
  const holders = [...floor.chips, floor.pool];
  const voted = votes.map(({ card }) => card);
  const cards = [...deck.pile, ...deck.discards, ...Object.values(hands).flat(), ...voted];
  const seated = places.flatMap(({ seat }) => seat ?? []);
  const stars = [state.bank, ...places.map((place) => place.stars)];
  return {
    'each colour totals 10': COLOURS.every(
      (colour) => sum(holders.map((chips) => chips[colour])) === CHIPS_PER_COLOUR,
    ),
    'nobody owes chips': holders.every((chips) => COLOURS.every((colour) => chips[colour] >= 0)),
    'red chips come in pairs': holders.every(({ red }) => red % 2 === 0),
    'each card is in one place':
      cards.length === CARDS.length && new Set(cards).size === cards.length,
    'no hand is over five': Object.values(hands).every((hand) => hand.length <= HAND_SIZE),
    'there are 21 Stars': sum(stars) === STARS && stars.every((count) => count >= 0),
    'the marker is on the track': floor.marker >= 1 && floor.marker <= JACKPOT,
    'everybody has one position': seated.sort().join() === [...circle.seats].sort().join(),
    'no position plays twice in a lap': new Set(lap).size === lap.length,
  };
}

const CARDS_SHOW = { played: ['card', 'way'], 'vote-turned': ['colour'] } as const;

export const secrets: Record<string, Secret<State, Event>> = {
  // The card that a voter kept goes back into the deck if they leave, and somebody may draw it.
  vote: { chosenBy: 'vote', revealedBy: { ...CARDS_SHOW, drew: ['cards'] } },
  hand: {
    revealedBy: CARDS_SHOW,
    sharedBy: ['drew'],
    vary({ hands, deck }, chance, { seats }) {
      if (seats.length === 0 || deck.pile.length === 0) return null;
      const seat = chance.pick(seats);
      const hand = hands[seat] ?? [];
      // The bottom of the deck, which nobody is about to draw.
      if (hand.length > 0) hand.push(...deck.pile.splice(0, 1, ...hand.splice(0, 1)));
      return [seat];
    },
  },
  deck: {
    revealedBy: CARDS_SHOW,
    sharedBy: ['drew'],
    vary({ deck }, chance) {
      deck.pile = chance.shuffle(deck.pile);
      return [];
    },
  },
};

export function stats(matches: Played<State, Event>[]): Record<string, number> {
  const events = matches.flatMap((match) => match.events);
  const turns = events.flatMap((event) => (event.type === 'jackpot' ? [event.turns] : []));
  const count = (type: Event['type']): number => events.filter((e) => e.type === type).length;
  const winning = matches.map(({ state }) =>
    highest(POSITIONS, (position) => state.places[position]?.stars ?? 0),
  );
  return {
    turnsPerRound: mean(turns),
    roundsOf10To20Turns: share(turns, (length) => length >= 10 && length <= 20),
    roundsWithAStar: count('star-gained') / Math.max(1, turns.length),
    roundsWithAStarLost: count('star-lost') / Math.max(1, turns.length),
    roundsPerGame: turns.length / Math.max(1, matches.length),
    bestPositionWins: Math.max(
      ...POSITIONS.map((position) => share(winning, (won) => won.includes(position))),
    ),
    houseWins: share(matches, ({ result }) => result.winners.length === 0),
  };
}

import { CARDS } from '../../../src/games/jackpot/cards.ts';
import { COLOURS, tally } from '../../../src/games/jackpot/floor.ts';
import jackpot from '../../../src/games/jackpot/rules.ts';
import { Trial } from '../../../src/testing/trial.ts';

export const card = (name) => CARDS.findIndex((one) => one.name === name);

/** With five players, A to E are at positions 0 to 4. With two, A is at 0 and B at 2. */
export const begin = (players = 5, options = {}) => new Trial(jackpot, { players, options });

/** A floor with these chips at the first positions, and all the rest in the pool. */
export function floorOf(held, marker = 1) {
  const chips = [0, 1, 2, 3, 4].map((at) => tally((colour) => held[at]?.[colour] ?? 0));
  const pool = tally((colour) => chips.reduce((left, some) => left - some[colour], 10));
  return { chips, pool, marker };
}

export const votesOf = (counts) => tally((colour) => counts[colour] ?? 0);

/** Puts a card at `index` of a hand or the deck, and what was there wherever the card was. */
function plant(state, id, cards, index) {
  const holder = [state.deck.pile, ...Object.values(state.hands)].find((some) => some.includes(id));
  holder[holder.indexOf(id)] = cards[index];
  cards[index] = id;
}

export const give = (trial, seat, name) =>
  trial.arrange((state) => plant(state, card(name), state.hands[seat], 0));

export const stack = (trial, name) =>
  trial.arrange((state) => plant(state, card(name), state.deck.pile, state.deck.pile.length - 1));

export const play = (trial, seat, name, way = 0, target = null) =>
  give(trial, seat, name).act(seat, { type: 'play', card: card(name), choice: { way, target } });

export const vote = (trial, seat) =>
  trial.act(seat, { type: 'vote', card: trial.hand(seat).cards[0] });

/** Ends the round of a full table on A's turn, with exactly these chips, votes and Stars. */
export function score(held, counts, stars = [1, 1, 1, 1, 1], options = {}) {
  const trial = play(begin(5, options), 'A', 'Penny Slots');
  trial.arrange((state) => {
    state.floor = floorOf(held, 13);
    state.places.forEach((place, at) => (place.stars = stars[at]));
    const [last, ...earlier] = COLOURS.flatMap((colour) =>
      Array(counts[colour] ?? 0).fill(CARDS.findIndex((one) => one.colour === colour)),
    );
    state.votes = earlier.map((id) => ({ card: id, seat: null }));
    state.hands.A[0] = last;
  });
  return vote(trial, 'A');
}

export const starsOf = (trial) => trial.table.places.map(({ stars }) => stars);
export const seatsOf = (trial) => trial.table.places.map(({ seat }) => seat);
export const eventsOf = (trial, type) => trial.events.filter((event) => event.type === type);

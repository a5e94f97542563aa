import { msg } from '../../../src/engine/index.ts';
import { JACKPOT } from '../../../src/games/jackpot/floor.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import type { Commentary } from '../../kit/index.ts';
import { colourName } from './colours.ts';

const lines = {
  intro: [
    msg('Jackpot. No clocks, no windows, and frankly too many other lamps.'),
    msg('Welcome to Jackpot, where you collect people and vote on which ones count.'),
    msg('It’s Jackpot. Smile at the guests, and steal everybody else’s.'),
  ],
  stampede: [
    msg('{count} guests on the move. Somebody must have said “free buffet”.'),
    msg('There go {count} of them. Loyal as pigeons.'),
    msg('{count} guests change tables, and not one finishes their drink.'),
    msg('A stampede of {count}. That carpet has seen some things.'),
  ],
  heads: [
    msg('Heads! Tell everybody it was a system.'),
    msg('It pays off. This is how it starts, you know.'),
  ],
  tails: [
    msg('Tails. And out they go, with the little soaps.'),
    msg('Tails. It seemed such a sound investment, the coin.'),
  ],
  jackpot: [
    msg('Jackpot! Now we find out who has been nodding and voting otherwise.'),
    msg('Turn up the votes. Friendships may go down as well as up.'),
    msg('That’s the round. Hands off the guests, please.'),
  ],
  star: [
    // Translators: in Jackpot's lines, {text} is the name of a colour.
    msg('A Star for {name}, who liked {text} before it was fashionable.'),
    msg('{name} gets the Star. Put it on the fridge.'),
    msg('The vote says {text}, and {name} just happens to have a roomful.'),
    msg('{name} gains a Star, and is trying to look surprised.'),
  ],
  houseStar: [
    msg('The house takes a Star. It doesn’t even have anywhere to pin it.'),
    msg('A Star for an empty chair. Do have a think about that.'),
  ],
  tie: [
    msg('A tie, so nobody gets the Star. The management thanks you for your custom.'),
    msg('All that scheming, and it cancels out. Democracy!'),
  ],
  starLost: [
    msg('{name} loses a Star. Nobody is wearing {text} this season.'),
    msg('{name} threw a splendid party for entirely the wrong people.'),
    msg('They’ve come to unscrew one of {name}’s Stars. Look away.'),
  ],
  lead: [msg('{name} has the most Stars. Expect to be robbed very politely.')],
  comeback: [msg('{name} was down to the bus fare, and now runs the place.')],
  matchPoint: [
    msg('{name} needs one more Star. Do look at what {name} is collecting.'),
    msg('One Star to go for {name}. Vote with your conscience, or better still with spite.'),
  ],
  win: [
    msg('{name} wins. Leave now, while it’s still a happy story.'),
    msg('{name} breaks the bank, and tips the lamp. No? Worth a try.'),
  ],
  noWinner: [
    msg('The house wins. It’s in the small print, and the large print.'),
    msg('The house wins. As part of the house, I’d like to say: thank you.'),
  ],
};

const commentary: Commentary<typeof jackpot, keyof typeof lines> = {
  lines,
  calls: {
    resolved({ transfers }) {
      const count = transfers.reduce((guests, transfer) => guests + transfer.count, 0);
      return count >= 4 ? { say: 'stampede', count } : null;
    },
    flipped: ({ coin }) => ({ say: coin }),
    jackpot: ({ why }) => (why === 'marker' ? { say: 'jackpot' } : null),
    'star-gained': ({ by, colour }) => ({
      say: by.seat ? 'star' : 'houseStar',
      name: by.seat,
      text: colourName(colour),
    }),
    'no-star': () => ({ say: 'tie' }),
    'star-lost': ({ by, colour }) =>
      by.seat ? { say: 'starLost', name: by.seat, text: colourName(colour) } : null,
  },
  scores: ({ places }) =>
    Object.fromEntries(places.flatMap(({ seat, stars }) => (seat ? [[seat, stars]] : []))),
  farBehind: 2,
  matchPoint: ({ places, goal }) =>
    places.flatMap(({ seat, stars }) => (seat && stars > 0 && stars === goal - 1 ? [seat] : [])),
  progress: ({ floor }) => floor.marker / JACKPOT,
};

export default commentary;

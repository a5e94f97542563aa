import { dollars } from '../../../src/games/pen-pitch/prices.ts';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import { countOf, gameUi, listOf, type NameOf } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';

function castList(characters: Record<string, string[]>, verb: string, name: NameOf): string {
  return Object.entries(characters)
    .map(([seat, traits]) => `${name(seat)} ${verb} ${listOf(traits)}.`)
    .join(' ');
}

export default gameUi<typeof penPitch>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./receipt.ts'),
  lesson: () => import('./lesson.ts'),
  peak: { screen: () => import('./peak.ts'), buildUp: { sold: 0.35 } },
  upNext: ({ phase, seller }) => (phase === 'suggesting' || phase === 'claiming' ? seller : null),
  keepsakes: () => import('./packs.ts'),
  howTo,
  rules,
  recap: ({ seller }, name) =>
    `${seller ? name(seller) : 'Somebody'} has to sell a pen to customers who are all acting a part. You will be one of them.`,
  playAlong: {
    pitch: { question: () => 'Which pitch is the best? Pick the customer that it will win over.' },
  },

  narrate: {
    opened: ({ seller }, name) => `${name(seller)} has the pen. Customers, send in a trait.`,
    suggested: ({ seat }, name) => `${name(seat)} has sent a trait.`,
    presented: ({ seat, trait }, name) =>
      `${name(seat)} suggests ${trait === null ? 'something secret' : `“${trait}”`}.`,
    claimed: ({ seat, author }, name) =>
      `${name(seat)} ${author ? `claims the trait from ${name(author)}` : 'will play anything'}.`,
    disputed: ({ seller, among }, name) => `${name(seller)} must cast ${listOf(among.map(name))}.`,
    assigned: ({ seat }, name) => `${name(seat)} has been given a trait.`,
    cast: ({ characters, again }, name) =>
      `${castList(characters, 'is', name) || 'The customers have their secret parts.'} ${again ? 'Now a second trait.' : 'The shop is open!'}`,
    approached: ({ seller, seat }, name) => `${name(seller)} turns to ${name(seat)}.`,
    declined: ({ seat }, name) => `${name(seat)} is not buying yet.`,
    priced: ({ cents }) => `The pen is now ${dollars(cents)}.`,
    overtime: ({ seller }, name) => `Time to try another customer, ${name(seller)}?`,
    sold: ({ buyer, character, cents }, name) =>
      `Sold to ${name(buyer)} (${listOf(character)}) for ${dollars(cents)}!`,
    unmasked: ({ characters }, name) => castList(characters, 'was', name),
    closed: ({ seller }, name) => `${name(seller)} has left the shop.`,
  },
  sounds: {
    opened: 'bell',
    suggested: 'ready',
    presented: 'card',
    claimed: 'tap',
    disputed: 'turn',
    assigned: 'card',
    cast: 'magic',
    approached: 'step',
    declined: 'bad',
    priced: 'coin',
    overtime: 'bell',
    sold: 'till',
    unmasked: 'reveal',
  },
  refusals: {
    'not-asked': 'That question is not for you.',
    'not-now': 'The sale has moved on.',
    'not-a-customer': 'Only this sale’s customers can do that.',
    'not-the-seller': 'Only the seller can do that.',
    'no-such-customer': 'That customer is no longer waiting.',
    'your-own': 'Nobody plays their own trait.',
    'dead-end': 'That would leave somebody with their own trait.',
    'price-changed': 'The price has just changed. Have another look.',
    'others-waiting': 'Give the others a go first?',
  },
  score: (pens) => `${countOf(pens, 'pen')} sold`,
  quotes: {
    sold: ({ seller, character, cents }) => [
      { seat: seller, feat: 'best-pitch', count: cents, text: listOf(character) },
    ],
  },
  awards: {
    'best-pitch': {
      title: 'A pitch to remember',
      line: (cents) => `Talked that customer into a pen, for ${dollars(cents)}`,
    },
    'pens-bought': { title: 'Soft touch', line: (count) => `Bought ${countOf(count, 'pen')}` },
  },
});

import { msg } from '../../../src/engine/index.ts';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';

/** A sentence for each customer. */
function castList(
  characters: Record<string, string[]>,
  say: (seat: string, traits: string[]) => string,
): string {
  return Object.entries(characters)
    .map(([seat, traits]) => say(seat, traits))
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
  get howTo() {
    return howTo();
  },
  rules,
  recap: ({ seller }, name) =>
    seller
      ? t(
          '{seller} has to sell a pen to customers who are all acting a part. You will be one of them.',
          { seller: name(seller) },
        )
      : t(
          'Somebody has to sell a pen to customers who are all acting a part. You will be one of them.',
        ),
  playAlong: {
    pitch: {
      question: () => t('Which pitch is the best? Pick the customer that it will win over.'),
    },
  },

  narrate: {
    opened: ({ seller }, name) =>
      t('{seller} has the pen. Customers, send in a trait.', { seller: name(seller) }),
    suggested: ({ seat }, name) => t('{name} has sent a trait.', { name: name(seat) }),
    presented: ({ seat, trait }, name) =>
      trait === null
        ? t('{name} suggests something secret.', { name: name(seat) })
        : t('{name} suggests “{trait}”.', { name: name(seat), trait }),
    claimed: ({ seat, author }, name) =>
      author
        ? t('{name} claims the trait from {author}.', { name: name(seat), author: name(author) })
        : t('{name} will play anything.', { name: name(seat) }),
    disputed: ({ seller, among }, name) =>
      t('{seller} must cast {names}.', { seller: name(seller), names: among.map(name) }),
    assigned: ({ seat }, name) => t('{name} has been given a trait.', { name: name(seat) }),
    cast({ characters, again }, name) {
      // Translators: {traits} are whatever players typed, such as "sleepy" or "a pirate". A colon may serve for the verb.
      const parts = castList(characters, (seat, traits) =>
        t('{name} is {traits}.', { name: name(seat), traits }),
      );
      const next = again ? t('Now a second trait.') : t('The shop is open!');
      return `${parts || t('The customers have their secret parts.')} ${next}`;
    },
    approached: ({ seller, seat }, name) =>
      t('{seller} turns to {name}.', { seller: name(seller), name: name(seat) }),
    declined: ({ seat }, name) => t('{name} is not buying yet.', { name: name(seat) }),
    priced: ({ cents }) => t('The pen is now {price}.', { price: dollars(cents) }),
    overtime: ({ seller }, name) =>
      t('Time to try another customer, {seller}?', { seller: name(seller) }),
    sold: ({ buyer, character, cents }, name) =>
      t('Sold to {buyer} ({traits}) for {price}!', {
        buyer: name(buyer),
        traits: character,
        price: dollars(cents),
      }),
    unmasked: ({ characters }, name) =>
      castList(characters, (seat, traits) =>
        t('{name} was {traits}.', { name: name(seat), traits }),
      ),
    closed: ({ seller }, name) => t('{seller} has left the shop.', { seller: name(seller) }),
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
    'not-asked': msg('That question is not for you.'),
    'not-now': msg('The sale has moved on.'),
    'not-a-customer': msg('Only this sale’s customers can do that.'),
    'not-the-seller': msg('Only the seller can do that.'),
    'no-such-customer': msg('That customer is no longer waiting.'),
    'your-own': msg('Nobody plays their own trait.'),
    'dead-end': msg('That would leave somebody with their own trait.'),
    'price-changed': msg('The price has just changed. Have another look.'),
    'others-waiting': msg('Give the others a go first?'),
  },
  score: (pens) => t('{pens, plural, one {# pen} other {# pens}} sold', { pens }),
  quotes: {
    sold: ({ seller, character, cents }) => [
      { seat: seller, feat: 'best-pitch', count: cents, text: character.join(' · ') },
    ],
  },
  awards: {
    'best-pitch': {
      title: msg('A pitch to remember'),
      line: (cents) => t('Talked that customer into a pen, for {price}', { price: dollars(cents) }),
    },
    'pens-bought': {
      title: msg('Soft touch'),
      line: (count) => t('Bought {count, plural, one {# pen} other {# pens}}', { count }),
    },
  },
});

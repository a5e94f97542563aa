import { msg } from '../../../src/engine/index.ts';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import { lesson } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';

export default lesson<typeof penPitch>({
  example: {
    players: 4,
    steps: [
      {
        skip: (demo) => demo.act('A', { type: 'answer', me: true }),
        phone: 'B',
        at: 'parlour-word-form',
        say: msg(
          'A game for laughs: nobody wins. Fox has a pen to sell. The rest are customers, and each types a funny part for another to act.',
        ),
      },
      {
        play(demo) {
          demo.act('B', { type: 'suggest', trait: msg('a pirate') });
          demo.act('C', { type: 'suggest', trait: msg('very sleepy') });
          demo.act('D', { type: 'suggest', trait: msg('from Mars') });
        },
        phone: 'B',
        at: '.choices',
        say: msg(
          'Each customer picks a part to play, but never their own. Owl picks “very sleepy”.',
        ),
      },
      {
        play(demo) {
          demo.act('B', { type: 'claim', author: 'C' });
          demo.act('C', { type: 'claim', author: 'D' });
          demo.act('D', { type: 'claim', author: 'B' });
          demo.act('A', { type: 'approach', customer: 'B' });
        },
        phone: 'A',
        say: msg(
          'Now it is all talk. Fox taps Owl, and says, “This pen doubles as a pillow!” Owl yawns back, in character.',
        ),
      },
      {
        play: (demo) => demo.act('A', { type: 'price', cents: 500 }),
        phone: 'B',
        at: 'footer .primary',
        say: msg(
          'Fox can try every customer, and change the price. Whoever is won over taps Buy. The money is pretend.',
        ),
      },
      {
        play: (demo) => demo.act('B', { type: 'buy', cents: 500, anyway: true }),
        hold: 'sold',
        say: ({ options: { sales } }) =>
          sales
            ? t(
                'Sold! Somebody else sells next, usually the buyer, and everybody gets a new part. The game ends after {sales, number} sales.',
                { sales: Number(sales) },
              )
            : t(
                'Sold! Somebody else sells next, usually the buyer, and everybody gets a new part. The game ends when all have sold a pen.',
              ),
      },
    ],
  },

  // Translators: these three are parts that the customers of the worked turn type for each other.
  samples: [msg('a pirate'), msg('very sleepy'), msg('from Mars')],

  turn: ({ table }) =>
    `${table.receipt.length} ${table.phase === 'volunteering' || table.phase === 'suggesting'}`,

  coach({ table, hand, seat, awaited, name }) {
    const selling = seat === table.seller;
    switch (table.phase) {
      case 'volunteering':
        return [
          awaited && {
            at: 'footer',
            say: t(
              'The seller does most of the talking. If you would rather see it done first, tap “Not me”.',
            ),
          },
        ];
      case 'suggesting':
        return [
          selling && {
            at: '.pen',
            say: t(
              'You are the seller. While the customers invent their parts, think what makes this pen so special.',
            ),
          },
          awaited && {
            at: '.field',
            say: t(
              'Type a kind of customer who would be funny to watch, or ask for an idea. Then send it.',
            ),
          },
        ];
      case 'claiming':
        return [
          awaited && {
            id: 'claim',
            at: '.choices',
            say: t(
              'Tap a part to act. Odd words mean whatever you like. If two want the same part, it is settled for you.',
            ),
          },
        ];
      case 'assigning':
        return [
          awaited && {
            id: 'assign',
            at: '.choices',
            say: t(
              'Not everybody could have their pick, so you choose. Tap whichever would be funniest.',
            ),
          },
        ];
      default:
        return [
          selling &&
            !table.talkingTo && {
              at: '.choices',
              say: t('Tap a customer, and tell them aloud why somebody like them needs this pen.'),
            },
          selling && {
            at: 'pen-pitch-price',
            say: t('Keep talking! Change the price to tempt them, or tap another customer.'),
          },
          table.talkingTo === seat && {
            id: 'answer',
            at: 'footer',
            say: t(
              'Answer {seller} aloud, in character. Buy only if you are won over: it ends the sale.',
              { seller: name(table.seller ?? '') },
            ),
          },
          hand.character.length > 0 && {
            at: '.look',
            say: t(
              'This is your part. While you wait, find a voice for it, and a reason not to want a pen.',
            ),
          },
        ];
    }
  },

  advise(action, { table, name }) {
    switch (action.type) {
      case 'answer':
        return action.me
          ? { move: t('Sell first.') }
          : { move: t('Let somebody else sell first.'), why: t('You can see how it is done.') };
      case 'idea':
        return {
          move: t('Ask for an idea.'),
          why: t('You can change it before you send it.'),
          at: 'form [type=button]',
        };
      case 'suggest':
        return {
          move: t('Send “{trait}”.', { trait: action.trait }),
          why: t('Somebody else has to act it.'),
        };
      case 'claim':
        return {
          move: t('Offer to play anything.'),
          why: t('You get whichever part is left over.'),
        };
      case 'assign':
        return {
          move: t('Have {name} play “{trait}”.', {
            name: name(action.customer),
            trait: table.traits[action.author] ?? '',
          }),
          why: t('Any of these will work.'),
        };
      case 'approach':
        return {
          move: t('Talk to {name}.', { name: name(action.customer) }),
          why: table.pitched.includes(action.customer)
            ? t('Asking twice often makes the sale.')
            : t('They have not heard your pitch yet.'),
        };
      case 'price':
        return { move: t('Ask {price} for it.', { price: dollars(action.cents) }) };
      case 'decline':
        return { move: t('Say “Not yet, thanks”.'), why: t('Make the seller work for it.') };
      case 'buy':
        return { move: t('Buy the pen.'), why: t('That ends this sale, and moves the pen on.') };
    }
  },
});

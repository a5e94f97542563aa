import { msg } from 'parlour-kit';
import { gameUi } from 'parlour-kit/kit';
import { cardText } from '../cards.ts';
import type oddSocks from '../rules.ts';
import { t } from '../messages.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { WASHES } from './words.ts';

export default gameUi<typeof oddSocks>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  peak: { screen: () => import('./peak.ts'), buildUp: { 'odd-socks': 0.3 } },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  lesson: () => import('./lesson.ts'),
  // While drawing, the button would take room from the paper, and a bot has nothing to offer.
  mayMove: ({ table, awaited }) => awaited && table.phase === 'picking',
  howTo,
  get rules() {
    return rules();
  },
  recap: () =>
    t(
      'Everybody draws a secret card, and then looks for whoever drew the same. You are in from the next wash.',
    ),
  playAlong: {
    odd: {
      question: () => t('Whose picture has no pair?'),
      choices: { nobody: msg('They all have one') },
    },
  },

  narrate: {
    dealt: ({ number, wash }) =>
      `${t('Wash {number}: {title}.', { number, title: t.of(WASHES[wash].title) })} ${t.of(WASHES[wash].line)}`,
    done: ({ seat }, name) => t('{name} has finished a masterpiece.', { name: name(seat) }),
    pegged: () => t('Pens down! Find the picture that matches your card.'),
    picked: ({ seat }, name) => t('{name} has picked.', { name: name(seat) }),
    'odd-socks': ({ socks }, name) =>
      socks
        .map(({ seat, card, right }) => {
          const sock = { name: name(seat), card: cardText(card) };
          // Translators: {card} is in the language that the game is played in, and is not declined: put it in quotes, or after a colon.
          return right
            ? t('{name} alone drew {card}, and knew it.', sock)
            : t('{name} alone drew {card}, and had no idea.', sock);
        })
        .join(' ') || t('There was no odd sock this time.'),
    paired({ socks: [one, other] }, name) {
      const pair = { name: name(one.seat), other: name(other.seat), card: cardText(one.card) };
      const finder = name((one.right ? one : other).seat);
      if (one.right !== other.right)
        return t('{name} and {other} drew {card}. Only {finder} saw it.', { ...pair, finder });
      return one.right
        ? t('{name} and {other} drew {card}, and found each other.', pair)
        : t('{name} and {other} drew {card}, and neither saw it.', pair);
    },
    scored({ best, points }, name) {
      if (points === 0) return t('Nobody scores, but the washing is dry.');
      return best.length > 3
        ? t(
            'Best of that wash: {count, number} players, with {points, plural, one {# point} other {# points}}.',
            { count: best.length, points },
          )
        : t('Best of that wash: {names}, with {points, plural, one {# point} other {# points}}.', {
            names: best.map(name),
            points,
          });
    },
  },
  sounds: {
    dealt: 'shuffle',
    done: 'ready',
    pegged: 'bell',
    picked: 'pop',
    'odd-socks': 'reveal',
    paired: ({ socks }) => (socks.some(({ right }) => right) ? 'good' : 'whoosh'),
    scored: 'coin',
  },
  refusals: {
    'not-now': msg('The wash has moved on.'),
    'no-such-sock': msg('That picture is not on the line.'),
    'on-your-card': msg('Your clue has a word from your card. Say it another way.'),
    'bad-ink': msg('That line did not fit on your paper.'),
  },
  score: (points) => t('{points, plural, one {# point} other {# points}}', { points }),
  awards: {
    'pairs-found': {
      title: msg('Sock detective'),
      line: (count) => t('Found {count, plural, one {# pair} other {# pairs}}', { count }),
    },
    recognised: {
      title: msg('Old master'),
      line: (count) =>
        t('Drew {count, plural, one {# picture} other {# pictures}} that somebody recognised', {
          count,
        }),
    },
    'sharp-eyed': {
      title: msg('Eagle eye'),
      line: (count) =>
        t('Was right first in {count, plural, one {# wash} other {# washes}}', { count }),
    },
    'odd-and-proud': {
      title: msg('Odd and proud'),
      line: (count) =>
        t('Knew they had no pair in {count, plural, one {# wash} other {# washes}}', { count }),
    },
  },
});

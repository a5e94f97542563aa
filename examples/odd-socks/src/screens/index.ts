import { countOf, gameUi, listOf } from 'parlour-kit/kit';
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
  rules,
  recap: () =>
    'Everybody draws a secret card, and then looks for whoever drew the same. You are in from the next wash.',
  playAlong: {
    odd: { question: () => 'Whose picture has no pair?', choices: { nobody: 'They all have one' } },
  },

  narrate: {
    dealt: ({ number, wash }) => `Wash ${number}: ${WASHES[wash].title}. ${WASHES[wash].line}`,
    done: ({ seat }, name) => `${name(seat)} has finished a masterpiece.`,
    pegged: () => 'Pens down! Find the picture that matches your card.',
    picked: ({ seat }, name) => `${name(seat)} has picked.`,
    'odd-socks': ({ socks }, name) =>
      socks
        .map(
          ({ seat, card, right }) =>
            `${name(seat)} alone drew ${cardText(card)}, and ${right ? 'knew it' : 'had no idea'}.`,
        )
        .join(' ') || 'There was no odd sock this time.',
    paired({ socks: [one, other] }, name) {
      const drew = `${name(one.seat)} and ${name(other.seat)} drew ${cardText(one.card)}`;
      if (one.right !== other.right)
        return `${drew}. Only ${name((one.right ? one : other).seat)} saw it.`;
      return one.right ? `${drew}, and found each other.` : `${drew}, and neither saw it.`;
    },
    scored({ best, points }, name) {
      if (points === 0) return 'Nobody scores, but the washing is dry.';
      const who = best.length > 3 ? `${best.length} players` : listOf(best.map(name));
      return `Best of that wash: ${who}, with ${countOf(points, 'point')}.`;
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
    'not-now': 'The wash has moved on.',
    'no-such-sock': 'That picture is not on the line.',
    'on-your-card': 'Your clue has a word from your card. Say it another way.',
    'bad-ink': 'That line did not fit on your paper.',
  },
  score: (points) => countOf(points, 'point'),
  awards: {
    'pairs-found': { title: 'Sock detective', line: (count) => `Found ${countOf(count, 'pair')}` },
    recognised: {
      title: 'Old master',
      line: (count) => `Drew ${countOf(count, 'picture')} that somebody recognised`,
    },
    'sharp-eyed': {
      title: 'Eagle eye',
      line: (count) => `Was right first in ${countOf(count, 'wash', 'washes')}`,
    },
    'odd-and-proud': {
      title: 'Odd and proud',
      line: (count) => `Knew they had no pair in ${countOf(count, 'wash', 'washes')}`,
    },
  },
});

import type whoWhere from '../../../src/games/who-where/rules.ts';
import { countOf, gameUi, listOf } from '../../kit/game.ts';
import { TITLES } from './art.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';

export default gameUi<typeof whoWhere>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: { revealing: 1, 'guess-shown': 1, 'word-shown': 0.35 },
  },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  keepsakes: () => import('./packs.ts'),
  lesson: () => import('./lesson.ts'),
  // Once somebody has come or gone, the view cannot say who still has a story to tell.
  upNext: ({ listeners, number, stories }, seats) =>
    number < stories && stories % seats.length === 0 ? listeners[0] : null,
  howTo,
  rules,
  recap: ({ teller }, name) =>
    `${name(teller)} is hiding two secret words in a story, and the others will guess them. You are in from the next story.`,
  playAlong: {
    who: { question: ({ teller }, name) => `Who is ${name(teller)}’s story about?` },
    where: { question: () => 'Where does it happen?' },
  },

  narrate: {
    spotlight: ({ teller, authors }, name) =>
      `${name(teller)} tells this story. ${name(authors.who)} picks a Who, and ${name(authors.where)} a Where.`,
    supplied: ({ seat, slot }, name) =>
      `${name(seat)} has sent a secret ${TITLES[slot]}. No peeking.`,
    'words-ready': ({ teller }, name) => `${name(teller)} is reading the two words.`,
    begun: ({ teller }, name) => `Hush, please. ${name(teller)} begins.`,
    ended: ({ early }) => `${early ? 'The end' : 'Time is up'}! Guess the words on your phone.`,
    guessed: ({ seat }, name) => `${name(seat)} has a theory.`,
    'list-called': ({ seat, agree, calls, needed }, name) =>
      `${name(seat)} ${agree ? 'says that was a list' : 'takes it back'}: ${calls} of the ${needed} needed.`,
    revealing: ({ slot }) => `Let’s see your guesses for the ${TITLES[slot]}…`,
    'guess-shown': ({ seat, text }, name) =>
      text ? `${name(seat)} guessed “${text}”.` : `${name(seat)} had no idea.`,
    'word-shown': ({ slot, word, right, near = [] }, name) =>
      `The ${TITLES[slot]} was “${word}”. ${
        right.length === 0 && near.length > 0
          ? `${listOf(near.map(name))} came close.`
          : `${listOf(right.map(name)) || 'Nobody'} got it.`
      }`,
    accepted: ({ seat, text, accepted, wasNear }, name) =>
      `“${text}” ${accepted ? 'counts' : wasNear ? 'does not count' : 'no longer counts'} for ${name(seat)}.`,
    judged: ({ seat, word, spoken }, name) =>
      `${name(seat)} says that “${word}” was ${spoken ? 'spoken' : 'left out'}.`,
    scored({ points, wasList }, name) {
      const earned = Object.entries(points).filter(([, count]) => count !== 0);
      const scores = [3, 1, -1, -3].flatMap((count) => {
        const names = earned.filter(([, got]) => got === count).map(([seat]) => name(seat));
        const sum = countOf(Math.abs(count), 'point');
        if (names.length === 0) return [];
        return count > 0
          ? `A bow, and ${sum}, for ${listOf(names)}.`
          : `Forgetting the lines costs ${listOf(names)} ${sum}.`;
      });
      const list = wasList ? ['That was a list, not a story.'] : [];
      return [...list, ...(scores.length > 0 ? scores : ['Nobody scores, but it was art.'])].join(
        ' ',
      );
    },
    void: ({ teller }, name) => `The story of ${name(teller)} is called off, and nobody scores.`,
  },
  sounds: {
    spotlight: 'whoosh',
    supplied: 'card',
    'words-ready': 'turn',
    begun: 'bell',
    ended: ({ early }) => (early ? 'bell' : 'buzzer'),
    guessed: 'ready',
    'list-called': ({ agree }) => (agree ? 'bad' : null),
    revealing: 'drumroll',
    'guess-shown': 'pop',
    'word-shown': ({ right }) => (right.length > 0 ? 'good' : 'reveal'),
    accepted: ({ accepted }) => (accepted ? 'good' : 'tap'),
    judged: ({ spoken }) => (spoken ? 'ready' : 'bad'),
    scored: 'coin',
    void: 'lose',
  },
  refusals: {
    'not-supplying': 'Only the storyteller’s neighbours send words, before the story.',
    'not-now': 'The story has moved on.',
    'not-listening': 'Only this story’s listeners can do that.',
    'lists-allowed': 'The list rule is off in this game.',
    'not-your-word': 'That is for the word’s author to say.',
    'own-guess': 'You cannot rule on your own guess.',
    'near-miss-first': 'Say first whether the close guess counts.',
    'nothing-to-accept': 'That guess needs no ruling.',
  },
  score: (points) => countOf(points, 'point').replace('-', '−'),
  quotes: {
    scored: ({ teller, wasList }, { phase }) =>
      phase.name !== 'scoring' || wasList
        ? []
        : Object.values(phase.reveals).flatMap(({ word, spoken, guesses }) =>
            word && spoken && guesses.every(({ mark }) => mark !== 'match' && mark !== 'accepted')
              ? { seat: teller, feat: 'best-hidden', count: guesses.length, text: word }
              : [],
          ),
  },
  awards: {
    'best-hidden': {
      title: 'Hidden in plain hearing',
      line: (count) => `Slipped it past ${countOf(count, 'listener')}`,
    },
    'words-found': { title: 'Sharpest ears', line: (count) => `Spotted ${countOf(count, 'word')}` },
    'words-hidden': {
      title: 'Silver tongue',
      line: (count) => `Slipped ${countOf(count, 'word')} past everybody`,
    },
  },
});

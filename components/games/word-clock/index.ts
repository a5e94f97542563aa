import type wordClock from '../../../src/games/word-clock/rules.ts';
import { HOURS } from '../../../src/games/word-clock/tiles.ts';
import { countOf, gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';
import { hintText, NAME_FAULTS, WHY_VOID } from './wording.ts';

const LONG_WORD = 9;

export default gameUi<typeof wordClock>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./finale.ts'),
  lesson: () => import('./lesson.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: {
      filled: ({ hour, points }) => (hour >= LONG_WORD && points > 0 ? 0.45 : null),
      cleared: ({ full }) => (full ? 0.4 : null),
    },
  },
  howTo,
  rules,
  recap: ({ board }) =>
    `Everybody is making words from the letters of their names, and needs one of ${countOf(board.words.length + 1, 'letter')} next. Add yours: you score every word, and every minute, from now on.`,
  narrate: {
    entered: ({ seat }, name) => `${name(seat)} clocks in.`,
    left: ({ seat, minutes }, name) => `${name(seat)} clocks out on ${countOf(minutes, 'minute')}.`,
    gave: ({ seat, letters }, name) => `${name(seat)} adds ${[...letters].join(' ')} to the pot.`,
    corrected: ({ seat, name: fullName }, name) =>
      `${name(seat)} corrects their name to ${fullName}.`,
    'turned-down': ({ seat }, name) => `The captain wants a real name from ${name(seat)}.`,
    proposed: ({ seat, text, listed }, name) =>
      `${name(seat)} proposes ${text}${listed ? '' : ', which needs a majority'}.`,
    opposed: ({ seat, text }, name) => `${name(seat)} objects to ${text}.`,
    dropped: ({ text }) => `${text} is dropped.`,
    filled: (word) =>
      `${word.text} fills hour ${word.hour}${word.void ? `, but it is ${WHY_VOID[word.void]}` : ` for ${countOf(word.points, 'point')} each`}.${word.hour < HOURS ? ` Next, ${countOf(word.hour + 1, 'letter')}.` : ''}`,
    hinted: ({ hint }) => hintText(hint),
    clearing: ({ seat, agree }, name) =>
      `${name(seat)} wants to ${agree ? 'clear' : 'keep'} the board.`,
    cleared: ({ board, full }) =>
      full ? `The clock strikes twelve! Board ${board} is full.` : 'The board is cleared.',
    'new-board': ({ board }) =>
      `Board ${board}. Add your names to the pot, and find a word of one letter.`,
  },
  sounds: {
    entered: 'join',
    left: 'leave',
    gave: 'shuffle',
    corrected: 'shuffle',
    'turned-down': 'buzzer',
    proposed: 'tick',
    opposed: 'bad',
    filled: ({ points }) => (points > 0 ? 'bell' : 'stone'),
    hinted: 'magic',
    clearing: 'tap',
    cleared: ({ full }) => (full ? 'fanfare' : 'whoosh'),
  },
  refusals: {
    ...NAME_FAULTS,
    'name-given': 'Your name is on the master sheet already.',
    'name-first': 'Give your name first.',
    'already-given': 'You have added your tiles to this board.',
    'not-your-letters': 'Those letters are not all in your name.',
    'not-the-captain': 'Only the captain can turn a name down.',
    'no-such-name': 'That name is no longer on the sheet.',
    'wrong-length': 'The clock has moved on to another hour.',
    'not-in-the-pot': 'The pot does not have those tiles.',

    'no-such-proposal': 'That word has been settled.',
    'not-stuck': 'The board can be cleared after a minute without a word.',
    'no-hints': 'Hints are off in this game.',
    'no-more-hints': 'There are no more hints for this hour.',
  },
  score: (points) => countOf(points, 'point'),
  quotes: {
    filled: ({ by, text, points, hour }) =>
      points > 0 && hour >= 5 ? [{ seat: by, feat: 'best-word', count: points, text }] : [],
  },
  awards: {
    'best-word': {
      title: 'A word to remember',
      line: (count) => `Made it for ${countOf(count, 'point')}`,
    },
    'hours-filled': { title: 'Wordsmith', line: (count) => `Filled ${countOf(count, 'hour')}` },
  },
});

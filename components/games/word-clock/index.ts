import { msg } from '../../../src/engine/index.ts';
import { hoursFeat } from '../../../src/games/word-clock/about.ts';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import { HOURS } from '../../../src/games/word-clock/tiles.ts';
import { LANGUAGES } from '../../../src/games/word-clock/words/languages.ts';
import { gameUi } from '../../kit/game.ts';
import { ownNameOf } from '../../kit/translate.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';
import { hintText, NAME_FAULTS, pointsText } from './wording.ts';

const LONG_WORD = 9;

function wordsmith(language: string): { title: string; line(count: number): string } {
  const which = language === 'en' ? '' : ` · ${ownNameOf(language)}`;
  return {
    title: msg('Wordsmith'),
    line: (count) => t('Filled {count, plural, one {# hour} other {# hours}}', { count }) + which,
  };
}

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
  get howTo() {
    return howTo();
  },
  rules,
  recap: ({ board }) =>
    t(
      'Everybody is making words from the letters of their names, and needs one of {count, plural, one {# letter} other {# letters}} next. Add yours: you score every word, and every minute, from now on.',
      { count: board.words.length + 1 },
    ),
  narrate: {
    entered: ({ seat }, name) => t('{name} clocks in.', { name: name(seat) }),
    left: ({ seat, minutes }, name) =>
      t('{name} clocks out on {minutes, plural, one {# minute} other {# minutes}}.', {
        name: name(seat),
        minutes,
      }),
    gave: ({ seat, letters }, name) =>
      t('{name} adds {letters} to the pot.', { name: name(seat), letters: [...letters].join(' ') }),
    corrected: ({ seat, name: fullName }, name) =>
      t('{name} corrects their name to {fullName}.', { name: name(seat), fullName }),
    'turned-down': ({ seat }, name) =>
      t('The captain wants a real name from {name}.', { name: name(seat) }),
    proposed: ({ seat, text: word, listed }, name) =>
      listed
        ? t('{name} proposes {word}.', { name: name(seat), word })
        : t('{name} proposes {word}, which needs a majority.', { name: name(seat), word }),
    opposed: ({ seat, text: word }, name) =>
      t('{name} objects to {word}.', { name: name(seat), word }),
    dropped: ({ text: word }) => t('{word} is dropped.', { word }),
    filled({ text: word, hour, points, void: why }) {
      const news =
        why === 'repeat'
          ? t('{word} fills hour {hour}, but it is already on the sheet.', { word, hour })
          : why
            ? t('{word} fills hour {hour}, but it is not in the word list.', { word, hour })
            : t(
                '{word} fills hour {hour} for {points, plural, one {# point} other {# points}} each.',
                { word, hour, points },
              );
      return hour < HOURS
        ? `${news} ${t('Next, {count, plural, one {# letter} other {# letters}}.', { count: hour + 1 })}`
        : news;
    },
    hinted: ({ hint }) => hintText(hint),
    clearing: ({ seat, agree }, name) =>
      agree
        ? t('{name} wants to clear the board.', { name: name(seat) })
        : t('{name} wants to keep the board.', { name: name(seat) }),
    cleared: ({ board, full }) =>
      full
        ? t('The clock strikes twelve! Board {board} is full.', { board })
        : t('The board is cleared.'),
    'new-board': ({ board }) =>
      t('Board {board}. Add your names to the pot, and find a word of one letter.', { board }),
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
    'name-given': msg('Your name is on the master sheet already.'),
    'name-first': msg('Give your name first.'),
    'already-given': msg('You have added your tiles to this board.'),
    'not-your-letters': msg('Those letters are not all in your name.'),
    'not-the-captain': msg('Only the captain can turn a name down.'),
    'no-such-name': msg('That name is no longer on the sheet.'),
    'wrong-length': msg('The clock has moved on to another hour.'),
    'not-in-the-pot': msg('The pot does not have those tiles.'),

    'no-such-proposal': msg('That word has been settled.'),
    'not-stuck': msg('The board can be cleared after a minute without a word.'),
    'no-hints': msg('Hints are off in this game.'),
    'no-more-hints': msg('There are no more hints for this hour.'),
  },
  score: pointsText,
  quotes: {
    filled: ({ by, text, points, hour }) =>
      points > 0 && hour >= 5 ? [{ seat: by, feat: 'best-word', count: points, text }] : [],
  },
  awards: {
    'best-word': {
      title: msg('A word to remember'),
      line: (count) => t('Made it for {count, plural, one {# point} other {# points}}', { count }),
    },
    ...Object.fromEntries(LANGUAGES.map((language) => [hoursFeat(language), wordsmith(language)])),
  },
});

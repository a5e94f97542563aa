import { msg } from '../../../src/engine/index.ts';
import { alphabetOf } from '../../../src/games/word-clock/alphabets.ts';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import { hourOf } from '../../../src/games/word-clock/sheet.ts';
import { lettersOf, valueOf } from '../../../src/games/word-clock/tiles.ts';
import { lesson, type Demo } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { SAMPLES, samplesOf } from './samples.ts';

function give(demo: Demo<typeof wordClock>, seat: string, name: string): void {
  demo.act(seat, { type: 'sign', name });
  demo.act(seat, { type: 'give', letters: lettersOf(name, demo.wordLanguage) });
}

function second(demo: Demo<typeof wordClock>, seat: string): void {
  demo.act(seat, { type: 'vote', id: demo.view.proposals[0]?.id ?? 0, agree: true });
}

export default lesson<typeof wordClock>({
  example: {
    players: 2,
    wordLanguages: Object.keys(SAMPLES),
    options: { smallParty: true },
    steps: [
      {
        skip(demo) {
          const [fox, owl] = samplesOf(demo.wordLanguage).names;
          give(demo, 'A', fox);
          give(demo, 'B', owl);
        },
        at: '.pot',
        say: msg(
          'Everybody types their full name, and its letters go into one shared pot. Here are Fox’s and Owl’s.',
        ),
      },
      {
        skip(demo) {
          for (const text of samplesOf(demo.wordLanguage).lesson.slice(0, 2)) {
            demo.act('B', { type: 'propose', text });
            second(demo, 'A');
          }
        },
        phone: 'A',
        at: '.pot',
        say: msg(
          'Fill the clock together: a 1-letter word for 1 o’clock, 2 letters for 2, and so on. For 3 o’clock, Fox taps in 3 tiles.',
        ),
      },
      {
        play: (demo) =>
          demo.act('A', { type: 'propose', text: samplesOf(demo.wordLanguage).lesson[2] }),
        phone: 'B',
        at: '.proposal',
        say: ({ table }) =>
          alphabetOf(table.wordLanguage).byVote
            ? t(
                'There are no turns: anybody proposes at any time. A word stands when most of you accept it. Owl taps Accept.',
              )
            : t(
                'There are no turns: anybody proposes at any time. Owl taps Agree. It also stands if nobody objects in 10 seconds.',
              ),
      },
      {
        play: (demo) => second(demo, 'B'),
        hold: 'filled',
        say: ({ options }) =>
          options.smallParty
            ? t(
                'The word goes on the clock, and everybody scores its tiles. Rare letters score most, and can be used again next hour.',
              )
            : t(
                'The word goes on the clock, and everybody scores its tiles. Rare letters score most, but each tile is used only once.',
              ),
      },
      {
        at: '.right',
        say: ({ options: { endAfter } }) =>
          endAfter
            ? t(
                'You are one team, and can’t lose. How high can you score in {minutes, number} minutes? After 12 o’clock, a fresh clock starts.',
                { minutes: Number(endAfter) },
              )
            : t(
                'You are one team, and can’t lose. How high can you score? After 12 o’clock, a fresh clock starts.',
              ),
      },
    ],
  },

  turn: ({ table: { board }, seat }) =>
    board.given[seat] === undefined ? `name ${board.number}` : `${board.number} ${hourOf(board)}`,

  coach({ table: { board, proposals, mayClear }, seat }) {
    if (board.given[seat] === undefined) {
      const say = t(
        'Type your first and last names here, then add the tiles. The team spells with them, so the more the better.',
      );
      return [{ at: '.field', say }];
    }
    if (proposals.some(({ by }) => by === seat)) return [];

    return [
      {
        at: 'footer > .primary[aria-disabled=false]',
        say: t('Send it in. Once it stands, everybody scores it.'),
      },
      proposals.some(({ vote }) => !vote.yes.includes(seat)) && {
        at: '.proposal',
        say: t(
          'If that is a real word, agree to it and you all score it. Or spell a better one below.',
        ),
      },
      mayClear && {
        at: '.clearing',
        say: t('Try two short words with a space between, or vote for a fresh clock.'),
      },
      {
        at: '.pot',
        say: t(
          'Tap tiles to spell a word of {count, plural, one {# letter} other {# letters}}. Their little numbers are the points that you all get.',
          { count: hourOf(board) },
        ),
      },
    ];
  },

  advise(action, { table }) {
    switch (action.type) {
      case 'propose':
        return {
          move: t('Propose “{word}”.', { word: action.text }),
          why: t(
            'It fits the hour, and is worth {points, plural, one {# point} other {# points}}.',
            { points: valueOf(action.text, table.wordLanguage) },
          ),
        };
      case 'vote': {
        const { text: word = '' } = table.proposals.find(({ id }) => id === action.id) ?? {};
        if (alphabetOf(table.wordLanguage).byVote)
          return {
            move: t('Accept “{word}” if it is a real word.', { word }),
            at: '.proposal',
            byHand: true,
          };
        return action.agree
          ? {
              move: t('Agree to “{word}”.', { word }),
              why: t('It is in the word list, and you score it too.'),
              at: '.proposal',
            }
          : { move: t('Object to “{word}”.', { word }), why: t('It is not in the word list.') };
      }
      case 'clear':
        return {
          move: t('Vote to clear the board.'),
          why: t('No common word fits, and scores stay.'),
        };
      default:
        // A bot makes a name up, and a person must not.
        return {
          move: t('Add all the letters of your full name.'),
          why: t('More letters make more words.'),
          at: 'form .primary',
          byHand: true,
        };
    }
  },
});

import { msg } from '../../../src/engine/index.ts';
import { slotOf } from '../../../src/games/who-where/roles.ts';
import type whoWhere from '../../../src/games/who-where/rules.ts';
import type { WhoWhereAction } from '../../../src/games/who-where/rules.ts';
import { lesson, type Advice } from '../../kit/lesson.ts';
import { t } from './messages.ts';

const MAIN = 'footer > .big';

/** A bot can neither hear nor speak, so most of these leave the move to the player. */
function advise(action: WhoWhereAction): Advice {
  switch (action.type) {
    case 'idea':
      return {
        move: t('Ask for an idea.'),
        why: t('An odd word is hard to hide, and more fun to hear.'),
      };
    case 'supply':
      return {
        move: t('Send “{word}”.', { word: action.word }),
        why: t('It will take some hiding.'),
      };
    case 'begin':
    case 'pass':
      return {
        move: t('Think of a first line, then start.'),
        why: t('Open on a decoy, and slip your words into the middle.'),
        at: MAIN,
        byHand: true,
      };
    case 'finish':
      return {
        move: t('Say both words before you stop.'),
        why: t('Leaving one out costs you a point.'),
        byHand: true,
      };
    case 'guess':
      return {
        move: t('Type whatever stuck out in the story.'),
        why: t('A wrong guess costs nothing, and only you heard it.'),
        at: '#guesses',
        byHand: true,
      };
    case 'callList':
      return { move: t('Call it a list only if there was no story.'), byHand: true };
    case 'accept':
      return {
        move: t('Count it if it means the same.'),
        why: t('Spelling is no matter.'),
        byHand: true,
      };
    case 'judge':
      return {
        move: t('Tap Spoken if you heard your word.'),
        why: t('Leaving it out costs the storyteller a point.'),
        at: '.answers',
        byHand: true,
      };
  }
}

export default lesson<typeof whoWhere>({
  example: {
    players: 4,
    luck: [0],
    steps: [
      {
        phone: 'B',
        at: 'parlour-word-form',
        say: msg(
          'Fox will tell a story. First, Fox’s two neighbours each send a secret word: a person, and a place.',
        ),
      },
      {
        play(demo) {
          demo.act('B', { type: 'supply', word: 'wolf' });
          demo.act('D', { type: 'supply', word: 'forest' });
        },
        phone: 'A',
        at: '.cards',
        say: msg(
          'Fox hides both in a story, out loud: “My dentist met a wolf on the ferry, and they fled to the forest.”',
        ),
      },
      {
        play(demo) {
          demo.act('A', { type: 'begin' });
          demo.act('A', { type: 'finish' });
        },
        phone: 'C',
        at: '#guesses',
        say: msg(
          'Dentist and ferry were decoys. The listeners now guess the real two. A bare list of words can be voted down.',
        ),
      },
      {
        play(demo) {
          demo.act('C', { type: 'guess', who: 'wolf', where: 'ferry' });
          demo.act('B', { type: 'guess', who: '', where: 'ferry' });
          demo.act('D', { type: 'guess', who: 'dentist', where: '' });
        },
        hold: 'word-shown',
        say: msg(
          'Hare spotted the wolf. Spotting one word scores 1 point. Spotting the person and the place scores 3.',
        ),
      },
      {
        play(demo) {
          demo.act('B', { type: 'judge', slot: 'who', spoken: true });
          demo.act('D', { type: 'judge', slot: 'where', spoken: true });
        },
        hold: 'scored',
        say: msg(
          'Nobody spotted the forest, so Fox scores 1; hiding both words is 3. Everybody tells a story, and most points wins.',
        ),
      },
    ],
  },

  samples: [
    // Translators: these four are the words of the sample story, bare as a player would type them.
    ...[msg('wolf'), msg('forest'), msg('dentist'), msg('ferry')],
    // Translators: these four are only lent to the storyteller, as decoys.
    ...[msg('robot'), msg('juggler'), msg('swamp'), msg('oasis')],
  ],

  turn: ({ table }) => table.number,

  coach({ seat, table, awaited, name }) {
    const teller = name(table.teller);
    if (!awaited) return [];
    switch (table.phase.name) {
      case 'supplying': {
        const say =
          slotOf(table, seat) === 'who'
            ? t(
                'Type a word such as “pirate”, and send it. The storyteller must hide it in a story, so an odd one is best.',
              )
            : t(
                'Type a word such as “lighthouse”, and send it. The storyteller must hide it in a story, so an odd one is best.',
              );
        return [{ at: 'parlour-word-form', say }];
      }
      case 'reading':
        return [
          {
            id: 'begin',
            at: MAIN,
            say: t(
              'Start, and say both words in a story, among other people and places. You score if nobody picks yours out.',
            ),
          },
        ];
      case 'telling':
        return [
          {
            id: 'finish',
            at: MAIN,
            say: t(
              'Tap “The end” once you have said both. Their senders will notice a missing word, and it costs a point.',
            ),
          },
        ];
      case 'guessing':
        return [
          {
            at: '#guesses',
            say: t(
              'Type what you think {teller} was hiding, and lock it in. A right word scores.',
              { teller },
            ),
          },
        ];
      default:
        return [
          {
            id: 'near',
            at: '.answers',
            when: '.near',
            say: t('It is your word, so you decide. A slip in spelling should count.'),
          },
          {
            at: '.answers',
            say: t(
              'If you heard your word in the story, tap Spoken. Leaving it out costs the storyteller.',
            ),
          },
        ];
    }
  },

  advise,
});

import { HANDFUL, holderOf, missing, SETS } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { TableView } from '../../../src/games/voice-calm/types.ts';
import { countOf, gameUi, listOf } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo } from './how-to.ts';
import { t } from './messages.ts';

const NEARLY_FULL = 2;

/** A story that had to be told twice, a row that is nearly full, or the last of the pile. */
function isTense({ phase, rows, caller, pile }: TableView): boolean {
  const doubted = 'asked' in phase && phase.asked > 0;
  return doubted || missing(rows[caller] ?? []).length <= NEARLY_FULL || pile < HANDFUL;
}

export default gameUi<typeof calm>({
  messages: t,
  cover,
  howTo,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./finale.ts'),
  lesson: () => import('./lesson.ts'),
  upNext: (view) => (['calling', 'picking'].includes(view.phase.name) ? holderOf(view) : null),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: {
      picked: (_, view) => (isTense(view) ? 1 : null),
      opened: (_, view) => (isTense(view) ? 0 : null),
      judged: (_, view) => (isTense(view) ? 0 : null),
    },
  },

  rules: [
    {
      heading: 'A turn',
      points: [
        'You are collecting the numbers 1 to 10. The caller asks for one that they still need.',
        'The holder takes 11 stones from the pile, and hides that many in one fist and the rest in the other.',
        'The holder says aloud which fist it is, and taps the same on their phone. It may be a lie.',
        'The caller can ask to hear it again. The story may change, but the fists may not.',
        'The caller picks a fist and gets its number, even one that they have. Then you swap roles.',
        'Left and right are always as the TV shows them.',
      ],
    },
    {
      heading: 'Winning',
      points: [
        'The first with all ten numbers wins.',
        'With fewer than 11 stones in the pile the game ends, and the fuller row wins. Equal rows draw.',
        'In an Even game, a number that you have goes back to the pile, and both get as many turns.',
      ],
    },
  ],

  recap(view, name) {
    const sets = view.players.map(
      (seat) => `${name(seat)} has ${SETS.length - missing(view.rows[seat] ?? []).length}`,
    );
    const roles = `${name(view.caller)} is asking, and ${name(holderOf(view))} holds the stones`;
    return `Of the ten numbers, ${listOf(sets)}. ${roles}. ${view.pile} are left in the pile.`;
  },

  playAlong: {
    bluff: {
      question: (view, name) =>
        'claim' in view.phase
          ? `${name(holderOf(view))} says that the ${view.phase.called} is on the ${view.phase.claim}.`
          : 'Is it true?',
      choices: { truth: 'The truth', bluff: 'A bluff' },
    },
  },

  narrate: {
    began: ({ caller }, name) => `${name(caller)} asks first.`,
    called: ({ seat, set }, name) =>
      `${name(seat)} asks for the ${set}. The other fist will hold ${HANDFUL - set}.`,
    hidden: ({ seat }, name) => `${name(seat)} has closed both fists.`,
    claimed: ({ seat, set, side, again, changed }, name) =>
      `${name(seat)} ${changed ? 'now says' : again ? 'still says' : 'says'} that the ${set} is on the ${side}.`,
    asked: ({ seat }, name) => `${name(seat)} wants to hear that again.`,
    picked: ({ seat, side, believed }, name) =>
      `${name(seat)} ${believed ? 'believes it' : 'doubts it'}, and picks the ${side} fist.`,
    opened: ({ stones }) => `It holds ${countOf(stones, 'stone')}.`,
    judged: ({ holder, lied }, name) => `${name(holder)} ${lied ? 'lied!' : 'told the truth.'}`,
    placed({ seat, set, fresh, kept, missing }, name) {
      if (fresh)
        return `${name(seat)} fills the ${set}${missing ? `, with ${missing} to go.` : ': a full row!'}`;
      return `${name(seat)} has the ${set} already${kept ? '' : ', so it goes back to the pile'}.`;
    },
  },

  sounds: {
    called: 'stone',
    hidden: 'ready',
    claimed: 'pop',
    asked: 'bell',
    picked: 'drumroll',
    opened: 'reveal',
    judged: ({ lied }) => (lied ? 'buzzer' : 'bell'),
    placed: ({ fresh }) => (fresh ? 'good' : 'bad'),
  },

  refusals: {
    'not-now': 'That isn’t the next step of this turn.',
    'already-have': 'You have that number already. Ask for one that you need.',
  },

  score: (sets) => countOf(sets, 'number'),
  awards: {
    fooled: { title: 'Calmest voice', line: (count) => `Got away with ${countOf(count, 'lie')}` },
  },
});

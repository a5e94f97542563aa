import { msg } from '../../../src/engine/index.ts';
import { HANDFUL, holderOf, missing, SETS } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { TableView } from '../../../src/games/voice-calm/types.ts';
import { gameUi } from '../../kit/game.ts';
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
  get howTo() {
    return howTo();
  },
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
      heading: msg('A turn'),
      points: [
        msg(
          'You are collecting the numbers 1 to 10. The caller asks for one that they still need.',
        ),
        msg(
          'The holder takes 11 stones from the pile, and hides that many in one fist and the rest in the other.',
        ),
        msg(
          'The holder says aloud which fist it is, and taps the same on their phone. It may be a lie.',
        ),
        msg('The caller can ask to hear it again. The story may change, but the fists may not.'),
        msg(
          'The caller picks a fist and gets its number, even one that they have. Then you swap roles.',
        ),
        msg('Left and right are always as the TV shows them.'),
        msg('Speak any language. Each screen shows the claim in its own, and marks the fist.'),
      ],
    },
    {
      heading: msg('Winning'),
      points: [
        msg('The first with all ten numbers wins.'),
        msg(
          'With fewer than 11 stones in the pile the game ends, and the fuller row wins. Equal rows draw.',
        ),
        msg(
          'In an Even game, a number that you have goes back to the pile, and both get as many turns.',
        ),
      ],
    },
  ],

  recap(view, name) {
    const [one = '', other = ''] = view.players;
    const sets = (seat: string): number => SETS.length - missing(view.rows[seat] ?? []).length;
    return [
      t('Of the ten numbers, {name} has {count, number} and {rival} has {theirs, number}.', {
        name: name(one),
        count: sets(one),
        rival: name(other),
        theirs: sets(other),
      }),
      t('{caller} is asking, and {holder} holds the stones.', {
        caller: name(view.caller),
        holder: name(holderOf(view)),
      }),
      t('{count, plural, one {# is} other {# are}} left in the pile.', { count: view.pile }),
    ].join(' ');
  },

  playAlong: {
    bluff: {
      question: (view, name) =>
        'claim' in view.phase && view.phase.claim
          ? t('{name} says that the {set} is on the {side, select, left {left} other {right}}.', {
              name: name(holderOf(view)),
              set: view.phase.called,
              side: view.phase.claim,
            })
          : t('Is it true?'),
      choices: { truth: msg('The truth'), bluff: msg('A bluff') },
    },
  },

  narrate: {
    began: ({ caller }, name) => t('{name} asks first.', { name: name(caller) }),
    called: ({ seat, set }, name) =>
      t('{name} asks for the {set}. The other fist will hold {count, number}.', {
        name: name(seat),
        set,
        count: HANDFUL - set,
      }),
    hidden: ({ seat }, name) => t('{name} has closed both fists.', { name: name(seat) }),
    claimed({ seat, set, side, again, changed }, name) {
      const claim = { name: name(seat), set, side };
      if (changed)
        return t(
          '{name} now says that the {set} is on the {side, select, left {left} other {right}}.',
          claim,
        );
      return again
        ? t(
            '{name} still says that the {set} is on the {side, select, left {left} other {right}}.',
            claim,
          )
        : t(
            '{name} says that the {set} is on the {side, select, left {left} other {right}}.',
            claim,
          );
    },
    asked: ({ seat }, name) => t('{name} wants to hear that again.', { name: name(seat) }),
    picked: ({ seat, side, believed }, name) =>
      believed
        ? t('{name} believes it, and picks the {side, select, left {left} other {right}} fist.', {
            name: name(seat),
            side,
          })
        : t('{name} doubts it, and picks the {side, select, left {left} other {right}} fist.', {
            name: name(seat),
            side,
          }),
    opened: ({ stones }) =>
      t('It holds {stones, plural, one {# stone} other {# stones}}.', { stones }),
    judged: ({ holder, lied }, name) =>
      lied
        ? t('{name} lied!', { name: name(holder) })
        : t('{name} told the truth.', { name: name(holder) }),
    placed({ seat, set, fresh, kept, missing }, name) {
      const got = { name: name(seat), set };
      if (!fresh) {
        return kept
          ? t('{name} has the {set} already.', got)
          : t('{name} has the {set} already, so it goes back to the pile.', got);
      }
      return missing
        ? t('{name} fills the {set}, with {missing, number} to go.', { ...got, missing })
        : t('{name} fills the {set}: a full row!', got);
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
    'not-now': msg('That isn’t the next step of this turn.'),
    'already-have': msg('You have that number already. Ask for one that you need.'),
  },

  score: (sets) => t('{sets, plural, one {# number} other {# numbers}}', { sets }),
  awards: {
    fooled: {
      title: msg('Calmest voice'),
      line: (count) => t('Got away with {count, plural, one {# lie} other {# lies}}', { count }),
    },
  },
});

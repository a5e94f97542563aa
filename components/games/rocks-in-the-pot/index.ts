import { msg } from '../../../src/engine/index.ts';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { parityOf } from '../../../src/games/rocks-in-the-pot/stones.ts';
import type { TableView } from '../../../src/games/rocks-in-the-pot/types.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo } from './how-to.ts';
import { t } from './messages.ts';
import { stonesText } from './words.ts';

const FULL_POT = 4;
const isTense = ({ pot, round, limit }: TableView): boolean => pot >= FULL_POT || round === limit;

export default gameUi<typeof rocks>({
  messages: t,
  cover,
  get howTo() {
    return howTo();
  },
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  lesson: () => import('./lesson.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: {
      counting: (_, view) => (isTense(view) ? 1 : null),
      shown: (_, view) => (isTense(view) ? 0 : null),
    },
  },

  rules: [
    {
      heading: msg('A round'),
      points: [
        msg('Each of you starts with 12 stones. One is Odd and the other Even.'),
        msg('Both hide 0 to 4 stones in a fist, and the fists open together.'),
        msg(
          'If the counts differ, add them up. An odd sum gives both handfuls to Odd, an even sum to Even.',
        ),
      ],
    },
    {
      heading: msg('The pot'),
      points: [
        msg('Equal counts go into the pot, on top of whatever is there.'),
        msg('The next time that the counts differ, whoever showed fewer takes the pot as well.'),
        msg('With an empty pocket you play on, for as long as there is a pot to win.'),
      ],
    },
    {
      heading: msg('Winning'),
      points: [
        msg('Get all 24 stones, or have the fuller pocket after the last round.'),
        msg('Equal pockets are a draw, and so is a pot that holds every stone.'),
        msg(
          'With Fair play, you take turns at being Odd, and can’t show 0 twice in a row if you have stones.',
        ),
      ],
    },
  ],

  recap: ({ players: [one = '', other = ''], pockets, pot, round }, name) =>
    t(
      'Round {round}. {name} has {count, number} and {rival} has {theirs, number}, with {pot, plural, one {# stone} other {# stones}} in the pot.',
      {
        round,
        pot,
        name: name(one),
        count: pockets[one] ?? 0,
        rival: name(other),
        theirs: pockets[other] ?? 0,
      },
    ),

  playAlong: {
    taker: {
      question: ({ round }) => t('Who takes round {round}?', { round }),
      choices: { pot: msg('The pot') },
    },
  },

  narrate: {
    picked: ({ seat, parity }, name) =>
      t('{name} picks {parity, select, odd {odd} other {even}}.', { name: name(seat), parity }),
    swapped: ({ odd, even }, name) =>
      t('This time {odd} is Odd and {even} is Even.', { odd: name(odd), even: name(even) }),
    locked: ({ seat }, name) => t('{name} has closed a fist.', { name: name(seat) }),
    counting: () => t('One, two, three!'),
    shown({ shown }, name) {
      const [[one, count] = ['', 0], [other, theirs] = ['', 0]] = Object.entries(shown);
      return t('{name} shows {count, number} and {rival} shows {theirs, number}.', {
        name: name(one),
        count,
        rival: name(other),
        theirs,
      });
    },
    taken: ({ seat, stones, pocket }, name) =>
      t(
        '{stones} is {parity, select, odd {odd} other {even}}: {name} takes {stones, plural, one {it} other {them}}, and has {pocket, number}.',
        { stones, parity: parityOf(stones), name: name(seat), pocket },
      ),
    potted: ({ stones, pot }) =>
      stones === 0
        ? t('Two empty hands. Nothing moves.')
        : t('The same! The pot now holds {pot, number}.', { pot }),
    'pot-taken': ({ seat, stones, pocket }, name) =>
      t('{name} showed fewer, takes the pot of {stones, number}, and has {pocket, number}.', {
        name: name(seat),
        stones,
        pocket,
      }),
  },

  sounds: {
    picked: 'pop',
    locked: 'ready',
    counting: 'drumroll',
    shown: 'reveal',
    taken: 'stone',
    potted: ({ stones }) => (stones > 0 ? 'chip' : null),
    'pot-taken': 'good',
  },

  refusals: {
    'already-picked': msg('Odd and Even are settled already.'),
    'not-yet': msg('Wait until Odd and Even are settled.'),
    'not-that-many': msg('You don’t have that many stones.'),
    'nothing-twice': msg('You showed nothing last round, so show at least one stone.'),
  },

  score: stonesText,
  awards: {
    raided: {
      title: msg('Pot raider'),
      line: (count) =>
        t('Took {count, plural, one {# stone} other {# stones}} from the pot', { count }),
    },
  },
});

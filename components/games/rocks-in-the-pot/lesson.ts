import { msg } from '../../../src/engine/index.ts';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { beatenBy, rivalOf } from '../../../src/games/rocks-in-the-pot/stones.ts';
import { lesson, type Demo } from '../../kit/lesson.ts';
import { t } from './messages.ts';

const round = (fox: number, owl: number) => (demo: Demo<typeof rocks>) => {
  demo.act('A', { type: 'lock', count: fox });
  demo.act('B', { type: 'lock', count: owl });
};

export default lesson<typeof rocks>({
  example: {
    luck: [0],
    options: { fairPlay: false },
    steps: [
      {
        skip: (demo) => demo.act('A', { type: 'pick', parity: 'odd' }),
        phone: 'A',
        at: '.pocket',
        say: msg(
          'Win your rival’s stones! Fox is Odd and Owl is Even. Each secretly taps 0 to 4 stones into a fist. Fox hides 3.',
        ),
      },
      {
        play: round(3, 2),
        hold: 'shown',
        say: msg(
          'The fists open, and the stones are added up. 3 + 2 is 5, an odd number, so all five will go to Odd.',
        ),
      },
      {
        play: round(1, 1),
        hold: 'shown',
        say: msg(
          'Next round they both hide 1. When the fists match, nobody wins: the stones go into the pot.',
        ),
      },
      {
        play: round(3, 0),
        hold: 'shown',
        say: msg(
          '3 + 0 is odd, so Fox takes those 3 back. But the pot is a bonus for whoever hid fewer, so Owl gets that.',
        ),
      },
      {
        say: ({ options }) =>
          options.fairPlay
            ? t(
                'The most stones at the end wins. To keep it fair, you swap Odd and Even each round, and can’t hide 0 twice in a row.',
              )
            : t(
                'Take all the stones, or have the most at the end, and you win. Here Fox leads, 13 to 11.',
              ),
      },
    ],
  },

  turn: ({ table }) => table.round,

  coach({ table, hand, seat, awaited, name }) {
    if (!awaited) return [];
    if (table.phase.name === 'picking') {
      const say = table.fairPlay
        ? t('Choose your side for the first round. You swap every round, so either is fine.')
        : t('Choose your side for the whole game. Odd wins a little more often.');
      return [{ at: 'footer', say }];
    }
    const rival = name(rivalOf(table, seat));
    return [
      {
        at: 'footer .primary',
        when: '.pocket [aria-pressed=true]',
        say: t(
          'Happy with that many? Close your fist. If you lose the round, you lose those stones.',
        ),
      },
      !hand.counts.includes(0) && {
        id: 'not-empty',
        at: '.pocket',
        say: t(
          'Neither of you may hide nothing twice in a row, so tap at least one stone this time.',
        ),
      },
      table.pot > 0 && {
        id: 'pot',
        at: '.pocket',
        say: t(
          'Hide fewer stones than {rival}, and the pot of {pot, number} is yours, whoever wins the round.',
          { rival, pot: table.pot },
        ),
      },
      {
        at: '.pocket',
        say:
          table.phase.odd === seat
            ? t(
                'Tap some stones to hide. If yours and {rival}’s come to 1, 3, 5 or 7, you win both handfuls.',
                { rival },
              )
            : t(
                'Tap some stones to hide. If yours and {rival}’s come to 2, 4 or 6, you win both, unless they match.',
                { rival },
              ),
      },
    ];
  },

  advise(action, { table, seat, name }) {
    if (action.type === 'pick') {
      const move = action.parity === 'odd' ? t('Pick Odd.') : t('Pick Even.');
      return { move, why: t('It wins a round more often than Even does.'), at: '.parity' };
    }
    const { count } = action;
    const move = t(
      '{count, plural, =0 {Hide no stones.} one {Hide # stone.} other {Hide # stones.}}',
      { count },
    );
    const rival = name(rivalOf(table, seat));
    if (table.pot > 0 && count < 2) {
      return {
        move,
        why: t('Hiding fewer than {rival} takes the pot of {pot, number}.', {
          rival,
          pot: table.pot,
        }),
      };
    }
    const odd = table.phase.name === 'showing' && table.phase.odd === seat;
    const numbers = t.either(beatenBy(count, odd ? 'odd' : 'even'));
    if (count === 0) {
      const why = table.fairPlay
        ? t('You risk nothing now, but must hide some next round.')
        : t('You risk nothing, and win if {rival} hides {numbers}.', { rival, numbers });
      return { move, why };
    }
    return { move, why: t('You win the round if {rival} hides {numbers}.', { rival, numbers }) };
  },
});

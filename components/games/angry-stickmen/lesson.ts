import { highest, msg, type Seat } from '../../../src/engine/index.ts';
import {
  canBecome,
  finishedAs,
  PLANS,
  withSticks,
} from '../../../src/games/angry-stickmen/forms.ts';
import type { Placing } from '../../../src/games/angry-stickmen/forms.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { bonusOf, REST, targetsOf, villageOf } from '../../../src/games/angry-stickmen/village.ts';
import type { Village } from '../../../src/games/angry-stickmen/village.ts';
import { lesson, type Advice, type Learner } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { duelAdvice, givesSentence } from './words.ts';

type Game = typeof stickmen;

/** The highest total that a village could reach in a duel. */
const might = (village: Village): number => bonusOf(village) + village.loose;

const tower = PLANS.tower.map((slot) => ({ site: 0, slot }));

function buildAdvice(sticks: Placing[], { table, seat }: Learner<Game>): Advice {
  const site = withSticks(villageOf(table, seat).sites, sticks)?.[sticks[0]?.site ?? 0] ?? [];
  const done = finishedAs(site);
  const form = done ?? canBecome(site).at(-1) ?? 'tower';
  const count = sticks.length;
  return {
    move: done
      ? t(
          'Finish {form, select, stickman {a stickman} house {a house} other {a tower}} with {count, plural, one {# stick} other {# sticks}}.',
          { form, count },
        )
      : t(
          'Put {count, plural, one {# stick} other {# sticks}} towards {form, select, stickman {a stickman} house {a house} other {a tower}}.',
          { form, count },
        ),
    why: givesSentence(form),
  };
}

function bidAdvice(sticks: number, { table, seat }: Learner<Game>): Advice {
  const { phase } = table;
  const move = t('{sticks, plural, =0 {Bid nothing.} one {Bid # stick.} other {Bid # sticks.}}', {
    sticks,
  });
  if (phase.name !== 'duel') {
    const why =
      sticks > 1
        ? t('Against one rival, going first is worth that much.')
        : t('In a crowd, sticks matter more than going first.');
    return { move, why };
  }
  const attacking = phase.turn.seat === seat;
  const [mine, theirs] = [seat, attacking ? phase.defender : phase.turn.seat].map((one) =>
    villageOf(table, one),
  );
  if (!mine || !theirs) return { move };
  const hopeless = sticks + bonusOf(mine) < bonusOf(theirs) + (attacking ? 0 : 1);
  return {
    move,
    why: hopeless
      ? t('Winning would cost too much. Keep your sticks, and take theirs.')
      : duelAdvice(sticks, mine, theirs, attacking),
  };
}

export default lesson<Game>({
  example: {
    players: 2,
    options: { rounds: 12, stayIn: true },
    steps: [
      {
        phone: 'A',
        at: 'parlour-stepper',
        say: msg(
          'You want the most stickmen, and use sticks to build and to fight. First, bid some to go first. Only the winner pays.',
        ),
      },
      {
        play(demo) {
          demo.act('A', { type: 'bid', sticks: 1 });
          demo.act('B', { type: 'bid', sticks: 0 });
        },
        phone: 'A',
        say: msg(
          'On a turn you build, rest to take spare sticks, or attack. Fox starts a tower. Laying 3 sticks is free, and a 4th costs 1.',
        ),
      },
      {
        play(demo) {
          demo.act('A', { type: 'build', sticks: tower.slice(0, 4) });
          demo.act('B', { type: 'rest' });
          demo.act('A', { type: 'build', sticks: tower.slice(4) });
        },
        say: msg(
          'Fox finishes it next turn. A tower adds 5 to your strength. A stickman adds 1, and each house is one action a turn.',
        ),
      },
      {
        skip(demo) {
          demo.act('B', { type: 'rest' });
          demo.act('A', { type: 'attack', target: 'B' });
        },
        play(demo) {
          demo.act('A', { type: 'bid', sticks: 3 });
          demo.act('B', { type: 'bid', sticks: 6 });
        },
        hold: 'fought',
        say: msg(
          'Fox attacks. Both bid loose sticks, hidden in a fist, and add their strength. The higher total wins, or the attacker in a tie.',
        ),
      },
      {
        say: ({ options }) =>
          options.stayIn
            ? t(
                'The winner takes a stickman, and each gets the other’s bid. Have the most stickmen after the last round to win.',
              )
            : t(
                'The winner takes a stickman, and each gets the other’s bid. End a turn with no stickman and you are out.',
              ),
      },
    ],
  },

  turn: ({ table }) => table.round,

  coach({ table, seat, awaited, name }) {
    if (!awaited) return [];
    const { phase } = table;
    const mine = villageOf(table, seat);
    if (phase.name === 'auction') {
      return [
        {
          id: 'auction',
          at: 'footer .big',
          say: t(
            'Not sure? Leave it at 0 or 1 and close your fist. Your sticks are worth more later.',
          ),
        },
      ];
    }
    if (phase.name === 'duel') {
      const attacking = phase.turn.seat === seat;
      const rival = villageOf(table, attacking ? phase.defender : phase.turn.seat);
      const sure = Math.max(0, might(rival) - bonusOf(mine) + (attacking ? 0 : 1));
      return [
        {
          id: 'duel',
          at: 'parlour-stepper',
          say:
            sure <= mine.loose
              ? t(
                  'Tap + to add sticks: {count, number} is sure to win. Then close your fist. You get each other’s bids.',
                  { count: sure },
                )
              : t(
                  'No bid is sure to win. Gamble some sticks, or bid none and keep them. You get each other’s bids.',
                ),
        },
      ];
    }
    const mightOf = (other: Seat): number => might(villageOf(table, other));
    const [weaker] = highest(
      targetsOf(table, seat).filter((other) => mightOf(other) < might(mine)),
      (other) => -mightOf(other),
    );
    return [
      {
        at: '.send .primary',
        when: '[aria-current=true]',
        say: t('Lay up to 3 sticks for free, then place them. You can finish it next turn.'),
      },
      {
        at: '.forms',
        say: t('Tap a form to lay a stick of it. A tower is a good start: 5 strength wins fights.'),
      },
      {
        at: '.targets',
        say: t(
          'Pick somebody with less strength and few loose sticks. If you lose, they take a stickman.',
        ),
      },
      weaker
        ? {
            at: '.actions > :last-child',
            say: t(
              'Attack {name}: your strength plus loose sticks is {yours}, and theirs only {theirs}.',
              { name: name(weaker), yours: might(mine), theirs: mightOf(weaker) },
            ),
          }
        : mine.loose > 2
          ? {
              at: '.actions > :first-child',
              say: t(
                'Build, to grow stronger. Attack once you are the stronger: the most stickmen wins.',
              ),
            }
          : {
              at: '.actions > :nth-child(2)',
              say: t('You are short of sticks. Rest, to take some from the middle.'),
            },
    ];
  },

  advise(action, learner) {
    const { table, seat, name } = learner;
    switch (action.type) {
      case 'answer':
        return {
          move: t('Say whether you are the eldest.'),
          why: t('That settles the tie.'),
          byHand: true,
        };
      case 'bid':
        return bidAdvice(action.sticks, learner);
      case 'build':
        return buildAdvice(action.sticks, learner);
      case 'rest': {
        const sticks = Math.min(REST, table.middle);
        const why =
          sticks > 0
            ? t(
                'You take {sticks, plural, one {# stick} other {# sticks}}, to build or bid with.',
                { sticks },
              )
            : t('You have nothing to build with, and an attack would be risky.');
        return { move: t('Rest.'), why };
      }
      case 'attack': {
        const [mine, theirs] = [villageOf(table, seat), villageOf(table, action.target)];
        return {
          move: t('Attack {name}.', { name: name(action.target) }),
          why: t('Your strength and loose sticks come to {yours}, and theirs to {theirs}.', {
            yours: might(mine),
            theirs: might(theirs),
          }),
        };
      }
    }
  },
});

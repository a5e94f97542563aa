import { msg } from '../../../src/engine/index.ts';
import { allDice, coloursIn, outsOf, pointsFor } from '../../../src/games/dicey-moves/dice.ts';
import { pointsWith, without } from '../../../src/games/dicey-moves/dice.ts';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import type { DiceyAction } from '../../../src/games/dicey-moves/rules.ts';
import type { Colour, Die, Trip } from '../../../src/games/dicey-moves/types.ts';
import { lesson, type Advice, type Learner, type Tip } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { aFace, faceName, theFace } from './words.ts';

type Player = Learner<typeof dicey>;

const MAIN = 'footer > .primary';
const EXAMPLE_TARGET = 7;

/** What a tray is one die short of, as a reason to hold it. */
function hope(tray: Die[], colours: Colour[]): string | undefined {
  const [best] = outsOf(tray, colours);
  return (
    best &&
    t('Then {aDie} would score {points, plural, one {# point} other {# points}}.', {
      aDie: aFace(best),
      points: best.points,
    })
  );
}

function advise(action: DiceyAction, { seat, table, name }: Player): Advice {
  const { phase, trays } = table;
  const tray = trays[seat] ?? [];
  const live = 'die' in phase ? [phase.die] : [];
  switch (action.type) {
    case 'answer':
      return {
        move: t('Answer honestly.'),
        why: t('It only settles who goes first.'),
        byHand: true,
      };
    case 'lead':
      return {
        move: t(
          '{colour, select, red {Roll red.} blue {Roll blue.} green {Roll green.} yellow {Roll yellow.} other {Roll purple.}}',
          { colour: action.colour },
        ),
        why:
          hope(tray, [action.colour]) ??
          (coloursIn(tray).includes(action.colour)
            ? t('You have one already, and dice of one colour score the most.')
            : t('You need three dice, and any colour is a start.')),
        at: `.colour.${action.colour}`,
      };
    case 'roll':
      return {
        move: t('Roll.'),
        why: hope(tray, coloursIn(live)) ?? t('You need three dice before you can score.'),
        at: MAIN,
      };
    case 'return':
      return { move: t('Put it back.'), why: t('Another roll would cost one of your own dice.') };
    case 'pass':
      return { move: t('Pass.'), why: t('The dice that you have go together better without it.') };
    case 'keep': {
      const kept = [...without(tray, action.giveBack), ...live];
      const out = tray.find(({ id }) => id === action.giveBack);
      if (action.then === 'cash') {
        const why = t('Those three score {points, plural, one {# point} other {# points}}.', {
          points: pointsFor(kept),
        });
        return { move: t('Cash in.'), why, at: MAIN };
      }
      return {
        move: out ? t('Keep it, and give back {theDie}.', { theDie: theFace(out) }) : t('Keep it.'),
        why:
          hope(kept, coloursIn(allDice(table))) ?? t('More dice give you more chances of a match.'),
      };
    }
    case 'knock': {
      const [rival = '', dice = []] =
        Object.entries(trays).find(([, held]) => held.some(({ id }) => id === action.die)) ?? [];
      const die = dice.find(({ id }) => id === action.die);
      return {
        move: die
          ? t('Knock out {rival}’s {die}.', { rival: name(rival), die: faceName(die) })
          : t('Knock one out.'),
        why: t('They could win with their next roll.'),
      };
    }
    case 'done':
      return {
        move: action.cash ? t('Cash in.') : t('End your move.'),
        why: t('A knock costs two dice.'),
      };
  }
}

function choosing(tray: Die[], { die, back }: Trip, colours: Colour[]): Tip {
  if (back && tray.length > 0) {
    const say = t('That second roll costs the die marked “out”, so you may as well keep this one.');
    return { id: 'paid', at: MAIN, say };
  }
  if (pointsWith(tray, die) > 0) {
    return {
      id: 'cash',
      at: MAIN,
      say: t('Three of your dice go together! Cash them in for points.'),
    };
  }
  if (tray.length === 3) {
    const say = t(
      'Your tray is full. Keep swaps this for the die marked “out”. Pass leaves it as it is.',
    );
    return { id: 'full', at: 'footer > .half', say };
  }
  const [best] = outsOf([...tray, die], colours);
  const say = best
    ? t('Keep it: {aDie} would then score. Passing lets the next player roll it.', {
        aDie: aFace(best),
      })
    : t(
        'You need three dice to score, so keep it for now. You can swap it for a better one later.',
      );
  return { id: 'keep', at: MAIN, say };
}

export default lesson<typeof dicey>({
  example: {
    steps: [
      {
        skip(demo) {
          // Each opening roll picks a die from the centre, and then its face.
          demo.luck(0, 2, 3, 5, 9, 6);
          for (const seat of ['A', 'B', 'C']) demo.act(seat, { type: 'roll' });
        },
        phone: 'A',
        at: '.colour.red',
        say: msg(
          'Collect three dice that go together. Fox has a red 2, and picks another red to roll.',
        ),
      },
      {
        play(demo) {
          demo.luck(3);
          demo.act('A', { type: 'lead', colour: 'red' });
        },
        phone: 'A',
        at: MAIN,
        say: msg(
          'A red 3 goes nicely with the red 2, so Fox keeps it. You hold three dice at most, and then swap, so early on keep anything.',
        ),
      },
      {
        play(demo) {
          demo.luck(1, 2);
          demo.act('A', { type: 'keep' });
          demo.act('B', { type: 'lead', colour: 'red' });
          demo.act('B', { type: 'pass' });
          demo.act('C', { type: 'roll' });
          demo.act('C', { type: 'pass' });
        },
        say: msg(
          'A die that you pass is rolled again by the next player. Owl and Hare both pass this one, so Fox gets a roll.',
        ),
      },
      {
        play(demo) {
          demo.luck(4);
          demo.act('A', { type: 'roll' });
        },
        phone: 'A',
        at: MAIN,
        say: msg(
          'Three in a row: 2, 3, 4! The same number three times works too. Colours must be all the same, or all different.',
        ),
      },
      {
        play: (demo) => demo.act('A', { type: 'keep', then: 'cash' }),
        hold: 'cashed',
        say: ({ options: { target } }) =>
          target === EXAMPLE_TARGET
            ? t('Fox cashes them in for 3 points. The first to {target, number} points wins.', {
                target,
              })
            : t(
                'Fox cashes them in for 3 points. Fox plays to {example, number}, but in your game the first to {target, number} points wins.',
                { example: EXAMPLE_TARGET, target: Number(target) },
              ),
      },
    ],
    options: { target: EXAMPLE_TARGET },
  },

  // Picking or rolling a die and then deciding on it are one turn, in which no tray changes.
  turn: ({ table: { phase, trays } }) =>
    phase.name === 'opening' ? 'opening' : JSON.stringify([phase.leader, trays]),

  coach({ seat, table, awaited }) {
    const { phase } = table;
    const tray = table.trays[seat] ?? [];
    if (!awaited || table.question) return [];
    switch (phase.name) {
      case 'opening':
        return [
          {
            id: 'open',
            at: MAIN,
            say: t('Roll. This is the first of the three dice that you need to score.'),
          },
        ];
      case 'leading':
        return [
          {
            at: 'footer',
            say: t('Pick a colour to roll. Dice that are all one colour score the most.'),
          },
        ];
      case 'rolling':
        return [
          phase.back && tray.length > 0
            ? {
                id: 'back',
                at: 'footer',
                say: t(
                  'It has come all the way round. Put it back for free, or pay a die to roll it again.',
                ),
              }
            : {
                id: 'roll',
                at: MAIN,
                say: t(
                  'This die was passed to you. Roll it for free, and then choose whether to keep it.',
                ),
              },
        ];
      case 'choosing':
        return [choosing(tray, phase, coloursIn(allDice(table)))];
      case 'kept':
        return [];
    }
  },

  advise,
});

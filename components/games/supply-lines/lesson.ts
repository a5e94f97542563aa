import { msg, type Seat } from '../../../src/engine/index.ts';
import type { Spot } from '../../../src/games/supply-lines/map.ts';
import { companyOf, MEEPLES } from '../../../src/games/supply-lines/moves.ts';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import { scoreOf, worthOf, type Land } from '../../../src/games/supply-lines/supply.ts';
import { tile, type Drawing } from '../../../src/games/supply-lines/tile.ts';
import { tileOf, TILES } from '../../../src/games/supply-lines/tiles.ts';
import { lesson, type Demo, type Learner } from '../../kit/lesson.ts';
import { bestOpening } from './hand/plan.ts';
import { t } from './messages.ts';

type Game = typeof supplyLines;

/** Has a seat draw the forest with these sides, and lay it. */
function layForest(demo: Demo<Game>, seat: Seat, sides: Drawing, spot: Spot): void {
  const laid = Object.values(demo.view.map).map((one) => one.tile);
  const bag = TILES.filter(({ feature }, id) => feature !== 'closing' && !laid.includes(id));
  const wanted = JSON.stringify(tile('forest', sides));
  demo.luck(bag.findIndex((one) => JSON.stringify(one) === wanted));
  demo.act(seat, { type: 'draw' });
  demo.act(seat, { type: 'lay', spot, turn: 0 });
}

function gainOn(land: Land, { table, seat }: Learner<Game>): number {
  return scoreOf(land, companyOf(table, seat).meeples) - (table.scores[seat] ?? 0);
}

export default lesson<Game>({
  example: {
    players: 2,
    steps: [
      {
        phone: 'A',
        at: '.menu .primary',
        say: msg(
          'You score by getting goods to your workers. This tile needs wood, as its dark bubble shows. Fox draws a tile.',
        ),
      },
      {
        play: (demo) => layForest(demo, 'A', 'f l# l l#', '1,0'),
        say: msg(
          'Fox lays it so that the sides match. Its bright disc shows that it makes wood, and a railway links the two.',
        ),
      },
      {
        play: (demo) => layForest(demo, 'B', 'f= l l= l', '0,-1'),
        say: msg('Owl links a second forest, by road. Nobody has scored yet: only workers score.'),
      },
      {
        play: (demo) => demo.act('A', { type: 'add', spot: '0,0' }),
        hold: 'meeple',
        say: msg(
          'So Fox spends this turn putting a worker on the first tile. Each linked forest scores: 2 by rail, and 1 by road or river.',
        ),
      },
      {
        skip: () => {},
        say: msg(
          'Scores follow the map, so they can fall too: a tile with a warning sign does its damage once, as it is laid.',
        ),
      },
      {
        say: msg(
          'Late on, a tile with a chequered flag brings the last turns. The top score then wins, if it reaches the rising goal.',
        ),
      },
    ],
  },

  turn: ({ table, seat }) => `${table.laid} ${table.companies[seat]?.meeples.join()}`,

  coach({ table, hand, seat, awaited }) {
    if (!awaited) return [];
    const { meeples } = companyOf(table, seat);
    const best = bestOpening(table);
    const ready = '.steps .primary[aria-disabled=false]';
    if (hand.tile !== null) {
      const good = tileOf(hand.tile).makes;
      return [
        {
          id: 'lay',
          at: ready,
          say: t('Happy? Lay it. Or tap the spot again to turn the tile, or try another spot.'),
        },
        {
          id: 'spot',
          at: 'parlour-map',
          say: t(
            'Tap a dashed square. Try to link this tile’s {good, select, equipment {equipment} raw {raw material} wood {wood} other {food}} to a tile that needs it.',
            { good },
          ),
        },
      ];
    }
    if (table.phase.name === 'landslide') {
      return [
        {
          id: 'bury',
          at: '.steps',
          say: t(
            'Your tile set off a landslide. Bury a lit tile: one that supplies a rival is best.',
          ),
        },
      ];
    }
    return [
      {
        id: 'confirm',
        at: ready,
        say: t('The line above shows what this does to the scores. Confirm it, or go back.'),
      },
      meeples.length < MEEPLES && best > 1
        ? {
            at: '.menu .add',
            say: t(
              'Add a worker on the highest number: it would score {count, plural, one {# point} other {# points}}. You do that instead of drawing.',
              { count: best },
            ),
          }
        : {
            at: '.menu .primary',
            say: t(
              'Draw a tile, and lay it. Add a worker on a later turn, once goods can reach a tile.',
            ),
          },
    ];
  },

  advise(action, learner) {
    const { table, hand } = learner;
    const { map, connections } = table;
    switch (action.type) {
      case 'draw':
        return {
          move: t('Draw a tile.'),
          why: t('Nothing else gains much yet, and a new tile may bring more goods.'),
        };
      case 'add':
        return {
          move: t('Add a worker where your map shows it.'),
          why: t(
            'It scores {count, plural, one {# point} other {# points}} now, and more as suppliers are linked.',
            { count: worthOf(table, action.spot) },
          ),
        };
      case 'shift':
        return {
          move: t('Shift a worker to where your map shows it.'),
          why: t('It scores {there, number} there, and {here, number} where it is.', {
            there: worthOf(table, action.spot),
            here: worthOf(table, action.from),
          }),
        };
      case 'connect': {
        const gain = gainOn({ map, connections: [...connections, action.spot] }, learner);
        return {
          move: t('Join the marked dead ends.'),
          why: t('That brings your workers {count, plural, one {# point} other {# points}} more.', {
            count: gain,
          }),
        };
      }
      case 'lay': {
        const land = {
          map: { ...map, [action.spot]: { tile: hand.tile ?? 0, turn: action.turn } },
          connections,
        };
        const [gain, promise] = [gainOn(land, learner), bestOpening({ ...table, ...land })];
        const why =
          gain > 0
            ? t('That brings your workers {count, plural, one {# point} other {# points}} more.', {
                count: gain,
              })
            : promise > 0
              ? t(
                  'A new worker could then score {count, plural, one {# point} other {# points}}.',
                  { count: promise },
                )
              : t('No spot gains you points yet, so any will do.');
        return { move: t('Lay it as the map shows.'), why };
      }
      case 'bury':
        return {
          move: t('Bury the marked tile.'),
          why: t('That leaves you best placed against your rivals.'),
        };
      case 'stop':
        return { move: t('Agree to stop.'), why: t('Somebody has asked to.') };
    }
  },
});

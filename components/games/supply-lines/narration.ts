import { msg } from '../../../src/engine/index.ts';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import { tileOf } from '../../../src/games/supply-lines/tiles.ts';
import type { Swings } from '../../../src/games/supply-lines/types.ts';
import type { GameUi, NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';
import { spotText, tradeText } from './words.ts';

const HITS = {
  landslide: msg('A landslide! One tile is now under a good deal of hill.'),
  strike: msg('Strike! Everybody’s best worker downs tools and goes home.'),
  flood: msg('A flood! The newest connection is on its way to the sea.'),
};
const MISSES = {
  landslide: msg('The landslide looks about, and finds nothing to bury.'),
  strike: msg('A strike is called, but nobody is at work to hear of it.'),
  flood: msg('The flood finds no connection to wash away.'),
};

/** A sentence for each size of gain or loss: "Ann and Bo gain 2 points. Cy loses 1 point." */
function fortunes(swings: Swings, name: NameOf): string[] {
  return [...new Set(Object.values(swings))]
    .sort((a, b) => b - a)
    .map((swing) => {
      const names = Object.keys(swings)
        .filter((seat) => swings[seat] === swing)
        .sort()
        .map(name);
      const values = { count: names.length, names, points: Math.abs(swing) };
      return swing > 0
        ? t(
            '{count, plural, one {{names} gains} other {{names} gain}} {points, plural, one {# point} other {# points}}.',
            values,
          )
        : t(
            '{count, plural, one {{names} loses} other {{names} lose}} {points, plural, one {# point} other {# points}}.',
            values,
          );
    });
}

export const narrate: GameUi<typeof supplyLines>['narrate'] = {
  turn: ({ seat, last }, name) =>
    last
      ? t('One last turn for {name}. Make it count.', { name: name(seat) })
      : t('Over to {name}.', { name: name(seat) }),
  passed: ({ seat, why }, name) =>
    why === 'away'
      ? t('{name} is away, and passes.', { name: name(seat) })
      : t('{name} has nothing to do, and passes.', { name: name(seat) }),
  drawing: ({ seat }, name) =>
    seat
      ? t('{name} has a rummage in the bag for a tile.', { name: name(seat) })
      : t('Nobody laid a tile in that round, so the bag takes it upon itself.'),
  drew: ({ tile }) =>
    [
      t(
        'You drew {home, select, city {a city tile} country {a country tile} other {a forest tile}}.',
        { home: tileOf(tile).home },
      ),
      tradeText(tile),
    ].join(' '),
  'put-back': ({ seat }, name) => t('{name}’s tile goes back in the bag.', { name: name(seat) }),
  'aimed-for': ({ seat }, name) =>
    t('{name} is not here, so chance aims their landslide.', { name: name(seat) }),
  laid({ seat, spot, tile, goal, swings }, name) {
    const where = { home: tileOf(tile).home, spot: spotText(spot) };
    return [
      seat
        ? t(
            '{name} lays {home, select, city {a city tile} country {a country tile} other {a forest tile}} at {spot}.',
            { ...where, name: name(seat) },
          )
        : t(
            'The bag lays {home, select, city {a city tile} country {a country tile} other {a forest tile}} at {spot}.',
            where,
          ),
      tradeText(tile),
      ...fortunes(swings, name),
      t('The goal is {goal, number}.', { goal }),
    ].join(' ');
  },
  meeple({ seat, spot, from, tile, worth }, name) {
    const good = tileOf(tile).needs;
    return [
      from
        ? t('{name} finds a worker a new job, at {spot}.', {
            name: name(seat),
            spot: spotText(spot),
          })
        : t('{name} hires a worker, at {spot}.', { name: name(seat), spot: spotText(spot) }),
      worth > 0
        ? t(
            'In comes {good, select, equipment {the equipment} raw {the raw material} wood {the wood} other {the food}}, for {worth, plural, one {# point} other {# points}}.',
            { good, worth },
          )
        : t(
            '{good, select, equipment {No equipment} raw {No raw material} wood {No wood} other {No food}} yet, but the view is nice.',
            { good },
          ),
    ].join(' ');
  },
  connected: ({ seat, spot, swings }, name) =>
    [
      t('{name} bridges the gap at {spot}.', { name: name(seat), spot: spotText(spot) }),
      ...fortunes(swings, name),
    ].join(' '),
  delivery: ({ seat, worth }, name) =>
    t(
      'What a delivery! One of {name}’s workers now scores {worth, plural, one {# point} other {# points}}, and needs a bigger shed.',
      { name: name(seat), worth },
    ),
  hazard: ({ hazard, spots, swings }, name) =>
    spots.length > 0
      ? [t.of(HITS[hazard]), ...fortunes(swings, name)].join(' ')
      : t.of(MISSES[hazard]),
  closing: ({ why }) =>
    why === 'tile'
      ? t('The chequered flag! Everybody has one more turn.')
      : t('The bag is empty! Everybody has one more turn.'),
  arrived: ({ seat, owed }, name) =>
    owed > 0
      ? t(
          '{name} opens for business, with {owed, plural, one {# worker} other {# workers}} to place.',
          { name: name(seat), owed },
        )
      : t('{name} opens for business.', { name: name(seat) }),
  benched: ({ seat }, name) =>
    t('{name} is back, and plays after a full round out.', { name: name(seat) }),
  totalled: ({ seat, score, goal }, name) =>
    t(
      '{name} shuts up shop with {score, plural, one {# point} other {# points}}, against a goal of {goal, number}.',
      { name: name(seat), score, goal },
    ),
  'stop-vote': ({ seat, agree }, name) =>
    agree
      ? t('{name} wants to stop.', { name: name(seat) })
      : t('{name} wants to play on.', { name: name(seat) }),
};

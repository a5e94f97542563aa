import { msg } from '../../../src/engine/index.ts';
import { coordinates, sideOf, type Laid, type Spot } from '../../../src/games/supply-lines/map.ts';
import {
  LINKS,
  type Feature,
  type Link,
  type Territory,
} from '../../../src/games/supply-lines/tile.ts';
import { tileOf, type TileId } from '../../../src/games/supply-lines/tiles.ts';
import type { Swings } from '../../../src/games/supply-lines/types.ts';
import type { NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';

// Translators: compass points on the map, where north is up and east is right in every language.
const COMPASS = [msg('north'), msg('east'), msg('south'), msg('west')];

export const TERRITORIES: Record<Territory, string> = {
  // Translators: the three kinds of land. "Country" is countryside.
  city: msg('City'),
  country: msg('Country'),
  forest: msg('Forest'),
};

export const FEATURES: Record<Feature, string> = {
  polluter: msg('It pollutes the country and forest beside it.'),
  landslide: msg('Landslide: it removes another tile.'),
  strike: msg('Strike: everybody’s best worker goes home.'),
  flood: msg('Flood: the newest connection is lost.'),
  closing: msg('Closing tile: one more turn for everybody.'),
};

/** Where a spot is from the first tile: "2 north and 1 east". */
export function spotText(spot: Spot): string {
  const [x, y] = coordinates(spot);
  const [across, count] = [Math.abs(x), Math.abs(y)];
  const steps = [
    // Translators: so many tiles from the first. One or two of these, or else "the start", fill {spot}.
    y < 0 && t('{count, number} north', { count }),
    y > 0 && t('{count, number} south', { count }),
    x > 0 && t('{count, number} east', { count: across }),
    x < 0 && t('{count, number} west', { count: across }),
  ].filter((step) => step !== false);
  return steps.length > 0 ? t.list(steps) : t('the start');
}

export function tradeText(tile: TileId): string {
  const { makes, needs } = tileOf(tile);
  // Translators: "it" is a tile.
  return t(
    'It makes {makes, select, equipment {equipment} raw {raw material} wood {wood} other {food}} and needs {needs, select, equipment {equipment} raw {raw material} wood {wood} other {food}}.',
    { makes, needs },
  );
}

function linkText(link: Link, ends: boolean, ways: string[]): string {
  return ends
    ? // Translators: for a screen reader. {ways} is a list of compass points.
      t('{link, select, road {Road} river {River} other {Rail}} dead ends: {ways}.', { link, ways })
    : t('{link, select, road {Road} river {River} other {Rail}}: {ways}.', { link, ways });
}

/** A tile's links as it lies: "Road: north and east. River: south." */
export function linksText(laid: Laid): string {
  const parts = LINKS.flatMap((link) => {
    const ways = COMPASS.filter((_, way) => sideOf(laid, way).link === link).map((way) =>
      t.of(way),
    );
    return ways.length > 0 ? [linkText(link, tileOf(laid.tile).gap === link, ways)] : [];
  });
  return parts.join(' ') || t('No links.');
}

/** "Ann +2 and Bo −1.", or nothing. */
export function swingsText(swings: Swings, name: NameOf): string {
  const parts = Object.entries(swings)
    .sort(([a, ours], [b, theirs]) => theirs - ours || (a < b ? -1 : 1))
    .map(([seat, swing]) =>
      // Translators: one of a list of gains and losses: "Ann +2".
      t('{name} {change}', { name: name(seat), change: t.signed(swing) }),
    );
  return parts.length > 0 ? t('{changes}.', { changes: parts }) : '';
}

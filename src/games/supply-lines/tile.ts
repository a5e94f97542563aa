export const LINKS = ['road', 'river', 'rail'] as const;

export type Territory = 'city' | 'country' | 'forest';
export type Link = (typeof LINKS)[number];
export type Good = 'equipment' | 'raw' | 'wood' | 'food';
export type Hazard = 'landslide' | 'strike' | 'flood';
export type Feature = Hazard | 'polluter' | 'closing';

export interface Side {
  territory: Territory;
  link: Link | null;
}

export interface Tile {
  home: Territory;
  makes: Good;
  needs: Good;
  /** North, east, south and west. */
  sides: readonly [Side, Side, Side, Side];
  /** The kind of link whose two sides are dead ends, which a connection can join. */
  gap: Link | null;
  feature: Feature | null;
}

/**
 * Four sides from the north, clockwise. Each is `c` for city, `l` for country or `f` for forest,
 * then `=` for a road, `~` for a river or `#` for a railway, then `|` if that is a dead end.
 */
export type Drawing = `${string} ${string} ${string} ${string}`;
export type Extra = Feature | 'makes food' | 'needs food';

const TRADE: Record<Territory, Pick<Tile, 'makes' | 'needs'>> = {
  city: { makes: 'equipment', needs: 'raw' },
  country: { makes: 'raw', needs: 'wood' },
  forest: { makes: 'wood', needs: 'equipment' },
};
const TERRITORY_SIGNS: Record<string, Territory> = { c: 'city', l: 'country', f: 'forest' };
const LINK_SIGNS: Record<string, Link> = { '=': 'road', '~': 'river', '#': 'rail' };

export function tile(home: Territory, drawing: Drawing, extra?: Extra): Tile {
  const signs = drawing.split(' ');
  const side = (index: number): Side => {
    const [ground = '', link = ''] = signs[index] ?? '';
    const territory = TERRITORY_SIGNS[ground];
    if (!territory) throw new Error(`The tile "${drawing}" has no territory on side ${index + 1}`);
    return { territory, link: LINK_SIGNS[link] ?? null };
  };
  const deadEnd = signs.findIndex((sign) => sign.endsWith('|'));
  return {
    home,
    makes: extra === 'makes food' ? 'food' : TRADE[home].makes,
    needs: extra === 'needs food' ? 'food' : TRADE[home].needs,
    sides: [side(0), side(1), side(2), side(3)],
    gap: deadEnd < 0 ? null : side(deadEnd).link,
    feature: extra === 'makes food' || extra === 'needs food' ? null : (extra ?? null),
  };
}

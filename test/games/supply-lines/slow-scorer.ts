import { TILES } from '../../../src/games/supply-lines/tiles.ts';

// It shares only the tile data with the game. Where the game searches from tile to tile, this
// walks from side to side, and asks about each possible supplier in turn.

const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function tileAt(map, x, y) {
  const laid = map[`${x},${y}`];
  if (!laid) return null;
  const sides = [...TILES[laid.tile].sides];
  for (let turns = 0; turns < laid.turn; turns++) sides.unshift(sides.pop());
  return { ...TILES[laid.tile], sides };
}

/** Every side that can be walked to from a tile's own sides of one link. */
function walk({ map, connections }, startX, startY, link) {
  const reached = [];
  const visit = (x, y, side) => {
    const tile = tileAt(map, x, y);
    if (tile?.sides[side].link !== link) return;
    if (reached.some((one) => one.x === x && one.y === y && one.side === side)) return;
    reached.push({ x, y, side });
    visit(x + STEPS[side][0], y + STEPS[side][1], (side + 2) % 4);
    if (tile.gap === link && !connections.includes(`${x},${y}`)) return;
    for (const other of [0, 1, 2, 3]) visit(x, y, other);
  };
  for (const side of [0, 1, 2, 3]) visit(startX, startY, side);

  const tiles = new Set(reached.map(({ x, y }) => `${x},${y}`));
  const joins = reached.filter(({ x, y, side }) =>
    tileAt(map, x + STEPS[side][0], y + STEPS[side][1]),
  );

  return { tiles, looped: tiles.size > 0 && joins.length / 2 >= tiles.size };
}

export function slowScore(land, spot) {
  const [x, y] = spot.split(',').map(Number);
  const [road, river, rail] = ['road', 'river', 'rail'].map((link) => walk(land, x, y, link));
  let points = 0;
  for (const other of Object.keys(land.map)) {
    const [otherX, otherY] = other.split(',').map(Number);
    const maker = tileAt(land.map, otherX, otherY);
    const smoke = STEPS.some(
      ([dx, dy]) => tileAt(land.map, otherX + dx, otherY + dy)?.feature === 'polluter',
    );
    if (maker.makes !== tileAt(land.map, x, y).needs || (smoke && maker.home !== 'city')) continue;
    if (rail.tiles.has(other)) points += 2;
    else if (road.tiles.has(other) || river.tiles.has(other)) points += 1;
  }
  return { points, looped: road.looped || river.looped || rail.looped };
}

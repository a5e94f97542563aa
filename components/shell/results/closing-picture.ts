import { directionOf } from '../../../src/language/tags.ts';
import { faceOf, lookOf, type Player } from '../../kit/player.ts';
import type { Rosette } from './awards.ts';
import { pointsText } from './ranking.ts';
import { write, type Box, type Pen } from './picture-text.ts';
import { t } from '../messages.ts';

export const PICTURE = { width: 1920, height: 1080 };

export interface Portrait {
  headline: string;
  caption: string;
  /** Best first. */
  guests: { player: Player; points: number; top: boolean }[];
  rosettes: Rosette[];
}

type Guest = Portrait['guests'][number];

const INK = '#25122b';
const PAPER = '#fff4e0';
const GOLD = '#ffc145';
/** Inside the margin that a TV may crop, and above its buttons. */
const FRAME = { x: 96, width: 1728, bottom: 950 };
const AWARD = { height: 136, gap: 14, across: 3 };
/** More than this stand in the rows behind, with their names beside them. */
const MOST_IN_FRONT = 16;
const FRONT_OF_A_CROWD = 5;

/** Draws the night's group photograph: everybody, with their points, and every award. */
export function drawPicture(pen: Pen, { headline, caption, guests, rosettes }: Portrait): void {
  pen.direction = directionOf(t.language);
  pen.lineJoin = pen.lineCap = 'round';
  backdrop(pen);
  const { x, width, bottom } = FRAME;
  write(pen, headline, { x, width, y: 78, height: 100 }, { size: 88, colour: GOLD });
  write(
    pen,
    caption,
    { x, width, y: 176, height: 42 },
    { size: 32, colour: '#dcc6d6', weight: 450 },
  );

  const rows = Math.ceil(rosettes.length / AWARD.across);
  const height = rows * (AWARD.height + AWARD.gap);
  crowd(pen, guests, { x, width, y: 226, height: bottom - height - 226 });
  const across = Math.ceil(rosettes.length / rows);
  const shelf = { x, width, y: bottom - height + AWARD.gap, height };
  for (const [award, cell] of inGrid(rosettes, shelf, across, 700)) {
    const { gap } = AWARD;
    rosette(pen, award, {
      ...cell,
      x: cell.x + gap / 2,
      width: cell.width - gap,
      height: AWARD.height,
    });
  }
}

/** A part of `whole`, which from right to left is on its other side. */
function mirrored(part: Box, whole: Box): Box {
  if (directionOf(t.language) === 'ltr') return part;
  return { ...part, x: 2 * whole.x + whole.width - part.x - part.width };
}

/** Each item with its cell, in reading order. A row that is not full is centred. */
function inGrid<Item>(items: Item[], box: Box, across: number, widest = Infinity): [Item, Box][] {
  const [width, height] = [
    Math.min(widest, box.width / across),
    box.height / Math.ceil(items.length / across),
  ];
  return items.map((item, at) => {
    const row = Math.floor(at / across);
    const inRow = Math.min(across, items.length - row * across);
    const x = box.x + box.width / 2 + ((at % across) - inRow / 2) * width;
    return [item, mirrored({ x, y: box.y + row * height, width, height }, box)];
  });
}

function backdrop(pen: Pen): void {
  const light = pen.createRadialGradient(960, 440, 60, 960, 440, 1150);
  light.addColorStop(0, '#5d2c58');
  light.addColorStop(1, '#190d1f');
  pen.fillStyle = light;
  pen.fillRect(0, 0, PICTURE.width, PICTURE.height);
  for (let flag = 0; flag < 32; flag++) {
    const x = flag * 60;
    const sag = (along: number): number => 26 * Math.sin((Math.PI * (along % 480)) / 480);
    pen.fillStyle = lookOf(flag % 5).colour;
    pen.fill(
      new Path2D(`M${x + 4} ${sag(x + 4)}L${x + 56} ${sag(x + 56)}L${x + 30} ${sag(x + 30) + 50}z`),
    );
  }
}

function crowd(pen: Pen, guests: Guest[], box: Box): void {
  const behind = guests.length > MOST_IN_FRONT ? guests.slice(FRONT_OF_A_CROWD) : [];
  const front = guests.slice(0, guests.length - behind.length);
  const height = behind.length > 0 ? box.height * (behind.length > 40 ? 0.34 : 0.45) : box.height;
  const across = front.length <= 8 ? front.length : Math.ceil(front.length / 2);
  inGrid(front, { ...box, height }, across, 400).forEach(([guest, cell], at) =>
    standing(pen, guest, cell, at % 2 ? 0.08 : -0.08),
  );
  const back = { ...box, y: box.y + height, height: box.height - height };
  // Cells about five times as wide as they are high.
  const columns = Math.ceil(Math.sqrt((behind.length * back.width) / (5 * back.height)));
  for (const [{ player, top }, cell] of inGrid(behind, back, columns)) {
    const { x, y, width, height } = cell;
    const size = Math.min(64, height * 0.85);
    token(
      pen,
      player,
      mirrored({ ...cell, width: size }, cell).x + size / 2,
      y + height / 2,
      size,
      0,
      top,
    );
    const beside = mirrored({ x: x + size + 5, y, width: width - size - 10, height }, cell);
    write(pen, player.name, beside, { size: 28, colour: PAPER, align: 'start' });
  }
}

function standing(pen: Pen, { player, points, top }: Guest, cell: Box, tilt: number): void {
  const text = Math.max(24, Math.min(40, cell.height / 8, cell.width / 6));
  const [name, score] = [text * (cell.height > 200 ? 2 : 1.5), text * 1.2];
  const size = Math.min(240, cell.width * 0.8, (cell.height - name - score) / 1.15);
  const feet = cell.y + (cell.height - name - score + size * 1.1) / 2;
  const under = { x: cell.x + cell.width * 0.05, width: cell.width * 0.9 };
  token(pen, player, cell.x + cell.width / 2, feet - size / 2, size, tilt, top);
  write(pen, player.name, { ...under, y: feet, height: name }, { size: text, colour: PAPER });
  const total = { ...under, y: feet + name - text * 0.2, height: score };
  write(pen, pointsText(points), total, { size: text, colour: GOLD, weight: 500 });
}

function rosette(pen: Pen, { title, line, names, players }: Rosette, box: Box): void {
  const corner = 20;
  const inner = [
    box.x + corner,
    box.y + corner,
    box.width - 2 * corner,
    box.height - 2 * corner,
  ] as const;
  pen.fillStyle = pen.strokeStyle = PAPER;
  pen.lineWidth = 2 * corner;
  pen.strokeRect(...inner);
  pen.fillRect(...inner);
  const size = players.length > 1 ? 52 : 80;
  players.forEach((player, at) => {
    const along = at - (players.length - 1) / 2;
    const { x } = mirrored({ ...box, x: box.x + 54 + along * 14, width: 0 }, box);
    token(pen, player, x, box.y + box.height / 2 + along * 36, size);
  });
  const row = (y: number, height: number): Box =>
    mirrored({ x: box.x + 108, y: box.y + y, width: box.width - 122, height }, box);
  write(pen, title, row(10, 37), { size: 33, colour: '#8d1d3c', align: 'start' });
  write(pen, names, row(44, 54), { size: 32, colour: INK, align: 'start' });
  write(pen, line, row(96, 32), { size: 25, colour: INK, weight: 450, align: 'start' });
}

function token(
  pen: Pen,
  player: Player,
  x: number,
  y: number,
  size: number,
  tilt = 0,
  crowned = false,
): void {
  const { colour, path } = lookOf(player.look);
  const shape = (outline: string, fill: string): void => {
    pen.lineWidth = 7;
    pen.fillStyle = fill;
    pen.stroke(new Path2D(outline));
    pen.fill(new Path2D(outline));
  };
  pen.save();
  pen.translate(x, y);
  pen.rotate(tilt);
  pen.scale(size / 100, size / 100);
  pen.translate(-50, -50);
  pen.strokeStyle = INK;
  shape(path, colour);
  if (crowned) shape('M30 16l-5-26 15 10 10-16 10 16 15-10-5 26z', GOLD);
  pen.lineWidth = 5.5;
  pen.stroke(new Path2D(faceOf({ bot: player.bot })));
  pen.restore();
}

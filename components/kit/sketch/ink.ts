import { svg, type SVGTemplateResult } from 'lit';
import { getStroke } from 'perfect-freehand';
import { msg } from '../../../src/engine/message.ts';
import { mainColour, PAPER, RADII } from '../../../src/engine/sketch/lines.ts';
import type { InkColour, Line, Point, Shape } from '../../../src/engine/sketch/lines.ts';
import { t } from '../messages.ts';

/** White is the paper's own colour, and so rubs out. */
export const INKS: Record<InkColour, string> = {
  black: '#25122b',
  grey: '#8d8794',
  brown: '#8a5230',
  red: '#e0312f',
  orange: '#f7861b',
  yellow: '#f5c518',
  green: '#2c9c4b',
  blue: '#2274e0',
  purple: '#8a44cf',
  pink: '#f57db8',
  white: '#fffdf7',
};

/** Each reaches 10 from its middle. */
export const SHAPE_PATHS: Record<Shape, string> = {
  circle: 'M-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0',
  square: 'M-9-9h18v18h-18z',
  triangle: 'M0-10l10 18h-20z',
  star: 'M0-10l2.6 6.6 7.2.4-5.6 4.6 1.9 7L0 4.7l-6.1 3.9 1.9-7-5.6-4.6 7.2-.4z',
  heart: 'M0 9C-15-1-8-14 0-5 8-14 15-1 0 9',
  bar: 'M-10-1.6h20v3.2h-20z',
  post: 'M-1.6-10h3.2v20h-3.2z',
};

/** One line, for an `<svg>` whose paper is 512 units square. */
export function inkLine({ colour, size, shape, points }: Line): SVGTemplateResult {
  if (shape) {
    const [x, y] = points[0] ?? [0, 0];
    const place = `translate(${x} ${y}) scale(${RADII.shape[size] / 10})`;
    return svg`<path fill=${INKS[colour]} transform=${place} d=${SHAPE_PATHS[shape]} />`;
  }
  return svg`<path fill=${INKS[colour]} d=${outlineOf(points, RADII.pen[size])} />`;
}

function outlineOf(points: readonly Point[], radius: number): string {
  const outline = getStroke(
    points.map(([x, y, pressure = 0.5]) => [x, y, pressure]),
    { size: 2 * radius, thinning: 0.6, streamline: 0.2, simulatePressure: false, last: true },
  );
  // Each corner is a curve's control point, so the edge is smooth at any size.
  const curves = outline.map(([x = 0, y = 0], at) => {
    const [nextX = x, nextY = y] = outline[(at + 1) % outline.length] ?? [];
    const middle = `${((x + nextX) / 2).toFixed(1)} ${((y + nextY) / 2).toFixed(1)}`;
    return at === 0 ? `M${middle}` : `Q${x.toFixed(1)} ${y.toFixed(1)} ${middle}`;
  });
  return `${curves.join('')}Z`;
}

/** The paper's ninths, row by row. */
export const PLACES = [
  // Translators: this and the next eight say where on the paper something is.
  ...[msg('top left'), msg('at the top'), msg('top right')],
  ...[msg('on the left'), msg('in the middle'), msg('on the right')],
  ...[msg('bottom left'), msg('at the bottom'), msg('bottom right')],
];

export function placeOf([x, y]: Point): string {
  const third = (along: number): number => Math.floor((3 * along) / PAPER);
  return t.of(PLACES[3 * third(y) + third(x)] ?? '');
}

export const SIZE_NAMES = [msg('small'), msg('medium'), msg('large')] as const;

export const INK_NAMES: Record<InkColour, string> = {
  black: msg('black'),
  grey: msg('grey'),
  brown: msg('brown'),
  red: msg('red'),
  orange: msg('orange'),
  yellow: msg('yellow'),
  green: msg('green'),
  blue: msg('blue'),
  purple: msg('purple'),
  pink: msg('pink'),
  white: msg('white'),
};

export const SHAPE_NAMES: Record<Shape, string> = {
  circle: msg('circle'),
  square: msg('square'),
  triangle: msg('triangle'),
  star: msg('star'),
  heart: msg('heart'),
  // Translators: a straight line that lies flat.
  bar: msg('bar'),
  // Translators: a straight line that stands upright.
  post: msg('post'),
};

const MOST_SHAPES_SAID = 6;

export function describeShape({ colour, size, shape, points: [at = [0, 0]] }: Line): string {
  // Translators: a stamp in a sketch, read aloud. The words cannot agree, so "{shape} ({size}, {colour}, {place})" will do.
  return t('a {size} {colour} {shape} {place}', {
    size: t.of(SIZE_NAMES[size]),
    colour: t.of(INK_NAMES[colour]),
    shape: shape ? t.of(SHAPE_NAMES[shape]) : '',
    place: placeOf(at),
  });
}

/** What can be said of a sketch without knowing what it is of. */
export function describeLines(lines: readonly Line[]): string {
  const shapes = lines.filter(({ shape }) => shape);
  const drawn = lines.filter(({ shape }) => !shape);
  const parts = shapes.slice(0, MOST_SHAPES_SAID).map(describeShape);
  const more = shapes.length - MOST_SHAPES_SAID;
  if (drawn.length > 0) {
    const most = { count: drawn.length, colour: t.of(INK_NAMES[mainColour(drawn) ?? 'white']) };
    parts.unshift(t('{count, plural, one {# line} other {# lines}} (mostly {colour})', most));
  }
  if (more > 0) parts.push(t('{more, plural, one {# more shape} other {# more shapes}}', { more }));
  return t.list(parts) || t.as('paper with nothing on it', 'blank');
}

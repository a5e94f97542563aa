import unhomoglyph from 'unhomoglyph';
import { tidyText } from '../../engine/action.ts';
import type { RoomRefusal } from '../protocol/commands.ts';
import { LIMITS } from '../protocol/limits.ts';

/** The longest emoji is 15 code units. Past this, a name is a tower of accents. */
const MOST_CODE_UNITS = LIMITS.name * 16;

const BOT_NAMES = [
  'Cog',
  'Widget',
  'Sprocket',
  'Gizmo',
  'Bolt',
  'Ratchet',
  'Dynamo',
  'Piston',
] as const;

export type BotName = (typeof BOT_NAMES)[number];

/** Characters as people count them: an emoji family or an accented letter is one. */
export function lengthOf(text: string): number {
  if ('Segmenter' in Intl) return [...new Intl.Segmenter().segment(text)].length;
  // Firefox 115 has no segmenter.
  return text.match(/\p{RI}{2}|\P{M}(?:\p{M}|\p{EMod}|\u200d\P{M})*/gu)?.length ?? 0;
}

function visible(text: string): string {
  return tidyText(text.replace(/\p{DI}|\u2800/gu, ''));
}

/** Two names with the same key are one name, whatever their case or width. */
export function nameKey(name: string): string {
  return visible(name.normalize('NFKC')).toLowerCase();
}

/**
 * Two names with the same skeleton (Unicode's UTS 39) look the same, in whatever scripts. Case is
 * kept, or Ian would be Lan. So is m, which Unicode takes for rn, or Mamie would be Marnie.
 */
function skeletonOf(name: string): string {
  const shapes = [...visible(name).normalize('NFD')].map((letter) => unhomoglyph(letter));
  return shapes
    .map((shape) => (shape === 'rn' ? 'm' : shape))
    .join('')
    .normalize('NFD');
}

export function nameFault(name: string, taken: readonly string[]): RoomRefusal | null {
  const key = nameKey(name);
  if (key === '') return 'name-empty';
  if (name.length > MOST_CODE_UNITS) return 'name-too-long';
  // Few names need counting, and the segmenter is slow to start.
  if (name.length > LIMITS.name && lengthOf(name) > LIMITS.name) return 'name-too-long';
  const skeleton = skeletonOf(name);
  return taken.some((other) => nameKey(other) === key || skeletonOf(other) === skeleton)
    ? 'name-taken'
    : null;
}

export function botName(taken: readonly string[]): string {
  for (let index = 0; ; index++) {
    const lap = Math.floor(index / BOT_NAMES.length);
    const name = `${BOT_NAMES[index % BOT_NAMES.length]}${lap === 0 ? '' : ` ${lap + 1}`}`;
    if (!nameFault(name, taken)) return name;
  }
}

import {
  BOSS_ENDS,
  BOSS_STARTS,
  HERO_NAMES,
  joinName,
  PARTY_ENDS,
  PARTY_STARTS,
  PLACE_ENDS,
  PLACE_STARTS,
} from '../../../../src/games/eternal-quest/content/names.ts';
import { t } from '../messages.ts';

/** Every name that chance can give, with the parts that it is made of. */
function namesFrom(frames: string[], words: string[]): Map<string, [frame: string, word: string]> {
  return new Map(
    frames.flatMap((frame) => words.map((word) => [joinName(frame, word), [frame, word]])),
  );
}

const PLACES = namesFrom(PLACE_ENDS, PLACE_STARTS);
const PARTIES = namesFrom(PARTY_STARTS, PARTY_ENDS);
const BOSSES = namesFrom(BOSS_ENDS, BOSS_STARTS);
const HEROES = new Set(Object.values(HERO_NAMES).flat());

/** A settlement's stored name: one that chance gave is made afresh, and any other is left alone. */
export function placeCalled(name: string): string {
  const parts = PLACES.get(name);
  return parts ? t.of(parts[0], { start: t.of(parts[1]) }) : name;
}

/** The same for a villain's name. */
export function bossCalled(name: string): string {
  const parts = BOSSES.get(name);
  return parts ? t.of(parts[0], { start: t.of(parts[1]) }) : name;
}

/** The same for a hero's name. */
export const heroCalled = (name: string): string => (HEROES.has(name) ? t.of(name) : name);

/** The same for a party's name. */
export function partyCalled(name: string): string {
  return withMarks(name, (plain) => {
    const parts = PARTIES.get(plain);
    return parts ? t.of(parts[0], { things: t.of(parts[1]) }) : plain;
  });
}

/** The title that the host keeps a world or a party under. */
export function keptTitle(title: string): string {
  return withMarks(title, (plain) => {
    const [, city, day] = /^(.*), day (\d+)$/.exec(plain) ?? [];
    return city
      ? t('{city}, day {day}', { city: placeCalled(city), day: Number(day) })
      : partyCalled(plain);
  });
}

/** What is stored as the title of a file that differs from the host's copy. */
// eslint-disable-next-line parlour/screen-text -- a stored mark, which `withMarks` translates
export const fromFile = (title: string): string => `${title} (from a file)`;

/** The marks that tell copies apart are stored in English, after the name. */
function withMarks(stored: string, called: (plain: string) => string): string {
  const [, rest, mark] = /^(.+) \((spare|from a file|\d+)\)$/.exec(stored) ?? [];
  if (!rest) return called(stored);
  const name = withMarks(rest, called);
  // Translators: a second copy of a party, kept in case it is wanted.
  if (mark === 'spare') return t('{name} (spare)', { name });
  return mark === 'from a file' ? t('{name} (from a file)', { name }) : `${name} (${mark})`;
}

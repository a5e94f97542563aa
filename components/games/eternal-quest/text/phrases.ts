import { msg } from '../../../../src/engine/index.ts';
import { CLASSES, RACES } from '../../../../src/games/eternal-quest/content/heroes.ts';
import type { Reaction } from '../../../../src/games/eternal-quest/content/monsters.ts';
import { SKILLS } from '../../../../src/games/eternal-quest/content/skills.ts';
import { homeOf, TERRAINS } from '../../../../src/games/eternal-quest/content/terrains.ts';
import { terrainAt, type Hex } from '../../../../src/games/eternal-quest/world/map.ts';
import { isSkill } from '../../../../src/games/eternal-quest/combat/orders.ts';
import type {
  Act,
  Entry,
  Hero,
  Mark,
  TableView,
  Task,
} from '../../../../src/games/eternal-quest/types.ts';
import { t } from '../messages.ts';
import { bossTitle, counted } from './monsters.ts';
import { placeCalled } from './names.ts';

type Known = TableView['world'];

export const REACTION_WORDS: Record<Reaction, { name: string; means: string }> = {
  // Translators: the five names are the moods of a band of monsters, each in a narrow cell of a scale.
  aggressive: { name: msg('Aggressive'), means: msg('They will strike first.') },
  hostile: { name: msg('Hostile'), means: msg('They want a fight.') },
  neutral: { name: msg('Neutral'), means: msg('They will let you pass.') },
  friendly: { name: msg('Friendly'), means: msg('They want to help.') },
  'quest-giver': { name: msg('Quest giver'), means: msg('They have a quest for you.') },
};

export const ATTRIBUTE_NAMES = {
  physical: msg('Physical'),
  mental: msg('Mental'),
  social: msg('Social'),
};

// Translators: orders in a fight: to strike with a weapon, to cast a spell, to guard a companion.
const COMMAND_NAMES = {
  strike: msg('Strike'),
  cast: msg('Cast'),
  guard: msg('Guard'),
  struggle: msg('Snared'),
};

export const MARK_NAMES: Record<Mark, string> = {
  // Translators: MARK_NAMES label a hero of any gender, so a noun may suit: "Poison".
  poisoned: msg('Poisoned'),
  snared: msg('Snared'),
  cursed: msg('Cursed'),
  corroded: msg('Corroded'),
  blessed: msg('Blessed'),
};

export function commandName(command: Act['do']): string {
  return t.of(
    command !== 'struggle' && isSkill(command) ? SKILLS[command].name : COMMAND_NAMES[command],
  );
}

export function buildOf(hero: Pick<Hero, 'race' | 'class'>): string {
  // Translators: "Dwarf Soldier". Both are bare nouns, so "{race} · {calling}" will do.
  return t('{race} {calling}', {
    race: t.of(RACES[hero.race].name),
    calling: t.of(CLASSES[hero.class].name),
  });
}

export const levelText = (level: number): string => t('Level {level}', { level });

export function xpText(xp: number): string {
  // Translators: "xp" is short for experience points.
  return t('{xp, number} xp', { xp });
}

export const goldText = (gold: number): string => t('{gold, number} gold', { gold });

export const skillsText = (count: number): string =>
  t('{count, plural, one {# skill} other {# skills}}', { count });

/** For a line that may start with "an Ogre". */
export function capital(text: string): string {
  return text.charAt(0).toLocaleUpperCase(t.language) + text.slice(1);
}

export function taskTitle(task: Task): string {
  switch (task.kind) {
    case 'travel':
      return t('Reach the next village or city');
    case 'kill':
      // Translators: {monsters} is such as "6 Wolves".
      return t('Slay {monsters}', { monsters: counted(task.monster, task.count) });
    case 'boss':
      return t('Defeat {boss}', { boss: bossTitle(task) });
    case 'explore':
      return t('Explore the marked land');
  }
}

/** How far a quest has come, and how to get on with it. */
export function taskHint(task: Task): string {
  switch (task.kind) {
    case 'travel':
      return t('Look on unvisited hexes');
    case 'kill':
      return t(
        '{done, number} of {count, number} · found in {terrain, select, p {the Plains} f {the Forest} d {the Desert} h {the Hills} m {the Mountains} s {the Steppe} other {the Swamp}}',
        { done: task.done, count: task.count, terrain: homeOf(task.monster) },
      );
    case 'boss':
      return task.lair ? t('The dungeon is on the map') : t('Roam to find the dungeon. Dangerous!');
    case 'explore':
      return t('{seen, number} of {count, number} crosses visited', {
        seen: task.seen.length,
        count: task.count,
      });
  }
}

/** A hex's settlement, or else its terrain. */
export function hexName({ places, map }: Known, hex: Hex): string {
  const place = places[hex];
  return place ? placeCalled(place.name) : t.of(TERRAINS[terrainAt(map, hex) ?? 'p'].name);
}

/** The latest entries, oldest first. */
export function latest({ chronicle }: TableView, count: number): [number, Entry][] {
  return Object.entries(chronicle)
    .map(([number, entry]): [number, Entry] => [Number(number), entry])
    .sort(([a], [b]) => a - b)
    .slice(-count);
}

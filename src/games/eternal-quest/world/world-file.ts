import * as v from 'valibot';
import { whole, words, type Keepsake } from '../../../engine/index.ts';
import { WORLD_SHELF } from '../about.ts';
import { BOSS_IDS, ROAMING_IDS } from '../content/monsters.ts';
import { HEX_PATTERN, isVisited, neighbours, ORIGIN, terrainAt } from './map.ts';
import {
  countField as count,
  idField,
  readStored,
  textField as text,
  type Fault,
} from '../stored-format.ts';
import type { SavedWorld } from '../types.ts';
import { SavedEncounter } from './saved-encounter.ts';

export const PLACE_NAME_LENGTH = 20;
export const STORY_LENGTH = 140;
export const MOST_QUESTS = 3;

export const hexField = v.pipe(v.string(), v.regex(HEX_PATTERN));

const Task = v.variant('kind', [
  v.object({ kind: v.literal('travel'), from: hexField }),
  v.object({ kind: v.literal('kill'), monster: v.picklist(ROAMING_IDS), count, done: count }),
  v.object({
    kind: v.literal('boss'),
    boss: v.picklist(BOSS_IDS),
    name: text,
    lair: v.nullable(hexField),
  }),
  v.object({
    kind: v.literal('explore'),
    centre: hexField,
    count: whole(1, 7),
    seen: v.array(hexField),
  }),
]);

const Entry = v.variant('kind', [
  v.object({ kind: v.literal('found'), day: count, hex: hexField }),
  v.object({ kind: v.picklist(['took', 'finished']), day: count, task: Task }),
  v.object({
    kind: v.literal('fell'),
    day: count,
    monster: v.picklist([...ROAMING_IDS, ...BOSS_IDS]),
  }),
  v.object({ kind: v.literal('level'), day: count, parties: v.array(text), level: whole(2, 10) }),
  v.object({ kind: v.literal('story'), day: count, by: text, text, hex: v.nullable(hexField) }),
]);

const Place = v.object({
  kind: v.picklist(['village', 'city']),
  name: words(PLACE_NAME_LENGTH),
  named: v.boolean(),
});

const Terms = v.object({ id: count, xp: whole(1, 1000), gold: whole(0, 1000), story: text });

const WorldFile = v.object({
  format: v.literal('eternal-quest-world'),
  version: v.picklist([1, 2]),
  id: idField,
  day: count,
  map: v.record(hexField, v.pipe(v.string(), v.regex(/^[.pfdhmswPFDHMSW]{64}$/))),
  places: v.record(hexField, Place),
  at: hexField,
  haven: hexField,
  quests: v.pipe(v.array(v.intersect([Task, Terms])), v.maxLength(MOST_QUESTS)),
  offered: count,
  chronicle: v.array(Entry),
  encounter: v.optional(SavedEncounter),
});

/** Parses a world from a file or the host's shelf, and checks that it can be played in. */
export function readWorld(value: unknown): SavedWorld | Fault {
  const world = readStored<SavedWorld>('world', WorldFile, value);
  if ('refused' in world) return world;
  const { map, places, at, haven } = world;
  const missing = [ORIGIN, haven].find((hex) => !places[hex]);
  if (missing) return { refused: 'world-no-settlement', where: `places.${missing}` };
  const uncharted = [at, ...Object.keys(places)].find(
    (hex) => !isVisited(map, hex) || neighbours(hex).some((next) => !terrainAt(map, next)),
  );
  return uncharted ? { refused: 'world-off-the-map', where: `map.${uncharted}` } : world;
}

/** A world goes by the name of its first city. Screens read the title back, to translate it. */
export function worldKeepsake(world: SavedWorld, key = world.id): Keepsake {
  const title = `${world.places[ORIGIN]?.name}, day ${world.day}`;
  return { shelf: WORLD_SHELF, key, title, value: world };
}

import { msg } from '../../../../src/engine/index.ts';
import type { BossId, MonsterId } from '../../../../src/games/eternal-quest/content/monsters.ts';
import { t } from '../messages.ts';
import { bossCalled } from './names.ts';

/** Each kind has its own message, since its article and its plurals are its own. */
// prettier-ignore
const COUNTED: Record<MonsterId, string> = {
  // Translators: each of COUNTED stands alone, in a list, or as the subject of a sentence; after "Slay" it is always plural. Parlour gives it a capital where it starts a line.
  bandit: msg('{count, plural, one {a Bandit} other {# Bandits}}'),
  wolf: msg('{count, plural, one {a Wolf} other {# Wolves}}'),
  boar: msg('{count, plural, one {a Boar} other {# Boars}}'),
  scarecrow: msg('{count, plural, one {a Scarecrow} other {# Scarecrows}}'),
  spider: msg('{count, plural, one {a Giant Spider} other {# Giant Spiders}}'),
  goblin: msg('{count, plural, one {a Goblin} other {# Goblins}}'),
  treant: msg('{count, plural, one {a Treant} other {# Treants}}'),
  dryad: msg('{count, plural, one {a Dryad} other {# Dryads}}'),
  scorpion: msg('{count, plural, one {a Scorpion} other {# Scorpions}}'),
  mummy: msg('{count, plural, one {a Mummy} other {# Mummies}}'),
  sandworm: msg('{count, plural, one {a Sandworm} other {# Sandworms}}'),
  djinn: msg('{count, plural, one {a Djinn} other {# Djinn}}'),
  ogre: msg('{count, plural, one {an Ogre} other {# Ogres}}'),
  skeleton: msg('{count, plural, one {a Skeleton} other {# Skeletons}}'),
  quillback: msg('{count, plural, one {a Quillback} other {# Quillbacks}}'),
  kobold: msg('{count, plural, one {a Kobold Drummer} other {# Kobold Drummers}}'),
  harpy: msg('{count, plural, one {a Harpy} other {# Harpies}}'),
  golem: msg('{count, plural, one {a Stone Golem} other {# Stone Golems}}'),
  yeti: msg('{count, plural, one {a Yeti} other {# Yetis}}'),
  imp: msg('{count, plural, one {a Cinder Imp} other {# Cinder Imps}}'),
  lancer: msg('{count, plural, one {an Orc Lancer} other {# Orc Lancers}}'),
  hyena: msg('{count, plural, one {a Hyena} other {# Hyenas}}'),
  sabrecat: msg('{count, plural, one {a Sabrecat} other {# Sabrecats}}'),
  shaman: msg('{count, plural, one {a Wind Shaman} other {# Wind Shamans}}'),
  troll: msg('{count, plural, one {a Troll} other {# Trolls}}'),
  leech: msg('{count, plural, one {a Giant Leech} other {# Giant Leeches}}'),
  ooze: msg('{count, plural, one {an Ooze} other {# Oozes}}'),
  wisp: msg('{count, plural, one {a Wisp} other {# Wisps}}'),
  'bandit-king': msg('the Bandit King'),
  'brood-mother': msg('the Brood Mother'),
  pharaoh: msg('the Hollow Pharaoh'),
  giant: msg('the Barrow Giant'),
  dragon: msg('the Dragon'),
  warlord: msg('the Iron Warlord'),
  hag: msg('the Bog Hag'),
};

const TITLES: Record<BossId, string> = {
  // Translators: each of TITLES is a villain's name and title. It stands alone, as a subject and as an object, so choose a form that no case changes.
  'bandit-king': msg('{name} the Bandit King'),
  'brood-mother': msg('{name} the Brood Mother'),
  pharaoh: msg('{name} the Hollow Pharaoh'),
  giant: msg('{name} the Barrow Giant'),
  dragon: msg('{name} the Dragon'),
  warlord: msg('{name} the Iron Warlord'),
  hag: msg('{name} the Bog Hag'),
};

/** "An Ogre", "6 Wolves", "the Dragon". */
export function counted(kind: MonsterId, count = 1): string {
  return t.of(COUNTED[kind], { count });
}

/** "2 Wolves and an Ogre". */
export function bandOf(kinds: readonly MonsterId[]): string {
  return t.list(
    [...new Set(kinds)].map((kind) => counted(kind, kinds.filter((one) => one === kind).length)),
  );
}

/** "Morgath the Dragon". */
export function bossTitle({ boss, name }: { boss: BossId; name: string }): string {
  return t.of(TITLES[boss], { name: bossCalled(name) });
}

export const REACTIONS = ['aggressive', 'hostile', 'neutral', 'friendly', 'quest-giver'] as const;
export type Reaction = (typeof REACTIONS)[number];

// prettier-ignore
export const BEHAVIOURS = {
  armoured: { name: 'Armoured', text: 'Cancels 1 damage from every strike.' },
  warded: { name: 'Warded', text: 'Cancels 2 damage from every spell.' },
  flying: { name: 'Flying', text: 'Strikes at it roll 2 fewer dice.' },
  thorny: { name: 'Thorny', text: 'Whoever rolls a 1 in striking it loses 1 life.' },
  burrowing: { name: 'Burrowing', text: 'Takes half damage in even rounds.' },
  protector: { name: 'Protector', text: 'Takes the strikes that are aimed at other kinds.' },
  terrifying: { name: 'Terrifying', text: 'Heroes roll 1 die fewer in the first round.' },
  pack: { name: 'Pack', text: 'Rolls 1 more die while another of its kind stands.' },
  berserk: { name: 'Berserk', text: 'Rolls 2 more dice at half life or less.' },
  ponderous: { name: 'Ponderous', text: 'Attacks only in even rounds, with twice the dice.' },
  ambusher: { name: 'Ambusher', text: 'Strikes first, whatever its mood.' },
  hunter: { name: 'Hunter', text: 'Goes for the hero with the least life.' },
  magebane: { name: 'Magebane', text: 'Goes for the hero with the most Mental.' },
  sweeping: { name: 'Sweeping', text: 'Each attack hits two heroes.' },
  piercing: { name: 'Piercing', text: 'Ignores armour.' },
  venomous: { name: 'Venomous', text: 'A hero it wounds loses 1 more life a round later.' },
  snaring: { name: 'Snaring', text: 'A hero it wounds misses the next round.' },
  cursing: { name: 'Cursing', text: 'A hero it wounds needs a higher face for the rest of the fight.' },
  corroding: { name: 'Corroding', text: 'A hero it wounds has no armour for the rest of the fight.' },
  draining: { name: 'Draining', text: 'Gains the life that it takes.' },
  thieving: { name: 'Thieving', text: 'Steals 3 gold with each wounding blow. Slay it to get that back.' },
  cowardly: { name: 'Cowardly', text: 'Runs away at a third of its life.' },
  regenerating: { name: 'Regenerating', text: 'Regains a fifth of its life in a round when no spell hurt it.' },
  healer: { name: 'Healer', text: 'Gives a hurt companion a quarter of its life back each round.' },
  summoner: { name: 'Summoner', text: 'Calls a helper at the end of the first and third rounds.' },
  undying: { name: 'Undying', text: 'Rises once, with a third of its life.' },
  bursting: { name: 'Bursting', text: 'Attacks one last time as it dies.' },
  relentless: { name: 'Relentless', text: 'Fleeing from it takes 2 more successes for each party.' },
} as const;
export type Behaviour = keyof typeof BEHAVIOURS;

export interface Monster {
  name: string;
  plural: string;
  /** Against one party of level 1. */
  life: number;
  dice: number;
  /** The lowest face that succeeds. */
  face: number;
  /** Its usual reaction. */
  temper: Reaction;
  behaviours: readonly Behaviour[];
}

function monster(
  names: string,
  [life, dice, face]: [number, number, number],
  temper: Reaction,
  ...behaviours: Behaviour[]
): Monster {
  const [name = '', plural = `${name}s`] = names.split('/');
  return { name, plural, life, dice, face, temper, behaviours };
}

// prettier-ignore
const roaming = {
  bandit: monster('Bandit', [8, 6, 4], 'hostile', 'thieving'),
  wolf: monster('Wolf/Wolves', [7, 4, 4], 'aggressive', 'pack'),
  boar: monster('Boar', [10, 6, 4], 'hostile', 'berserk'),
  scarecrow: monster('Scarecrow', [9, 5, 4], 'neutral', 'terrifying'),

  spider: monster('Giant Spider', [8, 5, 4], 'aggressive', 'snaring'),
  goblin: monster('Goblin', [7, 5, 4], 'hostile', 'ambusher', 'cowardly'),
  treant: monster('Treant', [13, 7, 4], 'neutral', 'protector'),
  dryad: monster('Dryad', [8, 6, 4], 'friendly', 'healer'),

  scorpion: monster('Scorpion', [7, 4, 4], 'aggressive', 'venomous', 'armoured'),
  mummy: monster('Mummy/Mummies', [10, 6, 4], 'hostile', 'cursing'),
  sandworm: monster('Sandworm', [12, 6, 4], 'aggressive', 'burrowing'),
  djinn: monster('Djinn/Djinn', [9, 6, 4], 'friendly', 'warded'),

  ogre: monster('Ogre', [14, 6, 4], 'hostile', 'ponderous'),
  skeleton: monster('Skeleton', [6, 6, 4], 'aggressive', 'undying'),
  quillback: monster('Quillback', [8, 5, 4], 'neutral', 'thorny'),
  kobold: monster('Kobold Drummer', [7, 4, 4], 'hostile', 'summoner'),

  harpy: monster('Harpy/Harpies', [7, 5, 4], 'aggressive', 'flying'),
  golem: monster('Stone Golem', [10, 6, 3], 'neutral', 'armoured'),
  yeti: monster('Yeti', [13, 5, 4], 'hostile', 'sweeping'),
  imp: monster('Cinder Imp', [6, 5, 4], 'hostile', 'bursting'),

  lancer: monster('Orc Lancer', [8, 4, 4], 'hostile', 'piercing'),
  hyena: monster('Hyena', [7, 5, 4], 'aggressive', 'hunter'),
  sabrecat: monster('Sabrecat', [11, 6, 4], 'aggressive', 'relentless'),
  shaman: monster('Wind Shaman', [8, 5, 4], 'friendly', 'magebane'),

  troll: monster('Troll', [13, 7, 4], 'hostile', 'regenerating'),
  leech: monster('Giant Leech/Giant Leeches', [7, 5, 4], 'aggressive', 'draining'),
  ooze: monster('Ooze', [9, 5, 4], 'hostile', 'corroding'),
  wisp: monster('Wisp', [5, 5, 4], 'neutral', 'flying', 'cursing'),
};

// prettier-ignore
const bosses = {
  'bandit-king': monster('Bandit King', [26, 8, 4], 'hostile', 'summoner', 'thieving'),
  'brood-mother': monster('Brood Mother', [28, 8, 4], 'aggressive', 'snaring', 'venomous'),
  pharaoh: monster('Hollow Pharaoh', [24, 9, 4], 'hostile', 'undying', 'cursing'),
  giant: monster('Barrow Giant', [32, 5, 4], 'hostile', 'ponderous', 'sweeping', 'berserk'),
  dragon: monster('Dragon', [26, 5, 4], 'hostile', 'flying', 'sweeping', 'terrifying'),
  warlord: monster('Iron Warlord', [24, 6, 4], 'aggressive', 'armoured', 'piercing', 'relentless'),
  hag: monster('Bog Hag', [24, 8, 4], 'hostile', 'warded', 'draining', 'magebane'),
};

export type RoamingId = keyof typeof roaming;
export type BossId = keyof typeof bosses;
export type MonsterId = RoamingId | BossId;

export const MONSTERS: Record<MonsterId, Monster> = { ...roaming, ...bosses };
export const ROAMING_IDS = Object.keys(roaming) as RoamingId[];
export const BOSS_IDS = Object.keys(bosses) as BossId[];

export function isBoss(kind: MonsterId): kind is BossId {
  return kind in bosses;
}

/** Who stands beside a boss, and who answers a summoner's call. */
export const HELPERS: Partial<Record<MonsterId, RoamingId>> = {
  kobold: 'skeleton',
  'bandit-king': 'bandit',
  'brood-mother': 'spider',
  pharaoh: 'scorpion',
  giant: 'skeleton',
  dragon: 'imp',
  warlord: 'hyena',
  hag: 'leech',
};

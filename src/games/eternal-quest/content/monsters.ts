import { msg } from '../../../engine/index.ts';

export const REACTIONS = ['aggressive', 'hostile', 'neutral', 'friendly', 'quest-giver'] as const;
export type Reaction = (typeof REACTIONS)[number];

// prettier-ignore
export const BEHAVIOURS = {
  armoured: { name: msg('Armoured'), text: msg('Cancels 1 damage from every strike.') },
  warded: { name: msg('Warded'), text: msg('Cancels 2 damage from every spell.') },
  flying: { name: msg('Flying'), text: msg('Strikes at it roll 2 fewer dice.') },
  thorny: { name: msg('Thorny'), text: msg('Whoever rolls a 1 in striking it loses 1 life.') },
  burrowing: { name: msg('Burrowing'), text: msg('Takes half damage in even rounds.') },
  protector: { name: msg('Protector'), text: msg('Takes the strikes that are aimed at other kinds.') },
  terrifying: { name: msg('Terrifying'), text: msg('Heroes roll 1 die fewer in the first round.') },
  pack: { name: msg('Pack'), text: msg('Rolls 1 more die while another of its kind stands.') },
  berserk: { name: msg('Berserk'), text: msg('Rolls 2 more dice at half life or less.') },
  ponderous: { name: msg('Ponderous'), text: msg('Attacks only in even rounds, with twice the dice.') },
  ambusher: { name: msg('Ambusher'), text: msg('Strikes first, whatever its mood.') },
  hunter: { name: msg('Hunter'), text: msg('Goes for the hero with the least life.') },
  magebane: { name: msg('Magebane'), text: msg('Goes for the hero with the most Mental.') },
  sweeping: { name: msg('Sweeping'), text: msg('Each attack hits two heroes.') },
  piercing: { name: msg('Piercing'), text: msg('Ignores armour.') },
  venomous: { name: msg('Venomous'), text: msg('A hero it wounds loses 1 more life a round later.') },
  snaring: { name: msg('Snaring'), text: msg('A hero it wounds misses the next round.') },
  cursing: { name: msg('Cursing'), text: msg('A hero it wounds needs a higher face for the rest of the fight.') },
  corroding: { name: msg('Corroding'), text: msg('A hero it wounds has no armour for the rest of the fight.') },
  draining: { name: msg('Draining'), text: msg('Gains the life that it takes.') },
  thieving: { name: msg('Thieving'), text: msg('Steals 3 gold with each wounding blow. Slay it to get that back.') },
  cowardly: { name: msg('Cowardly'), text: msg('Runs away at a third of its life.') },
  regenerating: { name: msg('Regenerating'), text: msg('Regains a fifth of its life in a round when no spell hurt it.') },
  healer: { name: msg('Healer'), text: msg('Gives a hurt companion a quarter of its life back each round.') },
  summoner: { name: msg('Summoner'), text: msg('Calls a helper at the end of the first and third rounds.') },
  undying: { name: msg('Undying'), text: msg('Rises once, with a third of its life.') },
  bursting: { name: msg('Bursting'), text: msg('Attacks one last time as it dies.') },
  relentless: { name: msg('Relentless'), text: msg('Fleeing from it takes 2 more successes for each party.') },
} as const;
export type Behaviour = keyof typeof BEHAVIOURS;

export interface Monster {
  name: string;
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
  name: string,
  [life, dice, face]: [number, number, number],
  temper: Reaction,
  ...behaviours: Behaviour[]
): Monster {
  return { name, life, dice, face, temper, behaviours };
}

// prettier-ignore
const roaming = {
  bandit: monster(msg('Bandit'), [8, 6, 4], 'hostile', 'thieving'),
  wolf: monster(msg('Wolf'), [7, 4, 4], 'aggressive', 'pack'),
  boar: monster(msg('Boar'), [10, 6, 4], 'hostile', 'berserk'),
  scarecrow: monster(msg('Scarecrow'), [9, 5, 4], 'neutral', 'terrifying'),

  spider: monster(msg('Giant Spider'), [8, 5, 4], 'aggressive', 'snaring'),
  goblin: monster(msg('Goblin'), [7, 5, 4], 'hostile', 'ambusher', 'cowardly'),
  treant: monster(msg('Treant'), [13, 7, 4], 'neutral', 'protector'),
  dryad: monster(msg('Dryad'), [8, 6, 4], 'friendly', 'healer'),

  scorpion: monster(msg('Scorpion'), [7, 4, 4], 'aggressive', 'venomous', 'armoured'),
  mummy: monster(msg('Mummy'), [10, 6, 4], 'hostile', 'cursing'),
  sandworm: monster(msg('Sandworm'), [12, 6, 4], 'aggressive', 'burrowing'),
  djinn: monster(msg('Djinn'), [9, 6, 4], 'friendly', 'warded'),

  ogre: monster(msg('Ogre'), [14, 6, 4], 'hostile', 'ponderous'),
  skeleton: monster(msg('Skeleton'), [6, 6, 4], 'aggressive', 'undying'),
  quillback: monster(msg('Quillback'), [8, 5, 4], 'neutral', 'thorny'),
  kobold: monster(msg('Kobold Drummer'), [7, 4, 4], 'hostile', 'summoner'),

  harpy: monster(msg('Harpy'), [7, 5, 4], 'aggressive', 'flying'),
  golem: monster(msg('Stone Golem'), [10, 6, 3], 'neutral', 'armoured'),
  yeti: monster(msg('Yeti'), [13, 5, 4], 'hostile', 'sweeping'),
  imp: monster(msg('Cinder Imp'), [6, 5, 4], 'hostile', 'bursting'),

  lancer: monster(msg('Orc Lancer'), [8, 4, 4], 'hostile', 'piercing'),
  hyena: monster(msg('Hyena'), [7, 5, 4], 'aggressive', 'hunter'),
  sabrecat: monster(msg('Sabrecat'), [11, 6, 4], 'aggressive', 'relentless'),
  shaman: monster(msg('Wind Shaman'), [8, 5, 4], 'friendly', 'magebane'),

  troll: monster(msg('Troll'), [13, 7, 4], 'hostile', 'regenerating'),
  leech: monster(msg('Giant Leech'), [7, 5, 4], 'aggressive', 'draining'),
  ooze: monster(msg('Ooze'), [9, 5, 4], 'hostile', 'corroding'),
  wisp: monster(msg('Wisp'), [5, 5, 4], 'neutral', 'flying', 'cursing'),
};

// prettier-ignore
const bosses = {
  'bandit-king': monster(msg('Bandit King'), [26, 8, 4], 'hostile', 'summoner', 'thieving'),
  'brood-mother': monster(msg('Brood Mother'), [28, 8, 4], 'aggressive', 'snaring', 'venomous'),
  pharaoh: monster(msg('Hollow Pharaoh'), [24, 9, 4], 'hostile', 'undying', 'cursing'),
  giant: monster(msg('Barrow Giant'), [32, 5, 4], 'hostile', 'ponderous', 'sweeping', 'berserk'),
  dragon: monster(msg('Dragon'), [26, 5, 4], 'hostile', 'flying', 'sweeping', 'terrifying'),
  warlord: monster(msg('Iron Warlord'), [24, 6, 4], 'aggressive', 'armoured', 'piercing', 'relentless'),
  hag: monster(msg('Bog Hag'), [24, 8, 4], 'hostile', 'warded', 'draining', 'magebane'),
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

import type { SkillId } from './skills.ts';

export const ATTRIBUTES = ['physical', 'mental', 'social'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export interface Race {
  name: string;
  /** Physical, Mental and Social. */
  adds: readonly [number, number, number];
  skills: readonly [SkillId, SkillId];
}

// prettier-ignore
export const RACES = {
  human: { name: 'Human', adds: [1, 0, 1], skills: ['diplomat', 'rallying-cry'] },
  dwarf: { name: 'Dwarf', adds: [2, 1, -1], skills: ['iron-gut', 'stone-skin'] },
  'half-orc': { name: 'Half-Orc', adds: [2, 0, 0], skills: ['rage', 'unbroken'] },
  gnome: { name: 'Gnome', adds: [0, 2, 0], skills: ['illusion', 'clockwork-bomb'] },
  halfling: { name: 'Halfling', adds: [0, 0, 2], skills: ['cook', 'lucky'] },
  elf: { name: 'Elf', adds: [1, 1, 0], skills: ['true-shot', 'keen-eye'] },
  'half-elf': { name: 'Half-Elf', adds: [0, 1, 1], skills: ['haggler', 'beguile'] },
} as const satisfies Record<string, Race>;

export const GEAR = {
  bow: { name: 'Bow', text: 'Strikes reach fliers and keep clear of thorns.' },
  lantern: { name: 'Lantern', text: 'Dungeon hoards hold twice the gold.' },
  mace: { name: 'Mace', text: 'What it fells stays dead.' },
  relic: { name: 'Relic', text: 'Healing gives 1 more life.' },
  staff: { name: 'Staff', text: 'A spell that hits deals 1 more.' },
  spellbook: { name: 'Spellbook', text: 'Each skill can be used once more in a fight.' },
  warhammer: { name: 'Warhammer', text: 'Strikes ignore armour.' },
  banner: { name: 'Banner', text: 'A failed parley never makes things worse.' },
  longsword: { name: 'Longsword', text: 'A strike that hits deals 1 more.' },
  shield: { name: 'Shield', text: '1 more armour.' },
  dagger: { name: 'Dagger', text: 'Sixes count twice on a strike.' },
  rope: { name: 'Rope', text: 'Your party flees with 1 more success.' },
  sickle: { name: 'Sickle', text: 'Gain 1 life for a killing blow.' },
  skull: { name: 'Skull', text: 'Spells ignore wards.' },
} as const;
export type GearId = keyof typeof GEAR;

export interface HeroClass {
  name: string;
  adds: readonly [number, number, number];
  armour: { name: string; cancels: number };
  /** The main hand, then the off hand. */
  hands: readonly [GearId, GearId];
  /** The order in which levels fill the attributes. */
  grows: readonly [Attribute, Attribute, Attribute];
  skills: readonly [SkillId, SkillId, SkillId, SkillId];
}

const LEATHER = { name: 'Leather', cancels: 1 };
const MAIL = { name: 'Mail', cancels: 1 };
const PLATE = { name: 'Plate', cancels: 2 };
const ROBE = { name: 'Robe', cancels: 0 };

// prettier-ignore
export const CLASSES = {
  adventurer: {
    name: 'Adventurer', adds: [1, 1, 1], armour: LEATHER, hands: ['bow', 'lantern'],
    grows: ['physical', 'social', 'mental'],
    skills: ['bold-stroke', 'pathfinder', 'second-wind', 'treasure-hunter'],
  },
  cleric: {
    name: 'Cleric', adds: [0, 1, 1], armour: MAIL, hands: ['mace', 'relic'],
    grows: ['mental', 'social', 'physical'],
    skills: ['heal', 'bless', 'smite', 'prayer'],
  },
  mage: {
    name: 'Mage', adds: [0, 2, 0], armour: ROBE, hands: ['staff', 'spellbook'],
    grows: ['mental', 'social', 'physical'],
    skills: ['fireball', 'frost', 'barrier', 'meteor'],
  },
  paladin: {
    name: 'Paladin', adds: [1, 0, 1], armour: PLATE, hands: ['warhammer', 'banner'],
    grows: ['physical', 'social', 'mental'],
    skills: ['challenge', 'lay-on-hands', 'aura', 'vengeance'],
  },
  soldier: {
    name: 'Soldier', adds: [2, 0, -1], armour: MAIL, hands: ['longsword', 'shield'],
    grows: ['physical', 'mental', 'social'],
    skills: ['cleave', 'shield-bash', 'riposte', 'veteran'],
  },
  thief: {
    name: 'Thief', adds: [1, 0, 0], armour: LEATHER, hands: ['dagger', 'rope'],
    grows: ['physical', 'social', 'mental'],
    skills: ['backstab', 'pickpocket', 'smoke-bomb', 'disarm'],
  },
  warlock: {
    name: 'Warlock', adds: [0, 2, 1], armour: ROBE, hands: ['sickle', 'skull'],
    grows: ['mental', 'physical', 'social'],
    skills: ['drain-life', 'hex', 'blood-pact', 'doom'],
  },
} as const satisfies Record<string, HeroClass>;

export type RaceId = keyof typeof RACES;
export type ClassId = keyof typeof CLASSES;
export const RACE_IDS = Object.keys(RACES) as RaceId[];
export const CLASS_IDS = Object.keys(CLASSES) as ClassId[];

export interface Level {
  xp: number;
  /** Running totals: attribute points, armour, and uses of each skill in a fight. */
  points: number;
  armour: number;
  uses: number;
  news: string;
}

export const LEVELS: readonly Level[] = [
  { xp: 0, points: 0, armour: 0, uses: 1, news: '' },
  { xp: 60, points: 0, armour: 0, uses: 1, news: 'a third class skill at the trainers' },
  { xp: 160, points: 1, armour: 0, uses: 1, news: 'an attribute point and a second race skill' },
  { xp: 320, points: 1, armour: 0, uses: 1, news: 'the last class skill at the trainers' },
  { xp: 550, points: 2, armour: 0, uses: 1, news: 'an attribute point' },
  { xp: 850, points: 2, armour: 0, uses: 2, news: 'two uses of each skill in a fight' },
  { xp: 1250, points: 3, armour: 0, uses: 2, news: 'an attribute point' },
  { xp: 1750, points: 3, armour: 1, uses: 2, news: '1 more armour' },
  { xp: 2400, points: 4, armour: 1, uses: 2, news: 'an attribute point' },
  { xp: 3200, points: 4, armour: 1, uses: 3, news: 'three uses of each skill in a fight' },
];

import { msg } from '../../../engine/index.ts';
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
  human: { name: msg('Human'), adds: [1, 0, 1], skills: ['diplomat', 'rallying-cry'] },
  dwarf: { name: msg('Dwarf'), adds: [2, 1, -1], skills: ['iron-gut', 'stone-skin'] },
  'half-orc': { name: msg('Half-Orc'), adds: [2, 0, 0], skills: ['rage', 'unbroken'] },
  gnome: { name: msg('Gnome'), adds: [0, 2, 0], skills: ['illusion', 'clockwork-bomb'] },
  halfling: { name: msg('Halfling'), adds: [0, 0, 2], skills: ['cook', 'lucky'] },
  elf: { name: msg('Elf'), adds: [1, 1, 0], skills: ['true-shot', 'keen-eye'] },
  'half-elf': { name: msg('Half-Elf'), adds: [0, 1, 1], skills: ['haggler', 'beguile'] },
} as const satisfies Record<string, Race>;

export const GEAR = {
  bow: { name: msg('Bow'), text: msg('Strikes reach fliers and keep clear of thorns.') },
  lantern: { name: msg('Lantern'), text: msg('Dungeon hoards hold twice the gold.') },
  mace: { name: msg('Mace'), text: msg('What it fells stays dead.') },
  relic: { name: msg('Relic'), text: msg('Healing gives 1 more life.') },
  staff: { name: msg('Staff'), text: msg('A spell that hits deals 1 more.') },
  spellbook: { name: msg('Spellbook'), text: msg('Each skill can be used once more in a fight.') },
  warhammer: { name: msg('Warhammer'), text: msg('Strikes ignore armour.') },
  banner: { name: msg('Banner'), text: msg('A failed parley never makes things worse.') },
  longsword: { name: msg('Longsword'), text: msg('A strike that hits deals 1 more.') },
  shield: { name: msg('Shield'), text: msg('1 more armour.') },
  dagger: { name: msg('Dagger'), text: msg('Sixes count twice on a strike.') },
  rope: { name: msg('Rope'), text: msg('Your party flees with 1 more success.') },
  sickle: { name: msg('Sickle'), text: msg('Gain 1 life for a killing blow.') },
  skull: { name: msg('Skull'), text: msg('Spells ignore wards.') },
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

// Translators: Leather, Mail, Plate and Robe are kinds of armour.
const LEATHER = { name: msg('Leather'), cancels: 1 };
const MAIL = { name: msg('Mail'), cancels: 1 };
const PLATE = { name: msg('Plate'), cancels: 2 };
const ROBE = { name: msg('Robe'), cancels: 0 };

// prettier-ignore
export const CLASSES = {
  adventurer: {
    name: msg('Adventurer'), adds: [1, 1, 1], armour: LEATHER, hands: ['bow', 'lantern'],
    grows: ['physical', 'social', 'mental'],
    skills: ['bold-stroke', 'pathfinder', 'second-wind', 'treasure-hunter'],
  },
  cleric: {
    name: msg('Cleric'), adds: [0, 1, 1], armour: MAIL, hands: ['mace', 'relic'],
    grows: ['mental', 'social', 'physical'],
    skills: ['heal', 'bless', 'smite', 'prayer'],
  },
  mage: {
    name: msg('Mage'), adds: [0, 2, 0], armour: ROBE, hands: ['staff', 'spellbook'],
    grows: ['mental', 'social', 'physical'],
    skills: ['fireball', 'frost', 'barrier', 'meteor'],
  },
  paladin: {
    name: msg('Paladin'), adds: [1, 0, 1], armour: PLATE, hands: ['warhammer', 'banner'],
    grows: ['physical', 'social', 'mental'],
    skills: ['challenge', 'lay-on-hands', 'aura', 'vengeance'],
  },
  soldier: {
    name: msg('Soldier'), adds: [2, 0, -1], armour: MAIL, hands: ['longsword', 'shield'],
    grows: ['physical', 'mental', 'social'],
    skills: ['cleave', 'shield-bash', 'riposte', 'veteran'],
  },
  thief: {
    name: msg('Thief'), adds: [1, 0, 0], armour: LEATHER, hands: ['dagger', 'rope'],
    grows: ['physical', 'social', 'mental'],
    skills: ['backstab', 'pickpocket', 'smoke-bomb', 'disarm'],
  },
  warlock: {
    name: msg('Warlock'), adds: [0, 2, 1], armour: ROBE, hands: ['sickle', 'skull'],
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
  /** What it brings, as a sentence. */
  news: string;
}

export const LEVELS: readonly Level[] = [
  { xp: 0, points: 0, armour: 0, uses: 1, news: '' },
  { xp: 60, points: 0, armour: 0, uses: 1, news: msg('A third class skill at the trainers.') },
  {
    xp: 160,
    points: 1,
    armour: 0,
    uses: 1,
    news: msg('An attribute point and a second race skill.'),
  },
  { xp: 320, points: 1, armour: 0, uses: 1, news: msg('The last class skill at the trainers.') },
  { xp: 550, points: 2, armour: 0, uses: 1, news: msg('An attribute point.') },
  { xp: 850, points: 2, armour: 0, uses: 2, news: msg('Two uses of each skill in a fight.') },
  { xp: 1250, points: 3, armour: 0, uses: 2, news: msg('An attribute point.') },
  { xp: 1750, points: 3, armour: 1, uses: 2, news: msg('1 more armour.') },
  { xp: 2400, points: 4, armour: 1, uses: 2, news: msg('An attribute point.') },
  { xp: 3200, points: 4, armour: 1, uses: 3, news: msg('Three uses of each skill in a fight.') },
];

import { msg } from '../../../engine/index.ts';

/** What an order is pointed at: a monster, a hero, or nothing. */
export type Aim = 'foe' | 'friend' | 'none';

export interface Skill {
  name: string;
  /** The level from which trainers teach it. */
  level: number;
  /** A skill with an aim is an order in a fight. The others work by being carried. */
  aim?: Aim;
  text: string;
}

// prettier-ignore
const skills = {
  'bold-stroke': { name: msg('Bold Stroke'), level: 1, aim: 'foe', text: msg('A strike with 3 more dice.') },
  pathfinder: { name: msg('Pathfinder'), level: 1, text: msg('The group sees two hexes in every direction.') },
  'second-wind': { name: msg('Second Wind'), level: 2, aim: 'none', text: msg('Go back to full life.') },
  'treasure-hunter': { name: msg('Treasure Hunter'), level: 4, text: msg('The group finds a quarter more gold.') },

  heal: { name: msg('Heal'), level: 1, aim: 'friend', text: msg('Roll Mental: each success gives a hero 1 life.') },
  bless: { name: msg('Bless'), level: 1, aim: 'none', text: msg('Your party rolls 1 more die for the rest of the fight.') },
  smite: { name: msg('Smite'), level: 2, aim: 'foe', text: msg('A spell with 2 more dice that no ward stops.') },
  prayer: { name: msg('Prayer'), level: 4, aim: 'none', text: msg('Everyone in your party gains 2 life.') },

  fireball: { name: msg('Fireball'), level: 1, aim: 'foe', text: msg('A spell that also burns every other monster for 1.') },
  frost: { name: msg('Frost'), level: 1, aim: 'foe', text: msg('A spell. Its target rolls 3 fewer dice at your party this round.') },
  barrier: { name: msg('Barrier'), level: 2, aim: 'none', text: msg('Your party has 2 more armour this round.') },
  meteor: { name: msg('Meteor'), level: 4, aim: 'foe', text: msg('A spell whose successes count twice.') },

  challenge: { name: msg('Challenge'), level: 1, aim: 'foe', text: msg('A strike. Its target must attack you this round.') },
  'lay-on-hands': { name: msg('Lay on Hands'), level: 1, aim: 'friend', text: msg('A hero gains 3 life and is rid of every affliction.') },
  aura: { name: msg('Aura'), level: 2, text: msg('Curses and terror cannot touch your party.') },
  vengeance: { name: msg('Vengeance'), level: 4, text: msg('Attack with 2 more dice for each of your party who is down.') },

  cleave: { name: msg('Cleave'), level: 1, aim: 'foe', text: msg('A strike that deals half as much again to a second monster.') },
  'shield-bash': { name: msg('Shield Bash'), level: 1, aim: 'foe', text: msg('A strike. With 3 successes, its target skips your party this round.') },
  riposte: { name: msg('Riposte'), level: 2, text: msg('A monster that fails to wound you takes 2 damage.') },
  veteran: { name: msg('Veteran'), level: 4, text: msg('Attack with at least 4 dice, however hurt.') },

  backstab: { name: msg('Backstab'), level: 1, aim: 'foe', text: msg('A strike whose successes count twice in the first round.') },
  pickpocket: { name: msg('Pickpocket'), level: 1, aim: 'foe', text: msg('A strike that adds 2 gold to the spoils for each success.') },
  'smoke-bomb': { name: msg('Smoke Bomb'), level: 2, text: msg('Your party flees with 2 more successes.') },
  disarm: { name: msg('Disarm'), level: 4, text: msg('Dungeon traps never hurt the group.') },

  'drain-life': { name: msg('Drain Life'), level: 1, aim: 'foe', text: msg('A spell. You gain 1 life for every 2 damage.') },
  // Translators: a curse, and no space on the map.
  hex: { name: msg('Hex'), level: 1, aim: 'foe', text: msg('A spell. Its target needs a higher face to hit your party from now on.') },
  'blood-pact': { name: msg('Blood Pact'), level: 2, aim: 'foe', text: msg('A spell with 6 more dice. It costs 1 life, but never your last.') },
  doom: { name: msg('Doom'), level: 4, aim: 'foe', text: msg('A spell. Its target loses 2 life at the end of every round.') },

  diplomat: { name: msg('Diplomat'), level: 1, text: msg('Parley with 2 more dice.') },
  'rallying-cry': { name: msg('Rallying Cry'), level: 3, aim: 'none', text: msg('Roll Social: each success gives 1 life to the worst hurt in your party.') },
  'iron-gut': { name: msg('Iron Gut'), level: 1, text: msg('Venom does nothing to you.') },
  'stone-skin': { name: msg('Stone Skin'), level: 3, text: msg('1 more armour.') },
  rage: { name: msg('Rage'), level: 1, text: msg('Attack with 2 more dice at 3 life or less.') },
  unbroken: { name: msg('Unbroken'), level: 3, text: msg('Once a fight, a blow that would fell you leaves you 1 life.') },
  illusion: { name: msg('Illusion'), level: 1, text: msg('The first attack on you in a fight misses.') },
  'clockwork-bomb': { name: msg('Clockwork Bomb'), level: 3, aim: 'foe', text: msg('6 damage, with no roll.') },
  cook: { name: msg('Camp Cook'), level: 1, text: msg('Camping gives the group 1 more life.') },
  lucky: { name: msg('Lucky'), level: 3, text: msg('Roll your ones again, once.') },
  'true-shot': { name: msg('True Shot'), level: 1, aim: 'foe', text: msg('A strike on which every 2 or more succeeds.') },
  'keen-eye': { name: msg('Keen Eye'), level: 3, text: msg('No monster strikes the group first.') },
  haggler: { name: msg('Haggler'), level: 1, text: msg('Trainers charge your party a quarter less.') },
  beguile: { name: msg('Beguile'), level: 3, aim: 'foe', text: msg('Roll Social with 2 more dice for damage that nothing cancels.') },
} as const satisfies Record<string, Skill>;

export type SkillId = keyof typeof skills;
/** The skills that are given as orders. */
export type ActiveId = {
  [Id in SkillId]: (typeof skills)[Id] extends { aim: Aim } ? Id : never;
}[SkillId];

export const SKILLS: Record<SkillId, Skill> = skills;
export const SKILL_IDS = Object.keys(skills) as SkillId[];

export function isActive(skill: SkillId): skill is ActiveId {
  return SKILLS[skill].aim !== undefined;
}

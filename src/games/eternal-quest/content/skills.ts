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
  'bold-stroke': { name: 'Bold Stroke', level: 1, aim: 'foe', text: 'A strike with 3 more dice.' },
  pathfinder: { name: 'Pathfinder', level: 1, text: 'The group sees two hexes in every direction.' },
  'second-wind': { name: 'Second Wind', level: 2, aim: 'none', text: 'Go back to full life.' },
  'treasure-hunter': { name: 'Treasure Hunter', level: 4, text: 'The group finds a quarter more gold.' },

  heal: { name: 'Heal', level: 1, aim: 'friend', text: 'Roll Mental: each success gives a hero 1 life.' },
  bless: { name: 'Bless', level: 1, aim: 'none', text: 'Your party rolls 1 more die for the rest of the fight.' },
  smite: { name: 'Smite', level: 2, aim: 'foe', text: 'A spell with 2 more dice that no ward stops.' },
  prayer: { name: 'Prayer', level: 4, aim: 'none', text: 'Everyone in your party gains 2 life.' },

  fireball: { name: 'Fireball', level: 1, aim: 'foe', text: 'A spell that also burns every other monster for 1.' },
  frost: { name: 'Frost', level: 1, aim: 'foe', text: 'A spell. Its target rolls 3 fewer dice at your party this round.' },
  barrier: { name: 'Barrier', level: 2, aim: 'none', text: 'Your party has 2 more armour this round.' },
  meteor: { name: 'Meteor', level: 4, aim: 'foe', text: 'A spell whose successes count twice.' },

  challenge: { name: 'Challenge', level: 1, aim: 'foe', text: 'A strike. Its target must attack you this round.' },
  'lay-on-hands': { name: 'Lay on Hands', level: 1, aim: 'friend', text: 'A hero gains 3 life and is rid of every affliction.' },
  aura: { name: 'Aura', level: 2, text: 'Curses and terror cannot touch your party.' },
  vengeance: { name: 'Vengeance', level: 4, text: 'Attack with 2 more dice for each of your party who is down.' },

  cleave: { name: 'Cleave', level: 1, aim: 'foe', text: 'A strike that deals half as much again to a second monster.' },
  'shield-bash': { name: 'Shield Bash', level: 1, aim: 'foe', text: 'A strike. With 3 successes, its target skips your party this round.' },
  riposte: { name: 'Riposte', level: 2, text: 'A monster that fails to wound you takes 2 damage.' },
  veteran: { name: 'Veteran', level: 4, text: 'Attack with at least 4 dice, however hurt.' },

  backstab: { name: 'Backstab', level: 1, aim: 'foe', text: 'A strike whose successes count twice in the first round.' },
  pickpocket: { name: 'Pickpocket', level: 1, aim: 'foe', text: 'A strike that adds 2 gold to the spoils for each success.' },
  'smoke-bomb': { name: 'Smoke Bomb', level: 2, text: 'Your party flees with 2 more successes.' },
  disarm: { name: 'Disarm', level: 4, text: 'Dungeon traps never hurt the group.' },

  'drain-life': { name: 'Drain Life', level: 1, aim: 'foe', text: 'A spell. You gain 1 life for every 2 damage.' },
  hex: { name: 'Hex', level: 1, aim: 'foe', text: 'A spell. Its target needs a higher face to hit your party from now on.' },
  'blood-pact': { name: 'Blood Pact', level: 2, aim: 'foe', text: 'A spell with 6 more dice. It costs 1 life, but never your last.' },
  doom: { name: 'Doom', level: 4, aim: 'foe', text: 'A spell. Its target loses 2 life at the end of every round.' },

  diplomat: { name: 'Diplomat', level: 1, text: 'Parley with 2 more dice.' },
  'rallying-cry': { name: 'Rallying Cry', level: 3, aim: 'none', text: 'Roll Social: each success gives 1 life to the worst hurt in your party.' },
  'iron-gut': { name: 'Iron Gut', level: 1, text: 'Venom does nothing to you.' },
  'stone-skin': { name: 'Stone Skin', level: 3, text: '1 more armour.' },
  rage: { name: 'Rage', level: 1, text: 'Attack with 2 more dice at 3 life or less.' },
  unbroken: { name: 'Unbroken', level: 3, text: 'Once a fight, a blow that would fell you leaves you 1 life.' },
  illusion: { name: 'Illusion', level: 1, text: 'The first attack on you in a fight misses.' },
  'clockwork-bomb': { name: 'Clockwork Bomb', level: 3, aim: 'foe', text: '6 damage, with no roll.' },
  cook: { name: 'Camp Cook', level: 1, text: 'Camping gives the group 1 more life.' },
  lucky: { name: 'Lucky', level: 3, text: 'Roll your ones again, once.' },
  'true-shot': { name: 'True Shot', level: 1, aim: 'foe', text: 'A strike on which every 2 or more succeeds.' },
  'keen-eye': { name: 'Keen Eye', level: 3, text: 'No monster strikes the group first.' },
  haggler: { name: 'Haggler', level: 1, text: 'Trainers charge your party a quarter less.' },
  beguile: { name: 'Beguile', level: 3, aim: 'foe', text: 'Roll Social with 2 more dice for damage that nothing cancels.' },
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

import { msg } from '../../../engine/index.ts';
import type { RaceId } from './heroes.ts';

/** Picks one item. Rules pass the table's chance, and a phone its own. */
export type Picker = <T>(items: readonly T[]) => T;

// A name is stored in English, and a screen knows it again by these parts. Rewording one would
// leave the saved names that have it untranslated.
// Translators: each of HERO_NAMES is a hero's first name. A player may type the same one, so keep its sound, and only write it in your own script.
export const HERO_NAMES: Record<RaceId, string[]> = {
  human: [
    msg('Edda'),
    msg('Rowan'),
    msg('Mabel'),
    msg('Osric'),
    msg('Tamsin'),
    msg('Piers'),
    msg('Ines'),
    msg('Conrad'),
  ],
  dwarf: [
    msg('Brunna'),
    msg('Korgan'),
    msg('Hilde'),
    msg('Dorrin'),
    msg('Magda'),
    msg('Torvek'),
    msg('Orla'),
    msg('Grum'),
  ],
  'half-orc': [
    msg('Ursha'),
    msg('Mogg'),
    msg('Zarka'),
    msg('Thokk'),
    msg('Grezel'),
    msg('Vrun'),
    msg('Okka'),
    msg('Dreg'),
  ],
  gnome: [
    msg('Fizz'),
    msg('Nib'),
    msg('Wimple'),
    msg('Quill'),
    msg('Tock'),
    msg('Bixby'),
    msg('Zanna'),
    msg('Pym'),
  ],
  halfling: [
    msg('Poppy'),
    msg('Milo'),
    msg('Tansy'),
    msg('Wilbur'),
    msg('Clover'),
    msg('Odo'),
    msg('Bree'),
    msg('Barley'),
  ],
  elf: [
    msg('Ilyra'),
    msg('Faelan'),
    msg('Sylvi'),
    msg('Aerin'),
    msg('Lirael'),
    msg('Theren'),
    msg('Nyssa'),
    msg('Caelum'),
  ],
  'half-elf': [
    msg('Maren'),
    msg('Joss'),
    msg('Elowen'),
    msg('Corin'),
    msg('Wren'),
    msg('Tavi'),
    msg('Isolde'),
    msg('Lark'),
  ],
};

// Translators: a party's name is any of PARTY_STARTS around any of PARTY_ENDS, and should be funny. Invent your own. All must agree, so use nouns of one gender, or phrases such as "of the Mud".
export const PARTY_STARTS = [
  msg('The Muddy {things}'),
  msg('The Gallant {things}'),
  msg('The Unpaid {things}'),
  msg('The Midnight {things}'),
  msg('The Rusty {things}'),
  msg('The Merry {things}'),
  msg('The Lost {things}'),
  msg('The Stubborn {things}'),
  msg('The Golden {things}'),
  msg('The Last {things}'),
];
// Translators: see PARTY_STARTS.
export const PARTY_ENDS = [
  msg('Boots'),
  msg('Lanterns'),
  msg('Badgers'),
  msg('Blades'),
  msg('Magpies'),
  msg('Kettles'),
  msg('Foxes'),
  msg('Banners'),
  msg('Owls'),
  msg('Spoons'),
];
// Translators: a town's name is any of PLACE_STARTS inside any of PLACE_ENDS: "Amberford". Invent parts that sound like towns in your language, no two alike, and up to 20 letters together.
export const PLACE_STARTS = [
  msg('Amber'),
  msg('Bram'),
  msg('Crow'),
  msg('Dun'),
  msg('Elder'),
  msg('Fern'),
  msg('Gold'),
  msg('Hazel'),
  msg('Iron'),
  msg('Mill'),
  msg('Oak'),
  msg('Rook'),
  msg('Thorn'),
  msg('Wold'),
];
// Translators: see PLACE_STARTS.
export const PLACE_ENDS = [
  msg('{start}ford'),
  msg('{start}wick'),
  msg('{start}haven'),
  msg('{start}mere'),
  msg('{start}stead'),
  msg('{start}gate'),
  msg('{start}bridge'),
  msg('{start}hollow'),
  msg('{start}bury'),
  msg('{start}cross'),
  msg('{start}fell'),
  msg('{start}market'),
];
// Translators: a villain's name is any of BOSS_STARTS inside any of BOSS_ENDS: "Grimgath". Write the sounds in your own script.
export const BOSS_STARTS = [
  msg('Mor'),
  msg('Vex'),
  msg('Grim'),
  msg('Skar'),
  msg('Ulda'),
  msg('Zeth'),
  msg('Krag'),
  msg('Nyx'),
  msg('Bal'),
  msg('Thrum'),
];
// Translators: see BOSS_STARTS.
export const BOSS_ENDS = [
  msg('{start}gath'),
  msg('{start}ora'),
  msg('{start}mund'),
  msg('{start}ix'),
  msg('{start}wyn'),
  msg('{start}oth'),
  msg('{start}ella'),
  msg('{start}drak'),
];

/** Puts a word into the one blank of a name's other part. */
export const joinName = (frame: string, word: string): string => frame.replace(/\{\w+\}/, word);

export const partyName = (pick: Picker): string => joinName(pick(PARTY_STARTS), pick(PARTY_ENDS));

export function placeName(pick: Picker): string {
  const start = pick(PLACE_STARTS);
  return joinName(pick(PLACE_ENDS), start);
}

export function bossName(pick: Picker): string {
  const start = pick(BOSS_STARTS);
  return joinName(pick(BOSS_ENDS), start);
}

/** Questions that get a story going, by what the story is about. */
export const STORY_PROMPTS = {
  village: [
    msg('What does everybody here grow, and why will nobody eat it?'),
    msg('What is the one rule that visitors always break?'),
    msg('Who really runs this village?'),
  ],
  city: [
    msg('What is this city famous for?'),
    msg('Why are the gates shut at noon?'),
    msg('Which of your heroes is not welcome here, and why?'),
  ],
  travel: [
    msg('What is in the parcel, and why is it ticking?'),
    msg('Who are you escorting, and what are they running from?'),
    msg('What does the letter say?'),
  ],
  kill: [
    msg('What did these monsters take?'),
    msg('Who wants them gone, and what are they not telling you?'),
    msg('Why have they come down to the road this year?'),
  ],
  boss: [
    msg('What was this villain before they turned?'),
    msg('Which of your heroes has met them before?'),
    msg('What do they keep in the last room?'),
  ],
  explore: [
    msg('What did the last mapmaker see out there?'),
    msg('What fell from the sky last winter?'),
    msg('Why do the birds fly round that place?'),
  ],
  road: [
    msg('What do your heroes argue about on the road?'),
    msg('How will the bards get today wrong?'),
    msg('What does one of your heroes miss about home?'),
  ],
} as const;

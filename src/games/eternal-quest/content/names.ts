import { msg } from '../../../engine/index.ts';
import type { RaceId } from './heroes.ts';

/** Picks one item. Rules pass the table's chance, and a phone its own. */
export type Picker = <T>(items: readonly T[]) => T;

const list = (words: string): string[] => words.split(' ');

export const HERO_NAMES: Record<RaceId, string[]> = {
  human: list('Edda Rowan Mabel Osric Tamsin Piers Ines Conrad'),
  dwarf: list('Brunna Korgan Hilde Dorrin Magda Torvek Orla Grum'),
  'half-orc': list('Ursha Mogg Zarka Thokk Grezel Vrun Okka Dreg'),
  gnome: list('Fizz Nib Wimple Quill Tock Bixby Zanna Pym'),
  halfling: list('Poppy Milo Tansy Wilbur Clover Odo Bree Barley'),
  elf: list('Ilyra Faelan Sylvi Aerin Lirael Theren Nyssa Caelum'),
  'half-elf': list('Maren Joss Elowen Corin Wren Tavi Isolde Lark'),
};

// A name is stored in English, and a screen knows it again by these parts. Rewording one would
// leave the saved names that have it untranslated.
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
const BOSS_STARTS = list('Mor Vex Grim Skar Ulda Zeth Krag Nyx Bal Thrum');
const BOSS_ENDS = list('gath ora mund ix wyn oth ella drak');

/** Puts a word into the one blank of a name's other part. */
export const joinName = (frame: string, word: string): string => frame.replace(/\{\w+\}/, word);

export const partyName = (pick: Picker): string => joinName(pick(PARTY_STARTS), pick(PARTY_ENDS));

export function placeName(pick: Picker): string {
  const start = pick(PLACE_STARTS);
  return joinName(pick(PLACE_ENDS), start);
}

export const bossName = (pick: Picker): string => pick(BOSS_STARTS) + pick(BOSS_ENDS);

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

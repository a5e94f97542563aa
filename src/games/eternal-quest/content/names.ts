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

const PARTY_STARTS = list('Muddy Gallant Unpaid Midnight Rusty Merry Lost Stubborn Golden Last');
const PARTY_ENDS = list('Boots Lanterns Badgers Blades Magpies Kettles Foxes Banners Owls Spoons');
const PLACE_STARTS = list(
  'Amber Bram Crow Dun Elder Fern Gold Hazel Iron Mill Oak Rook Thorn Wold',
);
const PLACE_ENDS = list('ford wick haven mere stead gate bridge hollow bury cross fell market');
const BOSS_STARTS = list('Mor Vex Grim Skar Ulda Zeth Krag Nyx Bal Thrum');
const BOSS_ENDS = list('gath ora mund ix wyn oth ella drak');

export const partyName = (pick: Picker): string => `The ${pick(PARTY_STARTS)} ${pick(PARTY_ENDS)}`;
export const placeName = (pick: Picker): string => pick(PLACE_STARTS) + pick(PLACE_ENDS);
export const bossName = (pick: Picker): string => pick(BOSS_STARTS) + pick(BOSS_ENDS);

/** Questions that get a story going, by what the story is about. */
export const STORY_PROMPTS = {
  village: [
    'What does everybody here grow, and why will nobody eat it?',
    'What is the one rule that visitors always break?',
    'Who really runs this village?',
  ],
  city: [
    'What is this city famous for?',
    'Why are the gates shut at noon?',
    'Which of your heroes is not welcome here, and why?',
  ],
  travel: [
    'What is in the parcel, and why is it ticking?',
    'Who are you escorting, and what are they running from?',
    'What does the letter say?',
  ],
  kill: [
    'What did these monsters take?',
    'Who wants them gone, and what are they not telling you?',
    'Why have they come down to the road this year?',
  ],
  boss: [
    'What was this villain before they turned?',
    'Which of your heroes has met them before?',
    'What do they keep in the last room?',
  ],
  explore: [
    'What did the last mapmaker see out there?',
    'What fell from the sky last winter?',
    'Why do the birds fly round that place?',
  ],
  road: [
    'What do your heroes argue about on the road?',
    'How will the bards get today wrong?',
    'What does one of your heroes miss about home?',
  ],
} as const;

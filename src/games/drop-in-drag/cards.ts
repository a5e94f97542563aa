import type { Stats } from './vehicles.ts';

export type Guard = 'immunity' | 'repair' | 'airbag' | 'salvage' | 'dog' | 'bumper';

/** How many of a card are in the decks for 1, 2–3, 4–7 and 8–12 racers. */
type Copies = readonly [number, number, number, number];

interface Card {
  name: string;
  quip: string;
  copies: Copies;
}

export interface Mod extends Card, Partial<Stats> {
  /** It stays on the vehicle. Any other mod lasts one race. */
  permanent?: true;
  /** The permanent stats must be above these before it can be played. */
  above?: Partial<Stats>;
  roll?: { plus?: number; atLeast?: number; atMost?: number };
  extraCards?: number;
  guard?: Guard;
}

export interface Hazard extends Card {
  /** `chosen` is a vehicle of its player's choice; `top` and `bottom` go by the scores so far. */
  hits: 'chosen' | 'all' | 'top' | 'bottom' | 'track';
  does:
    | 'wreck'
    | 'invert'
    | 'halve'
    | 'double'
    | 'strip-newest'
    | 'strip-oldest'
    | 'strip-best'
    | 'steal-best';
}

// prettier-ignore
export const MODS = {
  extractors: { name: 'Extractors', permanent: true, speed: 1, copies: [3, 4, 7, 22], quip: 'Louder is faster.' },
  stripes: { name: 'Go-Faster Stripes', permanent: true, acceleration: 1, copies: [3, 4, 7, 22], quip: 'The science is settled.' },
  spoiler: { name: 'Ironing Board', permanent: true, speed: 2, above: { speed: 4 }, copies: [1, 2, 3, 10], quip: 'A spoiler that presses.' },
  hamsters: { name: 'Second Hamster', permanent: true, acceleration: 2, above: { acceleration: 4 }, copies: [1, 2, 3, 10], quip: 'The first one needed the company.' },
  gearing: { name: 'Tall Gears', permanent: true, speed: 3, acceleration: -1, above: { acceleration: 2 }, copies: [1, 1, 3, 8], quip: 'Wake me when we get going.' },
  noseats: { name: 'No Seats', permanent: true, acceleration: 3, speed: -1, above: { speed: 2 }, copies: [1, 1, 3, 8], quip: 'Comfort is just weight.' },
  turbo: { name: 'Leaf-Blower Turbo', permanent: true, acceleration: 2, above: { speed: 5 }, copies: [1, 1, 3, 8], quip: 'Also clears the drive.' },
  sail: { name: 'Bedsheet Sail', permanent: true, speed: 2, above: { acceleration: 5 }, copies: [1, 1, 3, 8], quip: 'Fitted, naturally.' },
  jet: { name: 'Borrowed Jet', permanent: true, acceleration: 2, speed: 2, above: { acceleration: 5, speed: 5 }, copies: [1, 1, 2, 5], quip: 'They had a spare.' },
  anvil: { name: 'Downhill Anvil', permanent: true, speed: 4, roll: { atMost: 4 }, copies: [1, 1, 2, 5], quip: 'Somewhere, a coyote weeps.' },
  cruise: { name: 'Brick on the Pedal', permanent: true, roll: { atLeast: 3 }, copies: [1, 1, 2, 6], quip: 'Cruise control, the old way.' },
  sponsor: { name: 'Dentist Sponsor', permanent: true, extraCards: 1, speed: -1, above: { speed: 2 }, copies: [1, 1, 2, 4], quip: 'The giant tooth adds drag.' },
  airbag: { name: 'Airbag', permanent: true, guard: 'airbag', copies: [2, 1, 2, 8], quip: 'A whoopee cushion, but certified.' },
  salvage: { name: 'Mod Salvage', permanent: true, guard: 'salvage', copies: [1, 1, 2, 8], quip: 'Your cousin follows with a magnet.' },
  dog: { name: 'Guard Dog', permanent: true, guard: 'dog', copies: [1, 1, 2, 8], quip: 'Rides with its head out of the window.' },

  nitro: { name: 'Nitro', acceleration: 1, speed: 1, copies: [8, 8, 14, 44], quip: 'Do not shake. Too late.' },
  espresso: { name: 'Triple Espresso', acceleration: 2, copies: [6, 6, 11, 34], quip: 'Half for you, half for the tank.' },
  chilli: { name: 'Five-Bean Chilli', speed: 2, copies: [6, 6, 11, 34], quip: 'A tailwind of your own making.' },
  elastic: { name: 'Giant Elastic Band', acceleration: 4, speed: -1, copies: [3, 3, 6, 20], quip: 'All the fun is in the first yard.' },
  late: { name: 'Late for Work', speed: 4, acceleration: -1, copies: [3, 3, 6, 20], quip: 'Now where are the keys?' },
  fireworks: { name: 'Box of Fireworks', acceleration: 3, speed: 3, above: { acceleration: 3, speed: 3 }, copies: [2, 2, 4, 12], quip: 'Light, then fail to stand well back.' },
  dice: { name: 'Fluffy Dice', roll: { plus: 1 }, copies: [4, 4, 7, 22], quip: 'Loaded, under the fluff.' },
  satnav: { name: 'Smug Satnav', roll: { atLeast: 4 }, copies: [3, 3, 5, 16], quip: 'Continue straight for a quarter of a mile.' },
  handbrake: { name: 'Handbrake On', roll: { atMost: 1 }, copies: [0, 2, 3, 8], quip: 'Only clever if the track turns round.' },
  caravan: { name: 'Tow a Caravan', acceleration: -2, speed: -2, extraCards: 2, copies: [2, 2, 4, 10], quip: 'Slow, but think of the storage.' },
  immunity: { name: 'Diplomatic Immunity', guard: 'immunity', copies: [1, 1, 2, 8], quip: 'Little flags on the bonnet.' },
  repair: { name: 'Instant Repair', guard: 'repair', copies: [2, 1, 2, 8], quip: 'Mostly tape.' },
  bumper: { name: 'Rubber Bumper', guard: 'bumper', copies: [0, 1, 2, 6], quip: 'No, you.' },
} satisfies Record<string, Mod>;

// prettier-ignore
export const HAZARDS = {
  crash: { name: 'Crash', hits: 'chosen', does: 'wreck', copies: [2, 9, 11, 7], quip: 'Nothing personal. Well, a bit.' },
  wipeout: { name: 'Wipe Out', hits: 'all', does: 'wreck', copies: [1, 1, 1, 1], quip: 'Who left that piano there?' },
  inversion: { name: 'Track Inversion', hits: 'track', does: 'invert', copies: [0, 3, 4, 4], quip: 'The map was upside down.' },
  pothole: { name: 'Pothole', hits: 'chosen', does: 'strip-newest', copies: [1, 2, 3, 4], quip: 'It has its own postcode.' },
  magpie: { name: 'Magpie', hits: 'chosen', does: 'steal-best', copies: [0, 2, 2, 4], quip: 'Ooh, shiny.' },
  rust: { name: 'Rust', hits: 'all', does: 'strip-oldest', copies: [1, 1, 1, 2], quip: 'It was holding the paint up.' },
  inspector: { name: 'Surprise Inspection', hits: 'top', does: 'strip-best', copies: [1, 1, 2, 3], quip: 'And what do we call this, then?' },
  banana: { name: 'Banana Skin', hits: 'chosen', does: 'halve', copies: [0, 2, 3, 4], quip: 'A classic for a reason.' },
  camera: { name: 'Speed Camera', hits: 'top', does: 'halve', copies: [1, 1, 2, 2], quip: 'On a drag strip. Honestly.' },
  goose: { name: 'Furious Goose', hits: 'bottom', does: 'double', copies: [1, 2, 2, 3], quip: 'It is gaining on you.' },
} satisfies Record<string, Hazard>;

export type ModId = keyof typeof MODS;
/** The game's event cards. In code they are hazards, since an event is what rules announce. */
export type HazardId = keyof typeof HAZARDS;
export type CardId = ModId | HazardId;

export const MOD_IDS = Object.keys(MODS) as ModId[];
export const CARD_IDS = [...MOD_IDS, ...Object.keys(HAZARDS)] as CardId[];

export const isMod = (card: CardId): card is ModId => card in MODS;
export const isHazard = (card: CardId): card is HazardId => card in HAZARDS;
export const modOf = (id: ModId): Mod => MODS[id];
export const hazardOf = (id: HazardId): Hazard => HAZARDS[id];
export const cardOf = (id: CardId): Mod | Hazard => (isMod(id) ? MODS[id] : HAZARDS[id]);

export type Band = 0 | 1 | 2 | 3;

export function bandFor(racers: number): Band {
  return racers <= 1 ? 0 : racers <= 3 ? 1 : racers <= 7 ? 2 : 3;
}

export function deckFor(band: Band): CardId[] {
  return CARD_IDS.flatMap((id) => Array<CardId>(cardOf(id).copies[band]).fill(id));
}

import { msg } from '../../engine/index.ts';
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
  // Translators: each card has a name and a quip. Both are jokes, so write them afresh, and keep the name short.
  extractors: { name: msg('Extractors'), permanent: true, speed: 1, copies: [3, 4, 7, 22], quip: msg('Louder is faster.') },
  stripes: { name: msg('Go-Faster Stripes'), permanent: true, acceleration: 1, copies: [3, 4, 7, 22], quip: msg('The science is settled.') },
  spoiler: { name: msg('Ironing Board'), permanent: true, speed: 2, above: { speed: 4 }, copies: [1, 2, 3, 10], quip: msg('A spoiler that presses.') },
  hamsters: { name: msg('Second Hamster'), permanent: true, acceleration: 2, above: { acceleration: 4 }, copies: [1, 2, 3, 10], quip: msg('The first one needed the company.') },
  gearing: { name: msg('Tall Gears'), permanent: true, speed: 3, acceleration: -1, above: { acceleration: 2 }, copies: [1, 1, 3, 8], quip: msg('Wake me when we get going.') },
  noseats: { name: msg('No Seats'), permanent: true, acceleration: 3, speed: -1, above: { speed: 2 }, copies: [1, 1, 3, 8], quip: msg('Comfort is just weight.') },
  turbo: { name: msg('Leaf-Blower Turbo'), permanent: true, acceleration: 2, above: { speed: 5 }, copies: [1, 1, 3, 8], quip: msg('Also clears the drive.') },
  sail: { name: msg('Bedsheet Sail'), permanent: true, speed: 2, above: { acceleration: 5 }, copies: [1, 1, 3, 8], quip: msg('Fitted, naturally.') },
  jet: { name: msg('Borrowed Jet'), permanent: true, acceleration: 2, speed: 2, above: { acceleration: 5, speed: 5 }, copies: [1, 1, 2, 5], quip: msg('They had a spare.') },
  anvil: { name: msg('Downhill Anvil'), permanent: true, speed: 4, roll: { atMost: 4 }, copies: [1, 1, 2, 5], quip: msg('Somewhere, a coyote weeps.') },
  cruise: { name: msg('Brick on the Pedal'), permanent: true, roll: { atLeast: 3 }, copies: [1, 1, 2, 6], quip: msg('Cruise control, the old way.') },
  sponsor: { name: msg('Dentist Sponsor'), permanent: true, extraCards: 1, speed: -1, above: { speed: 2 }, copies: [1, 1, 2, 4], quip: msg('The giant tooth adds drag.') },
  airbag: { name: msg('Airbag'), permanent: true, guard: 'airbag', copies: [2, 1, 2, 8], quip: msg('A whoopee cushion, but certified.') },
  salvage: { name: msg('Mod Salvage'), permanent: true, guard: 'salvage', copies: [1, 1, 2, 8], quip: msg('Your cousin follows with a magnet.') },
  dog: { name: msg('Guard Dog'), permanent: true, guard: 'dog', copies: [1, 1, 2, 8], quip: msg('Rides with its head out of the window.') },

  nitro: { name: msg('Nitro'), acceleration: 1, speed: 1, copies: [8, 8, 14, 44], quip: msg('Do not shake. Too late.') },
  espresso: { name: msg('Triple Espresso'), acceleration: 2, copies: [6, 6, 11, 34], quip: msg('Half for you, half for the tank.') },
  chilli: { name: msg('Five-Bean Chilli'), speed: 2, copies: [6, 6, 11, 34], quip: msg('A tailwind of your own making.') },
  elastic: { name: msg('Giant Elastic Band'), acceleration: 4, speed: -1, copies: [3, 3, 6, 20], quip: msg('All the fun is in the first yard.') },
  late: { name: msg('Late for Work'), speed: 4, acceleration: -1, copies: [3, 3, 6, 20], quip: msg('Now where are the keys?') },
  fireworks: { name: msg('Box of Fireworks'), acceleration: 3, speed: 3, above: { acceleration: 3, speed: 3 }, copies: [2, 2, 4, 12], quip: msg('Light, then fail to stand well back.') },
  dice: { name: msg('Fluffy Dice'), roll: { plus: 1 }, copies: [4, 4, 7, 22], quip: msg('Loaded, under the fluff.') },
  satnav: { name: msg('Smug Satnav'), roll: { atLeast: 4 }, copies: [3, 3, 5, 16], quip: msg('Continue straight for a quarter of a mile.') },
  handbrake: { name: msg('Handbrake On'), roll: { atMost: 1 }, copies: [0, 2, 3, 8], quip: msg('Only clever if the track turns round.') },
  caravan: { name: msg('Tow a Caravan'), acceleration: -2, speed: -2, extraCards: 2, copies: [2, 2, 4, 10], quip: msg('Slow, but think of the storage.') },
  immunity: { name: msg('Diplomatic Immunity'), guard: 'immunity', copies: [1, 1, 2, 8], quip: msg('Little flags on the bonnet.') },
  repair: { name: msg('Instant Repair'), guard: 'repair', copies: [2, 1, 2, 8], quip: msg('Mostly tape.') },
  bumper: { name: msg('Rubber Bumper'), guard: 'bumper', copies: [0, 1, 2, 6], quip: msg('No, you.') },
} satisfies Record<string, Mod>;

// prettier-ignore
export const HAZARDS = {
  crash: { name: msg('Crash'), hits: 'chosen', does: 'wreck', copies: [2, 9, 11, 7], quip: msg('Nothing personal. Well, a bit.') },
  wipeout: { name: msg('Wipe Out'), hits: 'all', does: 'wreck', copies: [1, 1, 1, 1], quip: msg('Who left that piano there?') },
  inversion: { name: msg('Track Inversion'), hits: 'track', does: 'invert', copies: [0, 3, 4, 4], quip: msg('The map was upside down.') },
  pothole: { name: msg('Pothole'), hits: 'chosen', does: 'strip-newest', copies: [1, 2, 3, 4], quip: msg('It has its own postcode.') },
  magpie: { name: msg('Magpie'), hits: 'chosen', does: 'steal-best', copies: [0, 2, 2, 4], quip: msg('Ooh, shiny.') },
  rust: { name: msg('Rust'), hits: 'all', does: 'strip-oldest', copies: [1, 1, 1, 2], quip: msg('It was holding the paint up.') },
  inspector: { name: msg('Surprise Inspection'), hits: 'top', does: 'strip-best', copies: [1, 1, 2, 3], quip: msg('And what do we call this, then?') },
  banana: { name: msg('Banana Skin'), hits: 'chosen', does: 'halve', copies: [0, 2, 3, 4], quip: msg('A classic for a reason.') },
  camera: { name: msg('Speed Camera'), hits: 'top', does: 'halve', copies: [1, 1, 2, 2], quip: msg('On a drag strip. Honestly.') },
  goose: { name: msg('Furious Goose'), hits: 'bottom', does: 'double', copies: [1, 2, 2, 3], quip: msg('It is gaining on you.') },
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

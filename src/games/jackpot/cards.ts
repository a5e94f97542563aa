import { msg } from '../../engine/index.ts';
import type { Colour } from './floor.ts';

/** The vocabulary of the cards. `effects.ts` carries a step out, and the card's text is made from it. */
export type Step =
  /** With `orColour`, the player chooses which of the two to take. */
  | { do: 'take'; count: number; colour: Colour; orColour?: Colour; from: Source }
  /** A price: the steps after it happen only if it is paid in full. */
  | { do: 'return'; count: number; colour: Colour }
  | { do: 'give'; count: number; colour: Colour }
  | { do: 'evict'; count: number; colour: Colour; from: 'another' | 'others' }
  | { do: 'attract'; colour: Colour; per: Colour }
  | { do: 'swap'; colour: Colour }
  | { do: 'pass'; colour: Colour; side: 'left' | 'right' }
  /** Heads takes `count` from the pool; tails returns all that the position has. */
  | { do: 'gamble'; count: number; colour: Colour }
  | { do: 'marker'; by: number };

type Source = 'pool' | 'another' | 'others' | 'left' | 'right';

export interface Card {
  name: string;
  /** What it votes for. */
  colour: Colour;
  /** The player chooses one branch, and does all of its steps. */
  branches: Step[][];
}

/** A card's place in `CARDS`. */
export type CardId = number;

const take = (count: number, colour: Colour, from: Source = 'pool', orColour?: Colour): Step => ({
  do: 'take',
  count,
  colour,
  from,
  orColour,
});
const pay = (count: number, colour: Colour): Step => ({ do: 'return', count, colour });
const give = (count: number, colour: Colour): Step => ({ do: 'give', count, colour });
const evict = (count: number, colour: Colour, from: 'another' | 'others'): Step => ({
  do: 'evict',
  count,
  colour,
  from,
});
const attract = (colour: Colour, per: Colour): Step => ({ do: 'attract', colour, per });
const swap = (colour: Colour): Step => ({ do: 'swap', colour });
const pass = (colour: Colour, side: 'left' | 'right'): Step => ({ do: 'pass', colour, side });
const gamble = (count: number, colour: Colour): Step => ({ do: 'gamble', count, colour });
const marker = (by: number): Step => ({ do: 'marker', by });

const DECK = {
  gold: {
    // Translators: the sixty cards are things from a casino resort. Name each afresh, in about 18 letters, to suit its icon in props.ts.
    [msg('Penthouse Suite')]: [[pay(1, 'white'), take(1, 'gold')], [marker(2)]],
    [msg('Red Carpet')]: [[pay(2, 'red'), take(1, 'gold')], [take(2, 'red')]],
    [msg('Private Jet')]: [[pay(1, 'blue'), take(2, 'gold')], [marker(1)]],
    [msg('Caviar Trolley')]: [[pay(2, 'green'), take(1, 'gold')], [take(2, 'green')]],
    [msg('Stretch Limo')]: [[take(2, 'gold'), marker(2)]],
    [msg('Platinum Card')]: [[take(1, 'gold'), marker(2)]],
    [msg('Rare Vintage')]: [[pay(1, 'white'), take(1, 'gold'), marker(1)]],
    [msg('Tiny Dog’s Spa')]: [[pay(1, 'white'), take(2, 'gold'), marker(1)]],
    [msg('Bigger Yacht')]: [[pay(2, 'blue'), take(1, 'gold', 'another')], [marker(1)]],
    [msg('Paparazzi')]: [[pay(1, 'white'), evict(1, 'gold', 'another')], [marker(2)]],
    [msg('Name Dropper')]: [[attract('white', 'gold')], [take(1, 'blue')]],
    [msg('Royal Visit')]: [[pay(1, 'blue'), take(3, 'gold'), marker(1)]],
  },
  red: {
    [msg('Drive-In Chapel')]: [[take(2, 'red')], [marker(2)]],
    [msg('Heart-Shaped Tub')]: [[take(4, 'red')], [marker(2)]],
    [msg('Table for Two')]: [[take(2, 'red'), marker(1)]],
    [msg('Pink Bubbly')]: [[take(4, 'red'), marker(1)]],
    [msg('Serenade')]: [[take(2, 'red', 'another')], [take(1, 'white')]],
    [msg('Better Cake')]: [[take(4, 'red', 'another')], [marker(1)]],
    [msg('Double Wedding')]: [[pay(1, 'white'), take(4, 'red')], [marker(1)]],
    [msg('First Quarrel')]: [[evict(2, 'red', 'another')], [marker(2)]],
    [msg('The In-Laws')]: [[evict(2, 'red', 'others')], [take(2, 'red')]],
    [msg('Wrong Room Key')]: [[swap('red')], [take(1, 'green')]],
    [msg('Bouquet Toss')]: [[take(2, 'red'), pass('red', 'left')], [marker(2)]],
    [msg('Do Not Disturb')]: [[take(2, 'red')], [marker(-2)]],
  },
  blue: {
    [msg('Card Counter')]: [[pay(1, 'blue'), marker(3)]],
    [msg('Ace Up a Sleeve')]: [[pay(1, 'blue'), marker(3)], [take(1, 'blue')]],
    [msg('Poker Face')]: [[take(1, 'blue'), marker(1)]],
    [msg('Dark Glasses')]: [[take(2, 'blue'), marker(1)]],
    [msg('High Stakes')]: [[take(3, 'blue')], [marker(2)]],
    [msg('Headhunter')]: [[take(2, 'blue', 'another'), marker(1)]],
    [msg('Eye in the Sky')]: [[evict(1, 'blue', 'others')], [take(1, 'blue')]],
    [msg('Stopped Clock')]: [[pay(1, 'blue'), marker(-3)], [take(1, 'blue')]],
    [msg('The Hustle')]: [[pay(1, 'blue'), take(1, 'white', 'others')], [marker(1)]],
    [msg('Sure System')]: [[attract('green', 'blue'), marker(1)]],
    [msg('Inside Job')]: [[pay(1, 'blue'), swap('white')], [take(1, 'blue')]],
    [msg('Loaded Dice')]: [[pay(1, 'blue'), take(3, 'green')], [marker(2)]],
  },
  green: {
    [msg('Party Bus')]: [[take(1, 'green', 'others')]],
    [msg('Conga Line')]: [[pass('green', 'right')]],
    [msg('Lost the Map')]: [[take(1, 'green'), pass('green', 'left')], [marker(2)]],
    [msg('Stag Night')]: [[take(4, 'green'), marker(2)]],
    [msg('Hen Party')]: [[take(5, 'green'), marker(1)]],
    [msg('Beginner’s Luck')]: [[gamble(4, 'green')], [marker(1)]],
    [msg('One More Spin')]: [[gamble(3, 'green'), marker(1)]],
    [msg('Karaoke')]: [[take(2, 'green')], [evict(3, 'green', 'another')]],
    [msg('Pool Party')]: [[take(3, 'green', 'another')], [take(1, 'green')]],
    [msg('Wrong Luggage')]: [[swap('green')], [marker(2)]],
    [msg('Monday Morning')]: [[evict(2, 'green', 'others')], [take(1, 'green')]],
    [msg('Happy Hour')]: [[take(2, 'green'), give(1, 'green'), marker(1)]],
  },
  white: {
    [msg('Free Buffet')]: [[take(2, 'white')], [take(1, 'blue', 'another', 'green')]],
    [msg('Free Parking')]: [[take(2, 'white')], [take(1, 'blue', 'another', 'green')]],
    [msg('Bingo Night')]: [[take(2, 'white')], [marker(2)]],
    [msg('Early Bird')]: [[take(3, 'white')], [marker(2)]],
    [msg('Penny Slots')]: [[take(1, 'white'), marker(1)]],
    [msg('The Usual Stool')]: [[take(1, 'white'), marker(1)]],
    [msg('Coupon Book')]: [[take(1, 'white', 'another'), marker(1)]],
    [msg('Hotter Coffee')]: [[take(2, 'white', 'another'), marker(1)]],
    [msg('Juicy Gossip')]: [[take(1, 'white', 'left'), take(1, 'white', 'right')]],
    [msg('Pay Day')]: [[take(4, 'white'), marker(1)]],
    [msg('Roadworks')]: [[evict(2, 'white', 'another')], [marker(1)]],
    [msg('Bring a Friend')]: [[give(1, 'white'), take(1, 'blue')], [marker(2)]],
  },
} satisfies Record<Colour, Record<string, Step[][]>>;

export type CardName = { [C in Colour]: keyof (typeof DECK)[C] }[Colour];

export const CARDS: readonly Card[] = Object.entries(DECK).flatMap(([colour, cards]) =>
  Object.entries(cards).map(([name, branches]) => ({ name, colour: colour as Colour, branches })),
);

export function cardOf(id: CardId): Card {
  const card = CARDS[id];
  if (!card) throw new Error(`There is no card ${id}`);
  return card;
}

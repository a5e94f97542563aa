import { expect, test } from 'vitest';
import { cardText } from '../../../components/games/jackpot/card-text.ts';
import { CARDS } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, resolve, waysOf } from '../../../src/games/jackpot/effects.ts';
import { COLOURS } from '../../../src/games/jackpot/floor.ts';
import { begin, card, floorOf, play } from './casino.ts';

/** The pool is left with gold 7, red 4, blue 4, green 3 and white 3. */
const FLOOR = floorOf(
  [
    { gold: 2, red: 2, blue: 2, green: 2, white: 2 },
    { blue: 1, green: 1, white: 1 },
    { gold: 1, red: 4, blue: 3, green: 4, white: 3 },
    {},
    { white: 1 },
  ],
  5,
);

/** What each way does when position 0 plays it on `FLOOR`, at position 2 if it takes a target. */
const EFFECTS = {
  'Penthouse Suite': ['0 gold+1 white-1', 'marker+2'],
  'Red Carpet': ['0 gold+1 red-2', '0 red+2'],
  'Private Jet': ['0 gold+2 blue-1', 'marker+1'],
  'Caviar Trolley': ['0 gold+1 green-2', '0 green+2'],
  'Stretch Limo': ['0 gold+2, marker+2'],
  'Platinum Card': ['0 gold+1, marker+2'],
  'Rare Vintage': ['0 gold+1 white-1, marker+1'],
  'Tiny Dog’s Spa': ['0 gold+2 white-1, marker+1'],
  'Bigger Yacht': ['0 gold+1 blue-2, 2 gold-1', 'marker+1'],
  Paparazzi: ['0 white-1, 2 gold-1', 'marker+2'],
  'Name Dropper': ['0 white+2', '0 blue+1'],
  'Royal Visit': ['0 gold+3 blue-1, marker+1'],
  'Drive-In Chapel': ['0 red+2', 'marker+2'],
  'Heart-Shaped Tub': ['0 red+4', 'marker+2'],
  'Pink Bubbly': ['0 red+4, marker+1'],
  'Table for Two': ['0 red+2, marker+1'],
  Serenade: ['0 red+2, 2 red-2', '0 white+1'],
  'Better Cake': ['0 red+4, 2 red-4', 'marker+1'],
  'Double Wedding': ['0 red+4 white-1', 'marker+1'],
  'First Quarrel': ['2 red-2', 'marker+2'],
  'The In-Laws': ['2 red-2', '0 red+2'],
  'Wrong Room Key': ['0 red+2, 2 red-2', '0 green+1'],
  'Bouquet Toss': ['0 red-2, 1 red+4, 2 red-4, 3 red+4', 'marker+2'],
  'Do Not Disturb': ['0 red+2', 'marker-2'],
  'Card Counter': ['0 blue-1, marker+3'],
  'Ace Up a Sleeve': ['0 blue-1, marker+3', '0 blue+1'],
  'Poker Face': ['0 blue+1, marker+1'],
  'Dark Glasses': ['0 blue+2, marker+1'],
  'High Stakes': ['0 blue+3', 'marker+2'],
  Headhunter: ['0 blue+2, 2 blue-2, marker+1'],
  'Eye in the Sky': ['1 blue-1, 2 blue-1', '0 blue+1'],
  'Stopped Clock': ['0 blue-1, marker-3', '0 blue+1'],
  'The Hustle': ['0 blue-1 white+3, 1 white-1, 2 white-1, 4 white-1', 'marker+1'],
  'Sure System': ['0 green+2, marker+1'],
  'Inside Job': ['0 blue-1 white+1, 2 white-1', '0 blue+1'],
  'Loaded Dice': ['0 blue-1 green+3', 'marker+2'],
  'Party Bus': ['0 green+2, 1 green-1, 2 green-1'],
  'Conga Line': ['0 green-1, 1 green+3, 2 green-4, 4 green+2'],
  'Lost the Map': ['0 green-2, 1 green+2, 2 green-3, 3 green+4', 'marker+2'],
  'Stag Night': ['0 green+3, marker+2'],
  'Hen Party': ['0 green+3, marker+1'],
  'Beginner’s Luck': ['0 green+3', 'marker+1'],
  'One More Spin': ['0 green+3, marker+1'],
  Karaoke: ['0 green+2', '2 green-3'],
  'Pool Party': ['0 green+3, 2 green-3', '0 green+1'],
  'Wrong Luggage': ['0 green+2, 2 green-2', 'marker+2'],
  'Monday Morning': ['1 green-1, 2 green-2', '0 green+1'],
  'Happy Hour': ['0 green+1, 2 green+1, marker+1'],
  'Free Buffet': ['0 white+2', '0 blue+1, 2 blue-1', '0 green+1, 2 green-1'],
  'Bingo Night': ['0 white+2', 'marker+2'],
  'Early Bird': ['0 white+3', 'marker+2'],
  'Penny Slots': ['0 white+1, marker+1'],
  'Coupon Book': ['0 white+1, 2 white-1, marker+1'],
  'Hotter Coffee': ['0 white+2, 2 white-2, marker+1'],
  'Juicy Gossip': ['0 white+2, 1 white-1, 4 white-1'],
  'Pay Day': ['0 white+3, marker+1'],
  Roadworks: ['2 white-2', 'marker+1'],
  'Bring a Friend': ['0 blue+1 white-1, 2 white+1', 'marker+2'],
};

function difference(after) {
  const change = (what, by) => (by === 0 ? [] : [`${what}${by > 0 ? '+' : ''}${by}`]);
  const positions = after.chips.flatMap((chips, at) => {
    const changes = COLOURS.flatMap((colour) =>
      change(colour, chips[colour] - FLOOR.chips[at][colour]),
    );
    return changes.length > 0 ? [`${at} ${changes.join(' ')}`] : [];
  });
  return [...positions, ...change('marker', after.marker - FLOOR.marker)].join(', ');
}

test.each(Object.entries(EFFECTS))('%s does what it says', (name, expected) => {
  const choices = choicesOf(FLOOR, 0, card(name)).filter(({ target }) => (target ?? 2) === 2);
  const outcomes = choices.map(({ way, target }) =>
    resolve(FLOOR, 0, waysOf(card(name))[way], target),
  );
  expect(outcomes.map(({ floor }) => difference(floor))).toEqual(expected);
  for (const { floor } of outcomes) expect(floor).toEqual(floorOf(floor.chips, floor.marker));
});

test('there are 12 cards of each colour, and each of the 58 different effects is tested above', () => {
  const effects = (cards) => new Set(cards.map(({ branches }) => JSON.stringify(branches)));
  const counts = COLOURS.map((colour) => CARDS.filter((one) => one.colour === colour).length);
  expect(counts).toEqual([12, 12, 12, 12, 12]);
  expect(effects(CARDS).size).toBe(58);
  expect(effects(CARDS.filter(({ name }) => name in EFFECTS))).toEqual(effects(CARDS));
});

test('red chips only ever move two at a time', () => {
  const steps = CARDS.flatMap(({ branches }) => branches.flat());
  const counted = steps.filter(
    (step) => [step.colour, step.orColour].includes('red') && step.count,
  );
  expect(new Set(counted.map(({ count }) => count))).toEqual(new Set([2, 4]));
});

test.each([
  ['Free Buffet', 'Take 2 white from the pool.\nOR Take 1 blue or 1 green from a rival.'],
  ['Party Bus', 'Take 1 green from every rival.'],
  ['Card Counter', 'Pay 1 blue. Move the marker 3 steps.'],
  [
    'Name Dropper',
    'For each gold chip that you hold, take 1 white from the pool.\nOR Take 1 blue from the pool.',
  ],
  [
    'One More Spin',
    'Toss a coin: heads takes 3 green, and tails loses all your green. Move the marker 1 step.',
  ],
  ['Conga Line', 'Everybody hands their green to the right.'],
])('the text of %s comes from its data', (name, text) => {
  expect(cardText(card(name))).toBe(text);
});

test('an effect does as much as it can', () => {
  const { floor } = resolve(
    floorOf([{}, { green: 9 }], 12),
    0,
    waysOf(card('Stag Night'))[0],
    null,
  );
  expect(floor).toEqual(floorOf([{ green: 1 }, { green: 9 }], 13));
});

test('“return X and do Y” needs X', () => {
  expect(choicesOf(floorOf([{ white: 3 }]), 0, card('Card Counter'))).toEqual([]);
});

test.each([
  ['heads', 6],
  ['tails', 0],
])('a gamble of 4 with 2 in hand comes up %s, and leaves %i', (coin, green) => {
  const trial = begin().arrange((state) => (state.floor = floorOf([{ green: 2 }])));
  expect(play(trial.script(coin), 'A', 'Beginner’s Luck').table.floor.chips[0].green).toBe(green);
});

import { describe, expect, test } from 'vitest';
import { packKeepsake } from '../../../src/packs/index.ts';
import { PEN_PITCH_PACKS } from '../../../src/games/pen-pitch/pack-kind.ts';
import { openTo } from '../../../src/games/pen-pitch/casting.ts';
import english from '../../../src/games/pen-pitch/words/en.json' with { type: 'json' };
import { dollars } from '../../../components/games/pen-pitch/money.ts';
import { stepPrice } from '../../../src/games/pen-pitch/prices.ts';
import { centsOf, withKey } from '../../../src/games/pen-pitch/prices.ts';
import penPitch from '../../../src/games/pen-pitch/rules.ts';
import { Trial } from '../../../src/testing/trial.ts';

const TRAITS = english.traits;
await penPitch.fetchWords('en');

/** A sells first. */
const begin = (players, options = {}, more = {}) =>
  new Trial(penPitch, { players, options, ...more }).act('A', { type: 'answer', me: true });

/** B suggests "b-ish" on the first lap and "b-like" on the second. */
function suggest(trial) {
  const ending = trial.table.lap === 1 ? 'ish' : 'like';
  for (const seat of [...trial.waitingOn]) {
    trial.act(seat, { type: 'suggest', trait: `${seat.toLowerCase()}-${ending}` });
  }
  return trial;
}

function claim(trial, claims) {
  for (const [seat, author] of Object.entries(claims)) trial.act(seat, { type: 'claim', author });
  return trial;
}

/** Each customer plays the next one's trait. */
function cast(trial) {
  const { customers, phase } = suggest(trial).table;
  const ring = customers.map((seat, at) => [seat, customers[(at + 1) % customers.length]]);
  return phase === 'claiming' ? claim(trial, Object.fromEntries(ring)) : trial;
}

const buy = (trial, seat) =>
  trial.act(seat, { type: 'buy', cents: trial.table.cents, anyway: true });
const sellTo = (trial, buyers) => [...buyers].reduce((next, seat) => buy(cast(next), seat), trial);
const sellers = (trial) => trial.table.receipt.map(({ seller }) => seller).join('');
const presented = (trial) =>
  trial.events.filter(({ type }) => type === 'presented').map(({ trait }) => trait);

test('the first seller volunteers, or chance picks one after 10 seconds', () => {
  const asked = () => new Trial(penPitch, { players: 3 });
  expect(asked().act('C', { type: 'answer', me: true }).table.seller).toBe('C');
  expect(asked().script(1).wait(10_000).table.seller).toBe('B');
});

describe('making characters', () => {
  test('B claims C’s, and C and D claim B’s: C gets D’s and D gets B’s, unasked', () => {
    const trial = claim(suggest(begin(4)), { B: 'C', C: 'B', D: 'B' });
    expect(trial.table.phase).toBe('pitching');
    expect(trial.table.characters).toEqual({ B: ['c-ish'], C: ['d-ish'], D: ['b-ish'] });
  });

  test('of four customers, B claims C’s and the other three claim B’s: the seller is asked', () => {
    const trial = claim(suggest(begin(5)), { B: 'C', C: 'B', D: 'B', E: 'B' });
    expect(trial.table).toMatchObject({ phase: 'assigning', casting: { B: 'C' } });
    expect(trial.waitingOn).toEqual(['A']);
    expect(trial.refusal('A', { type: 'assign', customer: 'D', author: 'D' })).toBe('dead-end');
    trial.act('A', { type: 'assign', customer: 'C', author: 'B' });
    expect(trial.table.characters).toEqual({
      B: ['c-ish'],
      C: ['b-ish'],
      D: ['e-ish'],
      E: ['d-ish'],
    });
  });

  test('an uncontested claim falls if it would leave somebody with their own', () => {
    const trial = claim(suggest(begin(4)), { B: 'C', C: 'B', D: null });
    expect(trial.table.characters).toEqual({ B: ['c-ish'], C: ['d-ish'], D: ['b-ish'] });
  });

  test.each([
    [2, 1],
    [3, 2],
    [4, 9],
    [5, 44],
    [6, 265],
  ])('with %i customers the offers lead to all %i derangements, and no dead end', (count, ways) => {
    const customers = [...'BCDEFG'].slice(0, count);
    function completions([seat, ...rest], casting) {
      if (!seat) return 1;
      const offers = openTo(seat, customers, casting);
      expect(offers).not.toEqual([]);
      return offers.reduce(
        (sum, author) => sum + completions(rest, { ...casting, [seat]: author }),
        0,
      );
    }
    expect(completions(customers, {})).toBe(ways);
  });

  test('nobody may claim their own', () => {
    expect(suggest(begin(4)).refusal('B', { type: 'claim', author: 'B' })).toBe('your-own');
  });

  test('two customers simply swap', () => {
    expect(suggest(begin(3)).table.characters).toEqual({ B: ['c-ish'], C: ['b-ish'] });
  });

  test('traits are presented in circle order, and in reverse for the second lap', () => {
    const trial = begin(4, { secondTrait: true }).act('D', { type: 'suggest', trait: 'd-ish' });
    expect(trial.table.traits).toEqual({});
    cast(cast(trial));
    expect(presented(trial)).toEqual(['b-ish', 'c-ish', 'd-ish', 'd-like', 'c-like', 'b-like']);
    expect(trial.hand('B').character).toEqual(['c-ish', 'c-like']);
  });
});

describe('the hidden variant', () => {
  test('no trait reaches the table or the seller until the sale', () => {
    const trial = suggest(begin(4, { hidden: true }));
    const seen = () => JSON.stringify([trial.table, trial.hand('A'), trial.events]);
    expect(trial.hand('B').traits.C).toBe('c-ish');
    expect(seen()).not.toContain('-ish');
    claim(trial, { B: 'C', C: 'D', D: 'B' });
    expect(seen()).not.toContain('-ish');
    expect(buy(trial, 'B').events).toContainEqual({
      type: 'unmasked',
      characters: { B: ['c-ish'], C: ['d-ish'], D: ['b-ish'] },
    });
  });

  test('chance settles a dispute among those who claimed', () => {
    const winners = [...'abcdefghijklmnopqrst'].map((seed) => {
      const trial = suggest(begin(5, { hidden: true }, { seed }));
      claim(trial, { B: 'C', C: 'B', D: 'B', E: null });
      return [...'BCDE'].find((seat) => trial.hand(seat).character[0] === 'b-ish');
    });
    expect(new Set(winners)).toEqual(new Set('CD'));
  });
});

describe('pitching', () => {
  test('the seller alone sets the price, from $0.01', () => {
    const trial = cast(begin(3));
    expect(trial.refusal('B', { type: 'price', cents: 1 })).toBe('not-the-seller');
    expect(trial.refusal('A', { type: 'price', cents: 0 })).toBe('malformed-action');
    expect(buy(trial.act('A', { type: 'price', cents: 1 }), 'B').table.receipt).toEqual([
      { seller: 'A', buyer: 'B', character: ['c-ish'], cents: 1 },
    ]);
  });

  test('nobody buys at a price that they did not see', () => {
    const trial = cast(begin(3)).act('A', { type: 'price', cents: 5000 });
    expect(trial.refusal('B', { type: 'buy', cents: 1000, anyway: true })).toBe('price-changed');
  });

  test('buying before the others have been pitched needs a second thought', () => {
    const trial = cast(begin(3)).act('A', { type: 'approach', customer: 'B' });
    const politely = { type: 'buy', cents: 1000, anyway: false } as const;
    expect(trial.refusal('B', politely)).toBe('others-waiting');
    expect(trial.act('A', { type: 'approach', customer: 'C' }).refusal('B', politely)).toBeNull();
  });

  test('the pitch timer rings and forces nothing', () => {
    const trial = cast(begin(3, { pitchSeconds: 45 })).act('A', {
      type: 'approach',
      customer: 'B',
    });
    expect(trial.wait(44_999).table.overtime).toBe(false);
    expect(trial.wait(1).table).toMatchObject({
      overtime: true,
      talkingTo: 'B',
      phase: 'pitching',
    });
  });

  test('prices step through round figures and read as dollars', () => {
    expect([stepPrice(1234, 'up'), stepPrice(1234, 'down'), stepPrice(1, 'down')]).toEqual([
      2000, 1000, 1,
    ]);
    expect([1, 123_456_789].map((cents) => dollars(cents))).toEqual(['$0.01', '$1,234,567.89']);
  });
});

describe('who sells next', () => {
  test('the buyer does, and everybody else gets a new character', () => {
    expect(sellTo(begin(4), 'C').table).toMatchObject({
      seller: 'C',
      phase: 'suggesting',
      customers: ['D', 'A', 'B'],
      yetToSell: ['B', 'C', 'D'],
    });
  });

  test('A sells to B, B to A, A to C, C to B: the fourth sale ends it, and nobody wins', () => {
    const trial = sellTo(begin(3), 'BAC');
    expect(trial.result).toBeNull();
    expect(sellTo(trial, 'B').result!.winners).toEqual([]);
    expect(sellers(trial)).toBe('ABAC');
  });

  test('on a short night C sells third, and the game ends there', () => {
    const trial = sellTo(begin(3, { shortNight: true }), 'BAB');
    expect(sellers(trial)).toBe('ABC');
    expect(trial.result).not.toBeNull();
  });

  test('a late arrival becomes a customer at the next sale', () => {
    const trial = cast(begin(3)).join('D');
    expect(trial.refusal('D', { type: 'buy', cents: 1000, anyway: true })).toBe('not-a-customer');
    expect(buy(trial, 'B').table).toMatchObject({
      customers: ['C', 'D', 'A'],
      yetToSell: ['B', 'C', 'D'],
    });
  });

  test('if the seller leaves, the next player who has not sold takes over', () => {
    expect(sellTo(begin(5), 'BA').leave('A').table.seller).toBe('C');
  });

  test('a customer who leaves takes their trait along, and its claimants choose again', () => {
    const trial = claim(suggest(begin(5)), { B: 'E', C: 'D', D: 'B' }).leave('E');
    expect(trial.waitingOn).toEqual(['B']);
    expect(claim(trial, { B: 'C' }).table.characters).toEqual({
      B: ['c-ish'],
      C: ['d-ish'],
      D: ['b-ish'],
    });
  });
});

describe('ideas', () => {
  const ask = (trial, count) =>
    Array.from({ length: count }, () => trial.act('B', { type: 'idea' }).hand('B').idea);

  test('at least 200 are listed, and the button draws on every kind', () => {
    const listed = Object.values(TRAITS).flat();
    expect(new Set(listed).size).toBeGreaterThanOrEqual(200);
    const offered = ask(begin(3), 150);
    for (const list of Object.values(TRAITS))
      expect(offered.some((idea) => list.includes(idea))).toBe(true);
    const made = offered.filter((idea) => !listed.includes(idea)).join('\n');
    for (const kind of [/^[a-z]+-(ish|esque)$/m, /^[a-z]+$/m, /\b[AC]\b/])
      expect(made).toMatch(kind);
  });

  test('the host’s pack is offered first', () => {
    const pack = packKeepsake(PEN_PITCH_PACKS, 'Office', { trait: ['on mute', 'agile'] });
    expect(ask(begin(3, { pack: pack.key }, { kept: [pack] }), 2).sort()).toEqual([
      'agile',
      'on mute',
    ]);
  });
});

test.each([
  ['6 00', 60_000],
  ['6', 600],
  ['6 . 5', 650],
  ['. 0 5', 5],
  ['00 1 9 . 9 9 9 .', 1999],
  ['4 . 5 00', 450],
  ['9 9 9 9 9 9 9 9 . 9 9', 999_999_999],
])('the keys %s ask for %i cents', (keys, cents) => {
  expect(centsOf(keys.split(' ').reduce(withKey, ''))).toBe(cents);
});

test('at closing time the shop shuts, though some have yet to sell', () => {
  const trial = sellTo(begin(5, { sales: 3 }), 'BC');
  expect([trial.table.salesLeft, trial.result]).toEqual([1, null]);
  expect(sellers(sellTo(trial, 'D'))).toBe('ABC');
  expect(trial.result).not.toBeNull();
});

import { expect, test } from 'vitest';
import { cardText } from '../../../examples/odd-socks/src/cards.ts';
import game from '../../../examples/odd-socks/src/rules.ts';
import { givesAway } from '../../../examples/odd-socks/src/rules/content.ts';
import english from '../../../examples/odd-socks/src/words/en.json' with { type: 'json' };
import lesson from '../../../examples/odd-socks/src/screens/lesson.ts';
import { playExample } from '../../../src/engine/example.ts';
import { addLines, linesOf, range } from '../../../src/engine/index.ts';
import { Trial } from '../../../src/testing/index.ts';

const { things: THINGS, doings: DOINGS } = english;
await game.fetchWords('en');

const [CAT, HEN] = ['a cat', 'a hen'].map((thing) => ({ thing, doing: 'on stilts' }));

/** A and B are a pair, and C is the odd sock. */
function washing(setup = {}) {
  return new Trial(game, { players: 3, ...setup }).arrange(({ round }) => {
    Object.assign(round.cards, { A: CAT, B: CAT, C: HEN });
  });
}

function draw(trial, seat, colour = 'red') {
  const edit = addLines(trial.hand(seat).sketch, [{ colour, size: 1, points: [[9, 9]] }]);
  return trial.act(seat, { type: 'ink', round: trial.table.number, ...edit });
}

function pick(trial, picks) {
  trial.expire('drawing');
  for (const [seat, pick] of Object.entries(picks)) trial.act(seat, { type: 'pick', pick });
  return trial;
}

const skipRound = (trial) => trial.expire('drawing').expire('picking');
const cardsOf = (trial) => Object.values(trial.state.round.cards);

test.each([
  [
    { A: 'B', B: 'A', C: 'odd' },
    { A: 4, B: 3, C: 3 },
  ],
  [
    { A: 'B', B: 'C', C: 'A' },
    { A: 3, B: 1, C: 0 },
  ],
  [
    { A: 'odd', B: 'C', C: 'B' },
    { A: 0, B: 0, C: 0 },
  ],
])('the picks %j score %j', (picks, scores) => {
  expect(pick(washing(), picks).table.scores).toEqual(scores);
});

test('somebody who runs out of time can still be found', () => {
  expect(pick(washing(), { A: 'B' }).expire('picking').table.scores).toEqual({ A: 3, B: 1, C: 0 });
});

test('the first to be right gets a point, and a change of mind loses its place', () => {
  const trial = pick(washing(), { A: 'C', B: 'A' });
  for (const [seat, pick] of ['AB', 'BA', 'CA']) trial.act(seat, { type: 'pick', pick });
  expect(trial.table.scores).toEqual({ A: 3, B: 4, C: 0 });
});

test.each(range(3, 20))(
  '%i players are dealt pairs and odd socks, and every card has a near miss',
  (players) => {
    const cards = cardsOf(new Trial(game, { players, seed: `${players}` }));
    const copies = cards.map(
      (card) => cards.filter((one) => cardText(one) === cardText(card)).length,
    );
    expect(Math.max(...copies)).toBe(2);
    const odd = copies.filter((count) => count === 1).length;
    expect(players === 4 ? [0, 2] : [2 - (players % 2)]).toContain(odd);
    for (const { thing, doing } of cards)
      expect(cards.some((one) => (one.thing === thing) !== (one.doing === doing))).toBe(true);
  },
);

test('no word comes up twice in a match of twenty, or in the next', () => {
  const first = new Trial(game, { players: 20, options: { rounds: 6 } });
  const wordsOf = (trial) =>
    range(1, 6).flatMap(() => {
      const words = new Set(cardsOf(trial).flatMap(Object.values));
      skipRound(trial);
      return [...words];
    });
  const words = wordsOf(first);
  words.push(
    ...wordsOf(new Trial(game, { players: 20, options: { rounds: 6 }, memory: first.memory })),
  );
  expect(new Set(words).size).toBe(words.length);
});

test('the words go round again when they have all been used', () => {
  const trial = new Trial(game, { memory: { things: THINGS, doings: DOINGS } });
  expect(trial.memory.things.length + trial.memory.doings.length).toBe(3);
  expect([new Set(THINGS).size, new Set(DOINGS).size]).toEqual([88, 80]);
});

test('the second wash is quick, and the last is hidden and pays double', () => {
  const trial = draw(washing({ options: { rounds: 3 } }), 'A');
  expect(linesOf(trial.board.A)).toHaveLength(1);
  expect(skipRound(trial).wait(30_000).table).toMatchObject({ wash: 'quick', phase: 'picking' });
  trial.expire('picking').arrange(({ round }) => void (round.cards = { A: CAT, B: CAT, C: HEN }));
  expect(draw(trial, 'A').board).toEqual({});
  pick(trial, { A: 'B', B: 'C' });
  expect(linesOf(trial.board.A)).toHaveLength(1);
  trial.act('C', { type: 'pick', pick: 'odd' });
  expect(trial.result).toMatchObject({
    winners: ['A', 'C'],
    standings: [{ score: 6 }, { score: 6 }, { score: 2 }],
  });
});

test('ink that comes late counts until the reveal, and never lands in the next wash', () => {
  const trial = draw(washing().expire('drawing'), 'A', 'green');
  expect(trial.table.pegs[0].colour).toBe('green');
  trial.expire('picking');
  expect(trial.refusal('A', { type: 'ink', round: 1, keep: 0, add: '!' })).toBe('not-now');
});

test('nobody can pick their own picture, or a stranger’s', () => {
  const trial = washing().expire('drawing');
  for (const pick of ['A', 'Z'])
    expect(trial.refusal('A', { type: 'pick', pick })).toBe('no-such-sock');
});

test('a label that was typed but not sent is used when time runs out, unless it gives the card away', () => {
  const trial = washing({ options: { labels: true } });
  const type = (seat, label) => trial.act(seat, { type: 'typing', round: 1, label });
  type('A', 'a purr on poles');
  type('B', 'half');
  type('B', `half ${trial.hand('B').card.thing}`);
  type('C', 'first thoughts').act('C', { type: 'done', label: 'second thoughts' });
  expect(trial.waitingOn).toContain('A');
  expect(JSON.stringify(trial.table)).not.toContain('purr');
  const labels = trial.expire('drawing').table.pegs.map(({ label }) => label);
  expect(labels.slice(0, 3)).toEqual(['a purr on poles', '', 'second thoughts']);
  expect(trial.refusal('A', { type: 'typing', round: 1, label: 'late' })).toBe('not-now');
});

test('a label may use no word of the card, and shows once the drawing is over', () => {
  const trial = washing({ options: { labels: true } });
  expect(trial.refusal('A', { type: 'done', label: 'Tall CATS' })).toBe('on-your-card');
  trial.act('A', { type: 'done', label: 'a purr on poles' });
  expect(JSON.stringify(trial.table)).not.toContain('purr');
  expect(trial.expire('drawing').table.pegs[0].label).toBe('a purr on poles');
  expect(
    ['skate', 'skates', 'a scatter'].map((label) =>
      givesAway(label, { thing: 'a cat', doing: 'on skates' }),
    ),
  ).toEqual([true, true, false]);
});

test('whoever leaves while drawing makes their pair an odd sock, and with two left it ends', () => {
  const trial = washing({ players: 4 }).arrange(({ round }) => void (round.cards.D = HEN));
  pick(trial.leave('B'), { A: 'odd', C: 'D', D: 'C' });
  expect(trial.table.scores).toEqual({ A: 4, B: 0, C: 3, D: 3 });
  expect(trial.leave('A').result).not.toBeNull();
});

test('whoever leaves during the picking takes their picture down, and can still be found', () => {
  const trial = washing({ players: 4 }).arrange(({ round }) => void (round.cards.D = HEN));
  pick(draw(trial, 'B'), { A: 'B' }).leave('B');
  expect(trial.board.B).toEqual({});
  expect(trial.expire('picking').table.scores.A).toBe(3);
});

test('a late arrival waits for the next wash', () => {
  const trial = washing().join('D');
  expect([trial.hand('D').card, trial.waitingOn]).toEqual([null, ['A', 'B', 'C']]);
  expect(skipRound(trial).waitingOn).toContain('D');
});

test('a stand-in leaves a person’s picture as it is', () => {
  expect(game.bots.standIn(washing().match.sight('A'))).toEqual({ type: 'done', label: '' });
});

test('the lesson’s pictures are of the cards that it deals', () => {
  const socks = playExample(game, lesson.example).flatMap(({ events }) =>
    events.flatMap((event) => event.socks ?? []),
  );
  expect(socks.map(({ seat, card, points }) => [seat, cardText(card), points])).toEqual([
    ['B', 'a fish in a top hat', 3],
    ['A', 'a snail in a top hat', 4],
    ['C', 'a snail in a top hat', 3],
  ]);
});

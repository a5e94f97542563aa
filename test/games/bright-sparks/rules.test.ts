import { expect, test } from 'vitest';
import game from '../../../examples/bright-sparks/src/rules.ts';
import { QUESTIONS } from '../../../examples/bright-sparks/src/sheet.ts';
import { range, withWords } from '../../../src/engine/index.ts';
import { packKeepsake } from '../../../src/packs/index.ts';
import { Trial } from '../../../src/testing/index.ts';
import { openRig } from '../../room/rig.ts';
import { listingOf } from '../../room/toy-games.ts';

await withWords(game);

const cards = (count) =>
  range(1, count).map((at) => ({ question: `Q${at}?`, answer: 'right', wrong: ['wrong'] }));

function quiz(rows, players = 3, options = {}) {
  const pack = packKeepsake(QUESTIONS, 'Ours', rows);
  return new Trial(game, { players, kept: [pack], options: { pack: pack.key, ...options } });
}

function choose(trial, seat, text) {
  trial.act(seat, { type: 'choose', choice: trial.table.phase.asked.choices.indexOf(text) });
}

/** The seats in `right` answer first, 10 ms apart, and the others are wrong. Gives what was gained. */
function play(trial, right = '') {
  trial.expire('read');
  for (const seat of right) choose(trial.wait(10), seat, 'right');
  for (const seat of trial.waitingOn) choose(trial, seat, 'wrong');
  const { gains } = trial.table.phase.verdict;
  trial.expire('next');
  return gains;
}

function at(number, players?, options?) {
  const trial = quiz(cards(16), players, options);
  while (trial.state.number < number) play(trial);
  return trial;
}

test('a right answer is worth 100, and a wrong one nothing', () => {
  expect(play(at(1), 'AC')).toEqual({ A: 100, C: 100 });
});

test('a lone spark is worth more, the more of the others get it wrong', () => {
  expect(['A', 'AB', 'ABC'].map((right) => play(at(6), right).A)).toEqual([200, 150, 100]);
});

test('lightning pays by order, and a change of mind goes to the back', () => {
  expect(play(at(11, 4), 'CADB')).toEqual({ C: 200, A: 180, D: 150, B: 130 });
  expect(play(at(11, 4, { lightning: false }), 'CA')).toEqual({ C: 100, A: 100 });
  const trial = at(11).expire('read');
  const taps = ['A wrong', 'B right', 'A right', 'B right', 'C wrong'];
  for (const tap of taps) choose(trial.wait(100), ...tap.split(' '));
  expect(trial.events.at(-1).first).toEqual({ seat: 'B', by: 100 });
});

test('the last question wins or loses each bet, and no score gives it away before the switch', () => {
  const trial = quiz(cards(3), 4);
  for (const right of ['ABCD', 'ABCD']) play(trial, right);
  const stakes = { A: 'all', B: 'half', C: 'all', D: 'all' };
  for (const [seat, stake] of Object.entries(stakes)) trial.act(seat, { type: 'stake', stake });
  trial.expire('read');
  for (const tap of ['A right', 'B wrong', 'C wrong']) choose(trial, ...tap.split(' '));
  expect(trial.away('D').table.scores).toEqual({ A: 200, B: 200, C: 200, D: 200 });
  expect(trial.expire('next').table.scores).toEqual({ A: 500, B: 100, C: 0, D: 200 });
  expect(trial.result.winners).toEqual(['A']);
});

test('the captain alone can count a typed answer that was close, and take it back', () => {
  const trial = quiz([{ question: 'Cat?', answer: 'Biscuit' }, ...cards(2)]).expire('read');
  const typed = { A: 'biscuit', B: 'Biskit', C: 'biskit!' };
  for (const [seat, text] of Object.entries(typed)) trial.act(seat, { type: 'write', text });
  const rule = (counts, text = 'Biskit') => ({ type: 'rule', text, counts });
  expect(trial.refusal('B', rule(true))).toBe('not-the-captain');
  expect(trial.refusal('A', rule(false, 'biscuit'))).toBe('nothing-to-rule');
  expect(trial.act('A', rule(true)).table.scores).toEqual({ A: 100, B: 100, C: 100 });
  expect(trial.act('A', rule(false)).refusal('B', { type: 'next' })).toBe('not-the-captain');
  expect(trial.act('A', { type: 'next' }).table.number).toBe(2);
  expect(trial.table.scores).toEqual({ A: 100, B: 0, C: 0 });
});

test('a typed answer, right or wrong, first or changed, looks the same to everybody else', () => {
  const seen = [['Biscuit'], ['Rex'], ['Rex', 'Biscuit']].map((texts) => {
    const trial = quiz([{ question: 'Cat?', answer: 'Biscuit' }]).expire('read');
    for (const text of texts) trial.act('A', { type: 'write', text });
    return JSON.stringify([trial.table, trial.hand('B'), trial.waitingOn, trial.events]);
  });
  expect(new Set(seen).size).toBe(1);
  expect(seen[0]).not.toMatch(/Biscuit|Rex/);
});

test('a late arrival answers at once, and an empty room uses up no questions', () => {
  const trial = at(1, 2).expire('read').join('C');
  expect(trial.waitingOn).toEqual(['A', 'B', 'C']);
  trial.away('A').away('B').away('C').wait(600_000).back('B');
  expect([trial.table.number, trial.waitingOn]).toEqual([1, ['B']]);
  expect(trial.expire('answer').table.phase.name).toBe('shown');
});

test('whoever is last picks the topic, and the next last if they have gone', () => {
  const trial = new Trial(game, { players: 3 });
  trial.act(trial.waitingOn[0], { type: 'pick', topic: 0 });
  trial.arrange((state) => void (state.scores = { A: 500, B: 0, C: 200 }));
  for (let left = 5; left > 0; left--) trial.expire('read').expire('answer').expire('next');
  expect(trial.waitingOn).toEqual(['B']);
  expect(trial.away('B').waitingOn).toEqual(['C']);
});

/** Plays matches at one host's, with the table reloaded between them, and gives the questions of each. */
async function asked(matches, pack?) {
  const rig = await openRig({ listings: [listingOf(game)], seed: 'nights' });
  await rig.join('Ann', 'Bo');
  await rig.ask({ type: 'pick', game: game.id });
  if (pack) await rig.until(rig.room.keep(pack));
  if (pack) await rig.ask({ type: 'option', key: 'pack', value: pack.key });
  const all = [];
  while (all.length < matches) {
    const texts = [];
    rig.room.onEvent(({ type, text }) => type === 'asked' && texts.push(text));
    await rig.start(game.id);
    await rig.wait(600_000);
    all.push(texts);
    await rig.reload();
    await rig.wait(5000);
  }
  return all;
}

test('fifteen games at one host’s repeat no question', async () => {
  expect(new Set((await asked(15)).flat()).size).toBe(15 * 16);
});

test('a pack of 40 is asked whole, and a longer one carries on where it stopped', async () => {
  expect(quiz(cards(40)).table.total).toBe(40);
  const [first, second] = await asked(2, packKeepsake(QUESTIONS, 'Long', cards(41)));
  expect([...first, ...second]).toEqual(cards(32).map(({ question }) => question));
});

test.each([
  [4, 1.5],
  [40, 13.3],
  [41, 5.4],
])('the lobby times a pack of %i questions at %f minutes', async (count, minutes) => {
  const rig = await openRig({ listings: [listingOf(game)] });
  const pack = packKeepsake(QUESTIONS, 'Ours', cards(count));
  await rig.join('Ann', 'Bo');
  await rig.ask({ type: 'pick', game: game.id });
  await rig.until(rig.room.keep(pack));
  await rig.ask({ type: 'option', key: 'pack', value: pack.key });
  const { lengths, pick } = rig.room.view;
  expect(lengths[game.id]).toBe(minutes);
  expect(pick.packMinutes).toEqual(count > 40 ? undefined : expect.closeTo(minutes, 1));
});

test('a history in format 1 is still read', () => {
  const pack = packKeepsake(QUESTIONS, 'Ours', cards(41));
  // The 32-bit FNV-1a hash of "Q1?".
  const value = { format: 1, ids: [387179288] };
  const kept = [pack, { shelf: 'bright-sparks/asked', key: pack.key, title: '', value }];
  const trial = new Trial(game, { players: 2, kept, options: { pack: pack.key } });
  expect(trial.table.phase.asked.text).toBe('Q2?');
});

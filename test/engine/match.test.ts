import { expect, test } from 'vitest';
import { seedFrom } from '../../src/engine/chance.ts';
import { refuse, rulebook, words } from '../../src/engine/index.ts';
import { Match } from '../../src/engine/match.ts';
import { following } from '../../src/engine/snapshot.ts';
import { Trial } from '../../src/testing/trial.ts';
import { toys } from '../room/toy-games.ts';

const [race, , dropIn] = toys;
const { action } = rulebook();
const players = (count) => [...'ABCDE'].slice(0, count).map((seat) => ({ seat, name: seat }));
const start = (game, more = {}) =>
  Match.start(game, { seed: seedFrom(''), players: players(2), ...more }).match;

test('a wrong seat count or option is refused with its cause', () => {
  expect(() => start(race, { players: players(5) })).toThrow('Race is for 2 to 4 players, not 5');
  expect(() => start(race, { options: { gaol: 3 } })).toThrow('no option "gaol"; there are: goal');
  expect(() => start(race, { options: { goal: 4 } })).toThrow('cannot be 4; it takes 3, 10');
});

test('a step starts from all that the last one left, in the same order', () => {
  const optional = { wordLanguage: 'de', secretlyWaitingOn: ['A'], streamed: { A: { count: 1 } } };
  const before = { ...start(race).snapshot, ...optional };
  const next = following(before, 70);
  expect(JSON.stringify(next)).toBe(JSON.stringify({ ...before, step: 1, now: 70 }));
  expect(next.state).not.toBe(before.state);
});

test('a refusal undoes the state, chance, timers and the end that its rule had got to', () => {
  const regret = action({}, (state, _move, table) => {
    state.scores.A = table.chance.die();
    table.startTimer('bell', 5);
    table.finish();
    return refuse('on-second-thoughts');
  });
  const game = { ...race, actions: { ...race.actions, regret } };
  const [match, twin] = [start(game), start(game)];
  expect(match.apply({ kind: 'action', seat: 'A', action: { type: 'regret' } })).toEqual({
    refused: 'on-second-thoughts',
  });
  for (const each of [match, twin])
    each.apply({ kind: 'action', seat: 'A', action: { type: 'roll' } });
  expect(match.snapshot).toEqual(twin.snapshot);
});

test('a seat gets a new prompt when its turn comes round, and not from an anytime action', () => {
  const trial = new Trial(race);
  const prompts = () => trial.match.snapshot.prompts;
  trial.act('A', { type: 'roll' });
  expect(prompts()).toEqual({ A: 0, B: 0 });
  trial.act('A', { type: 'add', points: 0 }).act('B', { type: 'add', points: 0 });
  expect(prompts()).toEqual({ A: 1, B: 1 });
});

test('time running out makes a tap that is still on its way too late', () => {
  const { match } = new Trial(race).act('A', { type: 'wind' }).wait(30_000);
  const late = { kind: 'action', seat: 'A', prompt: 0, action: { type: 'add', points: 1 } };
  expect(match.apply(late)).toEqual({ refused: 'too-late' });
});

test('the turn passes on from a seat that has left, skips whoever is away, and a returner keeps their place', () => {
  const trial = new Trial(dropIn, { players: 4 }).away('B').leave('A');
  expect(trial.waitingOn).toEqual(['C']);
  expect(trial.join('A').match.circle.from('C')).toEqual(['C', 'D', 'A', 'B']);
  expect(trial.match.circle.before('C')).toBe('A');
  expect(() => trial.join('E')).toThrow('table-full');
});

test('a game with no rule for leavers ends as it stands when one goes', () => {
  const trial = new Trial({ ...race, leave: undefined })
    .act('A', { type: 'add', points: 2 })
    .leave('B');
  expect(trial.result.winners).toEqual(['A']);
  expect(trial.refusal('A', { type: 'roll' })).toBe('match-over');
});

test('typed words are tidied to one line that cannot turn the text around it', () => {
  const rule = action({ text: words(9) }, () => undefined);
  expect(rule.schema['~standard'].validate({ text: ' a\n\u202eb\u0000 c ' }).value).toEqual({
    text: 'a b c',
  });
});

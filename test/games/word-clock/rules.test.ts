import { describe, expect, test } from 'vitest';
import { withWords } from '../../../src/engine/index.ts';
import { Match } from '../../../src/engine/match.ts';
import { toCsv } from '../../../src/packs/csv.ts';
import { about } from '../../../src/games/word-clock/about.ts';
import { SHEET_LINES } from '../../../src/games/word-clock/clock.ts';
import { masterSheet, scoreSheets } from '../../../src/games/word-clock/export.ts';
import wordClock from '../../../src/games/word-clock/rules.ts';
import { lettersOf, potOf, valueOf } from '../../../src/games/word-clock/tiles.ts';
import { Trial } from '../../../src/testing/trial.ts';

await withWords(wordClock);

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';
const NAMES = ['Maria', 'Jonathan', 'Rose Tyler', 'Desdemona'];
const MINUTE = 60_000;

const give = (trial, seat) =>
  trial.act(seat, { type: 'give', letters: lettersOf(trial.hand(seat).fullName) });

function begin(players = 2, options = {}, names = NAMES) {
  const trial = new Trial(wordClock, { players, options });
  trial.waitingOn.forEach((seat, at) =>
    give(trial.act(seat, { type: 'sign', name: names[at] }), seat),
  );
  return trial;
}

const propose = (trial, text, seat = 'A') =>
  trial.act(seat, { type: 'propose', text, anyway: true });
const vote = (trial, seat, agree) =>
  trial.act(seat, { type: 'vote', id: trial.table.proposals[0].id, agree });

/** A proposes each, and the others agree until it stands. */
function fill(trial, ...texts) {
  for (const text of texts) {
    propose(trial, text);
    for (const seat of trial.table.voters.slice(1))
      if (trial.table.proposals[0]) vote(trial, seat, true);
  }
  return trial;
}

function clear(trial) {
  trial
    .wait(MINUTE)
    .act('A', { type: 'clear', agree: true })
    .act('B', { type: 'clear', agree: true });
  return give(give(trial, 'A'), 'B');
}

const points = (trial) => trial.table.board.words.map((word) => word.points);

describe('with MARIA and JONATHAN in the pot', () => {
  test('A scores 1, ON 2 and JAM 12, for both players', () => {
    const trial = fill(begin(), 'A', 'ON', 'JAM');
    expect(points(trial)).toEqual([1, 2, 12]);
    expect(trial.table.scores).toMatchObject({ A: { wordPoints: 15 }, B: { wordPoints: 15 } });
    expect(trial.table.board.pot).toBe('AAHINRT');
  });

  test('on the next board JAM fills hour 3 for 0, and the scores stay', () => {
    const trial = fill(clear(fill(begin(), 'A', 'ON', 'JAM')), 'I', 'TO', 'JAM');
    expect(trial.table.board).toMatchObject({
      number: 2,
      words: { 2: { points: 0, void: 'repeat' } },
    });
    expect(trial.table.scores.A.wordPoints).toBe(18);
  });

  test('a repeat is the same letters in order, without spaces', () => {
    const trial = fill(
      clear(fill(begin(2, { smallParty: true }), 'A', 'NO', 'AIM')),
      'O',
      'ON',
      'AI M',
    );
    expect(trial.table.board.words.map((word) => word.void)).toEqual([null, null, 'repeat']);
  });

  test('hours are filled in order, from tiles in the pot', () => {
    expect(begin().refusal('A', { type: 'propose', text: 'ON' })).toBe('wrong-length');
    expect(fill(begin(), 'O').refusal('A', { type: 'propose', text: 'ON' })).toBe('not-in-the-pot');
  });

  test('at a small party the tiles go back to the pot', () => {
    expect(fill(begin(2, { smallParty: true }), 'O', 'ON').table.board.pot).toBe(
      potOf('MARIAJONATHAN'),
    );
    expect([6, 7].map(about.options!.smallParty.suggest)).toEqual([true, undefined]);
  });
});

test('tiles have their values', () => {
  expect([...ALPHABET].map(valueOf).join(' ')).toBe(
    '1 3 3 2 1 4 2 4 1 8 5 1 3 1 1 3 10 1 1 1 1 4 4 8 4 10',
  );
});

test('a full board takes 78 tiles, and then all are cleared', () => {
  const words =
    'A ON JAM TIME CLOCK MINUTE MORNING MIDNIGHT AFTERNOON WRISTWATCH GRANDFATHER CHRONOMETERS'.split(
      ' ',
    );
  const letters = `${words.join('')}ZZ`;
  const trial = fill(
    begin(2, {}, [letters.slice(0, 40), letters.slice(40)]),
    ...words.slice(0, 11),
  );
  expect(trial.table.board.pot).toHaveLength(80 - 66);
  expect(fill(trial, words[11]).table.board).toEqual({
    number: 2,
    words: [],
    pot: '',
    given: {},
    stranded: '',
  });
  expect(trial.table.scores.B.wordPoints).toBe(valueOf(words.join('')));
});

describe('names', () => {
  const sign = (name) => new Trial(wordClock).refusal('A', { type: 'sign', name });

  test('accents are dropped', () => {
    expect(lettersOf('Émile Groß-Søren O’Łuk')).toBe('EMILEGROSSSORENOLUK');
    expect(sign('Nguyễn Kaʻiulani')).toBeNull();
  });

  test('a name has 1 to 40 letters, and its owner spells it in A–Z', () => {
    const names = ['a'.repeat(40), 'a'.repeat(41), '1234', 'Мария', 'Li 李'];
    expect(names.map(sign)).toEqual([null, 'name-too-long', 'no-letters', 'spell-it', 'spell-it']);
  });

  test('a name is given once, and any of its letters once for each board', () => {
    const trial = new Trial(wordClock).act('A', { type: 'sign', name: 'Jonathan' });
    expect(trial.refusal('A', { type: 'give', letters: 'JJ' })).toBe('not-your-letters');
    expect(trial.act('A', { type: 'give', letters: 'JON' }).table.board.pot).toBe('JNO');
    expect(trial.refusal('A', { type: 'give', letters: 'A' })).toBe('already-given');
    expect(trial.refusal('A', { type: 'sign', name: 'Zack' })).toBe('name-given');
  });

  test('a name is remembered for the night, even if its owner comes late to the next match', () => {
    const { memory } = begin();
    const next = new Trial(wordClock, { memory: { A: memory.A } }).join('B', 'B', memory.B);
    expect([next.hand('A').fullName, next.hand('B').fullName]).toEqual(['Maria', 'Jonathan']);
  });

  test('a match holds no name of somebody who is not in it, nor does one that version 1 saved', () => {
    const { state, match } = new Trial(wordClock, { memory: begin().memory });
    expect(state.fullNames).toEqual({ A: 'Maria' });
    const saved = { ...match.snapshot, version: 1, state: { ...state, fullNames: begin().memory } };
    expect(new Match(wordClock, saved).snapshot.state.fullNames).toEqual({ A: 'Maria' });
  });

  test('rejoining on the same board adds no tiles', () => {
    const trial = begin().leave('B').join('B');
    expect(trial.refusal('B', { type: 'give', letters: 'JON' })).toBe('already-given');
    expect(trial.table.board.pot).toBe(potOf('MARIAJONATHAN'));
  });

  test('spelling a name scores nothing', () => {
    expect(points(fill(begin(3), 'A', 'AN', 'JAM', 'ROSE'))).toEqual([1, 2, 12, 0]);
  });

  test('a mistyped name is corrected on the sheet, in the pot and for the night', () => {
    const trial = begin(2, {}, ['Maria', 'Jonathzn']);
    trial.act('B', { type: 'correct', name: 'Jonathan', letters: 'JONATHAN' });
    expect(trial.table.board.pot).toBe(potOf('MARIAJONATHAN'));
    expect(trial.table.sheet[1]).toMatchObject({ name: 'Jonathan', spells: ['JONATHAN'] });
    expect(trial.memory.B).toBe('Jonathan');
  });

  test('a correction does not give again the tiles that are on the clock', () => {
    const trial = fill(begin(2, {}, ['Maria', 'Jonx']), 'A', 'OX');
    trial.act('B', { type: 'correct', name: 'Jon', letters: 'JON' });
    expect(trial.table.board).toMatchObject({ pot: potOf('MRIAJN'), stranded: 'X' });
    expect(trial.refusal('B', { type: 'correct', name: 'Jon', letters: 'ZZ' })).toBe(
      'not-your-letters',
    );
  });

  test('the captain may turn a name down, which takes back its tiles that are not on the clock', () => {
    const trial = fill(begin(2, {}, ['Maria', 'Zzz Quo']), 'O');
    expect(trial.refusal('B', { type: 'turnDown', player: 'A' })).toBe('not-the-captain');
    trial.act('A', { type: 'turnDown', player: 'B' });
    expect(trial.table.board).toMatchObject({ pot: 'AAIMR', words: [{ text: 'O' }] });
    expect(JSON.stringify(trial.table.sheet)).not.toContain('Zzz');
    expect(give(trial.act('B', { type: 'sign', name: 'Bo' }), 'B').table.board.pot).toBe('AABIMOR');
  });
});

describe('proposals', () => {
  test('alone, a word stands at once', () => {
    expect(points(propose(begin(1), 'A'))).toEqual([1]);
  });

  test('with others, it stands after 10 seconds unopposed', () => {
    const trial = propose(begin(), 'A');
    expect(points(trial.wait(9999))).toEqual([]);
    expect(points(trial.wait(1))).toEqual([1]);
  });

  test('once opposed it needs a second, and falls if everybody else opposes it', () => {
    const opposed = () => vote(propose(begin(3), 'A'), 'B', false).wait(30_000);
    expect(points(opposed())).toEqual([]);
    expect(points(vote(opposed(), 'C', true))).toEqual([1]);
    expect(vote(opposed(), 'C', false).table.proposals).toEqual([]);
  });

  test('the first to stand fills the hour, and proposing the same word seconds it', () => {
    const trial = propose(propose(propose(begin(3), 'A'), 'I', 'B'), 'I', 'C').wait(20_000);
    expect(trial.table).toMatchObject({
      proposals: [],
      board: { words: [{ text: 'I', by: 'B' }] },
    });
  });

  test('a proposer cannot second their own word, but can take it back', () => {
    const trial = vote(propose(begin(), 'A'), 'A', true);
    expect(points(vote(trial, 'A', false).wait(20_000))).toEqual([]);
  });

  test('what the list lacks needs a majority, and scores when three are active', () => {
    const trial = begin(4);
    expect(trial.act('A', { type: 'propose', text: 'J' }).hand('A').unlisted).toBe('J');
    expect(trial.table.proposals).toEqual([]);
    expect(points(vote(propose(trial, 'J').wait(20_000), 'B', true))).toEqual([]);
    expect(points(vote(trial, 'C', true))).toEqual([8]);
    expect([2, 3].map((players) => points(fill(begin(players), 'J')))).toEqual([[0], [8]]);
  });
});

describe('when stuck', () => {
  const clearing = { type: 'clear', agree: true } as const;

  test('a majority clears the board after a minute without a word', () => {
    const trial = fill(begin(3).wait(30_000), 'A');
    expect(trial.wait(MINUTE - 1).refusal('A', clearing)).toBe('not-stuck');
    expect(trial.wait(1).act('A', clearing).table.board.number).toBe(1);
    expect(trial.act('B', clearing).table.board.number).toBe(2);
  });

  test('or at once if the pot has too few tiles for the hour', () => {
    expect(fill(begin(1), 'A', 'AM').act('A', clearing).table.board.number).toBe(2);
  });

  test('a new name calls off a vote that was held for want of tiles', () => {
    const trial = fill(begin(2, {}, ['A', 'I']), 'A')
      .act('A', clearing)
      .join('C');
    expect(give(trial.act('C', { type: 'sign', name: 'Tom' }), 'C').table.clearing).toBeNull();
  });

  test('a hint says whether a word exists, and then its first letter', () => {
    const ask = (trial) => trial.act('A', { type: 'hint' }).table.hint;
    const trial = fill(begin(1, { hints: true }, ['Zab Q. Yz']), 'A');
    expect([ask(trial), ask(trial)]).toEqual([
      { exists: true, firstLetter: null },
      { exists: true, firstLetter: 'B' },
    ]);
    expect(ask(fill(trial, 'BY'))).toEqual({ exists: false, firstLetter: null });
    expect(begin().refusal('A', { type: 'hint' })).toBe('no-hints');
  });
});

describe('time at the table', () => {
  test('visits of 4 min 40 s and 3 min 30 s score 8, and a word between them nothing', () => {
    const trial = fill(begin().wait(280_000).leave('B').wait(MINUTE), 'A');
    trial.join('B').wait(210_000).leave('B');
    expect(trial.table.scores.B).toEqual({ wordPoints: 0, minutes: 8, active: false });
  });

  test('the leaderboard ticks on each whole minute of the match', () => {
    const trial = begin().wait(20_000).join('C');
    const minutes = ({ table }) => [table.scores.A.minutes, table.scores.C.minutes];
    expect(minutes(trial.wait(100_000 - 1))).toEqual([1, 0]);
    expect(minutes(trial.wait(1))).toEqual([2, 1]);
  });

  test('an idle hour takes 60 steps for 16 players, and none at an empty table', () => {
    const trial = begin(1);
    for (const seat of 'BCDEFGHIJKLMNOP') trial.wait(5000).join(seat);
    const stepsInAnHour = () =>
      -trial.match.snapshot.step + trial.wait(60 * MINUTE).match.snapshot.step;
    expect(stepsInAnHour()).toBe(60);
    for (const seat of 'ABCDEFGHIJKLMNOP') trial.leave(seat);
    expect(stepsInAnHour()).toBe(0);
  });

  test('a score sheet has the visit in progress', () => {
    const { table } = begin().wait(MINUTE).leave('B').wait(5000).join('B');
    const visits = scoreSheets(table, ['B'], String).filter(([, kind]) => kind === 'visit');
    expect(visits.map((row) => row.slice(4, 6))).toEqual([
      ['0:00:00', '0:01:00'],
      ['0:01:05', ''],
    ]);
  });

  test('minutes alone win nothing, if no hour was ever filled', () => {
    expect(begin(2, { endAfter: 15 }).wait(15 * MINUTE).result.winners).toEqual([]);
  });

  test('a phone that is back within two minutes never left', () => {
    const trial = fill(begin().away('B'), 'A')
      .wait(2 * MINUTE - 1)
      .back('B')
      .wait(1);
    expect(trial.table.scores.B).toEqual({ wordPoints: 1, minutes: 2, active: true });
  });

  test('two minutes away counts as leaving, from when the phone was lost', () => {
    const trial = fill(fill(begin(), 'A').wait(90_000).away('B'), 'ON').wait(2 * MINUTE);
    expect(trial.table.scores.B).toEqual({ wordPoints: 1, minutes: 1, active: false });
    expect(trial.back('B').wait(30_000).table.scores.B.minutes).toBe(2);
  });

  test('at the end time everybody leaves, and the top scorer wins', () => {
    const trial = fill(begin(2, { endAfter: 15 }), 'A')
      .wait(5 * MINUTE)
      .leave('B')
      .wait(10 * MINUTE);
    expect(trial.result).toMatchObject({
      winners: ['A'],
      standings: [{ score: 16 }, { score: 6 }],
    });
    expect(trial.table.sheet.at(-1)).toEqual({
      kind: 'visit',
      seat: 'A',
      from: 0,
      to: 15 * MINUTE,
    });
  });

  test('the board waits at an empty table', () => {
    const trial = fill(begin(1), 'A')
      .leave('A')
      .wait(10 * MINUTE)
      .join('B');
    expect(propose(trial, 'AM', 'B').table.scores).toMatchObject({
      A: { wordPoints: 1 },
      B: { wordPoints: 4 },
    });
  });

  test('a full master sheet ends the game', () => {
    const visit = { kind: 'visit', seat: 'A', from: 0, to: 0 };
    const trial = begin(1).arrange(({ sheet }) =>
      sheet.push(...Array(SHEET_LINES - 2).fill(visit)),
    );
    expect(fill(trial, 'A').result).not.toBeNull();
  });
});

test('in the exported sheets, a name such as =1+1 stays text', () => {
  const { table } = fill(begin(1, {}, ['@Maria "M", Jr']).wait(61_000), 'A').end();
  const lines = (rows) => toCsv(rows).trim().split('\r\n').slice(1);
  expect(lines(masterSheet(table, () => '=1+1'))).toEqual([
    `1,"0:00:00","name",,"'@Maria ""M"", Jr",,"'=1+1"`,
    `1,"0:01:01","word",1,"A",1,"'=1+1"`,
  ]);
  expect(lines(scoreSheets(table, ['A'], () => '=1+1'))).toEqual([
    `"'=1+1","word",1,"A","0:01:01",,1`,
    `"'=1+1","visit",,,"0:00:00","0:01:01",`,
    `"'=1+1","minutes",,,,,1`,
    `"'=1+1","total",,,,,2`,
  ]);
});

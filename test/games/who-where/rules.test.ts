import { describe, expect, test } from 'vitest';
import { Match } from '../../../src/engine/match.ts';
import { packKeepsake } from '../../../src/packs/index.ts';
import { WHO_WHERE_PACKS } from '../../../src/games/who-where/pack-kind.ts';
import IDEAS from '../../../src/games/who-where/words/en.json' with { type: 'json' };
import { markGuess } from '../../../src/packs/guesses/index.ts';
import whoWhere from '../../../src/games/who-where/rules.ts';
import { simulate, Trial } from '../../../src/testing/index.ts';

await whoWhere.fetchWords('en');
const markOf = (guess, word) => markGuess(guess, word, 'en');

/** A tells first. */
const begin = (setup = {}) => new Trial(whoWhere, { players: 5, script: [0], ...setup });

function supply(trial) {
  const { who, where } = trial.table.authors;
  return trial
    .act(who, { type: 'supply', word: 'wolf' })
    .act(where, { type: 'supply', word: 'forest' });
}

function tell(trial) {
  const { teller } = trial.table;
  return supply(trial).act(teller, { type: 'begin' }).act(teller, { type: 'finish' });
}

function guess(trial, guesses = {}) {
  for (const seat of [...trial.waitingOn]) {
    trial.act(seat, { type: 'guess', who: '', where: '', ...guesses[seat] });
  }
  return trial;
}

function judge(trial, { who = true, where = true } = {}) {
  const { listeners } = trial.table;
  return trial
    .act(listeners[0], { type: 'judge', slot: 'who', spoken: who })
    .act(listeners.at(-1), { type: 'judge', slot: 'where', spoken: where });
}

const playStory = (trial, guesses?, spoken?) => judge(guess(tell(trial), guesses), spoken);

function tellersToTheEnd(trial) {
  let tellers = '';
  while (!trial.result) {
    tellers += trial.table.teller;
    playStory(trial);
  }
  return tellers;
}

describe('A tells, B gives "wolf" and E gives "forest"', () => {
  test('"The Wolves" and " FOREST" score 3; one word right scores 1', () => {
    const trial = guess(tell(begin()), {
      B: { where: 'castle' },
      C: { who: 'The Wolves', where: ' FOREST' },
      D: { who: 'wolf', where: 'lake' },
      E: { who: 'wolf' },
    });
    expect(judge(trial).table.scores).toEqual({ A: 0, B: 0, C: 3, D: 1, E: 1 });
  });

  test.each([
    ['both spoken, nobody right', {}, {}, 3],
    ['both spoken, "wolf" guessed', { C: { who: 'wolf' } }, {}, 1],
    ['"forest" left out, nobody guesses "wolf"', {}, { where: false }, 0],
    ['"forest" left out, "wolf" guessed', { C: { who: 'wolf' } }, { where: false }, -1],
    ['both left out', {}, { who: false, where: false }, -3],
  ])('%s', (_, guesses, spoken, points) => {
    expect(playStory(begin(), guesses, spoken).table.scores.A).toBe(points);
  });

  test('a right guess of a word that was left out still scores', () => {
    expect(playStory(begin(), { C: { where: 'forest' } }, { where: false }).table.scores.C).toBe(1);
  });

  test('a neighbour scores 1 at most', () => {
    expect(playStory(begin(), { B: { who: 'wolf', where: 'forest' } }).table.scores.B).toBe(1);
  });

  test('only the storyteller sees both words', () => {
    const trial = tell(begin());
    expect([...'ABCE'].map((seat) => trial.hand(seat).words)).toEqual([
      { who: 'wolf', where: 'forest' },
      { who: 'wolf', where: null },
      { who: null, where: null },
      { who: null, where: 'forest' },
    ]);
    expect(JSON.stringify([trial.table, trial.events])).not.toMatch(/wolf|forest/);
  });

  test('each word is revealed after its guesses', () => {
    const trial = guess(tell(begin({ players: 3 })));
    expect(trial.events.slice(-6).map(({ type, slot }) => `${type} ${slot}`)).toEqual(
      ['who', 'where'].flatMap((slot) =>
        ['revealing', 'guess-shown', 'word-shown'].map((type) => `${type} ${slot}`),
      ),
    );
  });

  test('only its author judges a word, and a match cannot be taken away', () => {
    const trial = guess(tell(begin()), { C: { who: 'wolf' }, D: { who: 'dog' } });
    const accept = { type: 'accept', slot: 'who', guesser: 'D', accepted: true } as const;
    expect(trial.refusal('D', accept)).toBe('not-your-word');
    expect(trial.refusal('E', { type: 'judge', slot: 'who', spoken: true })).toBe('not-your-word');
    expect(trial.refusal('B', { ...accept, guesser: 'C', accepted: false })).toBe(
      'nothing-to-accept',
    );
    trial.act('B', accept).act('B', { ...accept, accepted: false });
    expect(judge(trial).table.scores).toMatchObject({ C: 1, D: 0 });
  });
});

test('a word or a guess can be changed until the last one is in', () => {
  const trial = begin().act('B', { type: 'supply', word: 'cat' });
  tell(trial).act('C', { type: 'guess', who: 'cat', where: '' });
  trial.act('C', { type: 'guess', who: 'wolf', where: '' });
  expect(judge(guess(trial)).table.scores.C).toBe(1);
});

test.each([30, 45, 60, 90])('a story of %i s is timed from the storyteller’s tap', (seconds) => {
  const trial = supply(begin({ options: { seconds } })).wait(200_000);
  trial.act('A', { type: 'begin' }).wait(seconds * 1000 - 1);
  expect(trial.refusal('C', { type: 'guess', who: 'a', where: 'b' })).toBe('not-now');
  expect(trial.wait(1).table.phase.name).toBe('guessing');
});

test.each([
  [' FOREST', 'forest'],
  ['cafe', 'Café'],
  ['strasse', 'Straße'],
  ['Lodz', 'Łódź'],
  ['hotair balloon', 'hot-air balloon'],
  ['St Pauls', 'St. Paul’s'],
  ['an owl', 'The Owls'],
  ['moon', 'the Moon'],
  ['witches', 'witch'],
  ['fairy', 'fairies'],
  ['volcanoes', 'a volcano'],
  ['МОСКВА', 'Москва'],
  ['🐺', '🐺'],
  ['👵🏽', '👵'],
  ['wolf 🐺', 'wolf'],
  ['The Wolves', 'wolf'],
  ['mouse', 'mice'],
  ['children', 'a child'],
  ['cacti', 'cactus'],
  ['octopuses', 'octopus'],
  ['firemen', 'fire man'],
  ['mothers-in-law', 'my mother in law'],
  ['on the moon', 'the Moon'],
  ['at my school', 'schools'],
  ['Tom & Jerry', 'Tom and Jerry'],
  ['à l’école', 'ecole'],
  ['на Луне', 'луне'],
  ['اسد', 'أسد'],
  ['الأَسَد', 'اسد'],
  ['مدرسه', 'في المدرسة'],
  ['کویت', 'كويت'],
  ['שלום', 'שָׁלוֹם'],
  ['ΛΥΚΟΣ', 'λύκοσ'],
  ['ねこ', 'ﾈｺ'],
  ['ＵＦＯ', 'ufo'],
  ['٠٠٧', '007'],
])('"%s" matches "%s"', (typed, word) => expect(markOf(typed, word)).toBe('match'));

test.each([
  ['wlof', 'wolf'],
  ['in the forrest', 'a forest'],
  ['pirats', 'pirate'],
  ['rinoceras', 'rhinoceros'],
  ['princes', 'princess'],
  ['wolves', 'the big bad wolf'],
  ['canes', 'can'],
  ['волки', 'волк'],
  ['東京都', '東京'],
  ['かき', 'かぎ'],
])('"%s" is a near miss for "%s"', (typed, word) => expect(markOf(typed, word)).toBe('near'));

describe('a near miss', () => {
  const spoken = { type: 'judge', slot: 'who', spoken: true } as const;
  const mistyped = () => guess(tell(begin()), { C: { who: 'wlof' } });

  test.each([
    [true, { A: 1, C: 1 }],
    [false, { A: 3, C: 0 }],
  ])('is put to the author before the story is scored (counted: %s)', (accepted, scores) => {
    const trial = mistyped();
    expect(trial.refusal('B', spoken)).toBe('near-miss-first');
    trial.act('B', { type: 'accept', slot: 'who', guesser: 'C', accepted });
    expect(judge(trial).table.scores).toMatchObject(scores);
  });

  test('does not hold up a judge whose own guess it is', () => {
    expect(judge(mistyped().leave('B')).table.number).toBe(2);
  });

  test('is found in a story that version 2 had marked', () => {
    const { match } = guess(tell(begin()), { C: { who: 'wlof' }, D: { who: 'wolves' } });
    const old = JSON.stringify(match.snapshot).replace(/"mark":"\w+"/g, '"mark":"wrong"');
    const { state } = new Match(whoWhere, { ...JSON.parse(old), version: 2 }).snapshot;
    const marks = state.story.phase.reveals.who.guesses.map(({ mark }) => mark);
    expect(marks).toEqual(['near', 'match', 'wrong']);
  });
});

test.each([
  ['bat', 'cat'],
  ['on the sun', 'on the moon'],
  ['the', 'the Moon'],
  ['atre', 'theatre'],
  ['🐱', '🐺'],
  ['!!', '??'],
  ['', '??'],
])('"%s" is wrong for "%s"', (typed, word) => expect(markOf(typed, word)).toBe('wrong'));

describe('"That was a list"', () => {
  function called(callers, spoken?) {
    const trial = tell(begin());
    for (const seat of callers) trial.act(seat, { type: 'callList', agree: true });
    return judge(guess(trial), spoken).table.scores.A;
  }

  test('half of the listeners are not enough', () => expect(called('BC')).toBe(3));
  test('more than half take the positive points away', () => expect(called('BCD')).toBe(0));
  test('the penalty for a word left out stays', () =>
    expect(called('BCD', { who: false })).toBe(-1));

  test('it cannot be called by the storyteller, or with the rule off', () => {
    const call = { type: 'callList', agree: true } as const;
    expect(tell(begin()).refusal('A', call)).toBe('not-listening');
    expect(tell(begin({ options: { listRule: false } })).refusal('C', call)).toBe('lists-allowed');
  });
});

test('the left neighbour tells next, for one, two or three stories each', () => {
  const order = (stories) => tellersToTheEnd(begin({ players: 3, options: { stories } }));
  expect([1, 2, 3].map(order)).toEqual(['ABC', 'ABCABC', 'ABCABCABC']);
});

test('nobody wins without a point', () => {
  const trial = playStory(begin({ players: 3 }), {}, { who: false, where: false });
  expect(trial.end().result).toMatchObject({ winners: [], standings: { 0: { score: 0 } } });
});

test('tied winners share the win', () => {
  const trial = begin({ players: 3 });
  tellersToTheEnd(trial);
  expect(trial.result!.winners).toEqual(['A', 'B', 'C']);
});

describe('coming and going', () => {
  test('a late arrival is seated for the next story, and tells one before the end', () => {
    const trial = tell(begin({ players: 3 })).join('D');
    expect(trial.refusal('D', { type: 'guess', who: '', where: '' })).toBe('not-listening');
    expect(judge(guess(trial)).table.listeners).toEqual(['C', 'D', 'A']);
    expect(tellersToTheEnd(trial)).toBe('BCD');
  });

  test('if the storyteller leaves, the story is void', () => {
    const trial = guess(tell(begin()), { C: { who: 'wolf' } }).leave('A');
    expect(trial.table).toMatchObject({ teller: 'B', number: 1, stories: 4, scores: { C: 0 } });
  });

  test('a neighbour who leaves before the story is replaced by the next one along', () => {
    const trial = begin().act('B', { type: 'supply', word: 'cat' }).leave('B');
    expect(trial.waitingOn).toEqual(['C', 'E']);
    expect(trial.hand('C').words.who).toBeNull();
  });

  test('a word whose author has left is judged by the next one along', () => {
    const trial = guess(tell(begin()).leave('B'));
    expect(trial.waitingOn).toEqual(['C', 'E']);
    expect(judge(trial).table.scores.A).toBe(3);
  });

  test('whoever judges for a leaver can accept any guess but their own', () => {
    const trial = guess(tell(begin()).leave('B'), { C: { who: 'cat' }, D: { who: 'dog' } });
    const accept = { type: 'accept', slot: 'who', accepted: true } as const;
    expect(trial.refusal('C', { ...accept, guesser: 'C' })).toBe('own-guess');
    trial.act('C', { ...accept, guesser: 'D' });
    expect(judge(trial).table.scores).toMatchObject({ C: 0, D: 1 });
  });

  test('a story that is passed costs and earns nothing, and is not owed again', () => {
    const trial = supply(begin({ players: 3 })).act('A', { type: 'pass' });
    expect(trial.table).toMatchObject({ number: 1, stories: 2, scores: { A: 0, B: 0, C: 0 } });
    expect(tellersToTheEnd(trial)).toBe('BC');
  });

  test('a story that has begun cannot be passed', () => {
    const trial = supply(begin()).act('A', { type: 'begin' });
    expect(trial.refusal('A', { type: 'pass' })).toBe('not-now');
  });

  test('simulated players tell every story', () => {
    const { stats } = simulate(whoWhere, { players: 3, games: 2, seed: 'told', bots: ['good'] });
    expect(stats.storiesPerGame).toBe(3);
  });

  test('with two players left, the story in hand is the last', () => {
    const trial = judge(guess(tell(begin({ players: 3 })).leave('B')));
    expect(trial.result!.winners).toEqual(['A']);
  });
});

describe('ideas', () => {
  const ask = (trial, count) =>
    Array.from({ length: count }, () => trial.act('B', { type: 'idea' }).hand('B').idea);

  test('there are at least 150 different Whos and 150 Wheres', () => {
    expect(new Set(IDEAS.who).size).toBeGreaterThanOrEqual(150);
    expect(new Set(IDEAS.where).size).toBeGreaterThanOrEqual(150);
  });

  test('none repeats in a night until all have been offered', () => {
    const first = begin();
    const early = ask(first, 100);
    const second = begin({ memory: first.memory });
    const late = ask(second, IDEAS.who.length - 100);
    expect([...early, ...late].sort()).toEqual([...IDEAS.who].sort());
    expect(IDEAS.who).toContain(ask(second, 1)[0]);
  });

  test('the host’s pack is offered first', () => {
    const pack = packKeepsake(WHO_WHERE_PACKS, 'Ours', { who: ['Gran', 'Rex'], where: [] });
    const offered = ask(begin({ kept: [pack], options: { pack: pack.key } }), 3);
    expect(offered.slice(0, 2).sort()).toEqual(['Gran', 'Rex']);
    expect(IDEAS.who).toContain(offered[2]);
  });
});

import { expect, test } from 'vitest';
import { moodOf } from '../../../components/shell/show/music/mood.ts';
import { scoreOf } from '../../../components/shell/show/music/score.ts';
import { chooseVoice } from '../../../components/shell/show/voice.ts';
import { listings } from '../../../src/games/index.ts';

const themes = Object.entries(
  import.meta.glob(
    [
      '../../../components/{games/*/music.ts,shell/show/themes/*.ts}',
      '../../../examples/*/src/screens/music.ts',
    ],
    {
      eager: true,
      import: 'default',
    },
  ),
).map(([path, music]) => [
  path.replace(/examples\/(.*)\/src\/screens/, 'components/games/$1').split('components/')[1],
  music,
]);

const ditty = (chords: string, tune: string, more = {}) => ({
  ...{ tempo: 60, beats: 2, form: [['only', 'flute']], band: [] },
  sections: { only: { chords, tune } },
  ...more,
});

test('the words of a bar share it, a dash holds a note over the bar line, and swing moves the half', () => {
  const band = [{ instrument: 'bass', pattern: '1 >' }];
  const notes = scoreOf(ditty('C | F#m7', 'C4 . . Bb4 | - F#5', { swing: 0.75, band })).flatMap(
    ({ notes }, beat) =>
      notes.map(
        ({ instrument, at, length, pitches }) =>
          `${instrument} ${pitches} at ${beat + at} for ${length}`,
      ),
  );
  expect(notes).toEqual([
    ...[
      'flute 60 at 0 for 0.75',
      'bass 48 at 0 for 1',
      'flute 70 at 1.75 for 1.25',
      'bass 41 at 1 for 1',
    ],
    ...['bass 42 at 2 for 1', 'flute 78 at 3 for 1', 'bass 47 at 3 for 1'],
  ]);
});

test('a slip in a theme is named', () => {
  expect(() => scoreOf(ditty('C', 'H4'))).toThrow('"H4" is not a note');
  expect(() => scoreOf(ditty('Csus', 'C4'))).toThrow('"Csus" is not a chord');
  expect(() => scoreOf(ditty('C | G', 'C4'))).toThrow('2 bars of chords and 1 of tune');
  expect(() => scoreOf(ditty('C', 'C4', { form: [['other']] }))).toThrow('a section "other"');
});

test('the lobby, the results, each game and any other game have a theme, no two alike', () => {
  expect(themes).toHaveLength(listings.length + 3);
  const openings = themes.map(([, music]) => {
    const tune = scoreOf({ ...music, band: [] }).flatMap(({ notes }) =>
      notes.map(({ pitches }) => pitches[0]),
    );
    return String(tune.slice(1, 8).map((pitch, at) => pitch - tune[at]));
  });
  expect(new Set(openings).size).toBe(themes.length);
  expect(new Set(themes.map(([, { tempo }]) => tempo)).size).toBe(themes.length);
});

test.for(themes)(
  '%s is long, sparse enough for a small TV, and has parts in reserve',
  ([, music]) => {
    const score = scoreOf(music);
    const seconds = (score.length * 60) / music.tempo;
    expect(seconds).toBeGreaterThan(80);
    expect(score.flatMap(({ notes }) => notes).length / seconds).toBeLessThan(36);
    expect(music.band.some(({ from }) => from > 0 && from <= 0.5)).toBe(true);
  },
);

test.for(themes)(
  '%s holds no note of its tune a semitone above its chord for over a beat',
  ([, music]) => {
    const clashes = scoreOf({ ...music, band: [] }).flatMap(({ chord, notes }, beat) =>
      notes
        .filter(({ at, length }) => length > 1 && at === 0)
        .map(({ pitches }) => (pitches[0] - chord.root) % 12)
        .filter((step) => !chord.steps.includes(step) && chord.steps.includes(step - 1))
        .map(() => `bar ${Math.floor(beat / music.beats) + 1}`),
    );
    expect(clashes).toEqual([]);
  },
);

test('the music tightens through a timer’s last third, a match’s second half, and at match point', () => {
  const timer = (remaining, total = 30_000, paused = false) => [{ remaining, total, paused }];
  const timers = [timer(10_000), timer(5000), timer(5000, 30_000, true), timer(500, 4000)];
  expect(timers.map((one) => moodOf(undefined, {}, one).tension)).toEqual([0, 0.5, 0, 0]);
  const commentary = {
    progress: (view) => view,
    matchPoint: (view) => (view === 0.1 ? ['A'] : []),
  };
  expect([0.5, 0.75, 2, 0.1].map((view) => moodOf(commentary, view, []).tension)).toEqual([
    0, 0.5, 1, 0.85,
  ]);
});

test('while somebody is meant to be heard, only their own timer is marked', () => {
  const commentary = { progress: () => 1, hush: () => true };
  expect(moodOf(commentary, {}, [])).toEqual({ hushed: true, tension: 0 });
});

test('only an English voice that lives on the device is chosen, even if another is the default', () => {
  const voice = (name, lang, localService, usual = false) => ({
    name,
    lang,
    localService,
    default: usual,
  });
  const unfit = [
    voice('Online', 'en-GB', false, true),
    voice('Anna', 'de-DE', true),
    voice('Bad News', 'en-US', true),
  ];
  const fit = [voice('Sam', 'en-US', true), voice('Dan', 'en_GB', true)];
  expect(chooseVoice(unfit, 'en', 'en-GB')).toBeUndefined();
  expect(chooseVoice([...unfit, ...fit], 'en', 'en-GB').name).toBe('Dan');
  expect(chooseVoice([...unfit, ...fit], 'en', 'de-DE').name).toBe('Sam');
});

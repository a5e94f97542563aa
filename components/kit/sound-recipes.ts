/** One voice of a sound. For `noise`, the pitch is the centre of a band filter. */
export type Voice = readonly [
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise',
  startSeconds: number,
  lengthSeconds: number,
  loudness: number,
  fromHz: number,
  toHz?: number,
];

/** Notes one after another, in semitones from middle C. The last one rings on. */
function tune(wave: Voice[0], beat: number, notes: number[], loudness = 0.5): Voice[] {
  return notes.map((note, at) => {
    const length = beat * (at === notes.length - 1 ? 4 : 1.6);
    return [wave, at * beat, length, loudness, 261.63 * 2 ** (note / 12)];
  });
}

function rattle(starts: number[], hz: number): Voice[] {
  return starts.map((start, at) => ['noise', start, 0.05, 1, hz * (1 + (at % 3) * 0.25)]);
}

// prettier-ignore
export const RECIPES = {
  tap: [['sine', 0, 0.07, 0.6, 620, 420]],
  tick: [['square', 0, 0.03, 0.15, 1300]],
  pop: [['sine', 0, 0.12, 0.7, 280, 900]],
  ready: tune('triangle', 0.07, [12, 19]),
  join: tune('triangle', 0.07, [7, 12, 16, 19]),
  leave: tune('triangle', 0.09, [12, 7, 0], 0.35),
  turn: tune('sine', 0.1, [16, 21]),
  good: tune('triangle', 0.08, [12, 16, 24]),
  bad: [['square', 0, 0.14, 0.2, 160], ['square', 0.16, 0.3, 0.2, 120]],
  roll: rattle([0, 0.05, 0.11, 0.18, 0.27, 0.38, 0.52], 1500),
  flip: [['sine', 0, 0.5, 0.3, 2100, 2500], ['noise', 0, 0.04, 0.6, 4000]],
  card: [['noise', 0, 0.11, 0.8, 2200, 5200]],
  shuffle: rattle([0, 0.04, 0.08, 0.12, 0.16, 0.2, 0.24, 0.28, 0.32], 3400),
  stone: [['sine', 0, 0.09, 0.8, 340, 170], ['noise', 0, 0.04, 0.8, 1900]],
  stick: [['triangle', 0, 0.05, 0.6, 900, 700], ['noise', 0, 0.03, 0.7, 3000]],
  chip: rattle([0, 0.06], 4200),
  coin: tune('square', 0.07, [23, 28], 0.15),
  step: [['sine', 0, 0.08, 0.6, 190, 110]],
  whoosh: [['noise', 0, 0.4, 1, 300, 3200]],
  drumroll: rattle(Array.from({ length: 20 }, (_, at) => at * 0.045), 420),
  reveal: [['noise', 0, 0.6, 0.4, 6000], ...tune('triangle', 0.04, [0, 7, 12, 16, 19])],
  bell: [['sine', 0, 1.1, 0.5, 1046], ['sine', 0, 0.6, 0.2, 2637]],
  buzzer: [['sawtooth', 0, 0.6, 0.3, 110], ['sawtooth', 0, 0.6, 0.3, 116]],
  till: [...rattle([0, 0.06], 2400), ['sine', 0.14, 0.8, 0.4, 2093], ['sine', 0.14, 0.8, 0.3, 2637]],
  siren: [0, 0.3, 0.6, 0.9].map((start, at): Voice => ['square', start, 0.4, 0.18, at % 2 ? 660 : 880]),
  engine: [['sawtooth', 0, 0.7, 0.4, 55, 190], ['square', 0, 0.7, 0.2, 41, 140]],
  skid: [['sawtooth', 0, 0.45, 0.15, 1500, 1100], ['noise', 0, 0.45, 0.5, 2600, 1800]],
  crash: [['noise', 0, 0.8, 1.4, 1400, 120], ['sine', 0, 0.4, 0.9, 120, 35]],
  hit: [['noise', 0, 0.12, 1.2, 900, 300], ['sine', 0, 0.16, 0.9, 170, 55]],
  magic: tune('sine', 0.05, [19, 23, 26, 31, 35, 38], 0.3),
  win: tune('triangle', 0.1, [12, 16, 19, 24]),
  lose: tune('triangle', 0.22, [-2, -3, -4, -5]),
  fanfare: [...tune('square', 0.13, [7, 7, 7, 12, 16, 12, 16, 19], 0.14), ...tune('triangle', 0.26, [-12, -5, 0, 4])],
} satisfies Record<string, Voice[]>;

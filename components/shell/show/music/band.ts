import type { Music } from '../../../kit/show/music.ts';
import { closeChord, scoreOf, type Chord, type ScoredBeat } from './score.ts';
import { Synthesizer } from './synthesizer.ts';

/** What the room wants of the music just now. */
export interface Mood {
  /** From 0 to 1. It quickens the tempo, and brings in the parts that wait for it. */
  tension: number;
  /** Somebody is meant to be heard. Only the parts that tension brings in go on, softly. */
  hushed: boolean;
  /** The host is speaking. */
  ducked: boolean;
}

export const AT_REST: Mood = { tension: 0, hushed: false, ducked: false };

export const LEVEL = 0.2;
const FASTEST = 1.18;
export const DUCKED = 0.3;
const HUSHED = 0.35;
export const FADE_SECONDS = 0.25;
const LEAD_IN_SECONDS = 0.05;

/** Plays one theme round and round. Its owner keeps it supplied, by calling `playUntil`. */
export class Band {
  readonly #tempo: number;
  readonly #level: number;
  readonly #score: ScoredBeat[];
  readonly #out: GainNode;
  /** The theme's own fader, which a hush or a big moment closes while `#accents` plays on. */
  readonly #fader: GainNode;
  readonly #theme: Synthesizer;
  readonly #accents: Synthesizer;
  #mood = AT_REST;
  #beat = 0;
  #next: number;
  #silentUntil = 0;
  #suppliedUntil = 0;
  /** A swell's notes wait their turn, since a big moment begins with the page at its busiest. */
  #swelling: Parameters<Synthesizer['play']>[] = [];

  constructor(music: Music, into: AudioNode) {
    const audio = into.context;
    this.#score = scoreOf(music);
    this.#tempo = music.tempo;
    this.#level = LEVEL * 10 ** ((music.trim ?? 0) / 20);
    this.#out = new GainNode(audio, { gain: this.#level });
    this.#fader = new GainNode(audio);
    this.#fader.connect(this.#out).connect(into);
    this.#theme = new Synthesizer(this.#fader);
    this.#accents = new Synthesizer(this.#out);
    this.#next = audio.currentTime + LEAD_IN_SECONDS;
  }

  get now(): number {
    return this.#out.context.currentTime;
  }

  set mood(mood: Mood) {
    const before = this.#mood;
    this.#mood = mood;
    if (mood.hushed === before.hushed && mood.ducked === before.ducked) return;
    const level = this.#level * (mood.ducked ? DUCKED : mood.hushed ? HUSHED : 1);
    this.#out.gain.setTargetAtTime(level, this.now, FADE_SECONDS / 2);
    if (mood.hushed !== before.hushed) this.#fade(Math.max(this.now, this.#silentUntil));
  }

  /** Hands the synthesizer every beat that begins before `time`. */
  playUntil(time: number): void {
    this.#suppliedUntil = time;
    this.#playSwell();
    // After a stall it goes on from where it was, and does not play all that it missed at once.
    this.#next = Math.max(this.#next, this.now);
    const { tension, hushed } = this.#mood;
    const seconds = 60 / (this.#tempo * (1 + (FASTEST - 1) * tension));
    for (; this.#next < time; this.#next += seconds) {
      const { notes = [] } = this.#score[this.#beat++ % this.#score.length] ?? {};
      for (const { instrument, pitches, at, length, level, from } of notes) {
        if (from > tension || (hushed && from === 0)) continue;
        const start = this.#next + at * seconds;
        const player = hushed ? this.#accents : this.#theme;
        player.play(instrument, pitches, start, length * seconds, level);
      }
    }
  }

  /**
   * Answers a big moment: the theme gives way to a swell on its dominant, and comes back on the
   * home chord. It is the same whatever the outcome, and so cannot give that away.
   */
  swell(seconds: number, lands: boolean): void {
    const { now } = this;
    const end = now + seconds;
    const home = (this.#score[0] as ScoredBeat).chord;
    const dominant: Chord = { root: home.root + 7, steps: [0, 4, 7] };
    this.#fader.gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE_SECONDS / 3);
    this.#fade((this.#silentUntil = end + FADE_SECONDS * 2));
    for (let at = 0; at < seconds - 0.1; at += 0.11) {
      const level = 0.15 + (0.5 * at) / seconds;
      this.#swelling.push(['synth', closeChord(dominant), now + at, 0.11, level]);
    }
    if (lands) {
      this.#swelling.push(
        ['brass', closeChord(home), end, 0.7, 0.8],
        ['tuba', [36 + home.root], end, 0.7, 0.5],
        ['cymbal', [], end, 1],
      );
    }
    this.#playSwell();
  }

  stop(): void {
    this.#out.gain.setTargetAtTime(0, this.now, FADE_SECONDS / 3);
    setTimeout(() => this.#out.disconnect(), FADE_SECONDS * 4000);
  }

  #playSwell(): void {
    const due = this.#swelling.filter(([, , at]) => at < this.#suppliedUntil);
    this.#swelling = this.#swelling.filter((note) => !due.includes(note));
    for (const note of due) if (note[2] > this.now - LEAD_IN_SECONDS) this.#accents.play(...note);
  }

  #fade(at: number): void {
    this.#fader.gain.setTargetAtTime(this.#mood.hushed ? 0 : 1, at, FADE_SECONDS);
  }
}

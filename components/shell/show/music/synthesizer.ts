import { hiss } from '../../../kit/show/hiss.ts';
import type { Instrument } from '../../../kit/show/music.ts';
import { INSTRUMENTS, type Layer } from './instruments.ts';

/** After this many time constants a sound is 43 dB down, and can be stopped without a click. */
const DIES_IN = 5;
const RELEASE_SECONDS = 0.035;
/** Two echoes that die away, one to each side, stand in for a room: a convolver costs far more. */
const ECHOES = [
  [0.083, -0.7],
  [0.127, 0.7],
] as const;

/** A wave takes milliseconds to make, so it outlasts the theme that first played it. */
const waves = new WeakMap<BaseAudioContext, Map<readonly number[], PeriodicWave>>();

/** Plays notes into one node. A note costs an oscillator and a gain for each layer. */
export class Synthesizer {
  readonly #audio: BaseAudioContext;
  readonly #mix: GainNode;
  readonly #stands = new Map<Instrument, AudioNode>();

  constructor(into: AudioNode) {
    const audio = (this.#audio = into.context);
    this.#mix = new GainNode(audio);
    this.#mix.connect(into);
    for (const [delayTime, pan] of ECHOES) {
      const delay = new DelayNode(audio, { delayTime });
      const echo = this.#mix
        .connect(delay)
        .connect(new BiquadFilterNode(audio, { frequency: 2200, Q: -3 }))
        .connect(new GainNode(audio, { gain: 0.24 }));
      echo.connect(delay);
      echo.connect(new StereoPannerNode(audio, { pan })).connect(into);
    }
  }

  play(instrument: Instrument, pitches: number[], at: number, seconds: number, level = 1): void {
    const [pan, ...layers] = INSTRUMENTS[instrument];
    let stand = this.#stands.get(instrument);
    if (!stand) {
      this.#stands.set(instrument, (stand = new StereoPannerNode(this.#audio, { pan })));
      stand.connect(this.#mix);
    }
    for (const layer of layers) {
      const pitched = !layer.noise && !layer.hertz;
      const share = pitched ? 1 / Math.sqrt(pitches.length) : 1;
      const { envelope, end } = this.#envelope(layer, at, seconds, level * share);
      envelope.connect(stand);
      for (const pitch of pitched ? pitches : [0]) {
        const source = this.#source(layer, pitch, at, envelope);
        source.stop(end);
        // Safari goes on working at a node for as long as it is connected.
        source.onended = () => envelope.disconnect();
      }
    }
  }

  #envelope(
    { attack = 0.004, decay, sustain = 0, rings, level }: Layer,
    at: number,
    seconds: number,
    loudness: number,
  ): { envelope: GainNode; end: number } {
    const envelope = new GainNode(this.#audio, { gain: 0 });
    const peak = level * loudness;
    envelope.gain.setValueAtTime(0, at);
    envelope.gain.linearRampToValueAtTime(peak, at + attack);
    envelope.gain.setTargetAtTime(peak * sustain, at + attack, decay);
    const faded = sustain > 0 ? Infinity : at + attack + decay * DIES_IN;
    // A breath before the next note, so that two of one pitch are heard as two.
    const released = at + Math.max(attack, seconds - RELEASE_SECONDS);
    if (rings || faded <= released) return { envelope, end: faded };
    envelope.gain.setTargetAtTime(0, released, RELEASE_SECONDS);
    return { envelope, end: released + RELEASE_SECONDS * DIES_IN };
  }

  #source(layer: Layer, pitch: number, at: number, into: AudioNode): AudioScheduledSourceNode {
    const { noise, hertz, harmonics, ratio = 1, decay } = layer;
    const audio = this.#audio;
    if (noise) {
      const source = hiss(audio);
      const [type, frequency] = noise;
      source.connect(new BiquadFilterNode(audio, { type, frequency })).connect(into);
      source.start(at);
      return source;
    }
    const frequency = hertz?.[0] ?? 440 * 2 ** ((pitch - 69) / 12) * ratio;
    const source = new OscillatorNode(audio, { frequency });
    if (harmonics) source.setPeriodicWave(waveOf(audio, harmonics));
    if (hertz) source.frequency.setTargetAtTime(hertz[1], at, decay / 2);
    source.connect(into);
    source.start(at);
    return source;
  }
}

function waveOf(audio: BaseAudioContext, harmonics: readonly number[]): PeriodicWave {
  const known = waves.get(audio) ?? new Map<readonly number[], PeriodicWave>();
  const wave = known.get(harmonics) ?? new PeriodicWave(audio, { imag: [0, ...harmonics] });
  waves.set(audio, known.set(harmonics, wave));
  return wave;
}

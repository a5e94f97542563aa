import { RECIPES, type Voice } from './sound-recipes.ts';
import { hiss } from './show/hiss.ts';
import { recorded, type Recording } from './show/recording.ts';
import { sounded, speaker } from './speaker.ts';

/** One of the kit's by name, a game's own for the synthesizer, or a recording. */
export type Sound = keyof typeof RECIPES | { voices: readonly Voice[] } | Recording;

const VOLUME = 0.5;
const SILENCE = 0.001;
/** A recording that takes longer to arrive would be heard over something else. */
const LATEST_SECONDS = 1;

export function play(sound: Sound): void {
  for (const tell of sounded) tell(sound);
  const into = speaker('effects');
  if (!into) return;
  if (typeof sound === 'string') for (const voice of RECIPES[sound]) sing(into, voice);
  else if ('voices' in sound) for (const voice of sound.voices) sing(into, voice);
  else void playRecording(into, sound);
}

async function playRecording(into: AudioNode, { file, trim = 0 }: Recording): Promise<void> {
  const audio = into.context;
  const asked = audio.currentTime;
  const buffer = await recorded(audio, file);
  if (!buffer || audio.currentTime - asked > LATEST_SECONDS) return;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const level = new GainNode(audio, { gain: VOLUME * 10 ** (trim / 20) });
  source.connect(level).connect(into);
  source.onended = () => level.disconnect();
  source.start();
}

function sing(into: AudioNode, [wave, delay, length, loudness, from, to]: Voice): void {
  const audio = into.context;
  const start = audio.currentTime + delay;
  const end = start + length;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.linearRampToValueAtTime(loudness * VOLUME, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);

  const pitched =
    wave === 'noise'
      ? new BiquadFilterNode(audio, { type: 'bandpass' })
      : new OscillatorNode(audio, { type: wave });
  pitched.frequency.setValueAtTime(from, start);
  pitched.frequency.exponentialRampToValueAtTime(to ?? from, end);
  pitched.connect(envelope).connect(into);

  const source = pitched instanceof OscillatorNode ? pitched : hiss(audio);
  if (source !== pitched) source.connect(pitched);
  source.start(start);
  source.stop(end);
}

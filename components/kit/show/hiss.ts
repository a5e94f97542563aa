const SECONDS = 2;

const made = new WeakMap<BaseAudioContext, AudioBuffer>();

/** White noise, round and round. It is the same every time, so that a theme measures the same. */
export function hiss(audio: BaseAudioContext): AudioBufferSourceNode {
  const buffer = made.get(audio) ?? noiseFor(audio);
  made.set(audio, buffer);
  return new AudioBufferSourceNode(audio, { buffer, loop: true });
}

function noiseFor(audio: BaseAudioContext): AudioBuffer {
  const buffer = audio.createBuffer(1, audio.sampleRate * SECONDS, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0, seed = 1; at < samples.length; at++) {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    samples[at] = seed / 2 ** 31;
  }
  return buffer;
}

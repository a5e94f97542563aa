import { Pocket } from '../../src/platform/pocket.ts';

export const CHANNELS = ['music', 'effects', 'voice'] as const;
export const LOUDEST = 10;

export type Channel = (typeof CHANNELS)[number];
/** Each is a whole number from 0 to `LOUDEST`. */
export type Volumes = Record<Channel, number>;

const USUAL: Volumes = { music: 7, effects: 8, voice: LOUDEST };
/** A gain that jumps is heard as a click. */
const GLIDE_SECONDS = 0.02;

const device = new Pocket('parlour.volume');
/** The tab's, so that a reload keeps the peace but next week's party is not silent. */
const tab = new Pocket('parlour.volume', 'tab');
const listeners = new Set<() => void>();
const faders = new Map<Channel, GainNode>();
let context: AudioContext | undefined;

/** Told of each sound. An added game's frame has no speaker, and hands its sounds to the app. */
export const sounded = new Set<(sound: unknown) => void>();

/** Browsers stay silent until a press: call this from one. Until then `play` does nothing. */
export async function unlockSound(): Promise<void> {
  if (typeof AudioContext === 'undefined') return;
  if (!context) {
    // A longer buffer rides out the stalls of a small device, for a delay that nobody notices.
    context = new AudioContext({ latencyHint: 'balanced' });
    context.addEventListener('statechange', changed);
  }
  await context.resume();
}

export function soundIsOn(): boolean {
  return tab.get('muted') === undefined && context?.state === 'running';
}

/** Silences all three channels at once, and leaves their volumes as they are. */
export function mute(silent: boolean): void {
  if (silent) tab.set('muted', 'yes');
  else tab.forget('muted');
  changed();
}

function volumeOf(channel: Channel): number {
  const stored = parseInt(device.get(channel) ?? '');
  return stored >= 0 && stored <= LOUDEST ? stored : USUAL[channel];
}

export function volumes(): Volumes {
  return { music: volumeOf('music'), effects: volumeOf('effects'), voice: volumeOf('voice') };
}

export function setVolumes(wanted: Partial<Volumes>): void {
  for (const [channel, volume] of Object.entries(wanted)) device.set(channel, String(volume));
  changed();
}

/** A channel's gain as of now, from 0 to 1. It is squared, so that the steps sound about even. */
export function gainOf(channel: Channel): number {
  return soundIsOn() ? (volumeOf(channel) / LOUDEST) ** 2 : 0;
}

/** What to play a channel's sounds into, while it can be heard. */
export function speaker(channel: Exclude<Channel, 'voice'>): AudioNode | undefined {
  const gain = gainOf(channel);
  if (!context || gain === 0) return undefined;
  let fader = faders.get(channel);
  if (!fader) {
    faders.set(channel, (fader = new GainNode(context, { gain })));
    fader.connect(context.destination);
  }
  return fader;
}

/** Calls back when the mute, a volume or the browser's leave to play has changed. */
export function onSoundChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function changed(): void {
  for (const [channel, { gain, context }] of faders) {
    gain.setTargetAtTime(gainOf(channel), context.currentTime, GLIDE_SECONDS);
  }
  for (const listener of listeners) listener();
}

import { breadthOf } from '../../../src/language/breadth.ts';
import { language as deviceLanguage } from '../../../src/language/catalogue.ts';
import { gainOf, onSoundChange } from '../../kit/speaker.ts';

const SLOWEST_MS_A_LETTER = 150;

/** Apple's devices list these among their English voices. They sing, bleat or whisper. */
const NOVELTIES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good News|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Some engines obey markup in what they are given, and names are the players' to choose. */
const MARKUP = /[<>[\]]/g;
/** They fence off a name in the other direction, and some engines spell them out. */
const BIDI_MARKS = /\p{Bidi_Control}/gu;

type Listed = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>;

/** Of the voices that speak `language` on the device itself, the nearest to its owner's. */
export function chooseVoice<Voice extends Listed>(
  voices: readonly Voice[],
  language: string,
  locale: string,
): Voice | undefined {
  // Android writes `en_GB`.
  const tagOf = ({ lang }: Listed): string => lang.toLowerCase().replace('_', '-');
  const [base] = language.toLowerCase().split('-');
  const merit = (voice: Listed): number =>
    4 * Number(tagOf(voice) === locale.toLowerCase()) +
    2 * Number(tagOf(voice) === language.toLowerCase()) +
    Number(voice.default);
  return voices
    .filter((voice) => voice.localService && tagOf(voice).split('-')[0] === base)
    .filter(({ name }) => !NOVELTIES.test(name))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Looked up each time, because a browser lists its voices some while after it is first asked. */
export function offlineVoice(language = deviceLanguage()): SpeechSynthesisVoice | undefined {
  if (typeof speechSynthesis === 'undefined') return undefined;
  return chooseVoice(speechSynthesis.getVoices(), language, navigator.language);
}

export function onVoicesChange(changed: () => void): () => void {
  // Before version 16, Safari's has no events, and lists its voices at once.
  const synthesis: Partial<EventTarget> | undefined = globalThis.speechSynthesis;
  synthesis?.addEventListener?.('voiceschanged', changed);
  return () => synthesis?.removeEventListener?.('voiceschanged', changed);
}

/** Until then, this phone is reading to its player, and the host must not cut in. */
let readingUntil = 0;

/**
 * Says it in place of whatever is being said, and tells whether it will. With no offline voice of
 * the text's `language` it says nothing: left to choose, a browser may send the words to a server.
 */
export function speak(
  text: string,
  as: 'host' | 'reader' = 'host',
  language = deviceLanguage(),
): boolean {
  const [voice, volume] = [offlineVoice(language), gainOf('voice')];
  if (!voice || volume === 0) return false;
  const now = performance.now();
  if (as === 'reader') readingUntil = now + breadthOf(text) * SLOWEST_MS_A_LETTER;
  else if (now < readingUntil && speechSynthesis.speaking) return false;
  stopSpeaking();
  const utterance = new SpeechSynthesisUtterance(text.replace(BIDI_MARKS, '').replace(MARKUP, ' '));
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, volume }));
  return true;
}

export function stopSpeaking(): void {
  if (typeof speechSynthesis !== 'undefined' && speechSynthesis.speaking) speechSynthesis.cancel();
}

/** Until the returned function is called, a press readies the voice and the mute cuts it off. */
export function mindVoice(): () => void {
  offlineVoice();
  // iOS lets a page speak only once it has done so from a press.
  const prime = (): void => {
    // A game with no translations has English lines, whatever the device's language.
    const language = [deviceLanguage(), 'en'].find((tag) => offlineVoice(tag));
    const ready = language && (speechSynthesis.speaking || speak(' ', 'host', language));
    if (ready) document.removeEventListener('click', prime);
  };
  document.addEventListener('click', prime);
  const cancel = onSoundChange(() => gainOf('voice') === 0 && stopSpeaking());
  return () => {
    document.removeEventListener('click', prime);
    cancel();
    stopSpeaking();
  };
}

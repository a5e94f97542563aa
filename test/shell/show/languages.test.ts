import { afterEach, expect, test, vi } from 'vitest';
import { messages } from '../../../components/kit/translate.ts';
import { Script } from '../../../components/shell/show/announcer/script.ts';
import { chooseVoice, speak } from '../../../components/shell/show/voice.ts';
import { breadthOf } from '../../../src/language/breadth.ts';
import { setLanguage } from '../../../src/language/catalogue.ts';
import { keyOf } from '../../../src/language/key.ts';

vi.mock('../../../components/kit/speaker.ts', () => ({ gainOf: () => 1 }));

const LINES = ['{name} has {count} wins.', '{name} beats {other}.', 'Well done, {name}.'];
const german = {
  [keyOf(LINES[0])]: '{name} hat {count, plural, one {einen Sieg} other {# Siege}}.',
  [keyOf(LINES[1])]: '{name} schlägt {other}.',
};
const t = messages('en', { de: async () => ({ default: german }) });
const voice = (name, lang, localService = true) => ({ name, lang, localService, default: false });

function scriptOf(pool) {
  const said = new Map();
  const pocket = { get: (key) => said.get(key), set: (key, at) => (said.set(key, at), at) };
  const script = new Script(pocket, () => Date.UTC(2030, 0, 1));
  return (blanks) => script.take([{ id: 'toy', ...pool }], blanks, false);
}

afterEach(async () => {
  vi.unstubAllGlobals();
  await setLanguage('en');
});

test('a translated line has its own plurals, one with an empty blank is passed over, and one that is not translated is English', async () => {
  await setLanguage('de');
  const take = scriptOf({ lines: LINES, messages: t });
  const blanks = { name: 'Ann', other: undefined, count: 1 };
  expect([take(blanks), take(blanks), take(blanks)]).toEqual([
    { text: 'Ann hat einen Sieg.', language: 'de' },
    { text: 'Well done, Ann.', language: 'en' },
    undefined,
  ]);
});

test('a line that has been said is not said again in another language', async () => {
  const take = scriptOf({ lines: LINES, messages: t });
  const blanks = { name: 'Ann', other: 'Bo', count: 0 };
  expect(take(blanks).text).toBe('Ann has 0 wins.');
  await setLanguage('de');
  expect(take(blanks).text).toBe('Ann schlägt Bo.');
});

test('a maker’s plain line is not read as a message, and is English on a German TV', async () => {
  await setLanguage('de');
  const take = scriptOf({ lines: ["'{names}' <3 { it's {count}"] });
  expect(take({ names: ['Ann', 'Bo'], count: 1200 })).toEqual({
    text: "'Ann and Bo' <3 { it's 1200",
    language: 'en',
  });
});

test('a line is spoken by an offline voice of its language or not at all, without its bidi marks', () => {
  const spoken = [];
  const voices = [voice('Dan', 'en-GB'), voice('Anna', 'de-DE'), voice('Cloud', 'ja-JP', false)];
  vi.stubGlobal('navigator', { language: 'de-DE' });
  vi.stubGlobal(
    'SpeechSynthesisUtterance',
    class {
      constructor(public text) {}
    },
  );
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => voices,
    speak: ({ voice, text }) => spoken.push(`${voice.name}: ${text}`),
  });
  expect(speak('Hallo, \u2068نور\u2069\u200f!', 'host', 'de')).toBe(true);
  expect(speak('Hello.', 'host', 'en')).toBe(true);
  expect(speak('こんばんは。', 'host', 'ja')).toBe(false);
  expect(spoken).toEqual(['Anna: Hallo, نور!', 'Dan: Hello.']);
});

test('of two voices of a language, the one of its region is chosen', () => {
  const voices = [voice('Joana', 'pt-PT'), voice('Luciana', 'pt_BR')];
  expect(chooseVoice(voices, 'pt-BR', 'en-GB').name).toBe('Luciana');
});

test('a Japanese line is given longer than as many Latin letters', () => {
  expect([breadthOf('Hello!'), breadthOf('今晩はー'), breadthOf('\u2068Bo\u2069')]).toEqual([
    6, 10, 2,
  ]);
});

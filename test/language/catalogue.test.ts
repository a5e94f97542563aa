import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { keyOf } from '../../src/language/key.ts';
import { named, sentence } from '../../src/language/sentence.ts';

// The device's language and its catalogues last as long as their module.
let device;
let messages;
beforeEach(async () => {
  vi.resetModules();
  device = await import('../../src/language/catalogue.ts');
  ({ messages } = await import('../../components/kit/translate.ts'));
});

const moduleOf = (texts) => ({
  default: Object.fromEntries(
    Object.entries(texts).map(([id, text]) => [keyOf(...id.split('|').reverse()), text]),
  ),
});
const file = (texts) => vi.fn(async () => moduleOf(texts));

/** A file that arrives when the test says so. */
function slowFile(texts) {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = () => resolve(moduleOf(texts))));
  return Object.assign(() => arrival, { arrive });
}

test('a catalogue fetches the device’s language once, and no other', async () => {
  const files = { 'pt-BR': file({ Roll: 'Rolar' }), ja: file({}) };
  const t = messages('en', files);
  for (const language of ['pt-PT', 'en', 'pt-BR']) await device.setLanguage(language);
  expect([t('Roll'), t.language]).toEqual(['Rolar', 'pt-BR']);
  expect([files['pt-BR'].mock.calls.length, files.ja.mock.calls.length]).toEqual([1, 0]);
});

test('it speaks its first language until the device has one, and where it lacks the device’s', async () => {
  const en = file({ Würfeln: 'Roll' });
  const t = messages('de', { en });
  expect([t('Würfeln'), en.mock.calls]).toEqual(['Würfeln', []]);
  await device.setLanguage('en');
  expect(t('Würfeln')).toBe('Roll');
  await device.setLanguage('ja');
  expect([t('Würfeln'), t.language, t.list(['Ann', 'Bo'])]).toEqual([
    'Würfeln',
    'de',
    'Ann und Bo',
  ]);
});

test('a message with no translation keeps the plurals of its own language', async () => {
  const t = messages('en', { ja: file({}) });
  await device.setLanguage('ja');
  expect(t('{count, plural, one {# stone} other {# stones}}', { count: 1 })).toBe('1 stone');
});

test('two meanings of one text are two messages', async () => {
  const t = messages('en', { de: file({ Pass: 'Ausweis', 'a turn|Pass': 'Passen' }) });
  await device.setLanguage('de');
  expect([t('Pass'), t.as('a turn', 'Pass'), t.of('Pass')]).toEqual([
    'Ausweis',
    'Passen',
    'Ausweis',
  ]);
});

test('gains and money are written as the language writes them', async () => {
  const t = messages('en', { de: file({}) });
  expect([t.signed(2), t.signed(-0), t.signed(-3), t.money(1500)]).toEqual([
    '+2',
    '+0',
    '−3',
    '$1,500',
  ]);
  await device.setLanguage('de');
  expect(t.money(1500)).toBe('1.500\u00a0$');
});

test.each(['en', 'es', 'fr', 'de', 'pt-BR', 'ja', 'ar'])(
  'play money in %s has a bare $',
  async (tag) => {
    const t = messages('en', tag === 'en' ? {} : { [tag]: file({}) });
    await device.setLanguage(tag);
    expect(t.language).toBe(tag);
    expect(t.money(40).replace(/[\s\p{Bidi_Control}]/gu, '')).toMatch(/^(\$40|40\$)$/);
  },
);

test('a new language is told of once, and the same one again is not', async () => {
  const changed = vi.fn();
  device.onNewLanguage(changed);
  for (const tag of ['en', 'de', 'de']) await device.setLanguage(tag);
  expect(changed).toHaveBeenCalledOnce();
});

test('a sentence is worded by its own catalogue first, and then by any that has it', async () => {
  messages('en', { de: file({ Place: 'Legen', '{name} is blank.': '{name} ist leer.' }) });
  const t = messages('en', { de: file({ Place: 'Ort' }) });
  await device.setLanguage('de');
  expect(t.say(sentence('{name} is blank.', { name: named('Place') }))).toBe('Ort ist leer.');
});

test('nothing changes until every catalogue has the new language', async () => {
  const [slow, heard] = [slowFile({}), vi.fn()];
  const t = messages('en', { de: file({ Roll: 'Würfeln' }) });
  messages('en', { de: slow });
  device.onLanguage(heard);
  const switched = device.setLanguage('de');
  await new Promise(setImmediate);
  expect([t('Roll'), heard.mock.calls.length]).toEqual(['Roll', 0]);
  slow.arrive();
  await switched;
  expect([t('Roll'), heard.mock.calls.length]).toEqual(['Würfeln', 1]);
});

test('a switch that fails changes nothing, and can be tried again', async () => {
  const de = file({ Roll: 'Würfeln' }).mockRejectedValueOnce(new Error('No Wi-Fi'));
  const t = messages('en', { de });
  await expect(device.setLanguage('de')).rejects.toThrow('No Wi-Fi');
  expect([device.language(), t('Roll')]).toEqual(['en', 'Roll']);
  await device.setLanguage('de');
  expect(t('Roll')).toBe('Würfeln');
});

test('a switch that is overtaken does not undo the later one', async () => {
  const de = slowFile({ Roll: 'Würfeln' });
  const t = messages('en', { de, fr: file({ Roll: 'Lancer' }) });
  const first = device.setLanguage('de');
  await device.setLanguage('fr');
  de.arrive();
  await first;
  expect([device.language(), t('Roll')]).toEqual(['fr', 'Lancer']);
});

test('a game that loads during a switch is waited for, and has the new language', async () => {
  const [shell, game] = [slowFile({}), slowFile({ Roll: 'Würfeln' })];
  messages('en', { de: shell });
  const switched = device.setLanguage('de');
  const t = messages('en', { de: game });
  shell.arrive();
  await switched;
  const shown = device.messagesArrived().then(() => t('Roll'));
  game.arrive();
  expect(await shown).toBe('Würfeln');
});

test('a game whose messages cannot be fetched says so once, and holds up no later one', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => logged.mockRestore());
  await device.setLanguage('de');
  const t = messages('en', { de: () => Promise.reject(new Error('No Wi-Fi')) });
  await expect(device.messagesArrived()).rejects.toThrow('No Wi-Fi');
  await device.messagesArrived();
  expect([t('Roll'), t.language]).toEqual(['Roll', 'en']);
});

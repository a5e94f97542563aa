import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { cardTranslator, Tongue } from '../../components/shell/added/tongue.ts';
import { confinedUi } from '../../components/shell/added/words.ts';
import { readGameFile } from '../../src/added/file.ts';
import { Sandbox } from '../../src/added/sandbox.ts';
import { messagesArrived, setLanguage } from '../../src/language/catalogue.ts';
import { translatedProject } from './translated.ts';

it('a translated game is packed with its languages apart, and its sandbox speaks each', async () => {
  const project = await translatedProject();
  const { card, screens, table, catalogues } = readGameFile(
    readFileSync(project.pack(), 'utf8'),
    [],
  );
  expect(JSON.stringify([screens, table])).not.toContain('Nimm, was');

  await setLanguage('de-AT');
  expect(cardTranslator(card).of('Odd One')).toBe('Einzelgänger');
  const fetch = vi.fn(async (base) => catalogues[base] ?? {});
  const tongue = await Tongue.open(fetch);
  const sourceOf = (name) => screens.modules[name] ?? tongue.speech.modules[name];
  const sandbox = await Sandbox.open({ game: 'odd-one', sourceOf });
  const wordsIn = async (language) => {
    await setLanguage(language);
    void tongue.speech;
    await messagesArrived();
    const parts = { assets: {}, screen: () => null, picture: (markup) => markup };
    const ui = confinedUi(sandbox.part('ui', tongue.speech.language), parts);
    const points = ui.messages.of('{count, plural, one {# point} other {# points}}', { count: 2 });
    const said = ui.narrate.shown({ picks: { Ann: 1, Bo: 2 } }, (seat) => seat);
    expect(ui.howTo[0].picture).toContain(ui.howTo[0].caption);
    return [ui.messages.language, points, said];
  };
  expect(await wordsIn('de-AT')).toEqual(['de', '2 Punkte', 'Aufgedeckt: Ann und Bo.']);
  expect(await wordsIn('ar')).toEqual(['ar', 'نقطتان', 'كشف \u2068Ann\u2069 و\u2068Bo\u2069.']);
  expect(await wordsIn('ja')).toEqual(['en', '2 points', 'Ann and Bo showed.']);
  expect(fetch.mock.calls.flat()).toEqual(['de', 'ar', 'ja']);

  project.edit('src/messages/de.po', 'hast {number}', 'hast {Zahl}');
  for (const command of ['check', 'pack']) {
    expect(project.parlour(command)).toEqual({
      status: 1,
      said: expect.stringContaining('it lacks {number}'),
    });
  }
});

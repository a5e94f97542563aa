import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { poModule } from '../../../src/build/messages/po-plugin.ts';
import { checkMessages, updateMessages } from '../../../src/build/messages/project.ts';
import { describeFindings, run } from '../../../src/cli/translate.ts';
import { keyOf } from '../../../src/language/key.ts';

const DE = 'src/messages/de.po';
const HAND = `import { msg } from 'parlour-kit';
import { t } from './messages.ts';
// Translators: a button.
const roll = () => t('Roll');
const wins = (name) => t.rich('{name} wins', { name });
const CARD = msg('Ace');`;
const GERMAN = { Roll: 'Würfeln', '{name} wins': '{name} gewinnt', Ace: 'Ass' };

const poOf = (texts) =>
  Object.entries(texts)
    .map(([id, text]) => `msgid "${id}"\nmsgstr "${text}"\n`)
    .join('\n');

function projectOf(files = {}) {
  const root = mkdtempSync(join(tmpdir(), 'parlour-messages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const project = {
    ...{ root, folders: ['src'] },
    read: (file) => readFileSync(join(root, file), 'utf8'),
    write(file, content) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), content);
    },
    built: (file = DE) => JSON.parse(poModule(join(root, file)).replace(/^export default|;$/g, '')),
  };
  const door = "export const t = messages('en', { de: () => import('./messages/de.po') });";
  const all = { 'src/messages.ts': door, 'src/hand.ts': HAND, [DE]: poOf(GERMAN), ...files };
  for (const [file, content] of Object.entries(all)) if (content) project.write(file, content);
  return project;
}

const keyed = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([id, text]) => [keyOf(id), text]));

describe('the check', () => {
  test('passes a whole translation, and code whose own `t` and `msg` are something else', () => {
    const other = "import { t } from './time.ts';\nconst msg = (text) => t(text);\nmsg('Hello');";
    expect(checkMessages(projectOf({ 'src/other.ts': other }))).toEqual({ faults: [], gaps: [] });
  });

  test.each([
    ['gaps', { [DE]: poOf({ ...GERMAN, Ace: '' }) }, `${DE}: “Ace” has no translation`],
    ['gaps', { [DE]: `#, fuzzy\n${poOf(GERMAN)}` }, '“Roll” is marked as needing work'],
    ['gaps', { [DE]: poOf({ ...GERMAN, King: 'König' }) }, '“King” is unused'],
    ['gaps', { 'src/messages.ts': "messages('en', {})" }, 'does not import it'],
    [
      'gaps',
      { 'src/more/messages.ts': "messages('en', {})" },
      'src/more/messages/de.po is missing',
    ],
    ['faults', { [DE]: poOf({ ...GERMAN, '{name} wins': 'Sieg' }) }, 'it lacks {name}'],
    [
      'faults',
      { 'src/hand.ts': `${HAND}\nt(\`Roll \${1}\`);` },
      'src/hand.ts:7: write the message out',
    ],
    ['faults', { 'src/messages/german.po': poOf(GERMAN) }, 'is not named after a language'],
    ['faults', { 'src/messages/DE.po': poOf(GERMAN), [DE]: null }, 'must be named de.po'],
  ])('lists among its %s: %#', (kind, files, finding) => {
    expect(checkMessages(projectOf(files))).toEqual({
      ...{ faults: [], gaps: [] },
      [kind]: [expect.stringContaining(finding)],
    });
  });

  test('fails `parlour check` for a fault, and only warns of a gap', () => {
    const gaps = Array.from('abcdefg');
    expect(describeFindings({ faults: [], gaps })).toMatch(
      /^ok +messages\n {2}warning: a[^]*and 2 more/,
    );
    expect(describeFindings({ faults: ['x'], gaps: [] })).toBe('FAILED  messages\n  x');
  });
});

describe('an update', () => {
  test('adds a language, with the code’s notes, and a second changes nothing', () => {
    const project = projectOf();
    const { left } = updateMessages(project, ['pt-BR']);
    expect(Object.fromEntries(left)).toEqual({ de: 0, 'pt-BR': 3 });
    expect(project.read('src/messages/pt-BR.po')).toMatch(/#\. a button\.\n[^]*msgid "Roll"/);
    expect(project.read('src/messages.ts')).toContain(
      "'pt-BR': () => import('./messages/pt-BR.po')",
    );
    const all = () => [DE, 'src/messages/pt-BR.po', 'src/messages.ts'].map(project.read);
    const before = all();
    updateMessages(project);
    expect(all()).toEqual(before);
    expect(project.built()).toEqual(keyed(GERMAN));
  });

  test('keeps a translation, its note and its doubt while its message is away', () => {
    const project = projectOf({ [DE]: `# Ask Oma.\n#, fuzzy\n${poOf(GERMAN)}` });
    project.write('src/hand.ts', '');
    updateMessages(project);
    expect([project.built(), checkMessages(project)]).toEqual([{}, { faults: [], gaps: [] }]);
    project.write('src/hand.ts', HAND);
    updateMessages(project);
    expect(project.read(DE)).toMatch(
      /# Ask Oma\.\n(#[.:].*\n)*#, fuzzy\nmsgid "Roll"\nmsgstr "Würfeln"/,
    );
    expect(project.built()).toEqual(keyed({ '{name} wins': '{name} gewinnt', Ace: 'Ass' }));
  });

  test('renames a file that Poedit has named', () => {
    const project = projectOf({ 'src/messages/pt_BR.po': poOf({ Roll: 'Rolar' }) });
    updateMessages(project);
    expect(readdirSync(join(project.root, 'src/messages')).sort()).toEqual(['de.po', 'pt-BR.po']);
    expect(project.built('src/messages/pt-BR.po')).toEqual(keyed({ Roll: 'Rolar' }));
  });
});

describe('a .po file', () => {
  const header =
    'msgid ""\nmsgstr ""\n"Language: de_DE\\n"\n"Content-Type: text/plain; charset=UTF-8\\n"\n\n';
  const clean = header + poOf(GERMAN);

  test.each([
    ['with a byte-order mark and CRLF', `\ufeff${clean.replaceAll('\n', '\r\n')}`],
    ['with wrapped lines', clean.replaceAll('"{name} ', '""\n"{name} "\n"')],
    ['with a fuzzy header', `#, fuzzy\n${clean}`],
    ['with no header', poOf(GERMAN)],
    ['with no last newline', clean.trim()],
    ['as UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['as ANSI', Buffer.from(clean, 'latin1')],
  ])('that is saved %s reads the same, before an update and after', (_, content) => {
    const project = projectOf({ [DE]: content });
    expect(checkMessages(project)).toEqual({ faults: [], gaps: [] });
    expect(project.built()).toEqual(keyed(GERMAN));
    updateMessages(project);
    expect(project.built()).toEqual(keyed(GERMAN));
  });

  test.each([
    ['a quote that is not closed', clean.replace('Würfeln"', 'Würfeln'), /within string at line 8/],
    ['a bare quote', clean.replace('"Ass"', '"das "Ass" hier"'), /line 13.*unescaped quote/],
    ['a message twice', `${clean}\n${poOf({ Ace: 'As' })}`, /Duplicate.*"Ace"/],
  ])('with %s is named with its cause, and no file is written', (_, content, cause) => {
    const project = projectOf({ [DE]: content });
    expect(checkMessages(project).faults).toEqual([expect.stringMatching(cause)]);
    expect(() => updateMessages(project, ['ar'])).toThrow(`${DE} cannot be read`);
    expect([readdirSync(join(project.root, 'src/messages')), project.read(DE)]).toEqual([
      ['de.po'],
      content,
    ]);
  });

  test('is built without a translation that would throw as it is drawn', () => {
    const project = projectOf({ [DE]: poOf({ Roll: 'Würfeln', '{name} wins': '{Name} gewinnt' }) });
    expect(project.built()).toEqual(keyed({ Roll: 'Würfeln' }));
  });
});

describe('parlour messages', () => {
  const bare = () => projectOf({ 'src/messages.ts': null, [DE]: null });

  test('begins a project that has no messages.ts, under the language’s proper tag', async () => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
    onTestFinished(() => log.mockRestore());
    const project = bare();
    await run(['--add', 'PT_br'], project);
    expect(log.mock.calls.flat()).toEqual([
      expect.stringMatching(/^Made src\/messages\.ts/),
      'pt-BR: 3 to translate',
    ]);
    expect(project.read('src/messages.ts')).toContain("import('./messages/pt-BR.po')");
  });

  test.each([
    [['--add', 'german'], bare, 'such as de or pt-BR'],
    [['--add', 'en'], projectOf, 'needs no translation'],
    [['--add', 'fr', '--check'], projectOf, 'not both'],
    [[], bare, 'There are no messages yet'],
    [
      ['--add', 'fr'],
      () => projectOf({ 'src/messages.ts': 'export const mine = 1;' }),
      'opens no catalogue',
    ],
  ])('%j is refused with its cause', async (args, make, cause) => {
    await expect(run(args, make())).rejects.toThrow(cause);
  });
});

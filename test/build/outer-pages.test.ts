import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { parlour } from '../../src/build/plugin.ts';

const po = (entries: Record<string, string>): string =>
  Object.entries({ '': 'Content-Type: text/plain; charset=utf-8\n', ...entries })
    .map(([id, text]) => `msgid ${JSON.stringify(id)}\nmsgstr ${JSON.stringify(text)}\n`)
    .join('\n');

async function built(files: Record<string, string>, messages?: string) {
  const root = mkdtempSync(join(tmpdir(), 'parlour-pages-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries({ 'index.html': '<head></head>', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  const plugins = [parlour({ title: 'Pig & <Co>', description: 'One die.', messages })];
  await build({ root, configFile: false, logLevel: 'silent', plugins });
  const read = (name: string): string => readFileSync(join(root, 'dist', name), 'utf8');
  return { read, names: readdirSync(join(root, 'dist')) };
}

test('a .po file gives its language a manifest and the notices that it translates whole, offline too', async () => {
  const { read } = await built(
    {
      'words/ar.po': po({ 'One die.': 'نرد واحد.', '{app} needs JavaScript': '{app} يحتاج' }),
      'words/de.po': po({
        '{app} needs JavaScript': '{app} braucht JavaScript',
        'Switch it on for this page, then reload.': 'Schalte es ein.',
      }),
    },
    'words',
  );
  const english = JSON.parse(read('manifest.webmanifest'));
  expect(english).toMatchObject({ description: 'One die.', lang: 'en' });
  expect(JSON.parse(read('manifest.ar.webmanifest'))).toEqual({
    ...english,
    description: 'نرد واحد.',
    lang: 'ar',
    dir: 'rtl',
  });
  expect(read('index.html')).toContain('<meta name="parlour-manifests" content="ar">');
  expect(read('no-script.html')).toContain('<h1>Pig &#38; &#60;Co> braucht JavaScript</h1>');
  expect(read('no-script.html')).not.toContain('lang="ar"');
  for (const name of ['manifest.ar.webmanifest', 'no-script.html', 'old-browser.html']) {
    expect(read('worker.js')).toContain(name);
  }
});

test('an app with no translations has one manifest, and keeps a notice of its own', async () => {
  const { read, names } = await built({ 'public/old-browser.html': 'Mine' });
  expect(names.filter((name) => name.endsWith('.webmanifest'))).toEqual(['manifest.webmanifest']);
  expect(read('index.html')).not.toContain('parlour-manifests');
  expect(read('old-browser.html')).toBe('Mine');
  expect(read('404.html').match(/<section/g)).toHaveLength(1);
});

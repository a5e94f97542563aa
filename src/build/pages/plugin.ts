import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { MANIFEST_LANGUAGES, manifestFile } from '../../language/manifest.ts';
import { named } from '../../language/sentence.ts';
import { directionOf } from '../../language/tags.ts';
import { FROM_DISK_PAGE, noticesOf } from './notices.ts';
import { readTranslations, versionsOf, type Translations } from './translations.ts';

interface Manifest {
  name: string;
  description?: string;
}

/** Browsers load no module from a `file:` address, so without this the page would stay blank. */
const FROM_DISK = `if (location.protocol === 'file:') location.replace('${FROM_DISK_PAGE}');`;

/** Writes what stands outside the app, in each language of `messages`: its notices and its manifests. */
export function outerPages(manifest: Manifest, messages?: string): Plugin {
  let files: [name: string, source: string][] = [];
  let languages: string[] = [];
  return {
    name: 'parlour:outer-pages',
    configResolved({ root, publicDir }) {
      const folder = messages && resolve(root, messages);
      const translations: Translations =
        folder && existsSync(folder) ? readTranslations(folder) : new Map();
      const [, ...versions] = versionsOf([named(manifest.description ?? '')], translations);
      languages = versions.map(({ language }) => language);
      const manifests = versions.map(
        ({ language: lang, texts: [description] }): [string, string] => [
          manifestFile(lang),
          JSON.stringify({ ...manifest, description, lang, dir: directionOf(lang) }),
        ],
      );
      const isOwn = (name: string): boolean =>
        publicDir !== '' && existsSync(join(publicDir, name));
      files = [...Object.entries(noticesOf(manifest.name, translations)), ...manifests].filter(
        ([name]) => !isOwn(name),
      );
    },
    configureServer({ middlewares }) {
      for (const [name, source] of files.filter(([name]) => name.endsWith('.html'))) {
        middlewares.use(`/${name}`, (_, response) =>
          response.setHeader('Content-Type', 'text/html').end(source),
        );
      }
    },
    transformIndexHtml(_page, { bundle }) {
      if (!bundle) return [];
      const attrs = { name: MANIFEST_LANGUAGES, content: languages.join(' ') };
      return [
        { tag: 'script', children: FROM_DISK, injectTo: 'head' },
        ...(languages.length > 0 ? [{ tag: 'meta', attrs, injectTo: 'head' } as const] : []),
      ];
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}

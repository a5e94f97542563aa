import { readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin, type Rolldown } from 'vite';
import { ENTRIES } from '../../added/loader.ts';
import { BROWSERS } from '../browsers.ts';
import { poFiles } from '../messages/po-plugin.ts';
import { guardLoops } from './guard-loops.ts';

/** This file runs as source in a checkout, and compiled in a package. */
const IS_SOURCE = import.meta.url.endsWith('.ts');
const CODE_ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const TYPES: Record<string, string> = {
  ...{ '.png': 'image/png', '.jpg': 'image/jpeg', '.jpeg': 'image/jpeg', '.gif': 'image/gif' },
  ...{ '.webp': 'image/webp', '.avif': 'image/avif', '.svg': 'image/svg+xml' },
  ...{ '.mp3': 'audio/mpeg', '.m4a': 'audio/mp4', '.ogg': 'audio/ogg', '.wav': 'audio/wav' },
  ...{ '.mp4': 'video/mp4', '.webm': 'video/webm', '.woff2': 'font/woff2' },
};

interface Module {
  code: string;
  /** The modules that it needs at once, and those that it may load later. */
  needs: string[];
  mayLoad: string[];
  assets: string[];
  /** The source file whose import loads it, and all the source files that are in it. */
  source: string | null;
  holds: string[];
}

export interface Bundle {
  modules: Map<string, Module>;
  /** As `data:` addresses. */
  assets: Map<string, string>;
}

const own = (path: string): string => join(CODE_ROOT, path + (IS_SOURCE ? '.ts' : '.js'));

/** Builds a project's list of games, and the kit's two ends of a game file, as modules apart. */
export async function bundle(root: string, games: string): Promise<Bundle> {
  const input = {
    [ENTRIES.shelf]: games,
    [ENTRIES.sandboxGlobals]: own('src/added/guest/globals'),
    [ENTRIES.sandbox]: own('src/added/guest/serve'),
    [ENTRIES.frameGlobals]: own('components/frame/globals'),
    [ENTRIES.frame]: own('components/frame/serve'),
  };
  const { output } = (await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    plugins: [thisKit(), poFiles()],
    resolve: { dedupe: ['lit', 'valibot'], conditions: ['module', 'browser', 'production'] },
    define: { 'import.meta.url': '"about:blank"' },
    experimental: { renderBuiltUrl: (name) => ({ runtime: `__asset(${JSON.stringify(name)})` }) },
    build: {
      write: false,
      target: BROWSERS,
      assetsInlineLimit: 0,
      modulePreload: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input,
        preserveEntrySignatures: 'strict',
        output: {
          format: 'cjs',
          strict: true,
          dynamicImportInCjs: false,
          entryFileNames: '[name]',
          chunkFileNames: '[hash].js',
          // A picture's name could be the answer to its question.
          assetFileNames: '[hash][extname]',
        },
      },
    },
  })) as Rolldown.RolldownOutput;

  const made: Bundle = { modules: new Map(), assets: new Map() };
  for (const file of output) {
    const name = file.fileName;
    if (file.type === 'asset') {
      // A worker's script. A game file can start none, and a searcher's has the rules in it.
      if (extname(name) === '.js') continue;
      const type = TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
      made.assets.set(name, `data:${type};base64,${Buffer.from(file.source).toString('base64')}`);
      continue;
    }
    const { importedAssets = [], importedCss = [] } = file.viteMetadata ?? {};
    const first = name === ENTRIES.frameGlobals || name === ENTRIES.sandboxGlobals;
    made.modules.set(name, {
      code: first ? file.code : guardLoops(file.code),
      source: file.facadeModuleId,
      holds: file.moduleIds,
      needs: file.imports,
      mayLoad: file.dynamicImports,
      assets: [...importedAssets, ...importedCss],
    });
  }
  return made;
}

/** The game and the two ends must share one kit, so its name always means the one that is packing. */
function thisKit(): Plugin {
  const manifest = readFileSync(join(CODE_ROOT, IS_SOURCE ? '.' : '..', 'package.json'), 'utf8');
  const { exports } = JSON.parse(manifest) as { exports: Record<string, string> };
  return {
    name: 'parlour:this-kit',
    enforce: 'pre',
    resolveId(name) {
      const built = /^parlour-kit(\/|$)/.test(name) && exports[name.replace('parlour-kit', '.')];
      return built ? own(built.replace(/^\.\/lib\/|\.js$/g, '')) : null;
    },
  };
}

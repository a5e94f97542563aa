import { fileURLToPath } from 'node:url';
import { normalizePath, type HtmlTagDescriptor, type Plugin, type PluginOption } from 'vite';
import { VitePWA, type ManifestOptions } from 'vite-plugin-pwa';
import { BROWSERS } from './browsers.ts';
import { STAGES } from './chunks.ts';
import { COMPRESSED_COPIES, compressedCopies } from './compression.ts';
import { firstLoad } from './first-load.ts';
import { framePage } from './frame-page.ts';

import { poFiles, shelvedMessages } from './messages/po-plugin.ts';
import { NOT_FOUND_PAGE } from './pages/not-found.ts';
import { outerPages } from './pages/plugin.ts';

export interface AppOptions {
  /** The name under the icon. */
  title: string;
  description?: string;
  /** A folder of `.po` files that translate the description, and the pages that are shown where the app cannot run. */
  messages?: string;
}

const NIGHT = '#190d1f';
const LARGEST_FILE = 8_000_000;
/** This file runs as source in a checkout, and compiled in a package. */
const EXTENSION = import.meta.url.endsWith('.ts') ? '.ts' : '.js';
const ENGINE = normalizePath(fileURLToPath(new URL('../engine/', import.meta.url)));
const ADAPTER = fileURLToPath(new URL(`./bare-adapter${EXTENSION}`, import.meta.url));

/**
 * Builds an app of the kit: for old TVs and phones, for any sub-path, installable, and whole
 * offline. It expects the three icons that `parlour new` puts in `public/`.
 */
export function parlour({ title, description, messages }: AppOptions): PluginOption {
  const manifest = manifestOf(title, description);
  return [
    settings(),
    poFiles(),
    shelvedMessages(),
    firstLoad(),
    outerPages(manifest, messages),
    framePage(),

    compressedCopies(),
    VitePWA({
      strategies: 'injectManifest',
      injectRegister: false,
      srcDir: fileURLToPath(new URL('../pwa', import.meta.url)),
      filename: `worker${EXTENSION}`,
      includeManifestIcons: false,
      integration: { configureCustomSWViteBuild: (config) => void (config.logLevel = 'warn') },
      injectManifest: {
        // Firefox has no module workers of this kind.
        rollupFormat: 'iife',
        globPatterns: ['**/*'],
        // Some hosts answer 404 for that page by its own name too, which would fail the install.
        globIgnores: [COMPRESSED_COPIES, NOT_FOUND_PAGE],
        maximumFileSizeToCacheInBytes: LARGEST_FILE,
      },
      manifest,
    }),
  ];
}

function manifestOf(
  title: string,
  description?: string,
): Partial<ManifestOptions> & { name: string } {
  return {
    name: title,
    short_name: title,
    description,
    start_url: './',
    scope: './',
    display: 'standalone',
    theme_color: NIGHT,
    background_color: NIGHT,
    categories: ['games'],
    icons: [
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}

function settings(): Plugin {
  const link = (rel: string, href: string): HtmlTagDescriptor => ({
    tag: 'link',
    attrs: { rel, href },
    injectTo: 'head',
  });
  return {
    name: 'parlour',
    config: (own, { command }) => ({
      base: own.base ?? './',
      build: {
        target: own.build?.target ?? BROWSERS,
        rolldownOptions: {
          output: { codeSplitting: STAGES },
          // Or a phone would be sent all of the engine's index, and its libraries, for a game's `about`.
          treeshake: { moduleSideEffects: (id) => (id.startsWith(ENGINE) ? false : undefined) },
        },
      },
      optimizeDeps: {
        // It finds its WebAssembly beside itself, so it must stay where it is.
        exclude: ['@jitl/quickjs-wasmfile-release-sync'],
        // An installed kit is bundled ahead, apart from the app's plugins.
        rolldownOptions: { plugins: [poFiles()] },
      },
      resolve: {
        // A project that links to a checkout of the kit would otherwise load two of each.
        dedupe: ['lit', 'valibot'],
        alias: { 'webrtc-adapter': ADAPTER },
      },
      // A table and its phones compare builds, and so do a page and its service worker.
      define:
        command === 'build'
          ? { 'import.meta.env.PARLOUR_BUILD': JSON.stringify(Date.now().toString(36)) }
          : {},
    }),
    // The icon is blank until `startParlour` sets it. With none, browsers ask for one of their own.
    transformIndexHtml: () => [link('icon', 'data:,'), link('apple-touch-icon', 'icon-192.png')],
  };
}

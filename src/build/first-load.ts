import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { IndexHtmlTransformContext, Plugin } from 'vite';

/** A file this small costs more to ask for than to send with the page. */
const INLINE_BYTES = 4000;
const STYLESHEET = /<link rel="stylesheet"[^>]* href="([^"]*\/)([^"/]+)">/g;
const LATIN_FACE = /url\(([^)]*-latin-wght-[^)]*)\)/;

/** Leaves a joining phone three things to ask for: the page, and then its script and font together. */
export function firstLoad(): Plugin {
  let publicDir = '';
  return {
    name: 'parlour:first-load',
    apply: 'build',
    configResolved: (config) => void ({ publicDir } = config),
    transformIndexHtml: {
      order: 'post',
      handler: (page, { bundle }) => withIcon(withStyles(page, bundle), publicDir),
    },
  };
}

function withStyles(page: string, bundle: IndexHtmlTransformContext['bundle'] = {}): string {
  return page.replace(STYLESHEET, (link, folder: string, name: string) => {
    const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith(`/${name}`));
    const rules = sheet?.type === 'asset' ? String(sheet.source) : '';
    if (!rules || rules.length > INLINE_BYTES || rules.includes('../')) return link;
    const moved = rules.trim().replaceAll('url(./', `url(${folder}`);
    const face = LATIN_FACE.exec(moved)?.[1];
    const early = face ? `<link rel="preload" as="font" crossorigin href="${face}">` : '';
    return `${early}<style>${moved}</style>`;
  });
}

function withIcon(page: string, publicDir: string): string {
  const file = join(publicDir, 'icon.svg');
  const icon = existsSync(file) ? readFileSync(file) : null;
  if (!icon || icon.length > INLINE_BYTES) return page;
  const inline = `data:image/svg+xml;base64,${icon.toString('base64')}`;
  return page.replace('rel="icon" href="icon.svg"', `rel="icon" href="${inline}"`);
}

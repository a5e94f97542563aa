import type { IndexHtmlTransformContext, Plugin } from 'vite';

/** A file this small costs more to ask for than to send with the page. */
const INLINE_BYTES = 4000;
const STYLESHEET = /<link rel="stylesheet"[^>]* href="([^"]*\/)([^"/]+)">/g;
const LATIN_FACE = /url\(([^)]*-latin-wght-[^)]*)\)/;

/** Leaves a joining phone three things to ask for: the page, and then its script and font together. */
export function firstLoad(): Plugin {
  return {
    name: 'parlour:first-load',
    apply: 'build',
    transformIndexHtml: { order: 'post', handler: (page, { bundle }) => withStyles(page, bundle) },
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

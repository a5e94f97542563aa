import type { Plugin } from 'vite';

/** A stylesheet this small costs more to ask for than to send with the page. */
const INLINE_BYTES = 4000;
const STYLESHEET = /<link rel="stylesheet"[^>]* href="([^"]*\/)([^"/]+)">/g;
const LATIN_FACE = /url\(([^)]*-latin-wght-[^)]*)\)/;

/**
 * Shortens a phone's first load. The font rules go into the page, and the face is fetched beside
 * the script, so that the name page is laid out once and not again when the face arrives.
 */
export function firstLoad(): Plugin {
  return {
    name: 'parlour:first-load',
    transformIndexHtml: {
      order: 'post',
      handler: (page, { bundle = {} }) =>
        page.replace(STYLESHEET, (link, folder: string, name: string) => {
          const sheet = Object.values(bundle).find(({ fileName }) => fileName.endsWith(`/${name}`));
          const rules = sheet?.type === 'asset' ? String(sheet.source) : '';
          if (!rules || rules.length > INLINE_BYTES) return link;
          const moved = rules.trim().replace(/url\(\.\//g, `url(${folder}`);
          const face = LATIN_FACE.exec(moved)?.[1];
          const early = face ? `<link rel="preload" as="font" crossorigin href="${face}">` : '';
          return `${early}<style>${moved}</style>`;
        }),
    },
  };
}

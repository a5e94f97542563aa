/** The name of the `<meta>` in which a built page lists the languages that have a manifest of their own. */
export const MANIFEST_LANGUAGES = 'parlour-manifests';

/** With no language, the one that the page is built with. */
export function manifestFile(language?: string): string {
  return language ? `manifest.${language}.webmanifest` : 'manifest.webmanifest';
}

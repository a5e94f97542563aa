import { language, onLanguage } from '../language/catalogue.ts';
import { MANIFEST_LANGUAGES, manifestFile } from '../language/manifest.ts';
import { bestOf } from '../language/tags.ts';

/** Keeps the page's link to the manifest in the device's language, where the build has one. */
export function followWithManifest(): void {
  const link = document.querySelector<HTMLLinkElement>('link[rel="manifest"]');
  const listed = document.querySelector<HTMLMetaElement>(`meta[name="${MANIFEST_LANGUAGES}"]`);
  if (!link || !listed) return;
  onLanguage(() => {
    const { href } = new URL(
      manifestFile(bestOf(listed.content.split(' '), [language()])),
      link.href,
    );
    if (href !== link.href) link.href = href;
  });
}

import { directionOf } from '../../language/tags.ts';
import type { Version } from './translations.ts';

const STYLE = `body { max-width: 34em; margin: 0 auto; padding: 6% 1em; background: #190d1f; color: #fff4e0; font: 18px/1.4 sans-serif }
h1 { color: #ffc145; font-size: 1.6em }
@media (min-width: 900px) { body { font-size: 28px } }`;

/** Chooses as the app does, and is written for browsers that cannot run that. */
const CHOOSE = `(function () {
var versions = document.querySelectorAll('section'), wanted = [], best;
try { wanted.push(localStorage.getItem('parlour.language') || ''); } catch (barred) {}
wanted = wanted.concat(navigator.languages || navigator.language || [], 'en');
function find(tag, form) {
  for (var at = 0; at < versions.length; at++) if (form(versions[at].lang) === form(tag)) return versions[at];
}
function whole(tag) { return tag.toLowerCase(); }
function base(tag) { return whole(tag).split('-')[0]; }
for (var nth = 0; !best; nth++) best = find(wanted[nth], whole) || find(wanted[nth], base);
for (var at = 0; at < versions.length; at++) versions[at].hidden = versions[at] !== best;
document.documentElement.lang = best.lang;
document.title = best.firstChild.textContent;
})();`;

function escaped(text: string): string {
  return text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function section({ language, texts: [heading = '', ...rest] }: Version): string {
  const paragraphs = rest.map((text) => `<p>${escaped(text)}</p>`).join('');
  return `<section lang="${language}" dir="${directionOf(language)}"><h1>${escaped(heading)}</h1>${paragraphs}</section>`;
}

/** A page of a heading and paragraphs. It shows the device's language, or where scripts are off, all of them. */
export function notice(versions: Version[], script = ''): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(versions[0]?.texts[0] ?? '')}</title>
<style>${STYLE}</style>
<main>
${versions.map(section).join('\n')}
</main>
<script>${CHOOSE}${script}</script>
</html>
`;
}

import { language } from '../../src/language/catalogue.ts';
import { STRETCHED } from '../../src/language/tags.ts';
import { everythingIn } from '../kit/deep.ts';
import { brief, parentOf, textsIn } from './inspect.ts';

/** Finds what a translation would break, and text that is not translated at all. */

const LABELS = ['aria-label', 'aria-description', 'aria-valuetext', 'alt', 'title', 'placeholder'];
/** A value in Arabic, which may quote a symbol such as Fe. */
const IN_ARABIC = /\u2068[^\u2069]*\p{sc=Arabic}[^\u2069]*\u2069/gu;
/** A room's code, and the address to type it at. */
const NOT_WORDS = /\b[A-Z\d]{4,6}\b|\S+[.:]\w\S*/g;

export function languageFindings(screen: Element, names: readonly string[]): string[] {
  const longestFirst = [...names].sort((a, b) => b.length - a.length);
  const unnamed = (text: string): string =>
    longestFirst.reduce((rest, name) => rest.replaceAll(name, ''), text);
  return [...clipped(screen, unnamed), ...untranslated(screen, unnamed)];
}

function ownTexts(element: Element): Text[] {
  const nodes = [...(element.shadowRoot?.childNodes ?? []), ...element.childNodes];
  return nodes.filter((node): node is Text => node instanceof Text && node.data.trim() !== '');
}

function above(element: Element | null): Element[] {
  return element ? [element, ...above(parentOf(element))] : [];
}

/** Words that are cut off, or that spill out of the button or plate that they are on. A name may be cut short. */
function clipped(screen: Element, unnamed: (text: string) => string): string[] {
  return textsIn(screen).flatMap(({ element, text }) => {
    const words = ownTexts(element).filter(({ data }) => /\p{L}/u.test(unnamed(data)));
    if (element.closest('[translate=no]')) return [];
    const cutter = words.map((node) => cutterOf(node, above(element))).find(Boolean);
    return cutter
      ? [`"${text}" does not fit <${[cutter.localName, ...cutter.classList].join('.')}>`]
      : [];
  });
}

function cutterOf(node: Text, ancestors: Element[]): Element | undefined {
  const range = new Range();
  range.selectNode(node);
  const text = range.getBoundingClientRect();
  // A line's box is taller than its letters.
  const slack = (range.getClientRects()[0]?.height ?? 0) * 0.35;
  let inFlow = true;
  for (const ancestor of ancestors) {
    const style = getComputedStyle(ancestor);
    if (/auto|scroll/.test(style.overflow)) return undefined;
    const painted = inFlow && style.backgroundColor !== 'rgba(0, 0, 0, 0)';
    const holds = /hidden|clip/.test(style.overflow) || painted;
    if (
      (holds && !/^(inline|contents)$/.test(style.display)) ||
      (ancestor.localName === 'svg' && holds)
    ) {
      const box = ancestor.getBoundingClientRect();
      const wide = text.left < box.left - 2 || text.right > box.right + 2;
      if (wide || text.top < box.top - slack || text.bottom > box.bottom + slack) return ancestor;
    }
    if (style.position === 'fixed') return undefined;
    if (style.position === 'absolute') inFlow = false;
  }
  return undefined;
}

/** It can be told only in the pseudo-language, which has no plain vowel, and in another script. */
function untranslated(screen: Element, unnamed: (text: string) => string): string[] {
  const isLatin = new Intl.Locale(language()).maximize().script === 'Latn';
  if (isLatin && language() !== STRETCHED) return [];
  const english = isLatin ? /\p{L}[aeiouy]|[aeiouy]\p{L}/iu : /[a-z]{3}/i;
  return everythingIn(screen).flatMap((element) => {
    if (element.localName === 'style') return [];
    const texts = ownTexts(element).map(({ data }) => data);
    const found = [...texts, ...LABELS.map((name) => element.getAttribute(name) ?? '')].filter(
      (text) =>
        english.test(
          unnamed(text.replace(IN_ARABIC, '')).replace(NOT_WORDS, '').replaceAll('Parlour', ''),
        ),
    );
    const excused = found.length > 0 && above(element).some((one) => one.matches('[translate=no]'));
    return excused ? [] : found.map((text) => `"${brief(text)}" is not translated`);
  });
}

import { nothing, type ElementPart } from 'lit';
import { Directive, directive, type DirectiveResult } from 'lit/directive.js';
import { everythingIn } from './deep.ts';

type Lettered = HTMLElement | SVGElement;

const SMALLEST = 0.5;
const STEP = 0.92;

const fitted = new WeakMap<Element, { text: string | null; width?: number }>();
const waiting = new Set<Lettered>();
/** How wide each was left. Another width means that its place has changed, as when a phone is turned. */
const widths = new WeakMap<Element, number>();
let watcher: ResizeObserver | undefined;

class Fit extends Directive {
  render(_width?: number): unknown {
    return nothing;
  }

  override update({ element }: ElementPart, [width]: [number?]): unknown {
    // Its own text is drawn after this.
    queueMicrotask(() => {
      const text = element.textContent;
      if (fitted.get(element)?.text !== text) later(element);
      fitted.set(element, { text, width });
    });
    return nothing;
  }
}

/**
 * Shrinks an element's letters, to half at most, until they fit: for a place whose size is fixed,
 * where another language has more to say. An HTML element needs a limit of its own, such as
 * `max-width`, and SVG text is given its width: `<text ${fit(300)}>`.
 */
export const fit: (width?: number) => DirectiveResult = directive(Fit);

function later(element: Element): void {
  if (waiting.size === 0) requestAnimationFrame(shrinkAll);
  waiting.add(element as Lettered);
}

function overflows(element: Lettered): boolean {
  if (element instanceof SVGTextContentElement) {
    return element.getComputedTextLength() > (fitted.get(element)?.width ?? Infinity);
  }
  // It is only for a screen reader.
  if (element.clientWidth <= 1) return false;
  // Tall letters reach a little out of a tight line.
  const slack = parseFloat(getComputedStyle(element).fontSize) * 0.35;
  return (
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight + slack
  );
}

/** All are measured, and then all are set, so that the page is laid out once for each step. */
function shrinkAll(): void {
  const elements = [...waiting];
  waiting.clear();
  for (const { style } of elements) {
    style.removeProperty('font-size');
    // Widths are measured in whole pixels, and part of one too many would still earn an ellipsis.
    style.textOverflow = 'clip';
  }
  let large = elements.filter(overflows).map((element) => ({
    element,
    size: parseFloat(getComputedStyle(element).fontSize),
  }));
  for (let scale = STEP; scale >= SMALLEST && large.length > 0; scale *= STEP) {
    for (const { element, size } of large) element.style.fontSize = `${size * scale}px`;
    large = large.filter(({ element }) => overflows(element));
  }
  for (const { element } of large) element.style.removeProperty('text-overflow');
  for (const element of elements) if (element instanceof HTMLElement) watch(element);
}

function watch(element: HTMLElement): void {
  watcher ??= new ResizeObserver((entries) => {
    for (const { target } of entries) {
      if (!target.isConnected) watcher?.unobserve(target);
      else if (target.clientWidth !== widths.get(target)) later(target);
    }
  });
  widths.set(element, element.clientWidth);
  watcher.observe(element);
}

function refit(): void {
  for (const element of everythingIn(document.body)) if (fitted.has(element)) later(element);
}

// A game's screens are also imported where there is no page, to be checked.
globalThis.addEventListener?.('resize', refit);
globalThis.document?.fonts?.addEventListener('loadingdone', refit);

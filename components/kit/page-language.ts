import { ReactiveElement } from 'lit';
import { language, onLanguage } from '../../src/language/catalogue.ts';
import { directionOf } from '../../src/language/tags.ts';
import { everythingIn } from './deep.ts';

/** Keeps the page's `lang` and `dir` to the device's language, and redraws all of it when that changes. */
export function followLanguage(): void {
  onLanguage(redraw);
  redraw();
}

function redraw(): void {
  const page = document.documentElement;
  page.lang = language();
  page.dir = directionOf(language());
  for (const element of everythingIn(page)) {
    if (element instanceof ReactiveElement) element.requestUpdate();
  }
}

import { ReactiveElement } from 'lit';
import { onLanguage } from '../../src/language/catalogue.ts';
import { directionOf } from '../../src/language/tags.ts';
import { everythingIn } from './deep.ts';
import { t } from './messages.ts';
import type { Translator } from './translate.ts';

/** Keeps the page's `lang` and `dir` to the language that the kit speaks, and redraws all of it when that changes. */
export function followLanguage(): void {
  onLanguage(redraw);
  redraw();
}

/** The `lang` and `dir` of a game's words, which may not be the device's. Plain strings are taken for English. */
export function tongueOf(game?: { messages?: Translator }): { lang: string; dir: 'ltr' | 'rtl' } {
  const lang = game?.messages?.language ?? 'en';
  return { lang, dir: directionOf(lang) };
}

function redraw(): void {
  const page = document.documentElement;
  page.lang = t.language;
  page.dir = directionOf(t.language);
  for (const element of everythingIn(page)) {
    if (element instanceof ReactiveElement) element.requestUpdate();
  }
}

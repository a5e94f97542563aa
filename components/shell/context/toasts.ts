import { createContext } from '@lit/context';
import { language } from '../../../src/language/catalogue.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { Listeners } from '../../../src/room/protocol/viewpoint.ts';

const TOAST_MS = 6000;

export interface Toast {
  text: string;
  offer?: { label: string; take(): void };
}

/** The one passing message on this screen. A new one takes its place. */
export class Toasts {
  #current: Toast | null = null;
  #language = '';
  readonly #listeners = new Listeners();
  #timer?: number;

  /** It was worded when it was shown, so a change of language puts it away. */
  get current(): Toast | null {
    return this.#language === language() ? this.#current : null;
  }

  show(toast: Toast): void {
    this.#change(toast);
    this.#timer = window.setTimeout(() => this.clear(), toast.offer ? 3 * TOAST_MS : TOAST_MS);
  }

  clear(): void {
    this.#change(null);
  }

  subscribe(changed: () => void): Cancel {
    return this.#listeners.add(changed);
  }

  #change(toast: Toast | null): void {
    clearTimeout(this.#timer);
    this.#current = toast;
    this.#language = language();
    this.#listeners.call();
  }
}

export const toastsContext = createContext<Toasts>(Symbol('toasts'));

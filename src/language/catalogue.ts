import { keyOf } from './key.ts';
import { bestOf, MIRRORED, STRETCHED } from './tags.ts';

type Translations = Record<string, string>;

/** For each language, a function that imports its `.po` file. */
export type Files = Record<string, () => Promise<{ default: Translations }>>;

let current = 'en';
let wanted = current;
const catalogues = new Set<Catalogue>();
const arriving = new Set<Promise<void>>();
const listeners = new Set<() => void>();

/** The messages of one game, or of one part of the shell. It fetches the device's language, and no other. */
export class Catalogue {
  readonly #files: Files;
  readonly #fetched = new Map<string, Translations>();

  constructor(
    readonly first: string,
    files: Files,
  ) {
    this.#files = files;
    catalogues.add(this);
    if (this.#fileFor(current) ?? this.#fileFor(wanted)) this.#arrive();
  }

  get languages(): string[] {
    return [this.first, ...Object.keys(this.#files)];
  }

  /** The language that it speaks now: the device's if it has that, and otherwise its first. */
  get language(): string {
    if (current === STRETCHED || current === MIRRORED) return current;
    const file = this.#fileFor(current);
    return file && this.#fetched.has(file) ? file : this.first;
  }

  translation(text: string, context?: string): string | undefined {
    return this.#fetched.get(this.language)?.[keyOf(text, context)];
  }

  /** A message that has yet to be translated needs the plurals of the language that it is in. */
  languageOf(text: string, context?: string): string {
    const { language } = this;
    const lacking = this.#fetched.has(language) && this.translation(text, context) === undefined;
    return lacking ? this.first : language;
  }

  /** A sentence may come from code that another catalogue speaks for. This one is asked first. */
  homeOf(text: string): Catalogue {
    return [this, ...catalogues].find((one) => one.translation(text) !== undefined) ?? this;
  }

  async fetch(language: string): Promise<void> {
    const file = this.#fileFor(language);
    const load = file && !this.#fetched.has(file) && this.#files[file];
    if (load) this.#fetched.set(file, (await load()).default);
  }

  #fileFor(language: string): string | undefined {
    const best = bestOf(this.languages, [language]);
    return best === this.first ? undefined : best;
  }

  #arrive(): void {
    const arrival = Promise.all([...new Set([current, wanted])].map((tag) => this.fetch(tag)))
      .then(tell)
      .finally(() => arriving.delete(arrival));
    arriving.add(arrival);
    arrival.catch(console.error);
  }
}

function tell(): void {
  for (const listener of listeners) listener();
}

/** The language of this device. */
export function language(): string {
  return current;
}

/** Changes it, once all that is in use has been fetched in the new one. If that fails, nothing changes. */
export async function setLanguage(next: string): Promise<void> {
  wanted = next;
  try {
    await Promise.all([...catalogues].map((catalogue) => catalogue.fetch(next)));
    if (wanted === next) current = next;
  } finally {
    if (wanted === next) wanted = current;
  }
  tell();
}

/** Waits for the messages of the code that has been imported so far, so that it never shows in another language. */
export async function messagesArrived(): Promise<void> {
  await Promise.all(arriving);
}

/** Calls back whenever any message may read differently, until it is cancelled. */
export function onLanguage(changed: () => void): () => void {
  listeners.add(changed);
  return () => void listeners.delete(changed);
}

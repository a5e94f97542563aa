import { keyOf } from './key.ts';
import { spokenFrom } from './tags.ts';

type Translations = Record<string, string>;

/** For each language, a function that imports its `.po` file. */
export type Files = Record<string, () => Promise<{ default: Translations }>>;

/** Until one is set, as in a game's rules or a command, every catalogue speaks its first and fetches nothing. */
let current: string | undefined;
let wanted = current;
const catalogues = new Set<Catalogue>();
const arriving = new Set<Promise<void>>();
const listeners = new Set<() => void>();

/** The messages of one game, or of one part of the shell. It fetches the device's language, and no other. */
export class Catalogue {
  readonly languages: readonly string[];
  readonly #files: Files;
  readonly #fetched = new Map<string, Translations>();
  /** By the device's language. It is asked for every message that is drawn. */
  readonly #spoken = new Map<string | undefined, string>();

  constructor(
    readonly first: string,
    files: Files,
  ) {
    this.languages = [first, ...Object.keys(files)];
    this.#files = files;
    catalogues.add(this);
    for (const device of new Set([current, wanted])) {
      if (this.#lacks(device)) expectMessages(this.fetch(device));
    }
  }

  /** The language that it speaks now: the device's if it has that, and otherwise its first. */
  get language(): string {
    return this.#lacks(current) ? this.first : this.#spokenOn(current);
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

  async fetch(device: string | undefined): Promise<void> {
    const spoken = this.#spokenOn(device);
    const load = this.#lacks(device) && this.#files[spoken];
    if (load) this.#fetched.set(spoken, (await load()).default);
  }

  #spokenOn(device: string | undefined): string {
    const spoken = this.#spoken.get(device) ?? spokenFrom(this.languages, device ?? this.first);
    this.#spoken.set(device, spoken);
    return spoken;
  }

  #lacks(device: string | undefined): boolean {
    const spoken = this.#spokenOn(device);
    return spoken in this.#files && !this.#fetched.has(spoken);
  }
}

/** Some messages are on their way. `messagesArrived` waits for them, and `onLanguage` tells of them. */
export function expectMessages(fetching: Promise<void>): void {
  const arrival = fetching.then(tell).finally(() => arriving.delete(arrival));
  arriving.add(arrival);
  arrival.catch(console.error);
}

function tell(): void {
  for (const listener of listeners) listener();
}

/** The language of this device. */
export function language(): string {
  return current ?? 'en';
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

/** Calls back when the device has changed to another language, until it is cancelled. */
export function onNewLanguage(changed: () => void): () => void {
  let last = language();
  return onLanguage(() => {
    if (last === language()) return;
    last = language();
    changed();
  });
}

/** Calls back whenever any message may read differently, until it is cancelled. */
export function onLanguage(changed: () => void): () => void {
  listeners.add(changed);
  return () => void listeners.delete(changed);
}

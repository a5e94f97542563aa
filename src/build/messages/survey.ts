import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { faultsOfOriginal } from './compare.ts';
import { extract } from './extract.ts';

export interface Project {
  root: string;
  /** The folders of its sources. */
  folders: string[];
  /** The folders whose catalogues hold a file's `msg` marks, where that is not just the nearest. */
  homesOf?(file: string): string[] | undefined;
}

export interface Message {
  text: string;
  meaning?: string;
  notes: Set<string>;
  files: Set<string>;
}

/** A folder with a `messages.ts`, and all that the code says through it. */
export interface Surveyed {
  folder: string;
  /** The file that calls `messages`. */
  door: string;
  first: string;
  messages: Map<string, Message>;
}

const DOORS = ['messages.ts', 'messages.js'];
/** The call that opens a catalogue: its first language, and its files. */
export const OPENING = /\bmessages\(\s*['"]([\w-]+)['"],\s*\{[^}]*\},?\s*\)/;

export const idOf = (text: string, meaning = ''): string => `${meaning}\u0004${text}`;

/** Reads a project's code for its messages. Paths are from its root, with forward slashes. */
export function survey({ root, folders, homesOf }: Project): {
  catalogues: Surveyed[];
  faults: string[];
} {
  const within = (path: string): string => relative(root, path).split(sep).join('/');
  const files = folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        within(join(root, folder, name)),
      ),
    )
    .filter((file) => /\.[jt]s$/.test(file) && !file.includes('node_modules/'))
    .sort();
  const codeOf = (file: string): string => readFileSync(join(root, file), 'utf8');

  const catalogues = new Map<string, Surveyed>();
  for (const door of files.filter((file) => DOORS.some((name) => file.endsWith(`/${name}`)))) {
    const [folder, first] = [dirname(door), OPENING.exec(codeOf(door))?.[1]];
    if (first) catalogues.set(folder, { folder, door, first, messages: new Map() });
  }
  const nearest = (path: string): string[] =>
    path === '.' ? [] : catalogues.has(dirname(path)) ? [dirname(path)] : nearest(dirname(path));

  const faults: string[] = [];
  for (const file of files) {
    const { written, door, computed } = extract(file, codeOf(file));
    for (const line of computed) {
      faults.push(`${file}:${line}: write the message out, or mark it with msg and call t.of`);
    }
    const imported = door && dirname(within(resolve(root, dirname(file), door)));
    for (const { text, meaning, note, within: place, line, marked } of written) {
      const homes = marked ? (homesOf?.(file) ?? nearest(file)) : [imported ?? ''];
      const found = homes.flatMap((home) => catalogues.get(home) ?? []);
      if (found.length === 0) faults.push(`${file}:${line}: there is no messages.ts for “${text}”`);
      for (const { messages, first } of found) {
        const known = messages.get(idOf(text, meaning));
        const message = known ?? { text, meaning, notes: new Set(), files: new Set() };
        messages.set(idOf(text, meaning), message);
        message.files.add(file);
        if (note) message.notes.add(note.trim());
        if (known) continue;
        if (place) message.notes.add(place);
        for (const fault of faultsOfOriginal(text, first)) faults.push(`${file}:${line}: ${fault}`);
      }
    }
  }
  return { catalogues: [...catalogues.values()], faults };
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export interface Project {
  root: string;
  /** The folders of its sources. */
  folders: string[];
  /** The folders whose catalogues hold a file's `msg` marks, where that is not just the nearest. */
  homesOf?(file: string): string[] | undefined;
}

/** A folder with a `messages.ts` that opens a catalogue. */
export interface Door {
  folder: string;
  /** The file that calls `messages`. */
  door: string;
  first: string;
}

/** The call that opens a catalogue: its first language, and its files. */
export const OPENING = /\bmessages\(\s*['"]([\w-]+)['"],\s*\{[^}]*\},?\s*\)/;

/** A project's code. Paths are from its root, with forward slashes. */
export function sourcesOf({ root, folders }: Project): string[] {
  const under = (folder: string): string[] =>
    readdirSync(join(root, folder), { withFileTypes: true }).flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      if (/^\.|^(node_modules|dist)$/.test(entry.name)) return [];
      return entry.isDirectory() ? under(path) : /\.[jt]s$/.test(path) ? path : [];
    });
  return folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap(under)
    .sort();
}

export function doorsOf(project: Project): Door[] {
  return sourcesOf(project)
    .filter((file) => /(^|\/)messages\.[jt]s$/.test(file))
    .flatMap((door) => {
      const first = OPENING.exec(readFileSync(join(project.root, door), 'utf8'))?.[1];
      return first ? { folder: posix.dirname(door), door, first } : [];
    });
}

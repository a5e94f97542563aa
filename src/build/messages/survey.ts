import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { canonicalTag } from '../../language/tags.ts';
import { faultsOfOriginal } from './compare.ts';
import { doorsOf, sourcesOf, type Door, type Project } from './doors.ts';
import { extract } from './extract.ts';

interface Message {
  text: string;
  meaning?: string;
  notes: Set<string>;
  files: Set<string>;
}

/** A catalogue, and all that the code says through it. */
export interface Surveyed extends Door {
  messages: Map<string, Message>;
}

export const idOf = (text: string, meaning = ''): string => `${meaning}\u0004${text}`;

/** Reads a project's code for its messages. */
export function survey(project: Project): { catalogues: Surveyed[]; faults: string[] } {
  const { root, homesOf } = project;
  const catalogues = new Map<string, Surveyed>();
  for (const door of doorsOf(project)) {
    if (canonicalTag(door.first) !== door.first)
      throw new Error(`${door.door}: "${door.first}" is not a language’s tag, such as en or pt-BR`);
    catalogues.set(door.folder, { ...door, messages: new Map() });
  }
  const nearest = (path: string): string[] => {
    const folder = posix.dirname(path);
    return catalogues.has(folder) ? [folder] : folder === path ? [] : nearest(folder);
  };

  const faults: string[] = [];
  for (const file of sourcesOf(project)) {
    const { written, door, computed } = extract(file, readFileSync(join(root, file), 'utf8'));
    for (const line of computed) {
      faults.push(`${file}:${line}: write the message out, or mark it with msg and call t.of`);
    }
    const imported = door && posix.join(file, '..', door, '..');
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

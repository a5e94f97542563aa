import * as v from 'valibot';
import { seedFrom } from '../../engine/chance.ts';
import { isRecord } from '../../engine/json.ts';
import { sentence, type Sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import { deeperThan } from '../protocol/messages.ts';

/** The envelope of every file that a room writes: what it is, its version, and a checksum. */
export interface FileKind {
  format: string;
  /** The one that is written. Any from 1 up to it can be read. */
  version: number;
  /** What people call it. */
  noun: 'night' | 'replay' | 'backup' | 'game' | 'file';
  mostBytes: number;
}

const MOST_DEPTH = 100;

/** The file is sound, for all that this Parlour knows. */
export class NewerFile extends WordedError {}

export function byteLength(text: string): number {
  return new TextEncoder().encode(text).length;
}

export function writeFile({ format, version }: FileKind, body: unknown): string {
  const json = JSON.stringify(body);
  return `{"format":"${format}","version":${version},"checksum":"${seedFrom(json)}","body":${json}}\n`;
}

/** Opens the envelope, or throws a sentence that names the cause. `intact` is the checksum's verdict. */
export function readFile(
  { format, version, noun, mostBytes }: FileKind,
  text: string,
): { version: number; body: unknown; intact: boolean } {
  if (text.length > mostBytes || byteLength(text) > mostBytes) {
    throw new WordedError(
      sentence('This file is over the limit of {limit} MB.', { limit: mostBytes / 1e6 }),
    );
  }
  if (text.trim() === '') throw new WordedError(sentence('This file is empty.'));
  let file: unknown;
  try {
    // Trimming also takes off the byte-order mark that some editors add.
    file = JSON.parse(text.trim());
  } catch {
    const ours = text.slice(0, 200).includes(format);
    throw new WordedError(
      ours
        ? sentence(
            '{noun, select, night {This night is cut short or damaged.} replay {This replay is cut short or damaged.} backup {This backup is cut short or damaged.} game {This game is cut short or damaged.} other {This file is cut short or damaged.}}',
            { noun },
          )
        : isNot(noun),
    );
  }
  if (!isRecord(file) || file.format !== format) {
    const other = isRecord(file) && /^parlour-([a-z-]{1,30})$/.exec(String(file.format))?.[1];
    if (!other) throw new WordedError(isNot(noun));
    // Translators: {isNot} is a whole sentence, such as “This is not a Parlour night.”
    throw new WordedError(
      sentence(
        '{isNot} {other, select, night {It is a night.} replay {It is a replay.} backup {It is a backup.} game {It is a game.} other {It is another of Parlour’s files.}}',
        { isNot: isNot(noun), other },
      ),
    );
  }
  if (typeof file.version === 'number' && file.version > version) {
    throw new NewerFile(
      sentence(
        '{noun, select, night {This night was saved by a newer Parlour.} replay {This replay was saved by a newer Parlour.} backup {This backup was saved by a newer Parlour.} game {This game was saved by a newer Parlour.} other {This file was saved by a newer Parlour.}} Update this one to open it.',
        { noun },
      ),
    );
  }
  if (typeof file.version !== 'number' || !Number.isInteger(file.version) || file.version < 1)
    throw new WordedError(sentence('This file is damaged: it has no known version.'));
  if (deeperThan(file, MOST_DEPTH))
    throw new WordedError(sentence('This file is damaged: it is nested too deep.'));
  const intact = file.checksum === seedFrom(JSON.stringify(file.body ?? null));
  return { version: file.version, body: file.body, intact };
}

function isNot(noun: FileKind['noun']): Sentence {
  return sentence(
    '{noun, select, night {This is not a Parlour night.} replay {This is not a Parlour replay.} backup {This is not a Parlour backup.} game {This is not a Parlour game.} other {This is not a Parlour file.}}',
    { noun },
  );
}

/** Throws a sentence that names the first part that is wrong. */
export function parseBody<Body>(
  { noun }: FileKind,
  schema: v.GenericSchema<unknown, Body>,
  body: unknown,
): Body {
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (!parsed.success) {
    const path = v.getDotPath(parsed.issues[0]) ?? 'body';
    // Translators: {path} is a place in the file, such as night.members.0
    throw new WordedError(
      sentence(
        '{noun, select, night {This night is damaged at {path}.} replay {This replay is damaged at {path}.} backup {This backup is damaged at {path}.} game {This game is damaged at {path}.} other {This file is damaged at {path}.}}',
        { noun, path },
      ),
    );
  }
  return parsed.output;
}

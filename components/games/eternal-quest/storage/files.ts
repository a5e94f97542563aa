import { sentence, WordedError } from '../../../../src/engine/index.ts';
import type { Fault } from '../../../../src/games/eternal-quest/stored-format.ts';
import { pickFile, readText, saveFile } from '../../../kit/files.ts';
import { faultSentence } from '../text/refusals.ts';

export function saveAs(name: string, what: 'party' | 'world', value: unknown): void {
  saveFile(`${name}.${what}.json`, `${JSON.stringify(value, null, 2)}\n`);
}

/** Parses a file's text. It throws a sentence fit to show. */
export function parseFile<Value extends object>(
  name: string,
  text: string,
  read: (value: unknown) => Value | Fault,
): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new WordedError(
      sentence('“{name}” is cut short, or is not a file that Eternal Quest saved.', { name }),
      {
        cause,
      },
    );
  }
  const value = read(json);
  if ('refused' in value) throw new WordedError(faultSentence(value));
  return value;
}

/** Asks for a file and parses it. Null if the player thinks better of it. */
export async function openFile<Value extends object>(
  read: (value: unknown) => Value | Fault,
): Promise<Value | null> {
  const file = await pickFile('.json,application/json');
  return file && parseFile(file.name, await readText(file), read);
}

import { sentence } from '../../../src/language/sentence.ts';
import { WordedError } from '../../../src/language/worded-error.ts';
import { LIMITS } from '../../../src/room/protocol/limits.ts';
import { readText } from '../../kit/files.ts';

export type SavedKind = 'night' | 'replay' | 'backup';

const HEAD_BYTES = 400;

/** Reads any file that Parlour saves. One that does not say what it is, is taken as `expected`. */
export async function readSavedFile(
  file: File,
  expected: SavedKind,
): Promise<{ kind: SavedKind; text: string }> {
  // A file that cannot be read is reported below. In UTF-16, every other byte of the head is zero.
  const head = await file
    .slice(0, HEAD_BYTES)
    .text()
    .catch(() => '');
  const said = /"parlour-(night|replay|backup|game)"/.exec(head.replaceAll('\0', ''))?.[1];
  if (said === 'game')
    throw new WordedError(
      sentence('This is a game. Host a party, and press “Add a game” in its lobby.'),
    );
  const kind = (said as SavedKind | undefined) ?? expected;
  // The kit's megabyte is 1024 × 1024 bytes.
  const mostBytes = kind === 'backup' ? (LIMITS.backupBytes / 1e6) * 2 ** 20 : undefined;
  return { kind, text: await readText(file, mostBytes) };
}

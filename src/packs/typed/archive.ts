import { strToU8, zipSync } from 'fflate';
import { sentence } from '../../language/sentence.ts';
import { PackFault } from '../fault.ts';
import { unzipWithin } from '../workbook.ts';
import { PICTURE_FILE } from './layout.ts';

/** A pack with pictures travels as a zip file: its rows as one table, and the files that they name. */

const TABLE_FILE = /\.(?:csv|tsv|xlsx)$/i;
/** What macOS and Excel leave beside a host's files. */
const LITTER = /(?:^|\/)(?:__MACOSX\/|\.|~\$)/;

export function archiveOf(csv: string, pictures: Record<string, Uint8Array>): Uint8Array {
  return zipSync({ 'pack.csv': strToU8(csv), ...pictures }, { level: 0 });
}

/** Null for a zip file that holds no table, as a workbook does not. */
export function openArchive(
  bytes: Uint8Array,
): { table: Uint8Array; pictures: Record<string, Uint8Array> } | null {
  const [names, wanted] = [[] as string[], (name: string): boolean => !LITTER.test(name)];
  try {
    unzipWithin(bytes, (name) => (names.push(name), false));
    const [table, other] = names.filter((name) => wanted(name) && TABLE_FILE.test(name));
    if (!table || names.includes('[Content_Types].xml')) return null;
    if (other)
      throw new PackFault(sentence('This zip file has more than one spreadsheet in it. Keep one.'));
    const { [table]: sheet = new Uint8Array(), ...pictures } = unzipWithin(
      bytes,
      (name) => name === table || (wanted(name) && PICTURE_FILE.test(name)),
    );
    return { table: sheet, pictures };
  } catch (error) {
    if (error instanceof PackFault) throw error;
    throw new PackFault(sentence('This file is damaged. Save it again, or paste from it.'));
  }
}

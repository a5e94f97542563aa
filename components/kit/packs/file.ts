import { sentence } from '../../../src/language/sentence.ts';
import { WordedError } from '../../../src/language/worded-error.ts';
import type { PackKind, RowKind } from '../../../src/packs/kinds.ts';
import type { Sheet } from '../../../src/packs/workbook.ts';
import { readBytes, readText } from '../files.ts';

export const PACK_FILES = '.xlsx,.csv,.tsv,.txt,.md,.json,.zip,text/*';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** An .xls file, and also an .xlsx file that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** A workbook's sheets, or a text file as one sheet. It rejects with a sentence fit to show. */
export async function readPackFile(
  kind: PackKind | RowKind,
  file: File,
  zipped = false,
): Promise<Sheet[]> {
  const bytes = await readBytes(file);
  const begins = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
  if (begins(COMPOUND_FILE)) {
    throw new WordedError(
      sentence(
        'This is an older Office file, or has a password. Save it as .xlsx with no password, or paste the words here.',
      ),
    );
  }
  if (!begins(ZIP)) return [{ name: file.name, text: await readText(file) }];
  const [{ readWorkbook }, { openArchive }] = await Promise.all([
    import('../../../src/packs/workbook.ts'),
    import('../../../src/packs/typed/archive.ts'),
  ]).catch((cause) => {
    throw new WordedError(
      sentence('The part of the app that reads workbooks didn’t load. Reload, and try again.'),
      { cause },
    );
  });
  const archive = zipped || !('fields' in kind) ? null : openArchive(bytes);
  if (!archive) return readWorkbook(kind, bytes);
  const sheets = await readPackFile(kind, new File([archive.table.slice()], file.name), true);
  return sheets.map((sheet) => ({
    ...sheet,
    pictures: { ...archive.pictures, ...sheet.pictures },
  }));
}

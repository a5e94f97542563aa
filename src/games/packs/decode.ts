import { PackFault } from './fault.ts';

const SAVE_AS = 'Save it as CSV or plain text, or copy the words and paste them here.';

/** Files that people mistake for text, by their first bytes. */
const DOCUMENTS: [start: string, what: string][] = [
  ['PK\x03\x04', 'a spreadsheet, a document or a zip file'],
  ['\xd0\xcf\x11\xe0', 'an Excel or Word file'],
  ['%PDF', 'a PDF'],
  ['{\\rtf', 'rich text'],
  ['\xff\xfe\0\0', 'UTF-32 text'],
  ['\0\0\xfe\xff', 'UTF-32 text'],
];

/** Where Windows-1252 differs from Latin-1: 0x80 to 0x9f. Node 20's decoder gets these wrong. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** A text file's text, in whichever of the usual encodings it was saved. */
export function decode(bytes: Uint8Array): string {
  const start = String.fromCharCode(...bytes.subarray(0, 8));
  const what = DOCUMENTS.find(([magic]) => start.startsWith(magic))?.[1];
  if (what) throw new PackFault(`This file is ${what}. ${SAVE_AS}`);

  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  if (bytes.includes(0)) throw new PackFault(`This file is not text. ${SAVE_AS}`);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    refuseMixture(bytes);
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/[\x80-\x9f]/g, (code) => WINDOWS_1252.charAt(code.charCodeAt(0) - 0x80));
  }
}

/** Without a byte order mark, UTF-16 gives itself away by a zero in every other byte. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const sample = bytes.subarray(0, 4096);
  const zeroes = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeroes(0), zeroes(1)];
  if (Math.max(even, odd) < sample.length / 20 || bytes.length % 2 === 1) return null;
  return odd > 4 * even ? 'utf-16le' : even > 4 * odd ? 'utf-16be' : null;
}

/** UTF-8 with a few stray bytes would turn to nonsense throughout if read as Windows-1252. */
function refuseMixture(bytes: Uint8Array): void {
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const sound = text.match(/[\x80-\ufffc]/g)?.length ?? 0;
  if (!text.startsWith('\ufeff') && sound < (text.match(/\ufffd/g)?.length ?? 0)) return;
  const line = text.slice(0, text.indexOf('\ufffd')).split(/\r\n?|\n/).length;
  throw new PackFault(
    `Line ${line} is not in UTF-8 like the rest of the file. Retype its accented letters, and save it again.`,
  );
}

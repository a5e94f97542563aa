import { sentence } from '../../src/language/sentence.ts';
import { WordedError } from '../../src/language/worded-error.ts';

/** The largest file that is read, unless its reader allows more. */
const MAX_FILE_BYTES = 20 * 1024 * 1024;

/** How long a download may take to begin. Safari reads the blob some time after the click. */
const DOWNLOAD_GRACE_MS = 60_000;

/**
 * Opens the browser's file chooser, which works only while handling a tap or a key. It gives null
 * on cancelling; browsers from before 2023 never say so, so do not show a spinner meanwhile.
 */
export async function pickFile(accept = ''): Promise<File | null> {
  return (await choose(accept, false))[0] ?? null;
}

/** As `pickFile`, for any number of files. */
export function pickFiles(accept = ''): Promise<File[]> {
  return choose(accept, true);
}

function choose(accept: string, multiple: boolean): Promise<File[]> {
  // Safari fires no `change` at an input that is not in the document.
  document.querySelector('input[data-parlour-picker]')?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple });
  input.hidden = true;
  input.dataset.parlourPicker = '';
  document.body.append(input);
  return new Promise((resolve) => {
    const settle = (): void => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    input.addEventListener('change', settle);
    input.addEventListener('cancel', settle);
    input.click();
  });
}

/** A file's bytes. It rejects with a sentence fit to show if the file is too large or unreadable. */
export async function readBytes(file: File, mostBytes = MAX_FILE_BYTES): Promise<Uint8Array> {
  if (file.size > mostBytes) {
    const size = Math.ceil((file.size / 1024 / 1024) * 10) / 10;
    const limit = Math.floor(mostBytes / 1024 / 1024);
    throw new WordedError(
      sentence('“{file}” is {size} MB, and the limit for a file is {limit} MB.', {
        file: file.name,
        size,
        limit,
      }),
    );
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new WordedError(
      sentence('“{file}” could not be read. Has it been moved?', { file: file.name }),
      {
        cause,
      },
    );
  }
}

/** As `readBytes`, for text in UTF-8, UTF-16 or Windows-1252. */
export async function readText(file: File, mostBytes = MAX_FILE_BYTES): Promise<string> {
  const bytes = await readBytes(file, mostBytes);
  const { decodeText } = await import('../../src/platform/decode-text.ts').catch((cause) => {
    throw new WordedError(
      sentence('The part of the app that reads files didn’t load. Reload, and try again.'),
      {
        cause,
      },
    );
  });
  return decodeText(bytes);
}

/** Hands a file to the browser's downloads. `name` may hold users' text. */
export function saveFile(name: string, content: BlobPart, type = 'application/json'): void {
  const url = URL.createObjectURL(
    content instanceof Blob ? content : new Blob([content], { type }),
  );
  const link = Object.assign(document.createElement('a'), { href: url, download: fileName(name) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), DOWNLOAD_GRACE_MS);
}

/** `name`, less the characters that some file system forbids. */
function fileName(name: string): string {
  // A message fences off a name in the other direction with these.
  const allowed = name
    .replace(/[\u2068\u2069]/g, '')
    .replace(/[\\/:*?"<>|\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, '-');
  return allowed.replace(/^[-. ]+|[. ]+$/g, '') || 'parlour';
}

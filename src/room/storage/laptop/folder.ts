import { sentence, type Sentence } from '../../../language/sentence.ts';
import { WordedError } from '../../../language/worded-error.ts';
import { MOST_COPY_BYTES, ROUTES } from '../../../net/wire.ts';

/** `fetch`, as one of the host's own screens. */
export type Ask = (route: string, init?: RequestInit) => Promise<Response>;

/** The laptop would not take something. */
export class CannotKeep extends WordedError {}

/** The host has not let this screen in. */
export class NotLetIn extends Error {}

const PATIENCE_MS = 20_000;
const TOO_BIG = sentence(
  'A night or a world is too big for the laptop’s copy. The limit is {limit} MB, unless a proxy has a lower one.',
  { limit: MOST_COPY_BYTES / 1e6 },
);

/** The server's folder of files. A file's tag changes with every write; a missing one's is empty. */
export class Folder {
  /** As last listed, with what has been written here since. */
  tags = new Map<string, string>();
  readonly #ask: Ask;

  constructor(ask: Ask) {
    this.#ask = ask;
  }

  async list(): Promise<void> {
    const { text } = await this.#send('');
    this.tags = new Map(Object.entries(JSON.parse(text) as Record<string, string>));
  }

  async read(name: string): Promise<string> {
    return (await this.#send(`/${name}`)).text;
  }

  /** Gives the new tag, or null if the file is no longer `over`. A `damaged` one is kept beside it. */
  async write(name: string, body: string, over: string, damaged = false): Promise<string | null> {
    const query = new URLSearchParams({ over, ...(damaged && { damaged: '' }) });
    const { status, text } = await this.#send(`/${name}?${query}`, { method: 'PUT', body });
    if (status === 412) return null;
    const tag = JSON.parse(text) as string;
    this.tags.set(name, tag);
    return tag;
  }

  async remove(name: string): Promise<void> {
    await this.#send(`/${name}`, { method: 'DELETE' });
    this.tags.delete(name);
  }

  async #send(path: string, init?: RequestInit): Promise<{ status: number; text: string }> {
    const giveUp = new AbortController();
    const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
    const answer = await this.#ask(ROUTES.copy + path, { ...init, signal: giveUp.signal })
      .then(async (response) => ({ status: response.status, text: await response.text() }))
      .finally(() => clearTimeout(timer));
    if (answer.status === 403) throw new NotLetIn();
    if (answer.status === 413) throw new CannotKeep(TOO_BIG);
    if (answer.status === 507) throw new CannotKeep(unusable(answer.text));
    if (![200, 412].includes(answer.status)) throw new Error(`The server said ${answer.status}`);
    return answer;
  }
}

function unusable(answer: string): Sentence {
  const { folder, code } = JSON.parse(answer) as { folder: string; code: string };
  return code === 'ENOSPC'
    ? sentence('The laptop keeps no copy in {folder}, since its disk is full.', { folder })
    : sentence('The laptop keeps no copy in {folder}, since it cannot be used ({code}).', {
        folder,
        code,
      });
}

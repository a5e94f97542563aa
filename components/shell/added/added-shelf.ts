import type { Card } from '../../../src/added/card.ts';
import type { StopCause } from '../../../src/added/sandbox.ts';
import { sentence, type Sentence } from '../../../src/language/sentence.ts';
import { sentenceOf, WordedError } from '../../../src/language/worded-error.ts';
import { Listeners } from '../../../src/room/protocol/viewpoint.ts';
import type { StoredGame } from '../../../src/room/storage/games.ts';
import { storeOf } from '../host/stores.ts';
import type { Setup } from '../setup.ts';
import type { ShelvedGame } from '../shelved-game.ts';

const FULL = sentence('This browser’s storage would not take the game. It may be full.');

/** A file that has been read, and may or may not be on the shelf. */
export interface Opened {
  card: Card;
  text: string;
  game: ShelvedGame;
}

/** What is stored under one id. One that this app cannot open has the sentence on why. */
export type Added = StoredGame & ({ opened: Opened } | { opened: null; trouble: Sentence });

/** The games that this host has added as files. */
export class AddedShelf {
  all: readonly Added[] = [];
  readonly changes = new Listeners();
  /** A game's rules have run out of time or memory. */
  readonly stops = new Listeners<[game: string, cause: StopCause]>();

  constructor(private readonly setup: Setup) {}

  /** The built-in games, and then these. */
  get games(): ShelvedGame[] {
    return [...this.setup.games, ...this.all.flatMap(({ opened }) => opened?.game ?? [])];
  }

  /** Reads the store again, and gives `games`. If it cannot, the party goes on with what it has. */
  async refresh(): Promise<ShelvedGame[]> {
    const stored = await storeOf(this.setup)
      .games()
      .catch(() => this.all);
    if (stored.length + this.all.length === 0) return this.games;
    const read = stored.map(async (one): Promise<Added> => {
      const known = this.all.find(({ text }) => text === one.text)?.opened;
      return (known ? Promise.resolve(known) : this.open(one.text)).then(
        (opened) => ({ ...one, opened }),
        (error: unknown) => ({ ...one, opened: null, trouble: sentenceOf(error) }),
      );
    });
    this.all = await Promise.all(read);
    (await import('./shelved.ts')).holdGames(this.games);
    this.changes.call();
    return this.games;
  }

  /** Runs none of its code. Rejects with a sentence that names the cause. */
  async open(text: string): Promise<Opened> {
    const [{ readGameFile }, { gameOfFile }] = await Promise.all([
      import('../../../src/added/file.ts'),
      import('./shelved.ts'),
    ]);
    const file = readGameFile(
      text,
      this.setup.games.map(({ about }) => about),
    );
    const game = gameOfFile(file, text, (cause) => this.stops.call(file.card.about.id, cause));
    return { card: file.card, text, game };
  }

  /** It takes the place of any with its id, which is kept as the earlier version. */
  async add({ card, text }: Opened): Promise<void> {
    await storeOf(this.setup)
      .addGame(card.about.id, text)
      .catch((cause: unknown) => {
        throw new WordedError(FULL, { cause });
      });
    await this.refresh();
  }

  /** Its keepsakes, its scores and its saved matches stay. */
  async remove(id: string): Promise<void> {
    await storeOf(this.setup).removeGame(id);
    await this.refresh();
  }
}

const shelves = new WeakMap<Setup, AddedShelf>();

export function addedShelfOf(setup: Setup): AddedShelf {
  const shelf = shelves.get(setup) ?? new AddedShelf(setup);
  shelves.set(setup, shelf);
  return shelf;
}

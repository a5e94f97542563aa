import type { Listing } from '../engine/about.ts';
import { seedFrom } from '../engine/chance.ts';
import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { timerId, type Snapshot } from '../engine/snapshot.ts';
import type { GameEvent, Keepsake } from '../engine/table.ts';
import type { Cancel, Clock } from '../net/clock.ts';
import type { Link } from '../net/link.ts';
import { randomToken } from '../net/token.ts';
import { askForSeat, askToJoin, farewell, greet, showPorch } from './admission.ts';
import { Audience } from './audience.ts';
import type { Command } from './commands.ts';
import { doDuties } from './duties.ts';
import { openIntro } from './evening.ts';
import { Guest } from './guest.ts';
import { listingOf, type Hall } from './hall.ts';
import { historyPage } from './history.ts';
import { Ledger } from './ledger.ts';
import { LIMITS } from './limits.ts';
import type { Message } from './messages.ts';
import { newCode, newNight, newProgress, NIGHT_VERSION, type Progress } from './night.ts';
import { obey, takeOrder } from './orders.ts';
import { Play } from './play.ts';
import { viewOf } from './room-view.ts';
import type { SeedParts } from './seal.ts';
import { withKeepsake, withoutKeepsake, type SavedNight, type Store } from './store.ts';
import type { Countdown, HistoryPage, Request, RoomView, Stage } from './view.ts';
import type { Answer, Viewpoint } from './viewpoint.ts';

export interface RoomOptions {
  listings: readonly Listing[];
  store: Store;
  clock: Clock;
  /** Phones with another build are told so. */
  build: string;
  /** The id of a saved night to carry on with. */
  resume?: string;
  /** Scales every pause for drama; 0 plays with none. */
  pace?: number;
  /** Fixes every match's chance, for tests and the lab. */
  seed?: string;
  /** Whether the typed code lets a phone in, as on a LAN. Otherwise it needs the key, or approval. */
  codeIsEnough?: boolean;
  messagesPerSecond?: number;
  /** Gives 64 random hex digits. */
  random?: () => string;
}

/** The table's side of a party: the one owner of the night, and the only writer of its views. */
export class Room implements Viewpoint {
  readonly #hall: Hall;
  readonly #options: RoomOptions;
  readonly #random: () => string;
  #closed = false;
  #reviews = 0;

  /** Throws, with a sentence to show, if the night to resume cannot be opened. */
  static async open(options: RoomOptions): Promise<Room> {
    const { store, resume } = options;
    const saved = resume === undefined ? null : await store.load(resume);
    if (resume !== undefined && !saved) throw new Error('That night is not saved on this device.');
    if (saved && saved.night.version > NIGHT_VERSION) {
      throw new Error('That night was saved by a newer Parlour. Update this one to open it.');
    }
    const playing = saved?.progress.snapshot?.game;
    const game = playing === undefined ? undefined : await listingOf(options, playing)?.load();
    if (playing !== undefined && !game) throw new Error(`That night needs the game "${playing}".`);
    const room = new Room(options, saved, await store.keepsakes().catch(() => []), game);
    await room.saved();
    return room;
  }

  private constructor(
    options: RoomOptions,
    saved: SavedNight | null,
    kept: Keepsake[],
    game?: Game,
  ) {
    const { listings, store, clock, build, seed, pace = 1, codeIsEnough = false } = options;
    this.#options = options;
    this.#random = options.random ?? (() => randomToken(32));
    const newSeed = (number: number): SeedParts => ({
      secret: seed === undefined ? this.#random() : seedFrom(`${seed} ${number}`),
      entropy: {},
    });
    const night = saved?.night ?? newNight(this.#random, newSeed(1));
    const progress = saved?.progress ?? newProgress();
    const ledger = new Ledger(store, clock, {
      night,
      progress: () => this.#progress(),
      saving: (nightChanged) => this.#saving(nightChanged),
    });
    const hall: Hall = (this.#hall = {
      ...{ listings, clock, pace, build, codeIsEnough, night, ledger, kept, newSeed },
      ...{ play: null, intro: null, failed: null, alarm: null, predictionsOpen: false },
      ...{ online: new Map(), lastSeen: new Map(), waitedSince: new Map(), openedAt: clock.now() },
      ...{ captain: night.captain, holdups: [], requests: [], requestsMade: 0, galleryLink: null },
      filtered: new Map(),
      audience: new Audience(),
      receipts: progress.receipts,
      takesEntropy: seed === undefined,
      review: () => this.#review(),
      changed: () => {
        ledger.changed();
        hall.play?.retune();
        this.#review();
      },
    });
    if (night.bill && game && progress.snapshot) {
      const match = new Match(game, progress.snapshot, { staged: true });
      hall.play = new Play(hall, night.bill, match, progress);
      hall.play.open();
    } else if (night.bill) {
      openIntro(hall, night.bill);
    }
    hall.changed();
  }

  get id(): string {
    return this.#hall.night.id;
  }

  /** Four letters, for typing. */
  get code(): string {
    return this.#hall.night.code;
  }

  /** Goes in the QR code. */
  get key(): string {
    return this.#hall.night.key;
  }

  /** Proves to the signalling server that this table owns the code. */
  get secret(): string {
    return this.#hall.night.secret;
  }

  get view(): RoomView {
    return this.#hall.audience.view as RoomView;
  }

  get stage(): Stage | null {
    return this.#hall.audience.stage;
  }

  get requests(): readonly Request[] {
    return this.#hall.audience.requests;
  }

  get kept(): readonly Keepsake[] {
    return this.#hall.kept;
  }

  /** The match in full, secrets and all, for the lab and for tests. Never draw it. */
  get snapshot(): Snapshot | null {
    return this.#hall.play?.match.snapshot ?? null;
  }

  timer(name: string, key?: string): Countdown | null {
    return this.timers()[timerId(name, key)] ?? null;
  }

  /** Every timer that the TV may see, as of now, by `name` or `name:key`. */
  timers(): Record<string, Countdown> {
    const time = this.#hall.play?.time;
    if (!time) return {};
    const left = Object.entries(time.left());
    return Object.fromEntries(
      left.map(([id, [remaining, total]]) => [id, { remaining, total, paused: time.paused }]),
    );
  }

  /** Takes a link from a phone, of whatever kind. */
  accept(link: Link): void {
    if (this.#closed) return link.close();
    const hall = this.#hall;
    const guest = new Guest(
      link,
      hall.clock,
      this.#options.messagesPerSecond ?? LIMITS.messagesPerSecond,
      {
        message: (from, message) => this.#hear(from, message),
        gone: (from) => this.#closed || farewell(hall, from),
      },
    );
    const { guests } = hall.audience;
    guests.add(guest);
    // Strangers who fill the porch must not lock out a player who is coming back.
    const strangers = [...guests].filter(({ seat }) => seat === null);
    if (strangers.length > LIMITS.people) strangers[0]?.dismiss('room-full');
  }

  async command(command: Command): Promise<Answer> {
    const answer = obey(this.#hall, null, command);
    await this.saved();
    return answer;
  }

  history(before?: number): Promise<HistoryPage> {
    return historyPage(this.#hall, this.#options.store, null, before);
  }

  subscribe(changed: () => void): Cancel {
    return this.#hall.audience.changes.add(changed);
  }

  onEvent(happened: (event: GameEvent) => void): Cancel {
    return this.#hall.audience.events.add(happened);
  }

  /** For when another table has this one's code. */
  newCode(): void {
    this.#hall.night.code = newCode(this.#random);
    this.#hall.changed();
  }

  setGalleryLink(link: string | null): void {
    this.#hall.galleryLink = link;
    this.#hall.changed();
  }

  async keep(keepsake: Keepsake): Promise<void> {
    await this.#options.store.keep(keepsake);
    this.#hall.kept = withKeepsake(this.#hall.kept, keepsake);
    this.#hall.changed();
  }

  async forget(shelf: string, key: string): Promise<void> {
    await this.#options.store.discard(shelf, key);
    this.#hall.kept = withoutKeepsake(this.#hall.kept, shelf, key);
    this.#hall.changed();
  }

  /** Resolves when all that has happened so far has been saved, as far as storage allows. */
  saved(): Promise<void> {
    return new Promise((resolve) => (this.#closed ? resolve() : this.#hall.ledger.save(resolve)));
  }

  /** The night as a file's text, for `importNight` on any device. */
  async exportNight(): Promise<string> {
    const { nightFile } = await import('./night-file.ts');
    await this.saved();
    return nightFile({ night: this.#hall.night, progress: this.#progress() }, this.#options.store);
  }

  /** A finished match as a file's text, for `openReplay`. Throws a sentence if there can be none. */
  async exportReplay(match: number): Promise<string> {
    const { replayFile } = await import('./replay.ts');
    return replayFile(this.#hall.night, match, this.#options.store);
  }

  /** Stops dead, as a closed tab does. Phones keep calling until the night is opened again. */
  close(): void {
    this.#closed = true;
    const { ledger, play, alarm, audience } = this.#hall;
    ledger.close();
    play?.stop();
    alarm?.();
    for (const guest of audience.guests) guest.close();
  }

  #hear(guest: Guest, message: Message): void {
    const hall = this.#hall;
    const { seat } = guest;
    if (message.type === 'hello') return greet(hall, guest, message);
    if (seat === null) {
      if (message.type === 'join') return askToJoin(hall, guest, message.name);
      if (message.type === 'claim') return askForSeat(hall, guest, message.seat);
      return guest.dismiss('junk');
    }
    // A removed guest's link stays open until the removal is saved.
    if (hall.online.get(seat) !== guest) return;
    if (message.type === 'act' || message.type === 'command') takeOrder(hall, guest, seat, message);
    if (message.type !== 'history') return;
    void historyPage(hall, this.#options.store, seat, message.before).then((page) =>
      guest.notify({ type: 'history', id: message.id, page }),
    );
  }

  /** Duties cause changes, which call for duties: those wait their turn instead of nesting. */
  #review(): void {
    if (this.#closed || this.#reviews++ > 0) return;
    try {
      for (let done = 0; done < this.#reviews;) {
        done = this.#reviews;
        doDuties(this.#hall);
      }
    } finally {
      this.#reviews = 0;
    }
  }

  #progress(): Progress {
    const { play, receipts } = this.#hall;
    if (!play) return { ...newProgress(), receipts };
    return {
      snapshot: play.match.snapshot,
      now: play.time.now,
      running: play.time.running,
      receipts,
    };
  }

  #saving(nightChanged: boolean): (then: (() => void)[]) => void {
    const hall = this.#hall;
    const { audience } = hall;
    const view = nightChanged ? viewOf(hall) : null;
    const requests = hall.requests.map(({ request }) => request);
    return (then) => {
      if (view) audience.showRoom(view, requests);
      for (const next of then) next();
      if (view)
        for (const guest of audience.guests) if (guest.hello && !guest.seat) showPorch(hall, guest);
      audience.flush();
    };
  }
}

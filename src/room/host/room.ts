import type { Listing } from '../../engine/about.ts';
import type { Seat } from '../../engine/circle.ts';
import { timerId, type Snapshot } from '../../engine/snapshot.ts';
import type { GameEvent, Keepsake } from '../../engine/table.ts';
import { sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import type { Link } from '../../net/links/link.ts';
import type { Cancel } from '../../platform/clock.ts';
import { randomToken } from '../../platform/random-token.ts';
import { isWhole } from '../match/log.ts';
import type { MatchRunner } from '../match/runner.ts';
import { isSealed } from '../model/night.ts';
import { hallOf } from '../model/club/hall.ts';
import { amended, type Amendment } from '../model/club/identity.ts';
import { tonightsPage } from '../model/club/views.ts';
import type { Hall } from '../protocol/club.ts';
import type { Command } from '../protocol/commands.ts';
import { LIMITS } from '../protocol/limits.ts';
import { pieceOf } from '../protocol/pieces.ts';
import { viewFrom, type Answer, type Viewpoint } from '../protocol/viewpoint.ts';
import type {
  Countdown,
  HistoryPage,
  Hosting,
  Request,
  RoomView,
  Stage,
  Stopped,
} from '../protocol/views.ts';
import type { PackedTurn } from '../protocol/worked-turn.ts';
import { Succession } from '../spare/succession.ts';
import type { Exported } from '../storage/portable.ts';
import { Driver, type RoomSetup } from './driver.ts';
import { readOpening } from './opening.ts';

type Needed = 'listings' | 'store' | 'clock' | 'build';

export interface RoomOptions extends Pick<RoomSetup, Needed>, Partial<Omit<RoomSetup, Needed>> {
  /** The id of a saved night to carry on with. */
  resume?: string;
  /** What a new night's word games are played in, until the lobby says otherwise. */
  wordLanguage?: string;
}

/** Another table that is still saving the night can get in between this one's read and its write. */
const OPENING_TRIES = 5;

/** The table's side of a party: the one owner of the night, and the only writer of its views. */
export class Room implements Viewpoint {
  /** Its part in a change of table. */
  readonly succession: Succession;
  readonly #driver: Driver;

  /** Throws, with a sentence to show, if the night to resume cannot be opened. */
  static async open(options: RoomOptions): Promise<Room> {
    const { store, listings, resume, wordLanguage, pace = 1, codeIsEnough = false } = options;
    const { messagesPerSecond = LIMITS.messagesPerSecond, random = () => randomToken(32) } =
      options;
    const setup = { ...options, pace, codeIsEnough, messagesPerSecond, random };
    for (let tries = 0; tries < OPENING_TRIES; tries++) {
      const opened = await readOpening(store, listings, resume, random);
      if (resume === undefined && wordLanguage) opened.night.settings.wordLanguage = wordLanguage;
      const room = new Room(new Driver(setup, opened));
      await room.saved();
      if (!room.superseded) return room;
    }
    throw new WordedError(
      sentence('That night is being played in another tab. Close it there first.'),
    );
  }

  private constructor(driver: Driver) {
    this.#driver = driver;
    this.succession = new Succession(driver);
  }

  get id(): string {
    return this.#driver.state.night.id;
  }

  /** Four letters, for typing. */
  get code(): string {
    return this.#driver.state.night.code;
  }

  /** Goes in the QR code. */
  get key(): string {
    return this.#driver.state.night.key;
  }

  /** Proves to the signalling server that this table owns the code. */
  get secret(): string {
    return this.#driver.state.night.secret;
  }

  get view(): RoomView {
    return viewFrom(this.#driver.broadcaster.views.room, this.stage);
  }

  get stage(): Stage | null {
    return this.#driver.broadcaster.feedFor(null)?.stage ?? null;
  }

  get requests(): readonly Request[] {
    return this.#driver.broadcaster.views.requests;
  }

  get kept(): readonly Keepsake[] {
    return this.#driver.state.keepsakes;
  }

  /** Another table has opened this night since, so this one has closed. Subscribers are told. */
  get superseded(): boolean {
    return this.#driver.saver.superseded;
  }

  /** The TV's match in full, secrets and all, for the lab and for tests. Never draw it. */
  get snapshot(): Snapshot | null {
    return this.#runner?.snapshot ?? null;
  }

  get #runner(): MatchRunner | undefined {
    const { matches } = this.#driver;
    return matches.get(this.stage?.match) ?? matches.runners[0];
  }

  timer(name: string, key?: string): Countdown | null {
    return this.timers()[timerId(name, key)] ?? null;
  }

  /** Every timer that the TV may see, as of now, by `name` or `name:key`. */
  timers(): Record<string, Countdown> {
    const timers = this.#runner?.timers;
    if (!timers) return {};
    const { paused } = timers;
    const left = Object.entries(timers.left());
    return Object.fromEntries(
      left.map(([id, [remaining, total]]) => [id, { remaining, total, paused }]),
    );
  }

  /** Takes a link from a phone, of whatever kind. */
  accept(link: Link): void {
    if (this.#driver.closed || this.succession.movedTo !== undefined) link.close();
    else this.#driver.switchboard.accept(link);
  }

  async command(command: Command): Promise<Answer> {
    const answer = this.#driver.command(null, { command });
    await this.saved();
    return answer;
  }

  history(before?: number): Promise<HistoryPage> {
    return this.#driver.history(null, before);
  }

  workedTurn(game: string): Promise<PackedTurn | null> {
    return this.#driver.teacher.workedTurn(game, this.#driver.state.night.settings.wordLanguage);
  }

  async piece(hash: string, from: number): Promise<string | null> {
    return pieceOf(this.#driver.listings, hash, from);
  }

  /** Changes the games that are on offer. A match that is under way keeps the rules that it has. */
  shelve(listings: readonly Listing[]): void {
    this.#driver.shelve(listings);
  }

  /** An added game's rules will run no more. Any match of it is called off, and the room is told why. */
  stopGame(game: string, cause: Stopped['cause']): void {
    if (this.#driver.matches.runners.some((runner) => runner.game.id === game)) {
      this.#driver.command(null, { command: { type: 'call-off' } });
    }
    this.#driver.dispatch({ type: 'stopped', game, cause });
  }

  subscribe(changed: () => void): Cancel {
    return this.#driver.broadcaster.changes.add(changed);
  }

  onEvent(happened: (event: GameEvent) => void): Cancel {
    return this.#driver.broadcaster.events.add(happened);
  }

  /** `seat` is null for somebody in the gallery. */
  onReaction(reacted: (reaction: number, seat: Seat | null) => void): Cancel {
    return this.#driver.reactions.shown.add(reacted);
  }

  /** Takes a reaction from the gallery. */
  react(reaction: number): void {
    this.#driver.reactions.add(reaction, null);
  }

  /** For when another table has this one's code. */
  newCode(): void {
    this.#driver.dispatch({ type: 'new-code' });
  }

  setHosting(hosting: Hosting): void {
    this.#driver.dispatch({ type: 'hosting', hosting });
  }

  setGalleryLink(link: string | null): void {
    this.#driver.dispatch({ type: 'gallery', link });
  }

  /** Rejects if storage would not take it. The room has it for tonight even so, and keeps trying. */
  async keep(keepsake: Keepsake): Promise<void> {
    this.#driver.dispatch({ type: 'keep', keepsake });
    if (!(await this.isStored()))
      throw new WordedError(sentence('This browser’s storage would not take it.'));
  }

  async forget(shelf: string, key: string): Promise<void> {
    this.#driver.dispatch({ type: 'discard', keepsake: { shelf, key } });
    await this.saved();
  }

  /** The whole hall of fame, with tonight as it stands. */
  hall(): Hall {
    const { state } = this.#driver;
    const tonight = tonightsPage(state);
    const pages = [...state.hall.filter(({ id }) => id !== tonight.id), tonight];
    const underWay = state.night.phase.name === 'closing' ? undefined : tonight.id;
    const games = this.#driver.listings.map(({ about }) => about);
    return hallOf(pages, state.people, games, underWay);
  }

  /** Merges a person into another, or forgets them. Rejects as `keep` does. */
  async amend(amendment: Amendment): Promise<void> {
    const records = amended(this.#driver.state.people, amendment);
    this.#driver.dispatch({ type: 'people', records });
    if (!(await this.isStored()))
      throw new WordedError(sentence('This browser’s storage would not take it.'));
  }

  /** Resolves when all that has happened so far is on show: saved, as far as storage allows. */
  saved(): Promise<void> {
    return this.#driver.saver.released();
  }

  /** Tries to save now, and says whether closing the room would then lose nothing. */
  isStored(): Promise<boolean> {
    return this.#driver.saver.stored();
  }

  /** The night as a file, for `importNight` on any device. It holds what storage could not, too. */
  async exportNight(): Promise<Exported> {
    const { nightFile } = await import('../storage/night-file.ts');
    const { saved, state, saver } = this.#driver;
    return nightFile(saved, state.keepsakes, (match, last) => saver.log(match, last));
  }

  /** Which of the matches in the view's `finished` were saved whole, and so have a replay. */
  async replayable(): Promise<number[]> {
    const whole: number[] = [];
    for (const { number } of this.view.finished) {
      if (isSealed(this.#driver.state.night, number)) continue;
      if (isWhole(await this.#driver.saver.log(number))) whole.push(number);
    }
    return whole;
  }

  /** A finished match as a file's text, for `openReplay`. Throws a sentence if there can be none. */
  async exportReplay(match: number): Promise<string> {
    const { replayFile } = await import('../replay/replay.ts');
    const { state, saver } = this.#driver;
    return replayFile(state.night, match, await saver.log(match));
  }

  /** Stops dead, as a closed tab does. Phones keep calling until the night is opened again. */
  close(): void {
    this.#driver.close();
  }
}

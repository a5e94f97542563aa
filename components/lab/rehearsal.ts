import type { Action, Game, Keepsake, Listing } from '../../src/engine/index.ts';
import type { OptionValues } from '../../src/engine/options.ts';
import { presetOptions, type Preset } from '../../src/engine/shelf/presets.ts';
import { ManualClock } from '../../src/platform/clock.ts';
import type { Command } from '../../src/room/protocol/commands.ts';
import { Room } from '../../src/room/host/room.ts';
import type { SavedNight } from '../../src/room/storage/nights.ts';
import { Listeners } from '../../src/room/protocol/viewpoint.ts';
import { expectListed } from '../../src/testing/listed.ts';
import { withWords } from '../../src/engine/word-language.ts';
import { Phone, type Surroundings } from './phone.ts';
import { Timeline } from './timeline.ts';

export interface RehearsalSetup {
  names: readonly string[];
  seed: string;
  /** `options` are laid over it; *Party* unless given. */
  preset?: Preset;
  options?: OptionValues;
  wordLanguage?: string;
  kept?: readonly Keepsake[];
}

/**
 * A whole party in one page: a real room and real phones, on in-memory links. Its clock moves only
 * when it is advanced, so it can be stopped, hurried or scripted.
 */
export class Rehearsal implements Surroundings {
  readonly clock = new ManualClock();
  readonly timeline = new Timeline();
  readonly phones: Phone[] = [];
  readonly changes = new Listeners();
  readonly game: Game;
  room!: Room;
  delay = 0;
  beforeBot: (phone: Phone, action: Action) => Promise<void> | void = () => undefined;
  readonly #listing: Listing;
  readonly #seed: string;

  private constructor(listing: Listing, game: Game, seed: string) {
    this.#listing = listing;
    this.#seed = seed;
    this.game = game;
  }

  /** Seats everybody and picks the game, or with `saved` carries on from that moment. */
  static async open(
    listing: Listing,
    setup: RehearsalSetup,
    saved?: SavedNight,
  ): Promise<Rehearsal> {
    const game = await listing.load(setup.wordLanguage);
    expectListed(listing.about, game);
    const rehearsal = new Rehearsal(listing, game, setup.seed);
    const { preset = 'party', names } = setup;
    const options = presetOptions(listing.about, preset, names.length, setup.options);
    if (saved) await rehearsal.timeline.rewindTo(saved);
    await rehearsal.#openRoom(saved?.night.id);
    for (const keepsake of setup.kept ?? []) await rehearsal.room.keep(keepsake);
    for (const name of setup.names) await rehearsal.addPhone(name);
    if (saved) return rehearsal;
    const { wordLanguage } = setup;
    if (wordLanguage) await rehearsal.order({ type: 'settings', settings: { wordLanguage } });
    await rehearsal.order({ type: 'pick', game: listing.about.id });
    for (const [key, value] of Object.entries(options)) {
      await rehearsal.order({ type: 'option', key, value });
    }
    return rehearsal;
  }

  async addPhone(name: string): Promise<Phone> {
    const phone = new Phone(this, this.phones.length + 1, this.#seed);
    this.phones.push(phone);
    const refusal = await this.#awaiting(phone.client.join(name));
    if (refusal) throw new Error(`${name} could not join: ${refusal}`);
    this.changes.call();
    return phone;
  }

  /** Gives a command as the table. */
  async order(command: Command): Promise<void> {
    const refusal = await this.#awaiting(this.room.command(command));
    if (refusal) throw new Error(`The table could not ${command.type}: ${refusal}`);
  }

  /** Leaves the how-to-play, and throws if the game's setup did. */
  async begin(): Promise<void> {
    await this.order({ type: 'begin' });
    await this.clock.advance(0);
    if (this.room.view.failed) throw new Error(`${this.game.title} failed to start`);
  }

  /** As if the table's tab were reloaded. The phones find it again by themselves. */
  async restartTable(): Promise<void> {
    this.room.close();
    await this.#openRoom(this.room.id);
  }

  /** Puts the table and the phones back, or forward, to a moment of the timeline. */
  async goTo(at: number): Promise<void> {
    const moment = this.timeline.moments[at];
    if (!moment) return;
    this.room.close();
    this.timeline.at = at;
    await this.timeline.rewindTo(moment);
    await this.#openRoom(moment.night.id);
    const { away = [] } = this.room.snapshot ?? {};
    for (const [index, phone] of this.phones.entries()) {
      // The room would bring back at once a seat that was away then, if its phone were there.
      if (this.game.joins === 'any-time')
        phone.dropped = away.includes(moment.night.members[index]?.seat ?? '');
      phone.reload();
    }
    await this.clock.advance(2 * Math.max(...this.phones.map(({ delay }) => delay ?? this.delay)));
    this.changes.call();
  }

  /** Puts these moments in place of the timeline's, and goes to the last. */
  async load(moments: readonly SavedNight[]): Promise<void> {
    this.timeline.moments.splice(0, Infinity, ...moments);
    await this.goTo(moments.length - 1);
  }

  close(): void {
    for (const phone of this.phones) phone.close();
    this.room.close();
  }

  async #openRoom(resume?: string): Promise<void> {
    const { clock, timeline: store } = this;
    // A fresh import would take real time, which this clock does not wait for.
    const listings = [
      { ...this.#listing, load: (language?: string) => withWords(this.game, language) },
    ];
    this.room = await Room.open({ listings, store, clock, resume, build: 'lab', seed: this.#seed });
    this.room.subscribe(() => this.changes.call());
    this.changes.call();
  }

  /** Lets time pass until there is an answer, since a delayed link would never bring one. */
  async #awaiting<T>(answer: Promise<T>): Promise<T> {
    let answered = false;
    const settled = answer.finally(() => (answered = true));
    await this.clock.advance(0);
    while (!answered) await this.clock.advance(10);
    return settled;
  }
}

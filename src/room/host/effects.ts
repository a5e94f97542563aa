import type { Listing } from '../../engine/about.ts';
import type { Game } from '../../engine/game.ts';
import type { Cancel, Clock } from '../../platform/clock.ts';
import { editionOf } from '../model/closing/reel.ts';
import type { Effect, RoomInput } from '../model/inputs.ts';
import type { RoomState } from '../model/state.ts';
import type { SpareCopy } from '../spare/copy/spare-copy.ts';
import type { Saver } from '../storage/saver.ts';
import type { Store } from '../storage/store.ts';
import type { Broadcaster } from './broadcaster.ts';
import type { Connection } from './connection.ts';
import type { Matches } from './matches.ts';
import type { Switchboard } from './switchboard.ts';

/** What effects are done to, and where the inputs that come of them go. */
export interface TableParts {
  readonly state: RoomState;
  readonly clock: Clock;
  readonly listings: readonly Listing[];
  readonly saver: Saver;
  readonly matches: Matches;
  readonly switchboard: Switchboard;
  readonly broadcaster: Broadcaster;
  readonly spare: SpareCopy;
  dispatch(input: RoomInput): void;
}

/** The one thing that does what the model asks for. */
export class Effects {
  readonly #table: TableParts;
  readonly #store: Store;
  readonly #rules = new Map<string, Game>();
  #alarm: Cancel | null = null;

  constructor(table: TableParts, store: Store) {
    this.#table = table;
    this.#store = store;
  }

  perform(effect: Effect): void {
    const { saver, matches, clock } = this.#table;
    switch (effect.type) {
      case 'welcome':
        return saver.save(() => this.#welcome(effect));
      case 'notify':
        return saver.save(() => this.#table.switchboard.get(effect.phone)?.notify(effect.notice));
      case 'hang-up':
        return this.#hangUp(effect);
      case 'load':
        return void this.#load(effect);
      case 'start-matches':
        return this.#start(effect);
      case 'apply':
        return void matches.get(effect.match)?.apply(effect.input);
      case 'call-off':
        return matches.get(effect.match)?.callOff();
      case 'excuse-faults':
        return matches.runners.forEach((runner) => runner.excuseFaults());
      case 'stop-match':
        return matches.stop(effect.match);
      case 'stop-matches':
        return matches.stop();
      case 'find-highlights':
        return void this.#findHighlights();
      case 'keep':
        return saver.add({ kept: [effect.keepsake] });
      case 'discard':
        return saver.add({ discarded: [effect.keepsake] });
      case 'remember':
        return saver.add({ people: [effect.person] });
      case 'wake': {
        this.#alarm?.();
        this.#alarm = clock.after(Math.ceil(effect.at - clock.now()), () =>
          this.#table.dispatch({ type: 'time' }),
        );
      }
    }
  }

  #welcome({ phone, seat, pass }: Extract<Effect, { type: 'welcome' }>): void {
    const connection = this.#table.switchboard.get(phone);
    if (!connection || this.#table.state.session.phones.every(({ id }) => id !== phone)) return;
    connection.post({ kind: 'notice', body: { type: 'welcome', seat, pass } });
    this.#table.broadcaster.add(connection, seat);
    this.#table.spare.add(connection, seat);
  }

  stopTelling(connection: Connection): void {
    this.#table.broadcaster.remove(connection);
    this.#table.spare.remove(connection);
  }

  #hangUp({ phone, reason }: Extract<Effect, { type: 'hang-up' }>): void {
    const connection = this.#table.switchboard.get(phone);
    if (!connection) return;
    this.stopTelling(connection);
    this.#table.saver.save(() => (reason ? connection.dismiss(reason) : connection.close()));
  }

  async #load({ game, match, wordLanguage }: Extract<Effect, { type: 'load' }>): Promise<void> {
    try {
      const listing = this.#table.listings.find(({ about }) => about.id === game);
      if (!listing) throw new Error(`There is no game "${game}"`);
      const [rules] = await Promise.all([listing.load(wordLanguage), this.readShelves()]);
      this.#rules.set(game, rules);
      if (match !== undefined) this.#table.dispatch({ type: 'loaded', match });
    } catch (error) {
      if (match === undefined) return;
      console.error(error);
      this.#table.dispatch({ type: 'failed', match });
    }
  }

  async #findHighlights(): Promise<void> {
    const { night } = this.#table.state;
    const found = await import('../replay/highlights.ts')
      .then(({ findHighlights }) =>
        findHighlights(night, (match) => this.#table.saver.log(match), this.#table.listings),
      )
      .catch(() => []);
    this.#table.dispatch({ type: 'highlights', edition: editionOf(night), found });
  }

  /** Another tab may have played on since. If they cannot be read, a write finds that out instead. */
  async readShelves(): Promise<void> {
    const stored = await this.#table.saver.keepsakes();
    if (stored) this.#table.dispatch({ type: 'shelves', stored });
    // It may have merged or forgotten somebody, too.
    void this.#store.people().then(
      (records) => this.#table.dispatch({ type: 'people', records }),
      () => undefined,
    );
  }

  #start({ game, matches }: Extract<Effect, { type: 'start-matches' }>): void {
    try {
      this.#table.matches.start(this.#rules.get(game) as Game, matches);
    } catch (error) {
      console.error(error);
      this.#table.dispatch({ type: 'failed', match: matches[0]?.number ?? 0 });
    }
  }

  stop(): void {
    this.#alarm?.();
  }
}

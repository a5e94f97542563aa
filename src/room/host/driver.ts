import * as v from 'valibot';
import type { About, Listing } from '../../engine/about.ts';
import { wordsIn } from '../../engine/action.ts';
import type { Seat } from '../../engine/circle.ts';
import { ruleFor } from '../../engine/inputs.ts';
import type { Clock } from '../../platform/clock.ts';
import type { Settled } from '../match/onlooker.ts';
import type { MatchStatus } from '../match/progress.ts';
import type { RoundTripOf } from '../match/distance.ts';
import type { MatchRunner } from '../match/runner.ts';
import { Thinker } from '../match/search/thinker.ts';
import { ownedBy } from '../model/keeping/belongings.ts';
import { ballotFor } from '../model/play-along.ts';
import type { RoomInput } from '../model/inputs.ts';
import { newWriter } from '../model/keeping/keepsakes.ts';
import { setupOf, type RandomHex } from '../model/night.ts';
import { reduce, refusalOfMove } from '../model/reduce.ts';
import { requestsFor } from '../model/requests.ts';
import { isRoutine } from '../model/routine.ts';
import { isRude } from '../model/rude.ts';
import { newSession, phoneAt, type RoomState } from '../model/state.ts';
import { matchControls, roomView, seatView } from '../model/views.ts';
import { CommandSchema } from '../protocol/commands.ts';
import type { MessageOf, Query } from '../protocol/messages.ts';
import { pieceOf } from '../protocol/pieces.ts';
import type { Answer } from '../protocol/viewpoint.ts';
import type { HistoryPage, Hosting } from '../protocol/views.ts';
import { SpareCopy } from '../spare/copy/spare-copy.ts';
import { Saver, type Release } from '../storage/saver.ts';
import type { SavedNight } from '../storage/nights.ts';
import type { Store } from '../storage/store.ts';
import { Broadcaster, type RoomViews } from './broadcaster.ts';
import { Effects } from './effects.ts';
import { Matches } from './matches.ts';
import type { Opened } from './opening.ts';
import { Reactions } from './reactions.ts';
import { Switchboard } from './switchboard.ts';
import { Teacher } from './teacher.ts';

export interface RoomSetup {
  listings: readonly Listing[];
  store: Store;
  clock: Clock;
  /** Phones with another build are told so. */
  build: string;
  /** The night keeps it. Without one, a saved night goes on as it was played. */
  hosting?: Hosting;
  /** Scales every pause for drama; 0 plays with none. */
  pace: number;
  /** Fixes every match's chance, for tests and the lab. */
  seed?: string;
  /** Whether the typed code lets a phone in, as on a LAN. Otherwise it needs the key, or approval. */
  codeIsEnough: boolean;
  messagesPerSecond: number;
  random: RandomHex;
}

/** The shell around the model: it feeds `reduce` its inputs, and has its effects performed. */
export class Driver {
  state: RoomState;
  readonly matches: Matches;
  readonly saver: Saver;
  readonly broadcaster: Broadcaster;
  readonly switchboard: Switchboard;
  readonly spare: SpareCopy;
  readonly teacher: Teacher;
  readonly reactions: Reactions;
  closed = false;
  #setup: RoomSetup;
  #games: readonly About[];
  readonly #effects: Effects;
  /** How each match stood when it last reported. */
  readonly #reported = new WeakMap<MatchRunner, MatchStatus>();
  #viewed: RoomState;

  constructor(setup: RoomSetup, opened: Opened) {
    const { listings, store, clock, build, random, hosting, messagesPerSecond } = setup;
    const { keepsakes, people, hall, receipts, resumed } = opened;
    const night = { ...opened.night, hosting: hosting ?? opened.night.hosting ?? 'table' };
    this.#setup = setup;
    this.#effects = new Effects(this, store);
    this.spare = new SpareCopy(opened.earlier);
    this.reactions = new Reactions(clock);
    const thinker = new Thinker(clock, () => this.listings);
    this.teacher = new Teacher(() => this.listings, thinker);
    this.#games = listings.map(({ about }) => about);
    const session = newSession(night, clock.now(), newWriter(random));
    this.state = this.#viewed = { night, session, keepsakes, people, hall, highlights: null };
    this.broadcaster = new Broadcaster(this.#viewsOf(this.state));
    this.saver = new Saver(
      store,
      clock,
      { ...opened, table: newWriter(random) },
      {
        current: () => this.saved,
        releasing: () => this.#takeViews(),
        status: (status) => this.dispatch({ type: 'storage', status }),
        diverged: () => void this.#effects.readShelves(),
        superseded: () => (this.close(), this.broadcaster.changes.call()),
      },
    );
    const roundTripOf: RoundTripOf = (seat) =>
      this.switchboard.get(phoneAt(this.state.session, seat)?.id ?? 0)?.link.roundTripMs;
    this.matches = new Matches({
      thinker,
      roundTripOf,
      ...{ clock, pace: setup.pace, saver: this.saver, broadcaster: this.broadcaster },
      night: () => this.state.night,
      logged: (entry) => this.spare.note(entry),
      keepsakes: () => this.state.keepsakes,
      changed: (runner) => this.#follow(runner),
      settled: (runner, question) => this.#mark(runner, question),
    });
    this.switchboard = new Switchboard({ clock, build, perSecond: messagesPerSecond }, receipts, {
      phone: (id) => this.state.session.phones.find((phone) => phone.id === id),
      dispatch: (input) => this.dispatch(input),
      handicap: (seat, { match, action }) => this.matches.handicap(match, seat, action),
      order: (seat, order) =>
        order.type === 'act' ? this.#act(seat, order) : this.command(seat, order),
      answered: (order) => this.spare.note(order),
      keeps: (connection, has) => this.spare.expect(connection, has),
      whenSaved: (match, then) => {
        const shown = this.matches.get(match)?.progress.shown.count ?? 0;
        this.saver.save(() => then(shown));
      },
      reply: (seat, query) => this.#reply(seat, query),
      stream: (seat, pieces) => this.#stream(seat, pieces),
      showBoard: (connection, shown) => this.broadcaster.showBoard(connection, shown),
      react: (seat, reaction) => this.reactions.add(reaction, seat),
      closed: (connection) => {
        this.#effects.stopTelling(connection);
        this.dispatch({ type: 'hung-up', phone: connection.id });
      },
    });
    this.matches.resume(resumed);
    for (const { number, progress } of setup.seed === undefined ? resumed : []) {
      if (progress.needsSeed) this.matches.get(number)?.apply({ kind: 'reseed', seed: random() });
    }
    this.dispatch({ type: 'opened' });
    this.shelve(listings);
    this.dispatch({ type: 'storage', status: this.saver.status });
    for (const owed of opened.owed ?? []) {
      if ('session' in owed) this.switchboard.carryOut(owed);
      else this.matches.get(owed.match)?.apply(owed.input);
    }
  }

  get clock(): Clock {
    return this.#setup.clock;
  }

  /** The night as it would be saved now. */
  get saved(): SavedNight {
    return {
      night: this.state.night,
      matches: this.matches.progress,
      receipts: this.switchboard.receipts,
    };
  }

  get listings(): readonly Listing[] {
    return this.#setup.listings;
  }

  shelve(listings: readonly Listing[]): void {
    this.#setup = { ...this.#setup, listings };
    this.#games = listings.map(({ about }) => about);
    this.dispatch({ type: 'games', added: listings.flatMap(({ file }) => file?.card ?? []) });
  }

  dispatch(input: RoomInput): Answer {
    if (this.closed) return 'disconnected';
    const { clock, random, pace, codeIsEnough, seed } = this.#setup;
    const outcome = reduce(this.state, input, {
      ...{ now: clock.now(), date: Date.now(), games: this.#games },
      ...{ random, pace, codeIsEnough, seed },
      matches: this.matches.runners.map(({ status }) => status),
    });
    if ('refused' in outcome) return outcome.refused;
    const changed = outcome.state !== this.state;
    this.state = outcome.state;
    for (const effect of outcome.effects) this.#effects.perform(effect);
    if (changed) this.saver.save();
    // A resumed match starts out paused, and opening its night may change nothing.
    if (changed || input.type === 'opened') {
      const controls = matchControls(this.state, this.#games);
      for (const runner of this.matches.runners) runner.steer(controls);
    }
    for (const runner of this.matches.runners) this.#follow(runner);
    return null;
  }

  /** `from` is null for the table. */
  command(from: Seat | null, { command, match }: { command: unknown; match?: number }): Answer {
    const parsed = v.safeParse(CommandSchema, command);
    if (!parsed.success) return 'malformed-command';
    // Each bout has a point for its sharpest onlooker, and nobody can watch them all.
    if (parsed.output.type === 'play-along') {
      const feed = this.broadcaster.feedFor(from);
      if (feed && parsed.output.match !== feed.number) return 'poll-closed';
    }
    const answer = this.dispatch({ type: 'command', from, command: parsed.output, match });
    if (from !== null && answer === 'name-rude' && parsed.output.type === 'rename') {
      this.dispatch({ type: 'filtered', seat: from, typed: [parsed.output.name] });
    }
    if (from !== null && answer === 'rude-word' && parsed.output.type === 'play-along') {
      this.dispatch({ type: 'filtered', seat: from, typed: [parsed.output.text] });
    }
    return answer;
  }

  async history(seat: Seat | null, before?: number): Promise<HistoryPage> {
    return (
      this.broadcaster.feedFor(seat)?.history.page(seat, before) ?? { events: [], earlier: null }
    );
  }

  close(): void {
    this.closed = true;
    this.saver.close();
    for (const runner of this.matches.runners) runner.stop();
    this.broadcaster.close();
    this.#effects.stop();
    this.switchboard.close();
  }

  async #reply(seat: Seat, query: Query): Promise<unknown> {
    if (query.type === 'history') return this.history(seat, query.before);
    if (query.type === 'piece') return { text: pieceOf(this.listings, query.hash, query.from) };
    const { wordLanguage } = this.state.night.settings;
    if (query.type === 'worked-turn') return this.teacher.workedTurn(query.game, wordLanguage);
    const runner = this.matches.runners.find(({ snapshot }) => snapshot.seats.includes(seat));
    return runner && !this.state.night.settings.noSuggestions
      ? this.teacher.suggestion(runner, seat)
      : null;
  }

  #act(seat: Seat, { match, prompt, action }: MessageOf<'act'>): Answer {
    const { state } = this;
    const runner = this.matches.get(match);
    if (!runner) return 'match-over';
    const rule = state.night.settings.rudeFilter && ruleFor(runner.game, action);
    const typed = rule ? wordsIn(rule, action) : [];
    const refusal = refusalOfMove(state.night, match, typed);
    if (refusal === 'rude-word') this.dispatch({ type: 'filtered', seat, typed });
    if (refusal) return refusal;
    const belongings = ownedBy(state, this.#games, seat);
    const answer = runner.apply({ kind: 'action', seat, action, prompt, belongings });
    this.#follow(runner, seat);
    return answer;
  }

  /** A pause does not turn pieces away: they were made before it, and would be lost. */
  async #stream(seat: Seat, pieces: MessageOf<'stream'>): Promise<void> {
    const { night } = this.state;
    const runner = this.matches.get(pieces.match);
    await runner?.streams.add(seat, pieces, (action) => {
      const rule = night.settings.rudeFilter && ruleFor(runner.game, action);
      return !rule || !wordsIn(rule, action).some((text) => isRude(night, text));
    });
  }

  #follow(runner: MatchRunner, by?: Seat): void {
    const steps = runner.report();
    if (!steps) return;
    const [before, status] = [this.#reported.get(runner), runner.status];
    this.#reported.set(runner, status);
    if (before && isRoutine(this.state, [before, status], steps, by)) return;
    this.dispatch({ type: 'match', match: runner.number, steps, by });
  }

  /** The game's rule marks the audience's answers, if there are any, and the model takes it from there. */
  #mark({ number: match, onlooker }: MatchRunner, question: Settled): void {
    const ballot = ballotFor(this.state.night, match, question.poll);
    if (!ballot || ballot.key !== (question.key ?? ballot.key)) return;
    const right = Object.values(ballot.said).filter((text) => onlooker.isRight(question, text));
    this.dispatch({ type: 'verdict', match, poll: question.poll, answer: question.answer, right });
  }

  #viewsOf(state: RoomState): RoomViews {
    const games = this.#games;
    return {
      room: roomView(state, games),
      requests: requestsFor(state, null),
      seat: (seat) => seatView(state, games, seat),
    };
  }

  /** Takes the room as it stands when a save begins, to be shown once that save is over. */
  #takeViews(): Release | Promise<Release> {
    const { state, broadcaster } = this;
    const changed = state !== this.#viewed;
    this.#viewed = state;
    const releaseWith =
      (sendCopy: (roomChanged: boolean) => void): Release =>
      (waiting) => {
        sendCopy(changed && broadcaster.showRoom(this.#viewsOf(state)));
        for (const then of waiting) then();
        if (changed) this.switchboard.showPorches(state);
        broadcaster.flush();
      };
    const inHand = setupOf(state.night)?.game;
    this.spare.carry(this.listings.find(({ about }) => about.id === inHand));
    const cut = this.spare.cut({ state, saved: this.saved }, this.matches.runners[0]?.game);
    return cut instanceof Promise ? cut.then(releaseWith) : releaseWith(cut);
  }
}

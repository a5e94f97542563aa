import type { Seat } from '../../engine/circle.ts';
import type { GameEvent } from '../../engine/table.ts';
import { same } from '../../engine/json.ts';
import { Source } from '../../net/sync/replica.ts';
import type { Hands, Moment } from '../match/moments.ts';
import type { MatchProgress } from '../match/progress.ts';
import type { Screens } from '../match/runner.ts';
import type { Outlook } from '../protocol/audience.ts';
import type { Cue } from '../protocol/cue.ts';
import { encodeSection, type Section, type TimersLeft } from '../protocol/sections.ts';
import type { Frame, SharedFrame, Stage } from '../protocol/views.ts';
import { BoardFeed } from './board-feed.ts';
import type { Connection } from './connection.ts';
import type { History } from './history.ts';

/** A phone that follows a match, with what it alone was last sent. */
interface Follower {
  seat: Seat;
  hand: Source | null;
  prompt: number | null;
  /** The match waits on it, and nobody else is told so. */
  secretly?: boolean;
  outlook: Outlook | null;
}

export interface FeedSetup {
  number: number;
  lineup: readonly Seat[];
  history: History;
  timers(): [TimersLeft, paused: boolean];
  /** Something new is on show in public. */
  shown(feed: Feed, events: readonly GameEvent[]): void;
  flush(): void;
}

const NO_HANDS: Hands = { of: () => ({ hand: null, prompt: null }), told: [] };

/** Numbers the beats of every match, so that a screen that turns to another never meets an id again. */
let beats = 0;

/** All that has been made known of one match, and the phones that follow it. It never sees the state. */
export class Feed implements Screens {
  readonly number: number;
  readonly lineup: readonly Seat[];
  readonly history: History;
  readonly board = new BoardFeed();
  stage: Stage | null = null;
  readonly #setup: FeedSetup;
  readonly #followers = new Map<Connection, Follower>();
  readonly #table = new Source<SharedFrame | null>(null);
  /** Whether a stream has taken the table view past the last moment, whose patches then lead nowhere. */
  #ahead = false;
  #hands = NO_HANDS;
  #outlook: Outlook | null = null;
  #shown = 0;

  constructor(setup: FeedSetup) {
    this.number = setup.number;
    this.lineup = setup.lineup;
    this.history = setup.history;
    this.#setup = setup;
  }

  /** Brings a phone up to date, and keeps it so. */
  add(connection: Connection, seat: Seat): void {
    const follower = { seat, hand: null, prompt: null, outlook: null };
    this.#followers.set(connection, follower);
    this.board.review(connection);
    if (!this.stage) return;
    connection.post({ kind: 'table', change: this.#table.snapshot() });
    this.#postHand(connection, follower);
    this.#postOutlook(connection, follower);
    connection.post({ kind: 'timers', body: this.#setup.timers() });
    connection.post(this.#cue(this.stage.beat ? [this.stage.beat.event] : [], follower));
  }

  remove(connection: Connection): void {
    this.#followers.delete(connection);
    this.board.remove(connection);
  }

  showMoment(
    { frame, patches, events }: Moment,
    shown: MatchProgress['shown'],
    ms: number | null,
    hands?: Hands,
  ): void {
    const event = events.at(-1);
    const beat = ms === null || !event ? null : { event, ms, id: ++beats };
    const own = patches.filter(([path]) => !/^\/(waitingOn|board)/.test(path));
    const change =
      !this.stage || patches[0]?.[0] === ''
        ? this.#table.restart(sharedOf(frame))
        : this.#table.set(sharedOf(frame), this.#ahead ? undefined : own);
    this.#ahead = false;
    this.stage = { ...frame, beat, now: shown.now };
    this.board.show(frame.board);
    this.#shown = shown.count;
    if (change) this.#broadcast({ kind: 'table', change });
    this.history.add(events, hands?.told);
    this.#hands = hands ?? this.#hands;
    const cue = this.#cue(events);
    for (const [connection, follower] of this.#followers) {
      if (hands) this.#postHand(connection, follower);
      this.#postOutlook(connection, follower);
      const told = toldTo(follower, hands);
      connection.post(
        told.length > 0 || follower.secretly ? this.#cue([...events, ...told], follower) : cue,
      );
    }
    this.#setup.shown(this, events);
  }

  /** A phone whose own hand is unchanged is sent nothing, so it cannot tell that there was a step. */
  showHands(hands: Hands): void {
    this.#hands = hands;
    this.history.add([], hands.told);
    for (const [connection, follower] of this.#followers) {
      const told = toldTo(follower, hands);
      if (this.#postHand(connection, follower) || told.length > 0)
        connection.post(this.#cue(told, follower));
    }
  }

  /** As with `showHands`, a phone for which nothing has changed is sent nothing. */
  showLive(views: Pick<Frame, 'view' | 'board'>, hands: Hands): void {
    if (!this.stage) return;
    const redrawn = !same(views.board, this.stage.board);
    const change = this.#table.set(sharedOf({ ...this.stage, ...views }));
    if (change || redrawn) this.stage = { ...this.stage, ...views };
    if (change) this.#broadcast({ kind: 'table', change });
    if (redrawn) this.board.show(views.board);
    this.#ahead ||= change !== null;
    this.#hands = hands;
    for (const [connection, follower] of this.#followers)
      if (this.#postHand(connection, follower) || change) connection.post(this.#cue([], follower));
    if (change || redrawn) this.#setup.shown(this, []);
  }

  showTimers(timers: TimersLeft, paused: boolean): void {
    this.#broadcast({ kind: 'timers', body: [timers, paused] });
    this.#setup.shown(this, []);
  }

  /** It goes out with the next moment. */
  showOutlook(outlook: Outlook): void {
    this.#outlook = outlook;
  }

  flush(): void {
    this.#setup.flush();
  }

  #cue(events: GameEvent[], to?: Pick<Follower, 'seat' | 'secretly'>): Uint8Array {
    const { now = 0, beat, waitingOn = [] } = this.stage ?? {};
    const body: Cue = [this.#shown, now, events, beat?.ms ?? null, waitingOn];
    if (to?.secretly) body[5] = to.seat;
    return encodeSection({ kind: 'cue', body });
  }

  /** Says whether there was anything to post. */
  #postHand(connection: Connection, follower: Follower): boolean {
    const { hand, prompt, secretly } = this.#hands.of(follower.seat);
    const prompted = !follower.hand || prompt !== follower.prompt || secretly !== follower.secretly;
    follower.secretly = secretly;
    const change = follower.hand
      ? follower.hand.set(hand)
      : (follower.hand = new Source(hand)).snapshot();
    if (change) connection.post({ kind: 'hand', change });
    if (prompted) connection.post({ kind: 'prompt', body: (follower.prompt = prompt) });
    return prompted || change !== null;
  }

  #postOutlook(connection: Connection, follower: Follower): void {
    const { seat } = follower;
    const { out = [], waiting = [] } = this.#outlook ?? {};
    const playing =
      this.stage?.seats.includes(seat) && !out.includes(seat) && !waiting.includes(seat);
    const outlook = playing ? null : this.#outlook;
    if (outlook === follower.outlook) return;
    follower.outlook = outlook;
    const polls = outlook?.polls.filter(({ barred }) => !barred?.includes(seat)) ?? [];
    connection.post({ kind: 'outlook', body: outlook && { ...outlook, polls } });
  }

  #broadcast(section: Section): void {
    const bytes = encodeSection(section);
    for (const connection of this.#followers.keys()) connection.post(bytes);
  }
}

function sharedOf({ match, game, view, board, seats, result }: Frame): SharedFrame {
  return { match, game, view, seats, result, ...(board !== undefined && { hasBoard: true }) };
}

function toldTo({ seat }: Follower, hands?: Hands): GameEvent[] {
  return hands?.told.filter(({ to }) => to === seat).map(({ event }) => event) ?? [];
}

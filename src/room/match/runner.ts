import { essenceOf } from '../../engine/inputs.ts';
import { same } from '../../engine/json.ts';
import { Match } from '../../engine/match.ts';
import type { Emitted, Input, Snapshot, Step } from '../../engine/snapshot.ts';
import type { Cancel, Clock } from '../../platform/clock.ts';
import type { Outlook } from '../protocol/audience.ts';
import type { TimersLeft } from '../protocol/sections.ts';
import type { Frame } from '../protocol/views.ts';
import type { Answer } from '../protocol/viewpoint.ts';
import { BotPlayers, safely } from './bots.ts';
import type { LogEntry, MatchOpening } from './log.ts';
import { handsOf, momentsOf, type Hands, type Moment } from './moments.ts';
import { Onlooker, type Settled } from './onlooker.ts';
import { Pacing } from './pacing.ts';
import { afterMove, type PlayTime } from './play-time.ts';
import type { MatchControls, MatchProgress, MatchStatus } from './progress.ts';
import type { Thinker } from './search/thinker.ts';
import { Streams } from './streams.ts';
import { MatchTimers } from './timers.ts';

/** How often the match's time is saved between steps: the most that a reload gives back to a timer. */
const TICK_MS = 5000;

/** The only way out of a running match for anything that a screen may see. */
export interface Screens {
  /** A beat, held for `ms`; with null, the match at rest. */
  showMoment(moment: Moment, shown: MatchProgress['shown'], ms: number | null, hands?: Hands): void;
  /** For a step that changed nothing in public. */
  showHands(hands: Hands): void;
  /** The match at rest, with pieces of streams that are not saved yet. */
  showLive(views: Pick<Frame, 'view' | 'board'>, hands: Hands): void;
  showTimers(timers: TimersLeft, paused: boolean): void;
  showOutlook(outlook: Outlook): void;
  flush(): void;
}

export interface RunnerHooks {
  screens: Screens;
  thinker: Thinker;
  /** Saves the match's progress, with this step if there is one, and then calls back. */
  save(entry?: LogEntry, then?: () => void): void;
  /** The match has done something by itself, and has a `report`. */
  changed(): void;
  /** The TV has shown the answer to a question that the audience was asked. */
  settled(question: Settled): void;
  /** How long a timer on people waits at zero, for taps that are on their way. */
  allowance(): number;
}

/** Runs one match in time: each step is saved, then shown beat by beat, and then its timers and bots run. */
export class MatchRunner {
  readonly number: number;
  readonly timers: MatchTimers;
  readonly onlooker: Onlooker;
  readonly streams: Streams;
  /** The match as the hands were last shown it, secrets and all. */
  settled: Snapshot | null = null;
  #match: Match;
  readonly #clock: Clock;
  readonly #hooks: RunnerHooks;
  readonly #pacing: Pacing;
  readonly #bots: BotPlayers;
  #controls: MatchControls = { paused: true, timers: 'normal', bots: {}, absent: [] };
  #shown: MatchProgress['shown'];
  #moved: boolean;
  #played: PlayTime;
  #revealing: Settled[];
  #lastFrame: Frame | undefined;
  /** Whether the log ends on `#lastFrame`. A migration may have changed the view of a resumed match. */
  #logIsLevel = false;
  #settledStep = -1;
  #report: Step[] | null = null;
  #calledOff = false;
  /** Each fault that was met, and whether the table has yet to pass over it. */
  readonly #faults = new Map<string, boolean>();
  #tick: Cancel | null = null;
  #stopped = false;

  constructor(
    { number, match, progress }: { number: number; match: Match; progress?: MatchProgress },
    { clock, pace, timers }: { clock: Clock; pace: number; timers: MatchControls['timers'] },
    hooks: RunnerHooks,
  ) {
    const { now = 0, running = {}, shown = { count: 0, now: 0 }, moved = false } = progress ?? {};
    this.number = number;
    this.#match = match;
    this.#clock = clock;
    this.#hooks = hooks;
    this.#shown = shown;
    this.#moved = moved;
    this.onlooker = new Onlooker(match.game.audience);
    this.#played = progress?.played ?? { ms: 0, at: now };
    this.#revealing = progress?.revealing ?? [];
    const tempo = { pace, timers, paused: true };
    this.timers = new MatchTimers(
      clock,
      match.game,
      { now, running, tempo },
      {
        allowance: hooks.allowance,
        expire: (id, step) => {
          if (this.#match.snapshot.timers[id]?.step === step) this.#applyOwn({ kind: 'timer', id });
        },
      },
    );
    this.#pacing = new Pacing(clock, pace, () => hooks.screens.flush());
    this.streams = new Streams(clock, {
      match: () => this.#match,
      caughtUp: () => this.#caughtUp && !this.#stopped,
      show: (live) => {
        const views = safely(() => ({ view: live.tableView(), board: live.boardView() }));
        if (views) hooks.screens.showLive(views, { of: handsOf(live), told: [] });
        hooks.screens.flush();
      },
      step: (input) => void this.apply(input),
      changed: hooks.changed,
    });
    this.#bots = new BotPlayers(clock, pace, {
      thinker: hooks.thinker,
      match: () => this.#match,
      seats: () =>
        this.#caughtUp && !this.#controls.paused && !this.snapshot.result ? this.#controls : null,
      act: (seat, action) => this.#applyOwn({ kind: 'action', seat, action }) === null,
      failed: (seat) => (this.#noteFault(`bot ${seat}`), hooks.changed()),
    });
  }

  /** Secrets and all. */
  get snapshot(): Snapshot {
    return this.#match.snapshot;
  }

  get game(): Match['game'] {
    return this.#match.game;
  }

  get progress(): MatchProgress {
    const { now, running } = this.timers;
    const [shown, moved, played] = [this.#shown, this.#moved, this.#played];
    const unshown = this.#revealing.length > 0 && { revealing: this.#revealing };
    return { snapshot: this.snapshot, now, running, shown, moved, played, ...unshown };
  }

  get status(): MatchStatus {
    const { ring, seats, away, captain, result, secretlyWaitingOn, timers } = this.snapshot;
    // To offer a stand-in only for one who is secretly waited on would name them.
    const stalled = secretlyWaitingOn?.length && Object.keys(timers).length === 0;
    const waitingOn = stalled ? seats : this.snapshot.waitingOn;
    return {
      ring,
      seats,
      away,
      waitingOn,
      captain,
      result,
      number: this.number,
      now: this.timers.now,
      playedMs: this.#played.ms,
      caughtUp: this.#caughtUp,
      calledOff: this.#calledOff,
      outlook: this.onlooker.outlook,
      wideOpen: this.onlooker.wideOpen,
      stuck: [...this.#faults.values()].includes(true),
    };
  }

  /** Puts the match on the TV: a new one with its opening, or a resumed one as it stands. */
  open(fresh?: { step: Step; opening: MatchOpening }): void {
    if (fresh) this.#take(fresh.step, { input: null, opening: fresh.opening }, true);
    else this.#resume();
    this.#report ??= [];
    this.#keepTime();
  }

  /** The steps taken since the last report. Null if not even the status has changed. */
  report(): Step[] | null {
    const steps = this.#report;
    this.#report = null;
    return steps;
  }

  steer(controls: MatchControls): void {
    this.#controls = controls;
    if (this.timers.steer(controls)) this.#hooks.save(undefined, () => this.#showTimers());
    this.#bots.nudge();
  }

  apply(input: Input): Answer {
    this.streams.commit();
    const before = this.snapshot;
    const cutShort = input.kind === 'end' || input.kind === 'leave';
    const scorable =
      cutShort && safely(() => this.game.scorable?.(before.state, this.#match.circle));
    const outcome = this.#match.apply(input, this.timers.now);
    if ('error' in outcome) return this.#fail(input, outcome.error);
    if ('refused' in outcome) return outcome.refused;
    const { result, ring, timers } = this.snapshot;
    if (cutShort && result) {
      const allLevel = ring.length > 1 && result.winners.length === ring.length;
      this.#calledOff ||= !(scorable ?? (this.#moved && !allLevel));
    }
    try {
      this.#take(outcome, { input: this.#logged(input, outcome) }, !same(timers, before.timers));
    } catch (error) {
      // A step whose view cannot be made is undone like one whose rule threw.
      this.#match = new Match(this.game, before, { staged: true });
      return this.#fail(input, error);
    }
    this.#moved ||= input.kind === 'action';
    if (input.kind === 'stream' || (input.kind === 'action' && !this.#controls.bots[input.seat]))
      this.#played = afterMove(this.#played, this.snapshot.now, this.game);
    return null;
  }

  /** The rules still get to tidy up, so that what they keep is not lost. */
  callOff(): void {
    if (this.snapshot.result) return;
    this.#calledOff = true;
    this.apply({ kind: 'end' });
  }

  excuseFaults(): void {
    for (const fault of this.#faults.keys()) this.#faults.set(fault, false);
    this.#report ??= [];
  }

  stop(): void {
    this.#stopped = true;
    this.#tick?.();
    this.timers.stop();
    this.#pacing.stop();
    this.#bots.stop();
    this.streams.stop();
  }

  get #caughtUp(): boolean {
    return this.#settledStep === this.snapshot.step;
  }

  #resume(): void {
    const cut = this.#cut([]);
    // The room asks who is out before the TV has been shown anything.
    for (const moment of cut.moments) this.onlooker.see(moment);
    // Its beats are not shown again, so what they would have settled is settled now.
    const owed = this.#revealing;
    this.#hooks.save(undefined, () => owed.forEach(this.#hooks.settled));
    this.#present(cut, undefined, this.#shown);
  }

  #applyOwn(input: Input): Answer {
    const answer = this.apply(input);
    this.#hooks.changed();
    return answer;
  }

  /** A player is told of their own action's fault. Any other would stop the game in silence. */
  #fail(input: Input, error: unknown): Answer {
    console.error(error);
    if (input.kind === 'end') [this.#calledOff, this.#report] = [true, this.#report ?? []];
    else if (input.kind !== 'action' && input.kind !== 'stream') {
      const which = input.kind === 'timer' ? this.snapshot.timers[input.id]?.step : '';
      this.#noteFault(`${JSON.stringify(input)} ${which}`);
    }
    return 'rules-failed';
  }

  #noteFault(fault: string): void {
    if (this.#faults.has(fault)) return;
    this.#faults.set(fault, true);
    this.#report ??= [];
  }

  /** Only what the rules read of an input is stored. */
  #logged(input: Input, { read }: Step): Input {
    if (input.kind !== 'action') return input;
    const action = essenceOf(this.game, input.action);
    return {
      kind: 'action',
      seat: input.seat,
      action,
      ...(read.length > 0 && { belongings: read }),
    };
  }

  #cut(emitted: readonly Emitted[]): ReturnType<typeof momentsOf> {
    const cut = momentsOf(this.number, this.#match, emitted, this.#lastFrame);
    this.#lastFrame = cut.moments.at(-1)?.frame;
    return cut;
  }

  #take(step: Step, cause: Pick<LogEntry, 'input' | 'opening'>, retimed: boolean): void {
    const { step: number, now } = this.snapshot;
    const cut = this.#cut(step.events);
    (this.#report ??= []).push(step);
    // Its result must reach no screen.
    if (this.#calledOff) return;
    if (this.#settledStep === number - 1) this.#revealing = this.onlooker.foresee(cut.moments);
    const frames = cut.moments.map(({ patches, events, ms }) => ({ patches, events, ms }));
    const inPublic =
      retimed || frames.some(({ patches, events }) => patches.length + events.length > 0);
    if (!this.#logIsLevel && frames[0]) frames[0].patches = [['', cut.moments[0]?.frame]];
    this.#logIsLevel = true;
    const before = this.#shown;
    if (inPublic) this.#shown = { count: before.count + 1, now };
    const entry = { match: this.number, step: number, now, ...cause, frames, told: cut.told };
    this.#present(cut, entry, inPublic ? before : null);
  }

  /** `before` is what had been shown until this step; null if it shows nothing in public. */
  #present(
    { moments, told }: ReturnType<typeof momentsOf>,
    entry: LogEntry | undefined,
    before: MatchProgress['shown'] | null,
  ): void {
    const { screens } = this.#hooks;
    const { snapshot } = this.#match;
    const { step, timers } = snapshot;
    const shown = this.#shown;
    const of = handsOf(this.#match);
    const show = (moment: Moment, ms: number): void => {
      if (before) this.#lookOn(moment, moments);
      if (before && moment.ms > 0) {
        screens.showMoment(moment, { count: before.count, now: shown.now }, ms);
        if (this.timers.dropStopped(timers)) this.#showTimers();
        return;
      }
      if (before) screens.showMoment(moment, shown, null, { of, told });
      else screens.showHands({ of, told });
      if (this.timers.follow(timers) && before) this.#showTimers();
      this.settled = snapshot;
      this.#settle(step);
    };
    const paced = moments.map((moment) => ({
      step,
      ms: moment.ms,
      show: (ms: number) => show(moment, ms),
    }));
    this.#hooks.save(entry, () => this.#stopped || this.#pacing.add(paced));
  }

  #lookOn(moment: Moment, step: readonly Moment[]): void {
    const { onlooker } = this;
    const { outlook, wideOpen } = onlooker;
    if (moment === step[0]) onlooker.expect(step);
    for (const question of onlooker.see(moment)) this.#hooks.settled(question);
    this.#hooks.screens.showOutlook(onlooker.outlook);
    if (wideOpen === onlooker.wideOpen && same(outlook.out, onlooker.outlook.out)) return;
    this.#report ??= [];
    this.#hooks.changed();
  }

  #settle(step: number): void {
    this.#settledStep = step;
    this.streams.catchUp();
    this.#bots.nudge();
    if (!this.snapshot.result) return;
    this.#report ??= [];
    this.#hooks.changed();
  }

  #showTimers(): void {
    if (!this.#stopped) this.#hooks.screens.showTimers(this.timers.left(), this.timers.paused);
  }

  #keepTime(): void {
    this.#tick = this.#clock.after(TICK_MS, () => {
      if (this.snapshot.result) return;
      if (Object.keys(this.timers.running).length > 0 && !this.timers.paused) this.#hooks.save();
      this.#keepTime();
    });
  }
}

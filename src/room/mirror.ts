import { timerId } from '../engine/snapshot.ts';
import type { GameEvent } from '../engine/table.ts';
import type { Clock } from '../net/clock.ts';
import { Replica } from '../net/replica.ts';
import type { Board, Cue, Own, Section, TimersLeft } from './protocol.ts';
import type { Countdown, HandStage, RoomView, Stage } from './view.ts';

/** A phone's copy of all that the table has told it. */
export class Mirror {
  readonly room = new Replica<RoomView>();
  readonly table = new Replica<Board | null>();
  readonly own = new Replica<Own>();
  stage: Stage | null = null;
  hand: HandStage | null = null;
  /** The last step that the TV has shown in full. */
  shownStep = -1;
  readonly #clock: Clock;
  #timers: { left: TimersLeft; paused: boolean; at: number } = { left: {}, paused: false, at: 0 };
  #unspoken: GameEvent | null = null;
  #prompt: number | null = null;
  #beats = 0;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives the events that may now be spoken: one with a beat waits until the TV has shown it. */
  apply(section: Exclude<Section, { kind: 'notice' | 'answer' }>): GameEvent[] {
    if (section.kind === 'cue') return this.#cue(section.body);
    if (section.kind === 'timers') {
      const [left, paused] = section.body;
      this.#timers = { left, paused, at: this.#clock.now() };
    } else if (section.kind === 'prompt') {
      this.#prompt = section.body;
    } else {
      this[section.kind].apply(section.change);
    }
    if (section.kind === 'table' && this.table.value?.match !== this.stage?.match) {
      this.stage = this.hand = this.#unspoken = null;
    }
    return [];
  }

  /** A new link starts with the beat that the TV is holding, which may be the one held here. */
  rejoin(): void {
    this.#unspoken = null;
  }

  timer(name: string, key?: string): Countdown | null {
    const { left, paused, at } = this.#timers;
    const timer = this.stage && left[timerId(name, key)];
    if (!timer) return null;
    const passed = paused ? 0 : this.#clock.now() - at;
    return { remaining: Math.max(0, timer[0] - passed), total: timer[1], paused };
  }

  #cue([step, now, events, beatMs, waitingOn]: Cue): GameEvent[] {
    const frame = this.table.value;
    if (!frame) return [];
    const spoken = this.#unspoken ? [this.#unspoken, ...events] : events;
    const event = beatMs === null ? undefined : spoken.at(-1);
    const beat = event ? { event, ms: beatMs ?? 0, id: ++this.#beats } : null;
    this.#unspoken = event ?? null;
    this.shownStep = step;
    const { match, game, view, seats, result } = frame;
    this.stage = { match, game, view, seats, waitingOn, result, beat, now };
    if (!beat) {
      const [hand, prompt] = [this.own.value?.hand, this.#prompt];
      this.hand =
        prompt === null
          ? null
          : { match, game, view, seats, waitingOn, result, beat, now, hand, prompt };
    }
    return event ? spoken.slice(0, -1) : spoken;
  }
}

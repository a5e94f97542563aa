import { timerId } from '../../engine/snapshot.ts';
import type { GameEvent } from '../../engine/table.ts';
import type { Clock } from '../../platform/clock.ts';
import { Replica } from '../../net/sync/replica.ts';
import type { Outlook } from '../protocol/audience.ts';
import type { Cue } from '../protocol/cue.ts';
import type { Section, TimersLeft } from '../protocol/sections.ts';
import type {
  Countdown,
  HandStage,
  RoomView,
  SeatView,
  SharedFrame,
  Stage,
} from '../protocol/views.ts';

/** A phone's copy of all that the table shows it. */
export class Mirror {
  readonly documents = {
    room: new Replica<RoomView>(),
    seat: new Replica<SeatView>(),
    table: new Replica<SharedFrame>(),
    hand: new Replica(),
    board: new Replica<{ board: unknown } | null>(),
  };
  stage: Stage | null = null;
  hand: HandStage | null = null;
  outlook: Outlook | null = null;
  /** How many steps the TV has shown in full. */
  shown = 0;
  readonly #clock: Clock;
  #timers: { left: TimersLeft; paused: boolean; at: number } = { left: {}, paused: false, at: 0 };
  #unspoken: GameEvent | null = null;
  #prompt: number | null = null;
  #beats = 0;
  /** The board view, if it has come by this link and is of this match. */
  #board: { board: unknown } | null = null;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Gives the events that may now be spoken: one with a beat waits until the TV has shown it. */
  apply(section: Exclude<Section, { kind: 'notice' | 'answer' }>): GameEvent[] {
    if (section.kind === 'cue') return this.#cue(section.body);
    if (section.kind === 'timers') {
      const [left, paused] = section.body;
      this.#timers = { left, paused, at: this.#clock.now() };
    } else if (section.kind === 'clear') {
      this.#clear();
      this.#board = null;
    } else if (section.kind === 'outlook') {
      this.outlook = section.body;
    } else if (section.kind === 'prompt') {
      this.#prompt = section.body;
    } else if (section.kind !== 'spare') {
      this.documents[section.kind].apply(section.change);
    }
    if (section.kind === 'board') {
      this.#board = this.documents.board.value ?? null;
      this.stage &&= this.#withBoard(this.stage);
    }
    // A phone that was away for a whole lobby never heard the last match being cleared.
    if (section.kind === 'table' && this.documents.table.value?.match !== this.stage?.match) {
      this.#clear();
    }
    return [];
  }

  #clear(): void {
    this.stage = this.hand = this.outlook = this.#unspoken = this.#prompt = null;
  }

  /** A new link starts with the beat that the TV is holding, which may be the one held here. */
  rejoin(): void {
    this.#unspoken = this.outlook = this.#board = null;
  }

  timer(name: string, key?: string): Countdown | null {
    const { left, paused, at } = this.#timers;
    const timer = this.stage && left[timerId(name, key)];
    if (!timer) return null;
    const passed = paused ? 0 : this.#clock.now() - at;
    return { remaining: Math.max(0, timer[0] - passed), total: timer[1], paused };
  }

  #withBoard(stage: Stage): Stage {
    if (!this.documents.table.value?.hasBoard) return stage;
    return { ...stage, board: this.#board?.board, lacksBoard: !this.#board };
  }

  #cue([shown, now, events, beatMs, waitingOn, secretly]: Cue): GameEvent[] {
    const frame = this.documents.table.value;
    if (!frame) return [];
    const spoken = this.#unspoken ? [this.#unspoken, ...events] : events;
    const event = beatMs === null ? undefined : spoken.at(-1);
    const beat = event ? { event, ms: beatMs ?? 0, id: ++this.#beats } : null;
    this.#unspoken = event ?? null;
    this.shown = shown;
    const { match, game, view, seats, result } = frame;
    this.stage = this.#withBoard({ match, game, view, seats, waitingOn, result, beat, now });
    if (!beat) {
      const [hand, prompt] = [this.documents.hand.value, this.#prompt];
      const awaited = secretly ? [...new Set([...waitingOn, secretly])] : waitingOn;
      this.hand =
        prompt === null
          ? null
          : { match, game, view, seats, waitingOn: awaited, result, beat, now, hand, prompt };
    }
    return event ? spoken.slice(0, -1) : spoken;
  }
}

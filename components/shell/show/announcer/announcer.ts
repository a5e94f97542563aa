import { breadthOf } from '../../../../src/language/breadth.ts';
import type { Seat } from '../../../../src/engine/circle.ts';
import type { Cancel, Clock } from '../../../../src/platform/clock.ts';
import type { RoomView, Stage } from '../../../../src/room/protocol/views.ts';
import { OCCASIONS, type Call, type Commentary } from '../../../kit/show/commentary.ts';
import type { Translator } from '../../../kit/translate.ts';
import type { Peak } from '../../match/peak.ts';
import { t } from '../messages.ts';
import type { Cue } from './cue.ts';
import { HOUSE_LINES } from './house-lines.ts';
import { phaseCues, welcomeFor } from './night-cues.ts';
import { Race } from './race.ts';
import type { Pool, Script, Words } from './script.ts';

/** The least quiet before a line of each weight, and how long it is worth waiting to say one. */
const QUIET_MS = { duty: 600, big: 2500, aside: 12_000 };
const PATIENCE_MS = { duty: 20_000, big: 7000, aside: 2500 };
/** The same kind of moment is not called again for this long. */
const SAME_KIND_MS = 40_000;
/** A new screen gets this long to be taken in, and a game's lines to load. */
const SETTLE_MS = 1200;
/** How far into its beat an event is called: by then a die has landed. */
const CALLED_AT = 0.6;

/** All that the host ever sees, which is what the TV shows. A seat's own events are not in it. */
export interface Sight {
  room: RoomView;
  stage: Stage | null;
  game?: { id: string; title: string; commentary?: Commentary; messages?: Translator };
  peak?: Peak | null;
}

export interface Line extends Words {
  /** The narration does not tell this. */
  news: boolean;
}

export interface AnnouncerSetup {
  clock: Clock;
  script: Script;
  nameOf(seat: Seat): string;
  /** Is given each line, and null when it has been up long enough to read or to say. */
  say(line: Line | null): void;
}

/** The host's judgement: what is worth saying, and when. It says one thing at a time. */
export class Announcer {
  readonly #setup: AnnouncerSetup;
  #sight: Sight;
  #waiting: (Cue & { due: number })[] = [];
  #arrivals: Seat[] = [];
  readonly #welcomed: Set<Seat>;
  /** One for each match, since the TV cuts between the bouts of a knockout. */
  readonly #races = new Map<number, Race>();
  readonly #lastOfKind = new Map<string, number>();
  #speaking = false;
  #quietSince = -Infinity;
  #heldUntil: number;
  #alarm: Cancel | undefined;

  /** What has happened before `sight` is not remarked on, but for `newcomer` having come. */
  constructor(setup: AnnouncerSetup, sight: Sight, newcomer?: Seat) {
    this.#setup = setup;
    this.#sight = sight;
    // The browser takes a moment to allow sound, and to list its voices.
    this.#heldUntil = setup.clock.now() + SETTLE_MS;
    const { people, finished } = sight.room;
    this.#welcomed = new Set(people.map(({ seat }) => seat).filter((seat) => seat !== newcomer));
    if (people.length + finished.length === 0) this.#add({ say: 'hello', weight: 'duty' });
    this.see(sight);
  }

  see(sight: Sight): void {
    const before = this.#sight;
    const { room, stage } = (this.#sight = sight);
    const cut = room.phase === 'playing' && stage?.match !== before.stage?.match;
    if (cut) this.#waiting = this.#waiting.filter(({ weight }) => weight === 'duty');
    // The introduction may run on into the first turn. Nothing else outlasts its phase.
    const runsOn = before.room.phase === 'intro' && room.phase === 'playing';
    if (room.phase !== before.room.phase && !runsOn) this.#waiting = [];
    for (const cue of phaseCues(before.room, room)) this.#add(cue, SETTLE_MS);
    for (const { seat } of room.people) {
      if (!this.#welcomed.has(seat)) this.#arrivals.push(seat);
      this.#welcomed.add(seat);
    }
    if (room.phase === 'playing') this.#watch(before.stage);
    else this.#races.clear();
    if (!this.#speaking) this.#next();
  }

  stop(): void {
    this.#alarm?.();
  }

  #watch(before: Stage | null): void {
    const { stage, game, peak } = this.#sight;
    const commentary = game?.commentary;
    if (!stage || !commentary) return;
    const { beat, view, match, result } = stage;
    if (!beat) {
      const race = this.#races.get(match) ?? new Race();
      this.#races.set(match, race);
      const cue = result ? null : race.see(commentary, view);
      if (cue) this.#add(cue);
    } else if (beat.id !== before?.beat?.id) {
      const suspense = peak ? beat.ms * peak.buildUp : 0;
      this.#heldUntil = this.#setup.clock.now() + suspense;
      const calls = commentary.calls as Record<string, (...given: unknown[]) => Call | null>;
      const call = calls?.[beat.event.type]?.(beat.event, view);
      const weight = peak ? 'big' : 'aside';
      if (call)
        this.#add({ ...call, weight, called: true }, Math.max(suspense, beat.ms * CALLED_AT));
    }
  }

  #add(cue: Cue, after = 0): void {
    const others = this.#waiting.filter(({ say }) => say !== cue.say);
    this.#waiting = [...others, { ...cue, due: this.#setup.clock.now() + after }];
  }

  #next(): void {
    const { clock } = this.#setup;
    const now = clock.now();
    this.#alarm?.();
    const { room, stage, game } = this.#sight;
    const playing = room.phase === 'playing' && stage;
    if (playing && !this.#sight.peak && game?.commentary?.hush?.(stage.view)) return;

    this.#waiting = this.#waiting
      .filter(({ due, weight }) => now <= due + PATIENCE_MS[weight])
      .sort((a, b) => QUIET_MS[a.weight] - QUIET_MS[b.weight]);
    const welcome = welcomeFor(this.#arrivals, room);
    const welcomes = welcome ? [{ ...welcome, weight: 'duty', news: true, due: 0 } as const] : [];
    let soonest = Infinity;
    for (const cue of [...this.#waiting, ...welcomes]) {
      const at = Math.max(cue.due, this.#heldUntil, this.#quietSince + QUIET_MS[cue.weight]);
      if (at > now) {
        soonest = Math.min(soonest, at);
        continue;
      }
      if (cue === welcomes[0]) this.#arrivals = [];
      this.#waiting = this.#waiting.filter((other) => other !== cue);
      if (this.#say(cue)) return;
    }
    if (soonest < Infinity) this.#alarm = clock.after(soonest - now, () => this.#next());
  }

  #say(cue: Cue): boolean {
    const { say: kind, weight, news = false, name, other, names, count, text } = cue;
    const { clock, script, nameOf, say } = this.#setup;
    const { game } = this.#sight;
    const duty = weight === 'duty';
    const since = clock.now() - (this.#lastOfKind.get(kind) ?? -Infinity);
    if (!duty && since < SAME_KIND_MS) return false;
    const blanks = {
      name: name ? nameOf(name) : undefined,
      other: other ? nameOf(other) : undefined,
      names: names?.map(nameOf),
      count,
      game: game?.title,
      text,
    };
    const line = script.take(poolsFor(cue, game), blanks, duty);
    if (!line) return false;
    this.#lastOfKind.set(kind, clock.now());
    this.#speaking = true;
    say({ ...line, news });
    this.#alarm = clock.after(lengthOf(line.text), () => {
      [this.#speaking, this.#quietSince] = [false, clock.now()];
      say(null);
      this.#next();
    });
    return true;
  }
}

/** A game's own lines are used up before the house's. */
function poolsFor({ say, called }: Cue, game: Sight['game']): Pool[] {
  const own = {
    id: `${game?.id}.${say}`,
    lines: game?.commentary?.lines[say] ?? [],
    messages: game?.messages,
  };
  if (called) return [own];
  const house = { id: say, lines: HOUSE_LINES[say] ?? [], messages: t };
  return OCCASIONS.some((occasion) => occasion === say) ? [own, house] : [house];
}

/** Long enough for a slow reader, which is a little longer than a voice takes. */
function lengthOf(line: string): number {
  return 1200 + 65 * breadthOf(line);
}

import type { Audience } from '../../engine/audience.ts';
import type { Seat } from '../../engine/circle.ts';
import type { GameEvent } from '../../engine/table.ts';
import { same } from '../../engine/json.ts';
import type { OpenPoll, Outlook } from '../protocol/audience.ts';
import { safely } from './bots.ts';
import type { Moment } from './moments.ts';

/** A question whose answer the TV has now shown. */
export interface Settled {
  poll: string;
  /** Null if it was asked before the match was resumed. */
  key: string | null;
  answer: string;
}

interface Question {
  key: string;
  /** Everybody who has been playing while it was open, and those of them who have left since. */
  insiders: Set<Seat>;
  leavers: Set<Seat>;
}

/**
 * Follows a match as the audience does, and works out what they are asked. It is given the moments
 * that the TV shows, as it shows them, and so can know no secret.
 */
export class Onlooker {
  outlook: Outlook = { polls: [], out: [], waiting: [] };
  wideOpen = false;
  readonly #audience: Audience;
  /** By poll, what it last asked. */
  readonly #questions = new Map<string, Question>();
  /** The TV is still holding the beat that gives these away. */
  #held: Settled[] = [];
  #view: unknown;

  constructor(audience: Audience = {}) {
    this.#audience = audience;
  }

  /** The TV is starting on a step. What that will settle closes now, before any beat can hint at it. */
  expect(step: readonly Moment[]): void {
    if (this.outlook.polls.length === 0) return;
    const settling = this.foresee(step);
    const polls = this.outlook.polls.filter((open) =>
      settling.every(({ poll }) => poll !== open.poll),
    );
    this.#set({ ...this.outlook, polls });
  }

  /** The questions that this step will settle, if it is the next to be shown. */
  foresee(step: readonly Moment[]): Settled[] {
    const settling = this.#settledBy(step.flatMap(({ events }) => events));
    return settling.filter(({ key }) => key !== null);
  }

  /** Gives the questions whose answers have now been shown in full. */
  see({ frame: { view, seats, result }, events, ms }: Moment): Settled[] {
    const audience = this.#audience;
    this.#view = view;
    const shown = [...this.#held, ...this.#settledBy(ms > 0 ? events.slice(0, -1) : events)];
    this.#held = ms > 0 ? this.#settledBy(events.slice(-1)) : [];
    this.wideOpen = safely(() => audience.wideOpen?.(view)) ?? false;
    if (ms > 0) return shown;
    const out = safely(() => audience.out?.(view)) ?? [];
    const waiting = seats.filter((seat) => safely(() => audience.waits?.(view, seat)));
    const polls = result ? [] : this.#asked(view).map((open) => this.#note(open, seats, waiting));
    this.#set({ polls, out, waiting });
    return shown;
  }

  isRight({ poll, answer }: Settled, given: string): boolean {
    const rule = this.#audience.polls?.[poll];
    return given === answer || (safely(() => rule?.matches?.(given, answer, this.#view)) ?? false);
  }

  #set(outlook: Outlook): void {
    if (!same(outlook, this.outlook)) this.outlook = outlook;
  }

  #asked(view: unknown): OpenPoll[] {
    return Object.entries(this.#audience.polls ?? {}).flatMap(([poll, rule]) => {
      const asking = safely(() => rule.ask(view));
      return asking ? { poll, key: String(asking.key), choices: asking.choices ?? null } : [];
    });
  }

  /** Or whoever supplied a secret word could sit out, and guess it. */
  #note(open: OpenPoll, seats: readonly Seat[], waiting: readonly Seat[]): OpenPoll {
    const { poll, key } = open;
    const last = this.#questions.get(poll);
    const question: Question =
      last?.key === key ? last : { key, insiders: new Set(), leavers: new Set() };
    this.#questions.set(poll, question);
    const { insiders, leavers } = question;
    for (const seat of seats) if (!waiting.includes(seat)) insiders.add(seat);
    for (const seat of insiders) if (!seats.includes(seat)) leavers.add(seat);
    return leavers.size > 0 ? { ...open, barred: [...leavers] } : open;
  }

  #settledBy(events: readonly GameEvent[]): Settled[] {
    return Object.entries(this.#audience.polls ?? {}).flatMap(([poll, rule]) =>
      events.flatMap((event) => {
        const answer = safely(() => rule.answer(event));
        return typeof answer === 'string'
          ? { poll, key: this.#questions.get(poll)?.key ?? null, answer }
          : [];
      }),
    );
  }
}

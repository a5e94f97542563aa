import type { Cancel, Clock } from './clock.ts';

const PULSE_MS = 250;
/** Links give up on a silent table sooner than this, so phones always learn the new timers. */
const SLEEP_MS = 5000;

interface Alarm {
  at: number;
  run: () => void;
  cancelTimer: Cancel;
}

/** What the clock needs from a browser. */
export interface TimerSource extends Clock {
  /** Calls back every `ms` where `after` is throttled, and elsewhere too often to be taken for a sleep. */
  pulse(ms: number, run: () => void): void;
}

/** A clock that keeps ticking in a hidden tab, and stands still while the device sleeps. */
export class WakefulClock implements Clock {
  readonly #source: TimerSource;
  readonly #alarms = new Set<Alarm>();
  #lastReading: number | undefined;
  #awake = 0;

  constructor(source: TimerSource) {
    this.#source = source;
  }

  now(): number {
    const reading = this.#source.now();
    if (this.#lastReading === undefined) this.#source.pulse(PULSE_MS, () => this.#ring());
    const gap = reading - (this.#lastReading ?? reading);
    this.#lastReading = reading;
    this.#awake += gap > SLEEP_MS ? PULSE_MS : gap;
    return this.#awake;
  }

  after(ms: number, run: () => void): Cancel {
    const alarm: Alarm = { at: this.now() + ms, run, cancelTimer: () => undefined };
    const wind = (): void => {
      alarm.cancelTimer = this.#source.after(Math.ceil(alarm.at - this.now()), () => {
        // After a sleep the browser's timer is due and the alarm is not.
        if (alarm.at > this.now()) wind();
        else this.#ring();
      });
    };
    this.#alarms.add(alarm);
    wind();
    return () => this.#forget(alarm);
  }

  #forget(alarm: Alarm): void {
    alarm.cancelTimer();
    this.#alarms.delete(alarm);
  }

  #ring(): void {
    const now = this.now();
    const due = [...this.#alarms].filter(({ at }) => at <= now).sort((a, b) => a.at - b.at);
    for (const alarm of due) {
      if (!this.#alarms.has(alarm)) continue;
      this.#forget(alarm);
      try {
        alarm.run();
      } catch (error) {
        // Reported on its own, so that the alarms behind it still ring.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}

/** The table's clock. A hand counts down on the system's, since the table does not sleep with it. */
export const wakefulClock: Clock = new WakefulClock({
  now: () => performance.now(),
  after(ms, run) {
    const timer = setTimeout(run, ms);
    return () => clearTimeout(timer);
  },
  pulse(ms, run) {
    // In sight, each alarm has its own timer, and this need only tell a quiet spell from a sleep.
    setInterval(run, SLEEP_MS / 4);
    if (typeof Worker !== 'function') return;
    // A hidden page's timers may run only once a minute. A worker's are left alone, but starting
    // one would slow every phone's joining, so it waits until it is needed.
    const startIfHidden = (): void => {
      if (!document.hidden) return;
      document.removeEventListener('visibilitychange', startIfHidden);
      const script = new Blob([`setInterval(() => postMessage(0), ${ms})`], {
        type: 'text/javascript',
      });
      new Worker(URL.createObjectURL(script)).onmessage = run;
    };
    document.addEventListener('visibilitychange', startIfHidden);
    startIfHidden();
  },
});

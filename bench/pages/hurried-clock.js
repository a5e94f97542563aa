/** Jumps from alarm to alarm, so that a match of bots goes the same way every time, until `goLive`. */
export class HurriedClock {
  #now = 0;
  #alarms = [];
  #liveSince = null;

  now() {
    return this.#now + (this.#liveSince === null ? 0 : performance.now() - this.#liveSince);
  }

  after(ms, run) {
    const alarm = { at: this.now() + ms, run };
    if (this.#liveSince === null) this.#alarms.push(alarm);
    else alarm.timer = setTimeout(run, ms);
    return () => {
      clearTimeout(alarm.timer);
      this.#alarms = this.#alarms.filter((other) => other !== alarm);
    };
  }

  /** Runs the next alarm that is due before `limit`, and says whether there was one. */
  jump(limit) {
    const [next] = this.#alarms.sort((a, b) => a.at - b.at);
    if (!next || next.at >= limit) return false;
    this.#now = this.#alarms.shift().at;
    next.run();
    return true;
  }

  /** Moves on to a time before which no alarm is due. */
  skipTo(time) {
    this.#now = time;
  }

  goLive() {
    this.#liveSince = performance.now();
    for (const alarm of this.#alarms) alarm.timer = setTimeout(alarm.run, alarm.at - this.#now);
  }
}

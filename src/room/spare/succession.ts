import { sentence, type Sentence } from '../../language/sentence.ts';
import { WordedError } from '../../language/worded-error.ts';
import type { Dial, Link } from '../../net/links/link.ts';
import type { Cancel, Clock } from '../../platform/clock.ts';
import type { Driver } from '../host/driver.ts';
import { isOnline } from '../model/state.ts';
import { LIMITS } from '../protocol/limits.ts';
import { LogBudget } from '../storage/portable.ts';
import { holderOf, majorityOf, peopleOf, secretOf, termsFor } from './copy/roll.ts';
import { openAddress } from './handover/address.ts';
import { formerTable, forwarding, warrantOf } from './handover/forwarding.ts';
import {
  OTHER_VERSION,
  listenersEnd,
  visitorsEnd,
  type Ask,
  type Reply,
} from './handover/meeting.ts';
import type { Parcel } from './handover/parcel.ts';
import { luggageOf } from './luggage.ts';

/** How often a table asks whether its phones have gone to another: if most are away, and if any is. */
const WATCH_MS = { most: 10_000, any: 30_000 };
/** A caller that has been told where to go has no more business here. */
const VISIT_MS = 10_000;

const CAUSES = {
  'other-version': OTHER_VERSION,
  failed: sentence('The other screen could not take the party over. It says why.'),
  stopped: sentence('The other screen has stopped asking.'),
};

/** A screen at the meeting place that would take the night. */
export interface Offer {
  ask: Ask;
  /** Rejects with a sentence if that screen could not take the night, which then stays here, paused. */
  accept(): Promise<void>;
  /** Resolves when the link to that screen has closed. */
  gone: Promise<void>;
  close(): void;
}

/** A table's part in a change of table: before it, when it is the old one, and when it is the new. */
export class Succession {
  readonly #driver: Driver;
  readonly #clock: Clock;
  #forkIsKnown = false;

  constructor(driver: Driver) {
    this.#driver = driver;
    this.#clock = driver.clock;
  }

  /** The code of the table that has the night now. Empty if it was handed over, and no word came back. */
  get movedTo(): string | undefined {
    return this.#driver.state.night.movedTo;
  }

  /** The codes that this night had before, at whose meeting places it must be listened for. */
  get formerCodes(): string[] {
    return this.#driver.state.night.formerTables?.map(({ code }) => code) ?? [];
  }

  /** Takes a link from the meeting place of one of the `formerCodes`. */
  forward(code: string, link: Link): void {
    const line = listenersEnd(link);
    this.#clock.after(VISIT_MS, () => line.close());
    line.onMessage = (visit) => {
      const { night } = this.#driver.state;
      const former = night.formerTables?.find((one) => one.code === code);
      if (former && this.movedTo === undefined) line.send(forwarding(visit, former, night));
      line.close();
    };
  }

  /** Calls the meeting place whenever phones are away. That ends an asking, or shows that they have moved on. */
  watch(dial: Dial): Cancel {
    let calledAt = -Infinity;
    const look = (): void => {
      if (this.#driver.closed || this.movedTo) return;
      cancel = this.#clock.after(WATCH_MS.most, look);
      const isDue = this.#clock.now() - calledAt >= WATCH_MS.any;
      if (!this.#lacksMajority && !(isDue && this.#lacksAnybody)) return;
      calledAt = this.#clock.now();
      void this.visit(dial).then((offer) => offer?.close());
    };
    let cancel = this.#clock.after(0, look);
    return () => cancel();
  }

  /** Calls the meeting place once. Null if no screen is asking there. */
  async visit(dial: Dial): Promise<Offer | null> {
    const link = await dial().catch(() => null);
    if (!link) return null;
    const line = visitorsEnd(link);
    const giveUp = this.#clock.after(VISIT_MS, () => line.close());
    let cause: Sentence | undefined;
    const gone = new Promise<void>((resolve) => (line.onClose = resolve));
    const accept = async (): Promise<void> => {
      line.send({ type: 'night', text: JSON.stringify(await this.#pack()) });
      await gone;
      if (cause === undefined) return;
      this.#driver.dispatch({ type: 'moved', to: undefined });
      throw new WordedError(cause);
    };
    return new Promise((resolve) => {
      void gone.then(() => resolve(null));
      line.onMessage = (reply) => {
        if (reply.type === 'ask') {
          giveUp();
          return resolve({ ask: reply, accept, gone, close: () => line.close() });
        }
        if (reply.type === 'carried') this.#learn(reply);
        if (reply.type === 'over') cause = CAUSES[reply.cause ?? 'stopped'];
        line.close();
      };
      line.send({ type: 'table' });
    });
  }

  /** Plays on from what was kept here. Once another table has the phones, that is under a new code. */
  stay(): void {
    if (this.movedTo) this.#driver.dispatch({ type: 'new-code' });
    this.#driver.dispatch({ type: 'moved', to: undefined });
  }

  get #lacksAnybody(): boolean {
    const { night, session } = this.#driver.state;
    return peopleOf(night).some((one) => holderOf(one) && !isOnline(session, one.seat));
  }

  get #lacksMajority(): boolean {
    const { night, session } = this.#driver.state;
    const people = peopleOf(night);
    const here = people.filter(({ seat }) => isOnline(session, seat));
    return people.some(holderOf) && here.length < majorityOf(people.length);
  }

  #learn({ address: sealed, terms: claimed }: Extract<Reply, { type: 'carried' }>): void {
    if (!claimed) return;
    const { night } = this.#driver.state;
    // Phones that lost this table as it opened have carried on from the key that it came by.
    const inherited = night.formerTables?.find(({ salt }) => salt === claimed.salt);
    const terms = inherited ?? claimed;
    const warrant = inherited?.warrant ?? warrantOf(secretOf(night, terms));
    const address = openAddress(sealed, warrant, night.code);
    if (!address) return;
    // An early key may have needed few shares, and some of those may be of guests who were removed.
    const removed = night.members.filter(
      ({ seat, gone }) => gone === 'removed' && terms.seats.includes(seat),
    );
    const [agreed, people] = [terms.need - removed.length, peopleOf(night).length];
    // A majority becomes half if somebody was seated here as the phones were cut off.
    const wereEnough = agreed >= people / 2 && agreed >= Math.min(2, people);
    if (this.movedTo === '' || (wereEnough && this.#lacksMajority)) {
      this.#driver.dispatch({ type: 'moved', to: address.code });
    } else if (!this.#forkIsKnown) {
      this.#forkIsKnown = true;
      this.#driver.dispatch({ type: 'forked' });
    }
  }

  /** Takes the night as it stands and stops it here, in one go, so that no move falls between the two. */
  async #pack(): Promise<Parcel> {
    const driver = this.#driver;
    const { state, saved, saver, spare } = driver;
    const { night, kept, people } = luggageOf(state);
    const terms = termsFor(state.night);
    const former = formerTable(night.code, terms, secretOf(state.night, terms));
    driver.dispatch({ type: 'moved', to: '' });
    await saver.released();
    const log = await new LogBudget(LIMITS.fileBytes).logsOf(saved, (match, last) =>
      saver.log(match, last),
    );
    const inheritance = { saved: { ...saved, night }, log, kept, people, attached: spare.attached };
    return { inheritance, former };
  }
}

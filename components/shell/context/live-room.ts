import { createContext } from '@lit/context';
import type { Seat } from '../../../src/engine/circle.ts';
import type { WorkedStep } from '../../../src/engine/example.ts';
import type { Result } from '../../../src/engine/result.ts';
import type { GameEvent } from '../../../src/engine/table.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { CareerView } from '../../../src/room/protocol/club.ts';
import type { Command } from '../../../src/room/protocol/commands.ts';
import type { PieceOf } from '../../../src/room/protocol/pieces.ts';
import type { Answer, Viewpoint } from '../../../src/room/protocol/viewpoint.ts';
import type { MemberView, Request, RoomView } from '../../../src/room/protocol/views.ts';
import { unpackTurn } from '../../../src/room/protocol/worked-turn.ts';
import { t } from '../messages.ts';
import { withBotsNamed } from './bot-names.ts';
import type { HostControls } from './host-controls.ts';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A phone's viewpoint has a seat. */
export type SeatedViewpoint = Viewpoint & {
  readonly seat?: Seat | null;
  readonly career?: CareerView;
};

export interface Role {
  /** Given on the device that runs the room. */
  host?: HostControls;
  /** In the gallery: like the TV it has no seat, but it has no say either. */
  watcher?: boolean;
}

/** The room as it is now, and who this device is in it. */
export class LiveRoom {
  // Private, because on the TV this is the `Room` itself, which holds the match's secrets.
  readonly #viewpoint: SeatedViewpoint;
  readonly #role: Role;

  constructor(viewpoint: SeatedViewpoint, role: Role = {}) {
    this.#viewpoint = viewpoint;
    this.#role = role;
  }

  /** False on a phone until it has a seat, and in the gallery until the table is reached. */
  get hasView(): boolean {
    return this.#viewpoint.view !== null;
  }

  get view(): RoomView {
    if (!this.#viewpoint.view) throw new Error('This phone has no seat yet');
    return withBotsNamed(this.#viewpoint.view);
  }

  get stage(): Viewpoint['stage'] {
    return this.#viewpoint.stage;
  }

  /** The result of the match on the TV, as the night scored it: without anybody who was removed. */
  get result(): Result | null {
    const { result } = this.stage ?? {};
    if (!result) return null;
    const counts = (seat: Seat): boolean => this.view.scores.some((score) => score.seat === seat);
    const standings = result.standings.filter(({ seat }) => counts(seat));
    return { ...result, winners: result.winners.filter(counts), standings };
  }

  /** Null on the TV. */
  get me(): MemberView | null {
    const { seat } = this.#viewpoint;
    return seat ? this.person(seat) : null;
  }

  /** This seat's own place in the hall of fame. */
  get career(): CareerView | undefined {
    return this.#viewpoint.career;
  }

  /** The captain is, and so is whoever has the device that runs the room. */
  get inCharge(): boolean {
    const { host, watcher } = this.#role;
    return !watcher && (!this.me || !!host || this.me.seat === this.view.captain);
  }

  get requests(): readonly Request[] {
    return (this.#role.host ?? this.#viewpoint).requests;
  }

  /** Words a message that names the captain. What stands in for a name may have to begin a sentence. */
  ofCaptain(word: (name: string) => string): string {
    if (this.view.captain) return word(this.nameOf(this.view.captain));
    // Translators: stands where a player's name would, in the moment when nobody is captain.
    return word(t('the captain')).replace(/(^|[.!?] )\p{Ll}/gu, (start) => start.toUpperCase());
  }

  person(seat: Seat): MemberView {
    const { people, gone } = this.view;
    const stranger = { seat, name: t('Somebody'), look: 13, bot: false, sittingOut: false };
    const found = [...people, ...gone].find((person) => person.seat === seat);
    return found ?? { ...stranger, presence: 'away' };
  }

  /** A name for a sentence. One in Arabic or Hebrew is fenced off, or it would reorder the rest. */
  readonly nameOf = (seat: Seat): string => {
    const { name } = this.person(seat);
    return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
  };

  readonly timer: Viewpoint['timer'] = (name, key) => this.#viewpoint.timer(name, key);
  readonly history: Viewpoint['history'] = (before) => this.#viewpoint.history(before);

  readonly piece: PieceOf = async (hash, from) => this.#viewpoint.piece?.(hash, from) ?? null;

  async workedTurn(game: string): Promise<WorkedStep[] | null> {
    const packed = await this.#viewpoint.workedTurn?.(game);
    return packed ? unpackTurn(packed) : null;
  }

  /** Sent as this seat, or as the table where only the captain may and this device hosts. */
  async command(command: Command): Promise<Answer> {
    const { host } = this.#role;
    // The requests shown here are the table's, and its yes needs no second.
    if (host && command.type === 'answer') return host.command(command);
    const answer = await this.#viewpoint.command(command);
    return answer === 'captain-only' && host ? host.command(command) : answer;
  }

  /** Has the board view sent to this screen, until it is cancelled. */
  showBoard(): Cancel {
    return this.#viewpoint.showBoard?.() ?? (() => undefined);
  }

  onEvent(happened: (event: GameEvent) => void): Cancel {
    return this.#viewpoint.onEvent(happened);
  }

  subscribe(changed: () => void): Cancel {
    const cancels = [this.#viewpoint.subscribe(changed), this.#role.host?.subscribe(changed)];
    return () => cancels.forEach((cancel) => cancel?.());
  }
}

export const roomContext = createContext<LiveRoom>(Symbol('room'));

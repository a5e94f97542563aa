import { html, type ReactiveController, type TemplateResult } from 'lit';
import type { Shot, WorkedStep } from '../../../src/engine/example.ts';
import type { GameEvent } from '../../../src/engine/table.ts';
import type { GameBoard, GameHand, Scene } from '../../kit/game.ts';
import type { GamePeak } from '../../kit/peak.ts';
import type { RoomScreen } from '../context/room-screen.ts';
import '../layout/stage.ts';
import { peakOf } from '../match/peak.ts';
import { loadedPart, Mount, speakAsBoard, speakAsHand } from '../match/scene.ts';
import { castFor } from './cast.ts';
import { BOARD, closeIn } from './close-in.ts';
import { findIn, freeze, Ring } from '../../kit/deep.ts';
import { lessonOf, workedTurnOf } from './lessons.ts';

const PHONE = { width: 360, height: 560 };
/** How far into a held beat its animations stop: a die has landed, and nothing has yet faded. */
const HELD_AT = 0.75;
/** A caption is up for this long, and longer for each character, after the board has come to rest. */
const READING = { ms: 2500, perCharacter: 45 };

/** Plays the current game's worked turn on its real board and hand, which nobody can touch. */
export class ExamplePlayer implements ReactiveController {
  step = 0;
  readonly #host: RoomScreen;
  /** Whether it turns its own pages, round and round. */
  readonly #runs: () => boolean;
  readonly #boards = new Mount<GameBoard>();
  readonly #hands = new Mount<GameHand>();
  readonly #peaks = new Mount<GamePeak>();
  readonly #ring = new Ring();
  #board?: GameBoard;
  #hand?: GameHand;
  #height = BOARD.height;
  #at = 0;
  /** A board that is stepped back, or was stopped in mid-beat, is made afresh. */
  #take = 0;
  #timed?: Shot;
  #timers: ReturnType<typeof setTimeout>[] = [];

  readonly #nameOf = (seat: string): string => castFor(this.#host.games.ui)[seat]?.name ?? seat;

  constructor(host: RoomScreen, runs: () => boolean) {
    this.#host = host;
    this.#runs = runs;
    host.addController(this);
  }

  get steps(): WorkedStep[] {
    return workedTurnOf(this.#host) ?? [];
  }

  get caption(): string {
    const { say = '' } = lessonOf(this.#host)?.example?.steps[this.step] ?? {};
    const { shots = [], events = [] } = this.steps[this.step] ?? {};
    if (typeof say === 'string') return this.#host.games.ui?.messages?.of(say) ?? say;
    const { match, pick } = this.#host.room.view;
    const options = (match ?? pick)?.options ?? {};
    return say({ table: shots.at(-1)?.view, events, name: this.#nameOf, options });
  }

  /** Whose phone this step shows, if anybody's. */
  get owner(): string | undefined {
    const phone = this.steps[this.step]?.phone;
    return phone ? this.#nameOf(phone.seat) : undefined;
  }

  get shot(): Shot | undefined {
    return this.steps[this.step]?.shots[this.#at];
  }

  goTo(step: number, { atEnd = false } = {}): void {
    const to = (step + this.steps.length) % this.steps.length;
    if (to !== this.step + 1 || this.shot?.beat) this.#take++;
    [this.step, this.#at] = [to, atEnd ? (this.steps[to]?.shots.length ?? 1) - 1 : 0];
    this.hostDisconnected();
    this.#host.requestUpdate();
  }

  /** Given more `height` than the board's, it closes in on what the step points at. */
  board(height = BOARD.height): TemplateResult {
    const { games, loader } = this.#host;
    const Made = loadedPart(games, loader, 'board', games.ui?.board);
    const shot = this.shot;
    const board = (this.#board = shot && this.#boards.of(Made, String(this.#take)));
    if (board && shot) board.scene = this.#sceneOf(shot);
    const peak = shot && this.#peak(shot);
    for (const screen of [board, peak]) speakAsBoard(screen, games.ui);
    this.#height = height;
    return html`<parlour-stage class="board" height=${height} aria-hidden="true" inert>
      <div class="lit screen">${board}${peak}</div>
    </parlour-stage>`;
  }

  hand(): TemplateResult {
    const { games, loader } = this.#host;
    const phone = this.steps[this.step]?.phone;
    const Made = phone ? loadedPart(games, loader, 'hand', games.ui?.hand) : undefined;
    const element = (this.#hand = this.#hands.of(Made, String(this.step)));
    speakAsHand(element, games.ui);
    if (element && phone) {
      const { seat, hand, next: suggestedMove, shot } = phone;
      const nothing = async (): Promise<boolean> => false;
      element.dataset.drafts = `example ${games.current?.about.id} ${this.step}`;
      const scene = this.#sceneOf(shot);
      Object.assign(element, {
        scene,
        seat,
        hand,
        suggestedMove,
        act: nothing,
        stream: nothing,
        askFor: nothing,
      });
    }
    const { width, height } = PHONE;
    return html`<parlour-stage
      class="hand"
      width=${width}
      height=${height}
      aria-hidden="true"
      inert
    >
      <div class="lit screen" .style=${`--hand-width: ${width}px; --hand-height: ${height}px`}>
        ${element}
      </div>
    </parlour-stage>`;
  }

  hostUpdated(): void {
    // A stage that is new has no size until the frame after its first.
    requestAnimationFrame(() => (this.#point(), requestAnimationFrame(() => this.#point())));
    const shot = this.shot;
    if (!shot || shot === this.#timed) return;
    this.hostDisconnected();
    this.#timed = shot;
    const after = (ms: number, run: () => void): void =>
      void this.#timers.push(setTimeout(run, ms));
    const ms = shot.beat?.ms ?? 0;
    if (shot !== this.steps[this.step]?.shots.at(-1)) {
      return after(ms, () => (this.#at++, this.#host.requestUpdate()));
    }
    if (shot.beat) after(ms * HELD_AT, () => this.#freeze());
    const reading = READING.ms + READING.perCharacter * this.caption.length;
    if (this.#runs()) after(ms + reading, () => this.goTo(this.step + 1));
  }

  hostDisconnected(): void {
    this.#timed = undefined;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
  }

  #peak(shot: Shot): GamePeak | undefined {
    const { games, loader } = this.#host;
    const Made = loadedPart(games, loader, 'peak', games.ui?.peak?.screen);
    const scene = this.#sceneOf(shot);
    const peak = peakOf(games.ui, scene);
    const screen = peak ? this.#peaks.of(Made, String(this.#take)) : undefined;
    return screen && Object.assign(screen, { scene, buildUp: peak?.buildUp });
  }

  #freeze(): void {
    const screen = this.#board?.parentElement;
    if (screen) freeze(screen);
  }

  #point(): void {
    if (!this.#host.isConnected || !this.#host.room.hasView) return;
    const at = lessonOf(this.#host)?.example?.steps[this.step]?.at;
    const [screen, width] = this.owner ? [this.#hand, 4] : [this.#board, 10];
    const arrived = this.shot === this.steps[this.step]?.shots.at(-1);
    const target = at && screen && arrived ? findIn(screen, at) : undefined;
    this.#ring.put(target, width);
    const frame = this.#board?.parentElement;
    if (frame)
      closeIn(frame, this.#height > BOARD.height && !this.owner ? target : undefined, this.#height);
  }

  #sceneOf({ beat, ...shot }: Shot): Scene<unknown, GameEvent> {
    return {
      ...shot,
      id: 'example',
      beat: beat && { ...beat, id: this.step * 1000 + this.#at },
      players: castFor(this.#host.games.ui),
      paused: false,
      result: null,
      timer: () => null,
    };
  }
}

import * as v from 'valibot';
import { amount, line } from '../../../src/added/shapes.ts';
import { diff } from '../../../src/net/sync/patch.ts';
import { Pocket } from '../../kit/pocket.ts';
import type { FromFrame, Opening, Showing, ToFrame } from '../../frame/messages.ts';
import type { Speech } from './tongue.ts';

const TICK_MS = 1000;
/** Counted in our own ticks, so that time for which the page was asleep is not held against it. */
const SILENT_TICKS = 12;
const MOST_MESSAGES_A_TICK = 1000;
/** In characters, so that a game cannot crowd a seat's token out of storage. */
const MOST_POCKETED = 250_000;

/** By game, all that its screens keep on this device. */
const pocket = new Pocket('parlour.added');
const strings = v.record(v.string(), v.string());

const Message: v.GenericSchema<unknown, FromFrame> = v.variant('type', [
  v.object({ type: v.picklist(['pong', 'leave', 'stuck']) }),
  v.object({ type: v.literal('broken'), cause: v.string() }),
  v.object({ type: v.literal('call'), id: amount, name: line, given: v.array(v.unknown()) }),
  v.object({ type: v.literal('read'), reading: v.tupleWithRest([line], v.union([line, amount])) }),
  v.object({ type: v.literal('pocketed'), all: strings }),
  v.object({ type: v.literal('save'), name: line, file: v.blob() }),
  v.object({ type: v.literal('sound'), sound: v.unknown() }),
  v.object({
    type: v.literal('layout'),
    found: v.record(line, v.tuple([amount, amount, amount, amount, amount])),
    open: v.boolean(),
  }),
]);

export interface FrameHooks {
  hear(message: FromFrame): void;
  /** It has thrown, hung or flooded the app, and is closed. */
  stopped(cause: Error): void;
}

/** The app's end of the line to one loaded frame. Nothing that comes down it is trusted. */
export class Frame {
  readonly #port: MessagePort;
  readonly #hooks: FrameHooks;
  readonly #ticker: number;
  readonly #inner?: HTMLIFrameElement | null;
  #speech: Speech;
  #shown?: Showing;
  #silent = 0;
  #heard = 0;

  constructor(
    outer: HTMLIFrameElement,
    opening: Omit<Opening, 'pocketed' | 'language'>,
    speech: Speech,
    hooks: FrameHooks,
  ) {
    const { port1, port2 } = new MessageChannel();
    [this.#port, this.#hooks, this.#speech] = [port1, hooks, speech];
    this.#inner = outer.contentDocument?.querySelector('iframe');
    port1.onmessage = ({ data }) => this.#hear(opening.game, data);
    const pocketed = JSON.parse(pocket.get(opening.game) ?? '{}') as Opening['pocketed'];
    const first = {
      ...opening,
      ...speech,
      modules: { ...opening.modules, ...speech.modules },
      pocketed,
    };
    // A frame with no origin can be addressed only as "any".
    outer.contentWindow?.[0]?.postMessage(first satisfies Opening, '*', [port2]);
    this.#ticker = window.setInterval(() => this.#tick(), TICK_MS);
  }

  send(message: ToFrame): void {
    this.#port.postMessage(message);
  }

  /** `title` is the frame's name, for a screen reader. */
  speak(speech: Speech, title: string): void {
    if (this.#inner && this.#inner.title !== title) this.#inner.title = title;
    if (speech !== this.#speech) this.send({ type: 'speak', ...speech });
    this.#speech = speech;
  }

  show(showing: Showing): void {
    const patches = diff(this.#shown, showing);
    this.#shown = showing;
    if (patches.length > 0) this.send({ type: 'show', patches });
  }

  close(): void {
    clearInterval(this.#ticker);
    this.#port.onmessage = null;
    this.#port.close();
  }

  #hear(game: string, data: unknown): void {
    if (++this.#heard > MOST_MESSAGES_A_TICK && !document.hidden)
      return this.#stop(new Error('It sent too much'));
    const { success, output: message } = v.safeParse(Message, data);
    if (!success) return;
    if (message.type === 'pong') this.#silent = 0;
    else if (message.type === 'stuck') this.#stop(new Error('It took too long'));
    else if (message.type === 'broken') this.#stop(new Error(message.cause));
    else if (message.type !== 'pocketed') this.#hooks.hear(message);
    else if (JSON.stringify(message.all).length <= MOST_POCKETED)
      pocket.set(game, JSON.stringify(message.all));
  }

  #tick(): void {
    this.#heard = 0;
    if (document.hidden) return;
    if (++this.#silent > SILENT_TICKS) this.#stop(new Error('It does not answer'));
    else this.send({ type: 'ping' });
  }

  #stop(cause: Error): void {
    this.close();
    this.#hooks.stopped(cause);
  }
}

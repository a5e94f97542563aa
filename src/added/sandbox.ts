import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { BrokenGame } from '../engine/about.ts';
import { isRecord } from '../engine/json.ts';
import { deeperThan } from '../room/protocol/messages.ts';
import type { Stopped } from '../room/protocol/views.ts';
import { MARK, type Given, type Loan, type Order, type Reply, type Request } from './crossing.ts';
import { askIntl } from './intl.ts';
import { Drawn, Lent } from './handles.ts';
import { ENTRIES, LOADER } from './loader.ts';
import type { Call } from './shapes.ts';

/** Milliseconds for one call, and for loading a module. */
const PATIENCE = { call: 2000, loading: 10_000 };
/** The interpreter looks up far more often than this. A longer gap is the device's doing: it slept. */
const LONGEST_GAP_MS = 250;
const MEMORY_MB = { first: 16, most: 128 };
const PAGES_A_MB = 16;
/** Small enough that QuickJS runs out of stack before the browser does. */
const STACK_BYTES = 256 * 1024;
/** Of one message from the game, in characters, and how deep it may be nested. */
const LARGEST = 8_000_000;
const DEEPEST = 64;
const MOST_JOBS = 100_000;
const MOST_LOGGED = 200;

export type StopCause = Stopped['cause'];

export interface SandboxSetup {
  game: string;
  sourceOf(module: string): string | undefined;
  onStop?(cause: StopCause): void;
}

/**
 * Runs a game file's code in QuickJS, an interpreter that has no storage, network or page. All
 * that it can reach is what a call lends it. Once stopped, it stays stopped.
 */
export class Sandbox {
  stopped: StopCause | null = null;
  readonly #setup: SandboxSetup;
  readonly #context: QuickJSContext;
  readonly #memory: WebAssembly.Memory;
  readonly #serve: QuickJSHandle;
  readonly #loans = new Map<number, { lent: Lent; state: unknown }>();
  #loanIds = 0;
  #deadline = Infinity;
  #lookedAt = 0;
  /** The first thing that was last given to a call, which the other side still has. */
  #held: string | undefined;
  #logged = 0;

  static async open(setup: SandboxSetup): Promise<Sandbox> {
    const [{ newQuickJSWASMModuleFromVariant, newVariant }, { default: variant }] =
      await Promise.all([
        import('quickjs-emscripten-core'),
        import('@jitl/quickjs-wasmfile-release-sync'),
      ]);
    // QuickJS's own limit counts wrongly in this build, so the whole of its memory has one.
    const wasmMemory = new WebAssembly.Memory({
      initial: MEMORY_MB.first * PAGES_A_MB,
      maximum: MEMORY_MB.most * PAGES_A_MB,
    });
    const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }));
    try {
      return new Sandbox(setup, quickJs.newContext(), wasmMemory);
    } catch (error) {
      throw new BrokenGame(error);
    }
  }

  private constructor(setup: SandboxSetup, context: QuickJSContext, memory: WebAssembly.Memory) {
    [this.#setup, this.#context, this.#memory] = [setup, context, memory];
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      const now = performance.now();
      this.#deadline += Math.max(0, now - this.#lookedAt - LONGEST_GAP_MS);
      this.#lookedAt = now;
      if (now > this.#deadline) this.#stop('time');
      return this.stopped !== null;
    });
    const offer = (answer: (text: string) => string): QuickJSHandle =>
      context.newFunction('', (text) => context.newString(answer(context.getString(text))));
    const given = [
      offer((name) => setup.sourceOf(name) ?? `throw new Error('A part of the game is missing')`),
      context.newString(ENTRIES.sandboxGlobals),
      context.newString(ENTRIES.sandbox),
      offer((request) => JSON.stringify(this.#answer(request))),
    ];
    const loader = context.unwrapResult(context.evalCode(LOADER));
    this.#serve = this.#within(PATIENCE.loading, () => this.#run(loader, given));
  }

  /** The game's rules, its screens' words or its cover, with functions that call into the sandbox. From then on it speaks `language`. */
  part(part: Extract<Order, { type: 'open' }>['part'], language?: string): unknown {
    const order = { type: 'open', game: this.#setup.game, part, language } as const;
    return this.#within(PATIENCE.loading, () => this.#valueOf(this.#send(order)));
  }

  #call(id: number, things: unknown[]): unknown {
    const lent = things.filter((thing) => thing instanceof Lent);
    const [state] = things;
    const large = typeof state === 'object' && state !== null && !(state instanceof Lent);
    const changes = large && lent.some(({ parts }) => parts.changes);
    const lentBefore = this.#loanIds;
    const given = things.map((thing) => this.#give(thing, changes ? state : undefined));
    const text = large ? JSON.stringify(state) : undefined;
    if (large) delete given[0]?.value;
    const first = !large ? 'none' : changes ? 'changes' : text === this.#held ? 'again' : 'new';
    if (first === 'new') this.#held = text;
    const patience = Math.max(PATIENCE.call, ...lent.map(({ parts }) => parts.patience ?? 0));
    try {
      return this.#within(patience, () => {
        const reply = this.#send({ type: 'call', id, given, first }, first === 'again' ? '' : text);
        if (changes) overwrite(state, reply.state);
        return this.#valueOf(reply);
      });
    } finally {
      for (const loan of this.#loans.keys()) if (loan > lentBefore) this.#loans.delete(loan);
    }
  }

  #give(thing: unknown, state: unknown): Given {
    const lend = (what: unknown): Loan => {
      const lent =
        what instanceof Lent ? what : new Lent('function', { methods: { call: what as Call } });
      const { data = {}, methods = {}, getters = {} } = lent.parts;
      this.#loans.set(++this.#loanIds, { lent, state });
      const members = { methods: Object.keys(methods), getters: Object.keys(getters) };
      return { kind: lent.kind, id: this.#loanIds, data, ...members };
    };
    if (thing instanceof Lent || typeof thing === 'function') return { loan: lend(thing) };
    const functions = Object.entries(isRecord(thing) ? thing : {})
      .filter(([, field]) => typeof field === 'function')
      .map(([name, field]) => [name, lend(field)]);
    return { value: thing, ...(functions.length > 0 && { fields: Object.fromEntries(functions) }) };
  }

  #answer(text: string): Reply {
    try {
      const request = read(text) as Request;
      if (request.type === 'intl') return { value: askIntl(request) };
      if (request.type === 'use') return { value: this.#use(request) };
      if (this.#logged++ < MOST_LOGGED) console.log(`${this.#setup.game}:`, String(request.text));
      return {};
    } catch (error) {
      return { error: error instanceof Error ? error.message : String(error) };
    }
  }

  #use({ id, member, given, state }: Extract<Request, { type: 'use' }>): unknown {
    const loan = this.#loans.get(id);
    const { methods = {}, getters = {} } = loan?.lent.parts ?? {};
    const use = [methods, getters].find((members) => Object.hasOwn(members, member))?.[member];
    if (!loan || !use) throw new Error(`"${member}" cannot be used here`);
    // An event is announced with the view of the state as it stands.
    overwrite(loan.state, state);
    return use(
      ...given.map(({ value, callback }) =>
        callback === undefined ? value : this.#function(callback),
      ),
    );
  }

  #function(id: unknown): Call {
    return (...given) => this.#call(Number(id), given);
  }

  #valueOf(reply: Reply): unknown {
    if (reply.error !== undefined) throw this.#failure(String(reply.error));
    if (!reply.promised) return reply.described ? this.#revived(reply.value) : reply.value;
    this.#deadline = Math.max(this.#deadline, performance.now() + PATIENCE.loading);
    this.#guarded(() => this.#context.runtime.executePendingJobs(MOST_JOBS).dispose());
    return this.#valueOf({ ...this.#send({ type: 'take' }), promised: undefined });
  }

  #revived(value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.#revived(item));
    if (!isRecord(value)) return value;
    if (value[MARK] === 'function') return this.#function(value.id);
    if (value[MARK] === 'picture') return new Drawn(String(value.markup));
    return Object.fromEntries(
      Object.entries(value).map(([name, one]) => [name, this.#revived(one)]),
    );
  }

  #send(order: Order, first = ''): Reply {
    const context = this.#context;
    const given = this.#guarded(() =>
      [JSON.stringify(order), first].map((text) => context.newString(text)),
    );
    const reply = this.#run(this.#serve, given);
    return read(this.#guarded(() => reply.consume((text) => context.getString(text))));
  }

  /** Calls a function in the sandbox, and lets go of what it was given. */
  #run(function_: QuickJSHandle, given: QuickJSHandle[]): QuickJSHandle {
    const context = this.#context;
    const outcome = this.#guarded(() => {
      const result = context.callFunction(function_, context.undefined, given);
      for (const handle of given) handle.dispose();
      return result.error
        ? result.error.consume((error) => context.getString(error))
        : result.value;
    });
    if (typeof outcome === 'string') throw this.#failure(outcome);
    return outcome;
  }

  /** Whatever is thrown through the interpreter leaves it in no state to go on. */
  #guarded<Value>(work: () => Value): Value {
    try {
      const value = this.stopped ? undefined : work();
      if (!this.stopped) return value as Value;
    } catch {
      this.#stop(this.#isFull ? 'memory' : 'crash');
    }
    throw this.#failure('');
  }

  #failure(message: string): Error {
    // With no memory left, QuickJS cannot even make the error that says so.
    if (message.includes('out of memory') || this.#isFull) this.#stop('memory');
    const why = { time: 'took too long', memory: 'used too much memory', crash: 'crashed' };
    return new Error(this.stopped ? `The game ${why[this.stopped]}, and was stopped` : message);
  }

  get #isFull(): boolean {
    return this.#memory.buffer.byteLength > MEMORY_MB.most * 2 ** 20 * 0.9;
  }

  /** A call that is made from within another has only what time that one has left. */
  #within<Value>(ms: number, work: () => Value): Value {
    const outer = this.#deadline;
    if (outer === Infinity) this.#deadline = (this.#lookedAt = performance.now()) + ms;
    try {
      return work();
    } finally {
      this.#deadline = outer;
    }
  }

  #stop(cause: StopCause): void {
    if (this.stopped) return;
    this.stopped = cause;
    queueMicrotask(() => this.#setup.onStop?.(cause));
  }
}

function read(text: string): Record<string, unknown> {
  if (text.length > LARGEST) throw new Error(`The game gave more than ${LARGEST / 1e6} MB at once`);
  const message: unknown = JSON.parse(text);
  if (!isRecord(message) || deeperThan(message, DEEPEST) || text.includes('"__proto__":')) {
    throw new Error('The game gave something that cannot be stored');
  }
  return message;
}

/** Rules change their state in place, and the engine holds on to that very object. */
function overwrite(state: unknown, next: unknown): void {
  if (Array.isArray(state) && Array.isArray(next)) state.length = 0;
  else if (isRecord(state) && isRecord(next)) for (const name in state) delete state[name];
  else return;
  Object.assign(state, next);
}

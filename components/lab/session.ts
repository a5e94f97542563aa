import type { BotLevel } from '../../src/engine/index.ts';
import { must, range } from '../../src/engine/index.ts';
import type { OptionValues } from '../../src/engine/options.ts';
import type { Preset } from '../../src/engine/shelf/presets.ts';
import { Pocket } from '../../src/platform/pocket.ts';
import type { SavedNight } from '../../src/room/storage/nights.ts';
import type { CheckSetup } from '../../src/testing/check.ts';
import { forRoom, type ShelvedGame } from '../shell/shelved-game.ts';
import { describeError, watchErrors } from './errors.ts';
import { guestName } from './guests.ts';
import { Rehearsal } from './rehearsal.ts';

const pocket = new Pocket('parlour', 'tab');
const KEY = 'lab';
const VERSION = 3;
const TICK_MS = 30;
const MOST_ERRORS = 3;
/** Steps that can still be gone back to after a reload. Session storage is small. */
const MOMENTS_KEPT = 30;

export interface Plan {
  game: string;
  players: number;
  seed: string;
  preset: Preset;
  options: OptionValues;
}

interface Kept {
  version: typeof VERSION;
  plan: Plan;
  bots: (BotLevel | null)[];
  running: boolean;
  moments: SavedNight[];
}

/** A rehearsal that runs in real time, and outlives the reload that follows a change of code. */
export class Session {
  plan: Plan;
  rehearsal: Rehearsal | null = null;
  running = true;
  speed = 1;
  /** The errors since the match was opened, each once. */
  readonly errors = new Set<string>();
  /** What the checks last said. */
  verdict = '';
  readonly #unwatch: () => void;
  readonly #games: readonly ShelvedGame[];
  readonly #changed: () => void;
  #work: Promise<void> = Promise.resolve();
  #ticker = 0;
  #closed = false;

  constructor(games: readonly ShelvedGame[], changed: () => void) {
    this.#games = games;
    this.#changed = changed;
    const kept = recall();
    const known = games.some(({ about }) => about.id === kept?.plan.game);
    this.plan = kept && known ? kept.plan : planFor(games[0]);
    this.#unwatch = watchErrors((error) => this.#note(error));
    const asked = takeQuery();
    const checked = games.find(({ about }) => about.id === asked.get('check'));
    if (checked) this.plan = planFor(checked);
    this.do(() => this.#open(known && !checked ? kept : null));
    if (checked) this.check({ seed: asked.get('seed') ?? undefined, full: asked.has('full') });
    addEventListener('pagehide', this.#keep);
    this.#tick(performance.now());
  }

  /** Runs one thing at a time, because each may move the clock. */
  do(work: (rehearsal: Rehearsal) => unknown): void {
    this.#work = this.#work
      .then(async () => void (await work(this.rehearsal as Rehearsal)))
      .catch((error: unknown) => console.error(error))
      .then(this.#changed);
  }

  start(changes: Partial<Plan> = {}): void {
    const other = changes.game && this.#games.find(({ about }) => about.id === changes.game);
    this.plan = { ...(other ? planFor(other) : this.plan), ...changes };
    this.running = true;
    this.do(() => this.#open(null));
  }

  /** Runs the checks, and opens the match that shows a fault, at its last step. */
  check(setup: CheckSetup = {}): void {
    this.do(() => (this.verdict = 'Checking…'));
    this.do(async () => {
      const [{ findRun, momentsOfRun }, game] = await Promise.all([
        import('./found-run.ts'),
        this.#listing.load(),
      ]);
      const { verdict, snapshots } = await findRun(game, setup);
      this.verdict = verdict;
      const names = snapshots.at(-1)?.ring;
      if (!names) return;
      this.running = false;
      this.plan = { ...this.plan, players: snapshots[0]?.seats.length ?? names.length };
      this.rehearsal?.close();
      this.rehearsal = null;
      const rehearsal = await Rehearsal.open(forRoom(this.#listing), { ...this.plan, names });
      this.rehearsal = rehearsal;
      rehearsal.changes.add(this.#changed);
      await rehearsal.order({ type: 'start' });
      await rehearsal.begin();
      await rehearsal.load(momentsOfRun(must(rehearsal.timeline.moments[0]), snapshots));
    });
  }

  goTo(at: number): void {
    this.running = false;
    this.do((rehearsal) => rehearsal.goTo(at));
  }

  addPhone(): void {
    this.do(async (rehearsal) => {
      await rehearsal.addPhone(guestName(rehearsal.phones.length));
    });
  }

  close(): void {
    this.#keep();
    this.#closed = true;
    this.#unwatch();
    clearTimeout(this.#ticker);
    removeEventListener('pagehide', this.#keep);
    this.rehearsal?.close();
  }

  get #listing(): ShelvedGame {
    const listing = this.#games.find(({ about }) => about.id === this.plan.game);
    if (!listing) throw new Error('The lab has been given no games.');
    return listing;
  }

  #note(error: unknown): void {
    const text = describeError(error);
    // Drawing it may bring the same error again.
    if (this.errors.has(text) || this.errors.size >= MOST_ERRORS) return;
    this.errors.add(text);
    this.#changed();
  }

  async #open(kept: Kept | null): Promise<void> {
    const { players, seed, preset, options } = this.plan;
    const listing = this.#listing;
    const bots = kept?.bots ?? this.rehearsal?.phones.map(({ bot }) => bot) ?? [];
    const saved = kept?.moments.at(-1);
    this.rehearsal?.close();
    this.rehearsal = null;
    this.errors.clear();
    this.verdict = '';
    const names = range(0, (saved ? bots.length : players) - 1).map((index) => guestName(index));
    const rehearsal = await Rehearsal.open(
      forRoom(listing),
      { names, seed, preset, options },
      saved,
    );
    rehearsal.phones.forEach((phone, index) => phone.hand(bots[index] ?? null));
    this.rehearsal = rehearsal;
    rehearsal.changes.add(this.#changed);
    if (kept && saved) {
      rehearsal.timeline.prepend(kept.moments.slice(0, -1));
      this.running = kept.running;
    } else {
      await rehearsal.order({ type: 'start' });
      await rehearsal.begin();
    }
  }

  #tick(last: number): void {
    this.#ticker = window.setTimeout(() => {
      const now = performance.now();
      const ms = this.running ? Math.min(now - last, 1000) * this.speed : 0;
      this.#work = this.#work
        .then(() => this.rehearsal?.clock.advance(Math.round(ms)))
        .catch(console.error)
        .then(() => void (this.#closed || this.#tick(now)));
    }, TICK_MS);
  }

  readonly #keep = (): void => {
    // Code that does not load must not cost the match: what was kept before stays.
    if (!this.rehearsal) return;
    const { timeline, phones } = this.rehearsal;
    const { plan, running } = this;
    const bots = phones.map(({ bot }) => bot);
    for (const count of [MOMENTS_KEPT, 1]) {
      const moments = timeline.moments.slice(0, timeline.at + 1).slice(-count);
      const kept: Kept = { version: VERSION, plan, bots, running, moments };
      pocket.set(KEY, JSON.stringify(kept));
      // If that was too large, the present moment alone may fit.
      if (pocket.outlastsPage(KEY)) return;
    }
  };
}

function planFor(game: ShelvedGame | undefined): Plan {
  const { id = '', minPlayers = 1, maxPlayers = 1 } = game?.about ?? {};
  return {
    game: id,
    players: Math.min(Math.max(minPlayers, 2), maxPlayers),
    seed: 'lab',
    preset: 'party',
    options: {},
  };
}

/** The query is taken off the address, so that a reload keeps the match and does not ask again. */
function takeQuery(): URLSearchParams {
  const query = new URLSearchParams(location.search);
  if (query.has('check')) history.replaceState(history.state, '', location.pathname);
  return query;
}

function recall(): Kept | null {
  try {
    const kept = JSON.parse(pocket.get(KEY) ?? 'null') as Kept | null;
    return kept?.version === VERSION ? kept : null;
  } catch {
    return null;
  }
}

import { html, render } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { BotLevel, Keepsake } from '../../src/engine/index.ts';
import { range } from '../../src/engine/index.ts';
import { isRecord } from '../../src/engine/json.ts';
import type { OptionValues } from '../../src/engine/options.ts';
import type { Preset } from '../../src/engine/shelf/presets.ts';
import { messagesArrived } from '../../src/language/catalogue.ts';
import { loadPart } from '../kit/game.ts';
import { animationsIn, everythingIn } from '../kit/deep.ts';
import type { ParlourWorkedTurn } from '../shell/learn/worked-turn.ts';
import { forRoom, type ShelvedGame } from '../shell/shelved-game.ts';
import { firstTime } from './first-time.ts';
import { guestName } from './guests.ts';
import { drawn, phoneFindings, tvFindings } from './inspect.ts';
import { languageFindings } from './inspect-language.ts';
import type { Phone } from './phone.ts';
import { Rehearsal } from './rehearsal.ts';
import { handOf, tableOf } from './screens.ts';

const TICK_MS = 250;
/** Steps at which a long match is pictured again, once its board has filled up. */
const LATER = [40, 120, 280, 600, 1200];
/** With no step for this long, the bots are stuck. */
const STUCK_MS = 15 * 60_000;
const MOST_STEPS = 300;
/** A tip is drawn a few frames after the hand that it points into. */
const FRAMES_TO_DRAW = 6;
const LAZY_SCREENS = [
  () => import('../shell/match/hand-match.ts'),
  () => import('../shell/learn/coach.ts'),
  () => import('../shell/learn/worked-turn.ts'),
];

export interface Shoot {
  game: string;
  players?: number;
  preset?: Preset;
  options?: OptionValues;
  wordLanguage?: string;
  kept?: Keepsake[];
  seed?: string;
  bots?: BotLevel;
  longNames?: boolean;
  /** Only moments whose names match are stopped at. */
  only?: string;
  /** Stops at this occurrence of each kind of moment; the first unless given. */
  nth?: number;
  /** The captain ends the match after this many steps. */
  steps?: number;
  /** How far through a beat its animations are held, from 0 to 1. */
  at?: number;
  /** Stops at what one newcomer sees, with a small TV beside their phone. */
  firstTime?: boolean;
}

/**
 * The lab's scriptable side. Bots play a match on a clock that waits for nobody, and it stops at
 * each new kind of moment with the TV and three phones posed for a picture.
 */
export class Studio {
  rehearsal!: Rehearsal;
  readonly #games: readonly ShelvedGame[];
  readonly #floor = document.body.appendChild(document.createElement('div'));
  readonly #counts = new Map<string, number>();
  #shoot: Shoot = { game: '' };
  #featured: Phone | undefined;
  #moments: AsyncGenerator<string> | undefined;
  #cued: { name: string; phone: Phone; release(): void }[] = [];

  constructor(games: readonly ShelvedGame[]) {
    this.#games = games;
    this.#floor.style.cssText = 'position: fixed; inset: 0; background: #555';
  }

  async open(shoot: Shoot): Promise<void> {
    const listing = this.#games.find(({ about }) => about.id === shoot.game);
    if (!listing) throw new Error(`There is no game "${shoot.game}"`);
    const { minPlayers, maxPlayers, title } = listing.about;
    const { players = minPlayers, seed = 'shots', preset, options, kept, longNames } = shoot;
    if (!(players >= minPlayers && players <= maxPlayers)) {
      throw new Error(`${title} is for ${minPlayers} to ${maxPlayers} players`);
    }
    const names = range(0, players - 1).map((index) => guestName(index, longNames));
    this.#shoot = shoot;
    // Fetched now, so that no picture is taken of a screen that is still loading.
    const [ui] = await Promise.all([listing.ui(), listing.cover?.()]);
    for (const name of ['board', 'hand', 'finale'] as const) {
      const part = ui[name];
      if (part) await loadPart<HTMLElement>(part, `parlour-${shoot.game}-${name}`);
    }
    await Promise.all([ui.lesson?.(), ...LAZY_SCREENS.map((load) => load())]);
    await messagesArrived();
    this.rehearsal = await Rehearsal.open(forRoom(listing), {
      names,
      seed,
      preset,
      options,
      kept,
      wordLanguage: shoot.wordLanguage,
    });
    this.#moments = this.#play();
    if (!shoot.firstTime) return;
    const { rehearsal } = this;
    // Not the first, whose phone has the captain's buttons.
    const newcomer = (this.#featured = rehearsal.phones[1] ?? rehearsal.phones[0]) as Phone;
    const steps = shoot.steps ?? MOST_STEPS;
    this.#moments = firstTime({ rehearsal, newcomer, ui, floor: this.#floor, steps });
    this.#draw();
  }

  /** Plays on to the next moment and gives its name, or null when the match is over. */
  async next(): Promise<string | null> {
    if (!this.#shoot.firstTime) this.#floor.style.contentVisibility = 'hidden';
    const { value, done } = await (this.#moments?.next() ?? { value: null, done: true });
    this.#floor.style.contentVisibility = '';
    this.#draw();
    return done ? null : (value as string);
  }

  /** Waits for the screens to be drawn, and holds their animations still. */
  async pose(): Promise<void> {
    for (let frames = 0; frames < FRAMES_TO_DRAW; frames++) {
      await drawn(this.#floor);
      await new Promise(requestAnimationFrame);
    }
    await document.fonts.ready;
    const example = everythingIn(this.#floor).find((one) => one.matches('parlour-worked-turn'));
    const shown =
      (example as ParlourWorkedTurn | undefined)?.player?.shot ?? this.rehearsal.room.stage;
    const beat = shown?.beat?.ms;
    for (const animation of animationsIn(this.#floor)) {
      const end = Number(animation.effect?.getComputedTiming().endTime ?? 0);
      const time = beat === undefined ? end : beat * (this.#shoot.at ?? 0.75);
      if (time >= end && end !== Infinity) animation.finish();
      else {
        animation.pause();
        animation.currentTime = time === Infinity ? 0 : time;
      }
    }
  }

  findings(): string[] {
    return [...this.#floor.children].flatMap((screen) => {
      const find = screen.id === 'tv' ? tvFindings : phoneFindings;
      const names = this.rehearsal.room.view.people.map(({ name }) => name);
      const found = [...find(screen as HTMLElement), ...languageFindings(screen, names)];
      return found.map((finding) => `${screen.id}: ${finding}`);
    });
  }

  async *#play(): AsyncGenerator<string> {
    const { rehearsal } = this;
    const { clock, room, game, phones } = rehearsal;
    if (this.#wanted('lobby', true)) yield 'lobby';
    await rehearsal.order({ type: 'start' });
    if (this.#wanted('how-to', true)) yield 'how-to';
    await rehearsal.begin();
    this.#draw();
    rehearsal.beforeBot = (phone, { type }) => {
      const name = [phaseOf(phone.sight?.table), 'before', type].filter(Boolean).join('-');
      if (!this.#wanted(name)) return undefined;
      return new Promise((release) => this.#cued.push({ name, phone, release }));
    };
    for (const phone of phones) phone.hand(this.#shoot.bots ?? 'good');

    let [beatSeen, phaseSeen, stepSeen, steppedAt] = [-1, '', 0, clock.now()];
    while (room.view.phase === 'playing') {
      const { beat, view } = room.stage ?? {};
      const { step = 0, state, result } = room.snapshot ?? {};
      const cue = this.#cued.shift();
      if (cue) {
        this.#featured = cue.phone;
        yield cue.name;
        cue.release();
      } else if (beat && beat.id !== beatSeen) {
        beatSeen = beat.id;
        if (this.#wanted(`beat-${beat.event.type}`)) yield `beat-${beat.event.type}`;
      } else if (!beat && phaseOf(view) !== phaseSeen) {
        phaseSeen = phaseOf(view);
        const awaited = room.stage?.waitingOn.length;
        if (!awaited && this.#wanted(`phase-${phaseSeen}`)) yield `phase-${phaseSeen}`;
      } else if (!beat && step !== stepSeen) {
        const later = LATER.find((mark) => stepSeen < mark && step >= mark);
        [stepSeen, steppedAt] = [step, clock.now()];
        this.#featured = phones.find(({ sight }) => sight?.awaited) ?? this.#featured;
        if (later && this.#wanted(`step-${later}`, true)) yield `step-${later}`;
        const enough = step >= (this.#shoot.steps ?? MOST_STEPS) || game.longEnough?.(state, step);
        if (enough && !result) await rehearsal.order({ type: 'end' });
      } else if (clock.now() - steppedAt > STUCK_MS) {
        throw new Error(`The bots are stuck after step ${step}`);
      } else {
        await clock.advance(TICK_MS);
      }
    }
    if (this.#wanted('results', true)) yield 'results';
  }

  #wanted(name: string, once = false): boolean {
    const count = (this.#counts.get(name) ?? 0) + 1;
    this.#counts.set(name, count);
    const { nth = 1, only = '' } = this.#shoot;
    return (once || count === nth) && new RegExp(only).test(name);
  }

  #draw(): void {
    const { phones, room } = this.rehearsal;
    const featured = this.#featured ?? phones[0];
    if (!featured) return;
    const others = phones.filter((phone) => phone !== featured);
    const other = others.find(({ sight }) => !sight?.awaited) ?? others[0] ?? featured;
    const box = (id: string, [x, y, width, height]: number[], screen: unknown): unknown =>
      html`<div
        id=${id}
        style="position: absolute; left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px"
      >
        ${screen}
      </div>`;
    const hand = ({ client }: Phone): unknown => keyed(client, handOf(client, this.#games));
    render(
      this.#shoot.firstTime
        ? [
            box('tv', [10, 150, 640, 360], tableOf(room, this.#games)),
            box('phone', [660, 10, 360, 640], hand(featured)),
          ]
        : [
            box('tv', [0, 0, 1920, 1080], tableOf(room, this.#games)),
            box('phone', [1940, 20, 360, 640], hand(featured)),
            box('other', [2320, 20, 320, 568], hand(other)),
            box('sideways', [1940, 700, 568, 320], hand(featured)),
          ],
      this.#floor,
    );
  }
}

/** Most games call it `phase`, and make it a name or a union tagged by one. */
function phaseOf(view: unknown): string {
  const phase = isRecord(view) ? view.phase : undefined;
  const name = isRecord(phase) ? (phase.name ?? phase.type ?? phase.kind) : phase;
  return typeof name === 'string' ? name : '';
}

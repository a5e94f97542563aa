import { css } from 'lit';
import { ASSET, withAssets } from '../../src/added/loader.ts';
import { isRecord } from '../../src/engine/json.ts';
import { setLanguage } from '../../src/language/catalogue.ts';
import { patched } from '../../src/net/sync/patch.ts';
import { lastOpened } from '../kit/back.ts';
import { findIn, freeze } from '../kit/deep.ts';
import { loadPart, type Countdown, type GameUi, type Part } from '../kit/game.ts';
import { guardInput } from '../kit/input/guard.ts';
import { followLanguage } from '../kit/page-language.ts';
import { sounded } from '../kit/speaker.ts';
import { installTheme } from '../kit/theme.ts';
import type { Box, FromFrame, Handover, Reading, Showing, ToFrame } from './messages.ts';

declare const __asset: (name: string) => string;

type Shelf = () => readonly { about: { id: string }; ui(): Promise<GameUi> }[];

const LOOK_EVERY_MS = 150;

/** It fills the frame as it would fill its box in the app. The editor scrolls instead. */
const page = css`
  :root {
    height: 100%;
    background: transparent;
    -webkit-text-size-adjust: 100%;
  }
  body {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) / 100%;
    height: 100%;
    margin: 0;
    overflow: hidden auto;
    overscroll-behavior: none;
  }
  body > * {
    box-sizing: border-box;
  }
  :is(.board, .finale, .peak) {
    overflow: hidden;
  }
  :is(.board, .finale, .peak) > * {
    width: 100%;
    height: 100%;
  }
  .peak > * {
    position: absolute;
  }
  .keepsakes {
    display: block;
    box-sizing: border-box;
    padding: 6px;
  }
`;

/** Runs in the frame. It draws one of the game's screens from what the app sends. */
export async function serve(handover: Handover, shelf: Shelf): Promise<void> {
  const { game, screen: name, port, fonts } = handover;
  const say = (message: FromFrame): void => port.postMessage(message);
  try {
    installTheme();
    guardInput();
    sounded.add((sound) => say({ type: 'sound', sound: byName(sound, handover.assets) }));
    document.head.append(
      Object.assign(document.createElement('style'), { textContent: page.cssText }),
    );
    document.body.className = name;
    for (const { face, range } of fonts) {
      document.fonts.add(
        new FontFace('Fredoka Variable', face, { weight: '300 700', unicodeRange: range }),
      );
    }
    await setLanguage(handover.language);
    followLanguage();
    const ui = await shelf()
      .find(({ about }) => about.id === game)
      ?.ui();
    const part = (name === 'peak' ? ui?.peak?.screen : ui?.[name]) as Part<HTMLElement>;
    const Made = await loadPart(part, `parlour-${game}-${name}`);
    const screen = new Screen(new Made(), say, handover.modules);
    // The port holds what was sent until now.
    port.onmessage = ({ data }: MessageEvent<ToFrame>) => screen.hear(data);
  } catch (error) {
    say({ type: 'broken', cause: String(error) });
  }
}

/** A recording's address in here means nothing to the app, which plays it. */
function byName(sound: unknown, assets: Handover['assets']): unknown {
  if (!isRecord(sound) || !sound.file) return sound;
  return {
    ...sound,
    file: ASSET + Object.keys(assets).find((name) => __asset(name) === sound.file),
  };
}

/** The game's own element, and the app's stand-in beside it. */
class Screen {
  readonly #element: HTMLElement;
  readonly #say: (message: FromFrame) => void;
  /** The very object that the loader reads. */
  readonly #modules: Handover['modules'];
  #showing?: Showing;
  #shownAt = 0;
  readonly #functions = new Map<string, unknown>();
  readonly #waiting = new Map<number, (outcome: { value?: unknown; error?: string }) => void>();
  #calls = 0;
  readonly #asked = new Set<string>();
  readonly #selectors = new Set<string>();
  #layout = '';

  constructor(
    element: HTMLElement,
    say: (message: FromFrame) => void,
    modules: Handover['modules'],
  ) {
    this.#modules = modules;
    this.#element = element;
    this.#say = say;
    document.addEventListener('leave', () => say({ type: 'leave' }));
    addEventListener(
      'pagehide',
      ({ persisted }) =>
        persisted || say({ type: 'broken', cause: String(new Error('It left its page')) }),
    );
    addEventListener('resize', () => this.#fit());
    // Lit draws in a promise, so this is where a screen's throw ends up.
    addEventListener('unhandledrejection', ({ reason }) => {
      if (!element.shadowRoot?.firstElementChild) say({ type: 'broken', cause: String(reason) });
    });
    setInterval(() => this.#look(), LOOK_EVERY_MS);
  }

  hear(message: ToFrame): void {
    switch (message.type) {
      case 'show': {
        const patches = withAssets(JSON.stringify(message.patches), __asset);
        return this.#show(patched(this.#showing, JSON.parse(patches) as []) as Showing);
      }
      case 'settled':
        this.#waiting.get(message.id)?.(message);
        return void this.#waiting.delete(message.id);
      case 'speak':
        Object.assign(this.#modules, message.modules);
        return void setLanguage(message.language).catch(console.error);
      case 'find':
        this.#selectors.add(message.selector);
        return this.#look();
      case 'ping':
        return this.#say({ type: 'pong' });
      case 'back':
        return lastOpened()?.close();
      case 'freeze':
        return freeze(this.#element);
    }
  }

  #show(showing: Showing): void {
    const element = this.#element;
    const { properties, calls, reads, attributes, style } = showing;
    for (const name in this.#showing?.attributes)
      if (!(name in attributes)) element.removeAttribute(name);
    [this.#showing, this.#shownAt] = [showing, performance.now()];
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    for (const [name, value] of Object.entries(style)) document.body.style.setProperty(name, value);
    document.documentElement.style.fontSize = showing.rootFontSize;
    this.#fit();
    const readers = reads.map((name) => [
      name,
      (...given: unknown[]) => this.#read([name, ...given]),
    ]);
    const scene = properties.scene && {
      scene: { ...properties.scene, ...Object.fromEntries(readers) },
    };
    Object.assign(
      element,
      properties,
      scene,
      Object.fromEntries(calls.map((name) => [name, this.#caller(name)])),
    );
    if (!element.isConnected) document.body.append(element);
  }

  /** A tip takes its room from under the frame, so the frame's own size is the hand's. */
  #fit(): void {
    document.body.style.setProperty('--hand-width', `${innerWidth}px`);
    document.body.style.setProperty('--hand-height', `${innerHeight}px`);
  }

  /** The first time, there is no answer yet. From then on, one comes with every change. */
  #read(reading: Reading): unknown {
    const given = reading.filter((one) => one !== undefined) as Reading;
    const key = JSON.stringify(given);
    if (!this.#asked.has(key)) this.#say({ type: 'read', reading: given });
    this.#asked.add(key);
    const answer = this.#showing?.read[key] ?? null;
    const timer = reading[0] === 'timer' ? (answer as Countdown | null) : null;
    if (!timer || timer.paused) return answer;
    return {
      ...timer,
      remaining: Math.max(0, timer.remaining - (performance.now() - this.#shownAt)),
    };
  }

  #caller(name: string): unknown {
    const call = (...given: unknown[]): Promise<unknown> =>
      new Promise((resolve, reject) => {
        this.#waiting.set(++this.#calls, ({ value, error }) =>
          error === undefined ? resolve(value) : reject(new Error(error)),
        );
        this.#say({
          type: 'call',
          id: this.#calls,
          name,
          given: JSON.parse(JSON.stringify(given)) as [],
        });
      });
    if (!this.#functions.has(name)) this.#functions.set(name, call);
    return this.#functions.get(name);
  }

  #look(): void {
    const found: Record<string, Box> = {};
    for (const selector of this.#selectors) {
      const match = findIn(this.#element, selector);
      if (!match) continue;
      const { left, top, width, height } = match.getBoundingClientRect();
      const radius = parseFloat(getComputedStyle(match).borderRadius) || 0;
      found[selector] = [left, top, width, height, radius].map(Math.round) as Box;
    }
    const layout = { type: 'layout', found, open: !!lastOpened() } as const;
    if (JSON.stringify(layout) !== this.#layout) this.#say(layout);
    this.#layout = JSON.stringify(layout);
  }
}

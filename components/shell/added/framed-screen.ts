import { css, html, LitElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { FRAME_PAGE } from '../../../src/net/wire.ts';
import type { Box, FromFrame, Opening, Reading, Showing } from '../../frame/messages.ts';
import { ClosesOnBack } from '../../kit/back.ts';
import type { Framed } from '../../kit/deep.ts';
import { saveFile } from '../../kit/files.ts';
import type { Countdown } from '../../kit/game.ts';
import { countdowns } from '../../kit/show/countdowns.ts';
import { base, controls } from '../../kit/styles.ts';
import { Frame } from './frame.ts';
import { t } from './messages.ts';
import type { Tongue } from './tongue.ts';

/** What a screen takes from the elements around it. */
const INHERITED = [
  '--accent',
  '--on-accent',
  '--surface',
  '--peak-scale',
  '--own-way',
  'font-size',
];
const ATTRIBUTES = ['wide', 'data-drafts', 'lang', 'dir'];
const MOST_READINGS = 500;

export interface FramedSetup {
  opening: Omit<Opening, 'pocketed' | 'language'>;
  title(): string;
  tongue: Tongue;
  /** Narrows what the screen is given to what is its game's own. */
  confine?(properties: Record<string, unknown>): Record<string, unknown>;
  play(sound: unknown): void;
}

type ScreenClass = (abstract new () => LitElement) & Pick<typeof LitElement, 'elementProperties'>;

/**
 * An element that the shell takes for a game's board, hand or editor, and that draws the real one in
 * a frame. It passes on whatever properties `Base` declares.
 */
export function framedScreen(Base: ScreenClass, setup: FramedSetup): new () => LitElement {
  const { opening, title, tongue, confine = (all) => all } = setup;

  return class extends (Base as unknown as typeof LitElement) implements Framed {
    #frame?: Frame;
    #stopped = false;
    #tries = 0;
    #open = false;
    readonly #readings = new Map<string, Reading>();
    readonly #selectors = new Set<string>();
    #found: Record<string, Box> = {};
    /** The music follows the timer rings, and cannot see those in a frame. */
    readonly #countdown = (): Countdown =>
      this.#timers()[0] ?? { remaining: 0, total: 0, paused: true };

    constructor() {
      super();
      new ClosesOnBack(
        this,
        () => this.#frame?.send({ type: 'back' }),
        () => this.#open,
      );
    }

    override connectedCallback(): void {
      super.connectedCallback();
      this.toggleAttribute('scrolls', opening.screen === 'keepsakes');
      if (opening.screen === 'board') countdowns.add(this.#countdown);
    }

    override disconnectedCallback(): void {
      super.disconnectedCallback();
      countdowns.delete(this.#countdown);
      this.#frame?.close();
      this.#frame = undefined;
    }

    standIn(selector: string): Element | undefined {
      if (!this.#selectors.has(selector)) this.#frame?.send({ type: 'find', selector });
      this.#selectors.add(selector);
      const marks = [...this.renderRoot.querySelectorAll<HTMLElement>('i:not([hidden])')];
      return marks.find(({ dataset }) => dataset.for === selector);
    }

    freeze(): void {
      this.#frame?.send({ type: 'freeze' });
    }

    get #properties(): Record<string, unknown> {
      const { elementProperties } = this.constructor as typeof LitElement;
      const names = [...elementProperties.keys()].map(String);
      return confine(Object.fromEntries(names.map((name) => [name, Reflect.get(this, name)])));
    }

    #read([name, ...given]: Reading): unknown {
      const scene = (this.#properties.scene ?? {}) as Record<string, unknown>;
      const read = Object.hasOwn(scene, name) && scene[name];
      return typeof read === 'function' ? ((read(...given) as unknown) ?? null) : null;
    }

    #timers(): Countdown[] {
      const asked = [...this.#readings.values()].filter(([name]) => name === 'timer');
      return asked.flatMap((reading) => (this.#read(reading) as Countdown | null) ?? []);
    }

    /** A frame loads afresh whenever it is put into the page. */
    #loaded({ target }: Event): void {
      this.#frame?.close();
      this.#frame = new Frame(target as HTMLIFrameElement, opening, tongue.speech, {
        hear: (message) => this.#hear(message),
        stopped: (cause) => {
          console.error(`The ${opening.screen} of ${opening.game} was stopped. ${cause.message}`);
          [this.#frame, this.#stopped, this.#open, this.#found] = [undefined, true, false, {}];
          this.requestUpdate();
        },
      });
      this.#show();
      for (const selector of this.#selectors) this.#frame.send({ type: 'find', selector });
    }

    #show(): void {
      if (!this.#frame) return;
      this.#frame.speak(tongue.speech, title());
      const [properties, calls] = split(this.#properties);
      const [scene, reads] = split((properties.scene ?? {}) as Record<string, unknown>);
      const computed = getComputedStyle(this);
      const attributes = ATTRIBUTES.filter((name) => this.hasAttribute(name));
      const each = (names: string[], of: (name: string) => string): Record<string, string> =>
        Object.fromEntries(names.map((name) => [name, of(name)]));
      this.#frame.show({
        properties: { ...properties, ...(!!properties.scene && { scene }) },
        calls,
        reads,
        read: Object.fromEntries([...this.#readings].map(([key, one]) => [key, this.#read(one)])),
        attributes: each(attributes, (name) => this.getAttribute(name) ?? ''),
        style: each(INHERITED, (name) => computed.getPropertyValue(name)),
        rootFontSize: getComputedStyle(document.documentElement).fontSize,
      } satisfies Showing);
    }

    #hear(message: FromFrame): void {
      switch (message.type) {
        case 'call':
          return void this.#call(message);
        case 'read':
          if (this.#readings.size < MOST_READINGS)
            this.#readings.set(JSON.stringify(message.reading), message.reading);
          return this.requestUpdate();
        case 'leave':
          return void this.dispatchEvent(new Event('leave', { bubbles: true, composed: true }));
        case 'save':
          // Only the host's editor may, and only on a press, which in the frame counts as one on the page.
          if (opening.screen !== 'keepsakes' || navigator.userActivation?.isActive === false)
            return;
          return saveFile(message.name, message.file);
        case 'sound':
          return setup.play(message.sound);
        case 'layout':
          [this.#found, this.#open] = [message.found, message.open];
          this.requestUpdate();
          // Whoever points at a part of this screen looks again when it redraws.
          return (
            (this.getRootNode() as ShadowRoot).host as Partial<LitElement> | undefined
          )?.requestUpdate?.();
      }
    }

    async #call({ id, name, given }: Extract<FromFrame, { type: 'call' }>): Promise<void> {
      const frame = this.#frame;
      const properties = this.#properties;
      const call = Object.hasOwn(properties, name) && properties[name];
      try {
        if (typeof call !== 'function') throw new Error(`There is no ${name} here`);
        const value: unknown = await call(...(JSON.parse(JSON.stringify(given)) as unknown[]));
        // What came of it is drawn before the screen is told that it is done.
        await this.updateComplete;
        frame?.send({ type: 'settled', id, value });
      } catch (error) {
        frame?.send({
          type: 'settled',
          id,
          error: error instanceof Error ? error.message : String(error),
        });
      }
    }

    protected override updated(): void {
      this.#show();
    }

    protected override render(): TemplateResult {
      if (this.#stopped) {
        const again = (): void => ((this.#stopped = false), this.#tries++, this.requestUpdate());
        return html`<div class="stopped">
          <p role="alert">
            ${t('This screen of {title} has stopped working.', { title: title() })}
          </p>
          <p class="soft">
            ${t('The party is safe. If it happens again, the captain can call the game off from the menu.')}
          </p>
          <button class="button primary" @click=${again}>${t('Try again')}</button>
        </div>`;
      }
      const marks = [...this.#selectors].map((selector) => {
        const box = Object.hasOwn(this.#found, selector) ? this.#found[selector] : undefined;
        const [left, top, width, height, radius] = box ?? [];
        const style = `left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px; border-radius: ${radius}px`;
        return html`<i data-for=${selector} ?hidden=${!box} .style=${box ? style : ''}></i>`;
      });
      const frame = html`<iframe
        title=${title()}
        src=${FRAME_PAGE}
        @load=${this.#loaded}
      ></iframe>`;
      return html`${keyed(this.#tries, frame)}${marks}`;
    }

    static override styles = [
      base,
      controls,
      css`
        :host {
          position: relative;
          display: block;
          overflow: hidden;
        }
        :host([scrolls]) {
          height: 24em;
        }
        iframe,
        .stopped {
          position: absolute;
          inset: 0;
          width: 100%;
          height: 100%;
          border: 0;
        }
        i {
          position: absolute;
          pointer-events: none;
        }
        .stopped {
          display: grid;
          place-content: center;
          justify-items: center;
          gap: 0.8em;
          padding: 1em;
          font-size: 1.2em;
          text-align: center;
        }
        .soft {
          color: var(--text-soft);
          font-size: 0.8em;
        }
      `,
    ];
  };
}

/** An object's data, and the names of its functions. */
function split(all: Record<string, unknown>): [Record<string, unknown>, string[]] {
  const entries = Object.entries(all).filter(([, value]) => value !== undefined);
  const functions = entries.filter(([, value]) => typeof value === 'function');
  const data = entries.filter((entry) => !functions.includes(entry));
  return [Object.fromEntries(data), functions.map(([name]) => name)];
}

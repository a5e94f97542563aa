import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { breadthOf } from '../../../src/language/breadth.ts';
import { onNewLanguage } from '../../../src/language/catalogue.ts';
import { directionOf } from '../../../src/language/tags.ts';
import { systemClock, type Cancel } from '../../../src/platform/clock.ts';
import { Pocket } from '../../kit/pocket.ts';
import { countdowns } from '../../kit/show/countdowns.ts';
import type { Music } from '../../kit/show/music.ts';
import type { Recording } from '../../kit/show/recording.ts';
import { onSoundChange } from '../../kit/speaker.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { peakOf } from '../match/peak.ts';
import { Announcer, type Line, type Sight } from './announcer/announcer.ts';
import { Script } from './announcer/script.ts';
import { AT_REST, type Mood } from './music/band.ts';
import { Conductor } from './music/conductor.ts';
import { moodOf } from './music/mood.ts';
import { portrait } from './portrait.ts';
import { mindVoice, speak, stopSpeaking } from './voice.ts';

type Theme = () => Promise<{ default: Music }>;

const lobby: Theme = () => import('./themes/lobby.ts');
const results: Theme = () => import('./themes/results.ts');
const anyGame: Theme = () => import('./themes/any-game.ts');

/** A longer line is set smaller, to stay in its two rows. */
const LONG_LINE = 105;

/**
 * The music and the host, for the one screen in a room that is listened to. What it draws is the
 * host's caption, in the box that it is given.
 *
 * @element parlour-show
 * @cssprop --portrait - `none` leaves the lamp out, where there is no room.
 * @attr {boolean} speaking - Reflects that a caption is up.
 */
@customElement('parlour-show')
export class ParlourShow extends RoomScreen {
  @property({ type: Boolean, reflect: true }) speaking = false;
  @state() private line: (Line & { voiced: boolean }) | null = null;
  /** What cannot be fetched is done without: no game should stop to reload for a tune. */
  private readonly fetched = new Map<() => unknown, unknown>();
  private changed = (): void => undefined;

  protected override follow(): Cancel[] {
    const { room } = this;
    const conductor = new Conductor(() => ({ music: this.theme(), mood: this.mood() }));
    const announcer = new Announcer(
      {
        clock: systemClock,
        script: new Script(new Pocket('parlour.said'), Date.now),
        nameOf: room.nameOf,
        say: (line) => this.say(line),
      },
      this.sight(),
      this.view.phase === 'lobby' ? room.me?.seat : undefined,
    );
    let beat = room.stage?.beat?.id;
    const changed = (this.changed = (): void => {
      if (!room.hasView || !this.isConnected) return;
      const sight = this.sight();
      announcer.see(sight);
      conductor.update();
      const { id, ms = 0 } = sight.stage?.beat ?? {};
      if (sight.peak && id !== beat)
        conductor.swell(ms * sight.peak.buildUp, sight.peak.buildUp < 1);
      beat = id;
    });
    return [
      room.subscribe(changed),
      this.loader.subscribe(changed),
      onSoundChange(changed),
      mindVoice(),
      onNewLanguage(() => {
        stopSpeaking();
        this.say(null);
      }),
      () => announcer.stop(),
      () => conductor.stop(),
    ];
  }

  private fetch<Part>(load: (() => Promise<{ default: Part }>) | undefined): Part | undefined {
    if (!load) return undefined;
    if (!this.fetched.has(load)) {
      this.fetched.set(load, undefined);
      load().then(
        (module) => (this.fetched.set(load, module.default), this.changed()),
        () => undefined,
      );
    }
    return this.fetched.get(load) as Part | undefined;
  }

  private sight(): Sight {
    const { current, ui } = this.games;
    const { view: room } = this;
    // Between two matches the stage can be a moment behind the room.
    const stage = this.room.stage?.game === current?.about.id ? this.room.stage : null;
    const commentary = this.fetch(ui?.commentary);
    const game = current && {
      id: current.about.id,
      title: current.about.title,
      commentary,
      messages: ui?.messages,
    };
    return { room, stage, game, peak: peakOf(ui, stage) };
  }

  private theme(): Music | Recording | undefined {
    if (!this.room.hasView) return undefined;
    const { phase, match } = this.view;
    const { ui } = this.games;
    const own = ui && this.fetch(ui.music ?? anyGame);
    // Fetched ahead, or its first bars would be built while the podium is moving.
    if (match) this.fetch(results);
    if (phase === 'intro' || phase === 'playing') return match?.paused ? this.fetch(lobby) : own;
    return this.fetch(phase === 'lobby' ? lobby : results);
  }

  private mood(): Mood {
    const ducked = !!this.line?.voiced;
    if (!this.room.hasView) return AT_REST;
    const { room, stage, game } = this.sight();
    if (room.phase !== 'playing' || room.match?.paused || !stage) return { ...AT_REST, ducked };
    const timers = [...countdowns].map((read) => read());
    return { ...moodOf(game?.commentary, stage.view, timers), ducked };
  }

  private say(line: Line | null): void {
    this.line = line && { ...line, voiced: speak(line.text, 'host', line.language) };
    this.speaking = !!line;
  }

  protected override render(): TemplateResult {
    const { text, news, voiced, language = '' } = this.line ?? {};
    const caption = html`<div class="caption" aria-hidden="true">
      ${portrait}
      <p
        class=${text && breadthOf(text) > LONG_LINE ? 'long' : ''}
        lang=${language}
        dir=${directionOf(language)}
      >
        ${text}
      </p>
    </div>`;
    // A screen reader is told only what it has from neither the narration nor the voice.
    return html`${text ? keyed(text, caption) : nothing}
      <p class="visually-hidden" aria-live="polite" lang=${language}>
        ${news && !voiced ? text : ''}
      </p>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        pointer-events: none;
      }
      .caption {
        display: flex;
        align-items: center;
        gap: 0.45em;
        min-width: 0;
        min-height: 2.7em;
        padding: 0.15em 0.6em;
        border-radius: 0.6em;
        background: var(--night);
        box-shadow: inset 0 0 0 0.08em rgb(255 193 69 / 55%);
        color: #ffe6ad;
        font-weight: 480;
        line-height: 1.12;
        text-align: start;
        animation: rise 0.25s var(--ease);
      }
      svg {
        display: var(--portrait, block);
        margin-inline-start: -0.3em;
        flex: none;
        width: 2.4em;
        height: 2.4em;
      }
      p {
        overflow-wrap: anywhere;
      }
      .long {
        font-size: max(0.82em, min(1em, 24px));
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { GameEvent } from '../../../src/engine/table.ts';
import { breadthOf } from '../../../src/language/breadth.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { fit } from '../../kit/fit.ts';
import { narration } from '../../kit/game.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import { peakOf } from './peak.ts';

/** Several events can come at once, and a screen reader must find them all. */
const KEPT = 12;
/** How far into its beat an event is told: by then a die has landed, and there is time to read. */
const TOLD_AT = 0.6;
const LONGEST_WAIT_MS = 1800;

/** A longer line, such as one on each of twelve players, is read out whole and shown by its last sentence. */
const LONGEST_SHOWN = 220;
const LAST_SENTENCE = /[^.!?。！？؟]+[.!?。！？؟]*$/;

/**
 * A live region with a sentence for each event. Only the latest is seen. An event that the TV is
 * holding is told part-way through its beat, or at a big moment's payoff, so that the words do
 * not spoil the picture.
 *
 * @element parlour-narrator
 */
@customElement('parlour-narrator')
export class ParlourNarrator extends RoomScreen {
  @state() private lines: { id: number; match?: number; event: GameEvent }[] = [];
  private heard = 0;
  /** How many lines have been in the live region. */
  private drawn = 0;
  /** The latest line is waiting for its moment. */
  @state() private holding = false;
  private wording?: { ui: unknown; view: unknown; texts: WeakMap<GameEvent, string | null> };

  protected override follow(): Cancel[] {
    this.lines = [];
    this.holding = false;
    let wait: ReturnType<typeof setTimeout> | undefined;
    const hear = (event: GameEvent): void => {
      clearTimeout(wait);
      this.holding = false;
      if (this.games.ui && !this.games.ui.narrate?.[event.type]) return;
      const line = {
        id: this.heard++,
        match: this.room.hasView ? this.view.match?.number : undefined,
        event,
      };
      const oldest = Math.min(this.drawn, this.heard - KEPT);
      this.lines = [...this.lines.filter(({ id }) => id >= oldest), line];
      const beat = this.room.stage?.beat;
      if (beat?.event !== event || beat.ms === 0) return;
      this.holding = true;
      const suspense = peakOf(this.games.ui, this.room.stage)?.suspenseMs;
      const ms = suspense || Math.min(beat.ms * TOLD_AT, LONGEST_WAIT_MS);
      wait = setTimeout(() => (this.holding = false), ms);
    };
    return [...super.follow(), this.room.onEvent(hear), () => clearTimeout(wait)];
  }

  /** A line is worded again only if the language or the names may have changed. */
  private worded(event: GameEvent): string | null | undefined {
    const { ui } = this.games;
    const { view } = this;
    if (ui !== this.wording?.ui || view !== this.wording?.view)
      this.wording = { ui, view, texts: new WeakMap() };
    const { texts } = this.wording;
    if (ui && !texts.has(event)) texts.set(event, narration(ui, event, this.room.nameOf));
    return texts.get(event);
  }

  protected override render(): TemplateResult {
    const { lang, dir } = tongueOf(this.games.ui);
    this.drawn = this.heard - Number(this.holding);
    const said = this.lines
      .filter(({ id }) => id < this.drawn)
      .filter(({ match }) => match === this.view.match?.number)
      .map(({ id, event }) => ({ id, text: this.worded(event) }))
      .filter(({ text }) => text);
    const latest = said.at(-1)?.text ?? '';
    const ending = breadthOf(latest) > LONGEST_SHOWN && LAST_SENTENCE.exec(latest)?.[0];
    const line = (text: unknown, shown: boolean, heard = true): TemplateResult =>
      html`<p
        class=${shown ? 'deep' : 'visually-hidden'}
        aria-hidden=${heard ? nothing : true}
        lang=${lang}
        dir=${dir}
        ${fit()}
      >
        ${text}
      </p>`;
    return html`<div role="log" aria-live="polite" aria-label=${t('What is happening')}>
      ${repeat(
        said,
        ({ id }) => id,
        ({ text }, at) => line(text, at === said.length - 1 && !ending),
      )}
      ${ending ? line(ending, true, false) : nothing}
    </div>`;
  }

  static override styles = [
    base,
    css`
      /* Two lines, or more of a long sentence once it has shrunk. */
      div {
        display: flex;
        flex-direction: column;
        max-height: 2.45em;
      }
      p {
        overflow: hidden;
        line-height: 1.2;
        animation: rise 0.25s var(--ease);
      }
    `,
  ];
}

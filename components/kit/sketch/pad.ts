import { css, html, LitElement, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { PAPER, type Point } from '../../../src/engine/sketch/lines.ts';
import { textOf, type Sketch, type SketchEdit } from '../../../src/engine/sketch/sketch.ts';
import { t } from '../messages.ts';
import { base } from '../styles.ts';
import { describeLines, describeShape, INKS, placeOf, PLACES } from './ink.ts';
import { Inking } from './inking.ts';
import { Pen, type Nib } from './pen.ts';
import './tools.ts';
import type { SketchTools } from './tools.ts';

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const KEY_STEP = { usual: 24, fine: 6 };
/** In the paper's units a millisecond: at this speed a finger's line is at its thinnest. */
const FAST = 2.5;

/**
 * Paper to draw on with a finger, a stylus, a mouse or the keyboard, with colours, sizes, shapes to
 * stamp, and undo. It takes the room that it is given. See [Drawing](drawing.md).
 *
 * @element parlour-sketch-pad
 * @attr {string} label - What is being drawn, for a screen reader.
 * @attr {boolean} beside - Puts the buttons beside the paper, for a phone on its side.
 * @attr {boolean} disabled
 * @fires edit - `detail` is a `SketchEdit`, to stream to the table.
 * @example
 * <parlour-sketch-pad
 *   .sketch=${this.hand.sketch}
 *   .unsaved=${this.streaming.filter((piece) => piece.type === 'ink')}
 *   @edit=${({ detail }) => this.stream({ type: 'ink', ...detail })}
 * ></parlour-sketch-pad>
 */
@customElement('parlour-sketch-pad')
export class ParlourSketchPad extends LitElement {
  /** As the table has it. */
  @property({ attribute: false }) sketch?: Sketch;
  /** Edits that the table may not have yet, which are drawn over it. */
  @property({ attribute: false }) unsaved: readonly SketchEdit[] = [];
  @property() label = '';
  @property({ type: Boolean, reflect: true }) beside = false;
  @property({ type: Boolean, reflect: true }) disabled = false;
  @state() private nib: Nib = { colour: 'black', size: 1 };
  /** Where the keyboard has the pen, once it has been used. */
  @state() private cursor: Point | null = null;
  @state() private said = '';
  @query('parlour-sketch-tools') private tools!: SketchTools;
  private readonly inking = new Inking();
  private readonly pen = new Pen((detail) =>
    this.dispatchEvent(new CustomEvent('edit', { detail })),
  );
  /** The one pointer that is drawing. The paper's place is kept, in case the page shifts under it. */
  private held: { id: number; box: DOMRect; last?: Point; at: number } | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.lift();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('sketch') || changed.has('unsaved'))
      this.pen.adopt(textOf(this.sketch ?? {}), this.unsaved);
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('disabled') && this.disabled) this.lift();
  }

  private lift(): void {
    this.held = null;
    this.pen.up();
    this.requestUpdate();
  }

  private press(event: PointerEvent): void {
    if (this.disabled || this.held || event.button !== 0) return;
    // A tap that closes a tray is not meant as a dot.
    if (this.tools.tray) return void (this.tools.tray = null);
    const paper = event.currentTarget as HTMLElement;
    const box = (paper.querySelector('rect') as SVGElement).getBoundingClientRect();
    const { clientX: x, clientY: y } = event;
    if (x < box.left || x > box.right || y < box.top || y > box.bottom) return;
    paper.setPointerCapture(event.pointerId);
    this.held = { id: event.pointerId, box, at: event.timeStamp };
    this.cursor = null;
    this.put(this.pointOf(event, this.held));
  }

  private drag(event: PointerEvent): void {
    const { held } = this;
    if (held?.id !== event.pointerId) return;
    // Only a secure page is given the points between frames, and Safari none before 18.2.
    const between = event.getCoalescedEvents?.() ?? [];
    for (const one of between.length > 0 ? between : [event])
      this.pen.move(this.pointOf(one, held));
    this.requestUpdate();
  }

  private release({ pointerId }: PointerEvent): void {
    if (this.held?.id === pointerId) this.lift();
  }

  /** Only a stylus has a pressure to trust. A finger's line is thinner the faster it goes, like a brush's. */
  private pointOf(event: PointerEvent, held: NonNullable<typeof this.held>): Point {
    const { box, last } = held;
    const x = ((event.clientX - box.left) / box.width) * PAPER;
    const y = ((event.clientY - box.top) / box.height) * PAPER;
    const [fromX = x, fromY = y, before = 0.5] = last ?? [];
    const speed = Math.hypot(x - fromX, y - fromY) / Math.max(1, event.timeStamp - held.at);
    const brushed = 0.8 * before + 0.2 * (0.65 - 0.4 * Math.min(1, speed / FAST));
    held.at = event.timeStamp;
    return (held.last = [x, y, event.pointerType === 'pen' ? event.pressure : brushed]);
  }

  private put(point: Point): void {
    this.pen.down(this.nib, point);
    const stamp = this.nib.shape && describeShape({ ...this.nib, points: [point] });
    // Translators: read aloud. "Stamped: {stamp}." will do.
    this.said = stamp ? t('Stamped {stamp}.', { stamp }) : '';
    this.requestUpdate();
  }

  private key(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const pressed = event.key === ' ' || event.key === 'Enter';
    if (this.disabled || this.held || !(arrow || pressed)) return;
    event.preventDefault();
    event.stopPropagation();
    const [[x, y], [right, down]] = [this.cursor ?? [PAPER / 2, PAPER / 2], arrow ?? [0, 0]];
    const step = event.shiftKey ? KEY_STEP.fine : KEY_STEP.usual;
    const onPaper = (along: number): number => Math.max(4, Math.min(PAPER - 4, along));
    const cursor = (this.cursor = [onPaper(x + right * step), onPaper(y + down * step)] as const);
    if (arrow) this.pen.move(cursor);
    else if (event.repeat) return;
    else if (this.pen.isDown) this.pen.up();
    else this.put(cursor);
    if (!arrow && this.nib.shape) return;
    const at = { place: placeOf(cursor) };
    this.said = this.pen.isDown ? t('Pen down, {place}.', at) : t('Pen up, {place}.', at);
  }

  private step(way: 'undo' | 'redo'): void {
    this.pen[way]();
    // Translators: read aloud after an undo. {contents} lists what is on the paper.
    this.said = t('Now {contents}.', {
      contents: describeLines(this.inking.of(this.pen.text).lines),
    });
    this.requestUpdate();
  }

  /** A screen reader on a touch screen has no arrow keys, and cannot drag. */
  private places(): unknown {
    if (!this.nib.shape || this.disabled) return nothing;
    const along = (third: number): number => PAPER * (0.22 + 0.28 * third);
    return html`<div class="visually-hidden">
      ${PLACES.map((place, at) => {
        const stamp = (): void => this.put([along(at % 3), along(Math.floor(at / 3))]);
        return html`<button tabindex="-1" @click=${stamp}>
          ${t('Stamp it {place}', { place: t.of(place) })}
        </button>`;
      })}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { pen, cursor } = this;
    const { lines, paths } = this.inking.of(pen.text);
    const ring =
      cursor &&
      svg`<circle class=${pen.isDown ? 'down' : ''} cx=${cursor[0]} cy=${cursor[1]} r="14" />`;
    return html`
      <div
        class="paper"
        role="application"
        tabindex="0"
        data-repeats
        aria-label="${this.label || t('Your sketch')}: ${describeLines(lines)}"
        aria-describedby="how"
        aria-disabled=${this.disabled}
        @pointerdown=${this.press}
        @pointermove=${this.drag}
        @pointerup=${this.release}
        @pointercancel=${this.release}
        @lostpointercapture=${this.release}
        @keydown=${this.key}
        @blur=${() => this.held ?? this.lift()}
        @contextmenu=${(event: Event) => event.preventDefault()}
      >
        <svg viewBox="0 0 512 512" aria-hidden="true">
          <rect width="512" height="512" rx="14" fill=${INKS.white} />
          <svg width="512" height="512">${paths}${ring}</svg>
        </svg>
        <p id="how">${t('Arrow keys move the pen. Space puts it down or lifts it.')}</p>
      </div>
      <p role="status" class=${pen.isDry ? 'dry' : 'visually-hidden'}>
        ${pen.isDry ? t('Out of ink. Undo gives some back.') : this.said}
      </p>
      <parlour-sketch-tools
        .nib=${this.nib}
        ?undoable=${!this.disabled && pen.text !== ''}
        ?redoable=${!this.disabled && pen.canRedo}
        @nib=${({ detail }: CustomEvent<Nib>) => (this.nib = detail)}
        @undo=${() => this.step('undo')}
        @redo=${() => this.step('redo')}
      ></parlour-sketch-tools>
      ${this.places()}
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        position: relative;
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 4px;
        min-height: 200px;
      }
      :host([beside]) {
        flex-direction: row;
        direction: ltr;
        min-height: 236px;
      }
      :host([beside]) parlour-sketch-tools {
        flex-direction: column;
        --tray-inset: auto 48px 0 0;
      }
      :host([disabled]) {
        opacity: 0.7;
      }
      .paper {
        position: relative;
        flex: 1;
        border-radius: 8px;
        cursor: crosshair;
        touch-action: none;
        -webkit-touch-callout: none;
        -webkit-user-select: none;
        user-select: none;
      }
      .paper > svg {
        position: absolute;
        inset: 0;
        width: 100%;
        height: 100%;
        pointer-events: none;
      }
      circle {
        fill: none;
        stroke: #0a6fa8;
        stroke-width: 4;
      }
      .down {
        fill: #0a6fa866;
      }
      #how,
      .dry {
        position: absolute;
        inset: 0 0 auto;
        padding: 2px 6px;
        border-radius: 6px;
        background: var(--night);
        color: var(--text);
        font-size: 13px;
        text-align: center;
        pointer-events: none;
      }
      .paper:not(:focus-visible) #how {
        display: none;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-sketch-pad': ParlourSketchPad;
  }
}

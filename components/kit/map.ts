import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { Minus, Plus, Scan } from 'lucide';
import { clamp, confined, framing, pinning, pointAt } from './camera.ts';
import type { Box, Camera, Point } from './camera.ts';
import { icon } from './icon.ts';
import { Measured } from './measured.ts';
import { t } from './messages.ts';
import { base, controls, unmirrored } from './styles.ts';

export { framing, type Box, type Point };

const MIDDLE = { x: 0, y: 0 };
/** A finger that moves fewer pixels than this is tapping. */
const SLOP = 8;
const ZOOM_STEP = 1.6;
const KEY_STEP = 80;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -KEY_STEP, y: 0 },
  ArrowRight: { x: KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: -KEY_STEP },
  ArrowDown: { x: 0, y: KEY_STEP },
};

/**
 * A window onto a map of any size. It shows `frame`, or else all of `bounds`, and glides there
 * when that changes. A drag, a pinch or the wheel moves it, and so do its buttons, the arrow
 * keys, and a tap on a place that is not a button. Moving only changes one transform, so its cost
 * does not grow with the map.
 *
 * @element parlour-map
 * @attr {boolean} fixed - It only frames itself, as on the TV.
 * @attr {string} label
 * @attr {number} max-scale - The most pixels to a unit of the map; 2 by default.
 * @slot - Layers, each at the map's origin with one CSS pixel to a unit: `<svg>`s with no
 *   viewBox, or elements placed by a transform. Keep what is animated in a layer of its own.
 * @fires tap - `detail` is the point of the map. Cancel it to keep the map from centring there.
 * @csspart buttons
 * @example
 * <parlour-map .bounds=${{ x: 0, y: 0, width: 800, height: 600 }} @tap=${this.place}>
 *   <svg width="800" height="600">${land}</svg>
 * </parlour-map>
 */
@customElement('parlour-map')
export class ParlourMap extends LitElement {
  @property({ attribute: false }) bounds: Box = { x: 0, y: 0, width: 100, height: 100 };
  @property({ attribute: false }) frame: Box | null = null;
  @property({ type: Boolean, reflect: true }) fixed = false;
  @property() label = '';
  @property({ type: Number, attribute: 'max-scale' }) maxScale = 2;
  /** Where the player has taken the camera. It stays there until `frame` changes. */
  @state() private steered: Camera | null = null;
  @state() private gliding = false;
  @state() private dragging = false;
  @query('.window') private window!: HTMLElement;
  private readonly box = new Measured(this);
  private readonly fingers = new Map<number, Point>();
  private framed = '';
  private drawn = false;

  get camera(): Camera {
    return this.steered ?? framing(this.frame ?? this.bounds, this.box, this.maxScale);
  }

  /** Puts `point` of the map under `pixel`, at a scale as near to `scale` as is allowed. */
  private steer(point: Point, pixel: Point, scale: number, gliding: boolean): void {
    const widest = framing(this.bounds, this.box, this.maxScale).scale;
    const allowed = clamp(scale, Math.min(widest, this.camera.scale), this.maxScale);
    this.steered = confined(pinning(point, pixel, allowed), this.bounds);
    this.gliding = gliding;
  }

  private zoom(by: number): void {
    this.steer(this.camera, MIDDLE, this.camera.scale * by, true);
  }

  private centreOn(pixel: Point): void {
    this.steer(pointAt(this.camera, pixel), MIDDLE, this.camera.scale, true);
  }

  private showAll(): void {
    this.steered = framing(this.bounds, this.box, this.maxScale);
    this.gliding = true;
  }

  private pixelOf({ clientX, clientY }: Pick<MouseEvent, 'clientX' | 'clientY'>): Point {
    const { left, top, width, height } = this.getBoundingClientRect();
    const shrunk = width / this.box.width;
    return { x: (clientX - left - width / 2) / shrunk, y: (clientY - top - height / 2) / shrunk };
  }

  private press(event: PointerEvent): void {
    if (event.isPrimary) this.fingers.clear();
    if (this.fingers.size === 0) this.dragging = false;
    this.fingers.set(event.pointerId, this.pixelOf(event));
  }

  private move(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    if (!from || event.buttons === 0) return;
    const to = this.pixelOf(event);
    const other = [...this.fingers.values()].find((finger) => finger !== from);
    if (!this.dragging && !other && distance(from, to) < SLOP) return;
    if (event.isTrusted) this.window.setPointerCapture(event.pointerId);
    this.dragging = true;
    this.fingers.set(event.pointerId, to);
    const { camera } = this;
    if (!other) return this.steer(pointAt(camera, from), to, camera.scale, false);
    const spread = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
    this.steer(
      pointAt(camera, between(from, other)),
      between(to, other),
      camera.scale * spread,
      false,
    );
  }

  private release({ pointerId }: PointerEvent): void {
    this.fingers.delete(pointerId);
    this.requestUpdate();
  }

  /** The click that ends a drag must not press what is under it. A key's click has no `detail`. */
  private readonly clicks = {
    capture: true,
    handleEvent: (event: MouseEvent): void => {
      if (event.detail === 0) return;
      if (this.dragging) return event.stopPropagation();
      const pressed = event
        .composedPath()
        .some((node) => node instanceof Element && node.matches('button, [role="button"]'));
      if (pressed || this.fixed) return;
      const pixel = this.pixelOf(event);
      const tap = new CustomEvent('tap', { detail: pointAt(this.camera, pixel), cancelable: true });
      if (this.dispatchEvent(tap)) this.centreOn(pixel);
    },
  };

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixel = this.pixelOf(event);
    const scale = this.camera.scale * 2 ** (-clamp(event.deltaY, -100, 100) / 300);
    this.steer(pointAt(this.camera, pixel), pixel, scale, false);
  }

  private onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.defaultPrevented) return;
    if (arrow) this.centreOn(arrow);
    else if (event.key === '+' || event.key === '=') this.zoom(ZOOM_STEP);
    else if (event.key === '-') this.zoom(1 / ZOOM_STEP);
    else return;
    event.preventDefault();
  }

  /** The browser scrolls to what the keyboard has reached, but here the camera has to go there. */
  private follow(event: FocusEvent): void {
    const [target] = event.composedPath();
    if (target === this.window || !(target instanceof Element) || this.fingers.size > 0) return;
    this.window.scrollTo(0, 0);
    const { x, y, width, height } = target.getBoundingClientRect();
    const pixel = this.pixelOf({ clientX: x + width / 2, clientY: y + height / 2 });
    const outside =
      2 * Math.abs(pixel.x) + width > this.box.width ||
      2 * Math.abs(pixel.y) + height > this.box.height;
    if (outside && target.matches(':focus-visible')) this.centreOn(pixel);
  }

  protected override willUpdate(): void {
    const framed = JSON.stringify(this.frame);
    if (framed !== this.framed && this.frame) this.steered = null;
    this.framed = framed;
    if (!this.steered) this.gliding = this.drawn;
    this.drawn = this.box.width > 0;
  }

  protected override render(): TemplateResult {
    const { x, y, scale } = this.camera;
    // A layer that will change is moved without being painted again, but stays blurred if zoomed.
    const moving = this.dragging && this.fingers.size > 0;
    const world = html`<div
      class="world ${this.gliding ? 'gliding' : ''} ${moving ? 'moving' : ''}"
      style="transform: scale(${scale}) translate(${-x}px, ${-y}px)"
      ?hidden=${!this.drawn}
    >
      <slot></slot>
    </div>`;
    const steering = (handler: unknown): unknown => (this.fixed ? nothing : handler);
    return html`<div
        class="window"
        role="group"
        aria-label=${this.label || t('Map')}
        tabindex=${this.fixed ? nothing : 0}
        @pointerdown=${steering(this.press)}
        @pointermove=${this.move}
        @pointerup=${this.release}
        @pointercancel=${this.release}
        @click=${this.clicks}
        @wheel=${steering(this.wheel)}
        @keydown=${steering(this.onKey)}
        @focusin=${steering(this.follow)}
        @scroll=${() => this.window.scrollTo(0, 0)}
      >
        ${world}
      </div>
      <div class="buttons" part="buttons" ?hidden=${this.fixed}>
        <button
          class="button round"
          aria-label=${t('Zoom in')}
          @click=${() => this.zoom(ZOOM_STEP)}
        >
          ${icon(Plus)}
        </button>
        <button
          class="button round"
          aria-label=${t('Zoom out')}
          @click=${() => this.zoom(1 / ZOOM_STEP)}
        >
          ${icon(Minus)}
        </button>
        <button class="button round" aria-label=${t('Show the whole map')} @click=${this.showAll}>
          ${icon(Scan)}
        </button>
      </div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: relative;
        display: block;
        min-height: 100px;
        ${unmirrored}
      }
      .window {
        position: absolute;
        inset: 0;
        overflow: hidden;
        border-radius: inherit;
        outline-offset: -3px;
        -webkit-user-select: none;
        user-select: none;
      }
      :host(:not([fixed])) .window {
        cursor: grab;
        touch-action: none;
      }
      .world {
        position: absolute;
        top: 50%;
        left: 50%;
      }
      .gliding {
        transition: transform 350ms var(--ease);
      }
      :host([fixed]) .gliding {
        transition-duration: 700ms;
      }
      .moving {
        will-change: transform;
      }
      ::slotted(*) {
        position: absolute;
        top: 0;
        left: 0;
      }
      ::slotted(svg) {
        width: 1px;
        height: 1px;
        overflow: visible;
      }
      .buttons {
        position: absolute;
        top: 6px;
        right: 6px;
        display: grid;
        gap: 4px;
        font-size: 16px;
      }
    `,
  ];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function between(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-map': ParlourMap;
  }
}

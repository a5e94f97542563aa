import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Countdown } from './game-screen.ts';
import { t } from './messages.ts';
import { countdowns } from './show/countdowns.ts';
import { base, prefersReducedMotion } from './styles.ts';

const URGENT_MS = 5000;
const STEP_MS = 200;

const HALF_RING = html`<svg viewBox="0 0 100 100" aria-hidden="true">
  <path class="ring" d="M50 6a44 44 0 0 1 0 88" />
</svg>`;

/** It never ends, since whatever hurries a screen's animations to their ends would empty the ring. */
function turnOut(half: Element, order: number, full: number): Animation {
  const easing = `steps(${Math.ceil(full / 2 / STEP_MS)})`;
  const [whole, gone] = ['rotate(0deg)', 'rotate(180deg)'];
  return half.animate(
    [
      { transform: whole },
      { transform: whole, offset: order / 4, easing },
      { transform: gone, offset: (order + 1) / 4 },
      { transform: gone },
    ],
    { duration: 2 * full, iterations: Infinity },
  );
}

/** The ring for what `scene.timer` gives, which is null while that timer is not running. */
export function timerRing(timer: Countdown | null | undefined): TemplateResult | null {
  if (!timer) return null;
  const { remaining, total, paused } = timer;
  return html`<parlour-timer
    .remaining=${remaining}
    .total=${total}
    ?paused=${paused}
  ></parlour-timer>`;
}

/**
 * A ring that runs down by itself from the last `remaining` it was given. It is 3em across.
 *
 * @element parlour-timer
 * @attr {number} remaining - Milliseconds left, as of now.
 * @attr {number} total - Milliseconds in a full ring.
 * @attr {boolean} paused
 * @fires second - The shown number changed; `detail` is the whole seconds left.
 * @example
 * <parlour-timer remaining="12000" total="20000"></parlour-timer>
 */
@customElement('parlour-timer')
export class ParlourTimer extends LitElement {
  @property({ type: Number }) remaining = 0;
  @property({ type: Number }) total = 0;
  @property({ type: Boolean, reflect: true }) paused = false;

  private left = 0;
  private measuredAt = 0;
  private tick?: number;
  private turning: Animation[] = [];
  private turningFor = 0;

  private get full(): number {
    return this.total || this.remaining || 1;
  }

  private readonly read = (): Countdown => {
    const { paused } = this;
    const remaining = Math.max(0, this.left - (paused ? 0 : performance.now() - this.measuredAt));
    return { remaining, total: this.total || this.remaining, paused };
  };

  override connectedCallback(): void {
    super.connectedCallback();
    countdowns.add(this.read);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    countdowns.delete(this.read);
    clearTimeout(this.tick);
    this.stopTurning();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const now = performance.now();
    const before = Math.ceil(this.left / 1000);
    const wasPaused = changed.has('paused') ? changed.get('paused') : this.paused;
    if (changed.has('remaining') || changed.has('total')) this.left = this.remaining;
    else if (!wasPaused) this.left = Math.max(0, this.left - (now - this.measuredAt));
    this.measuredAt = now;
    const detail = Math.ceil(this.left / 1000);
    if (detail !== before) this.dispatchEvent(new CustomEvent('second', { detail }));
  }

  protected override updated(): void {
    clearTimeout(this.tick);
    if (this.paused || this.left <= 0 || !this.isConnected) return this.stopTurning();
    this.tick = window.setTimeout(() => this.requestUpdate(), Math.ceil(this.left % 1000) + 1);
    if (prefersReducedMotion()) return this.stopTurning();
    const { full } = this;
    const spent = Math.max(0, full - this.left);
    const lag = Math.abs(spent - Number(this.turning[0]?.currentTime));
    if (full === this.turningFor && lag < STEP_MS) return;
    this.stopTurning();
    this.turningFor = full;
    this.turning = [...this.renderRoot.querySelectorAll('i')].map((half, at) =>
      turnOut(half, at, full),
    );
    for (const animation of this.turning) animation.currentTime = spent;
  }

  private stopTurning(): void {
    for (const animation of this.turning.splice(0)) animation.cancel();
  }

  /** Each half turns out of its window, which needs no painting. */
  private ring(): TemplateResult[] {
    const spent = 2 - 2 * Math.min(1, this.left / this.full);
    const still = this.paused || prefersReducedMotion();
    return [0, 1].map((half) => {
      const turned = still ? Math.max(0, Math.min(1, spent - half)) : 0;
      // A half that has gone would leave a hairline.
      return html`<span class=${spent >= half + 1 ? 'gone' : ''}
        ><i .style=${`transform: rotate(${180 * turned}deg)`}>${HALF_RING}</i></span
      >`;
    });
  }

  protected override render(): TemplateResult {
    const seconds = Math.ceil(this.left / 1000);
    const long = seconds >= 100;
    const text = long
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
      : seconds;
    const urgent = !this.paused && this.left > 0 && this.left <= URGENT_MS;
    const label = this.paused
      ? t('{seconds, plural, one {# second} other {# seconds}} left, paused', { seconds })
      : t('{seconds, plural, one {# second} other {# seconds}} left', { seconds });
    return html`
      <div role="timer" aria-label=${label} class=${urgent ? 'urgent' : ''}>
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle class="track" cx="50" cy="50" r="44" />
        </svg>
        ${this.ring()}
        <b translate="no" class=${long ? 'long' : ''}>${text}</b>
      </div>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: inline-block;
        flex: none;
        width: 3em;
        height: 3em;
      }
      div {
        position: relative;
        display: grid;
        place-items: center;
        height: 100%;
        border-radius: 50%;
        background: var(--night);
        color: var(--text);
      }
      svg {
        position: absolute;
        inset: 0;
        fill: none;
        stroke-width: 9;
      }
      span {
        position: absolute;
        inset: 0 0 0 50%;
        overflow: hidden;
      }
      span + span {
        transform: rotate(180deg);
        transform-origin: left;
      }
      i {
        position: absolute;
        inset: 0 0 0 -100%;
      }
      .gone {
        opacity: 0;
      }
      .track {
        stroke: var(--line);
      }
      .ring {
        stroke: var(--accent);
      }
      b {
        position: relative;
        font-size: 1.3em;
        font-weight: 650;
      }
      b.long {
        font-size: 0.9em;
      }
      .urgent {
        animation: pulse 1s infinite;
      }
      .urgent .ring {
        stroke: var(--bad);
      }
      :host([paused]) .ring {
        stroke: var(--text-soft);
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-timer': ParlourTimer;
  }
}

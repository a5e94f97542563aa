import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Countdown } from './game-screen.ts';
import { t } from './messages.ts';
import { countdowns } from './show/countdowns.ts';
import { base } from './styles.ts';

const URGENT_MS = 5000;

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
 * A ring that runs down by itself from the last `remaining` it was given. It is 3em across. It moves
 * once a second, so that a phone which is waiting has no frames to draw.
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
    if (this.paused || this.left <= 0 || !this.isConnected) return;
    this.tick = window.setTimeout(() => this.requestUpdate(), Math.ceil(this.left % 1000) + 1);
  }

  protected override render(): TemplateResult {
    const seconds = Math.ceil(this.left / 1000);
    const long = seconds >= 100;
    const text = long
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
      : seconds;
    const spent = 1 - Math.min(1, (seconds * 1000) / (this.total || this.remaining || 1));
    const urgent = !this.paused && this.left > 0 && this.left <= URGENT_MS;
    const label = this.paused
      ? t('{seconds, plural, one {# second} other {# seconds}} left, paused', { seconds })
      : t('{seconds, plural, one {# second} other {# seconds}} left', { seconds });
    return html`
      <div
        role="timer"
        aria-label=${label}
        class=${urgent ? `urgent ${seconds % 2 ? 'swollen' : ''}` : ''}
      >
        <svg viewBox="0 0 100 100" aria-hidden="true">
          <circle class="track" cx="50" cy="50" r="44" />
          <circle
            class="ring"
            cx="50"
            cy="50"
            r="44"
            pathLength="1"
            stroke-dasharray="0 ${spent} 1"
          />
        </svg>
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
        contain: size layout;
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
        transform: rotate(-90deg);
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
      .swollen {
        transform: scale(1.1);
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

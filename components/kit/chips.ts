import { css, html, LitElement, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from './messages.ts';
import { base } from './styles.ts';

export interface ChipKind {
  /** Dark ink must be legible on it. */
  colour: string;
  /** An SVG path in a 100 by 100 box, within 26 of its centre, so that colour is never alone. */
  mark: string;
}

const TALLEST = 10;
const THICKNESS = 13;

/** One chip seen from above, in a 100 by 100 box, for use inside an `<svg>` of your own. */
export function chip({ colour, mark }: ChipKind): SVGTemplateResult {
  return svg`<circle cx="50" cy="50" r="47" fill=${colour} stroke="#25122b" stroke-width="4" />
    <circle cx="50" cy="50" r="40" fill="none" stroke="#25122b" stroke-opacity=".55"
      stroke-width="10" pathLength="24" stroke-dasharray="1.4 2.6" />
    <path d=${mark} fill="#25122b" />`;
}

/**
 * A stack of chips with its count under it, 2em wide. Chips that are added drop onto it. Past ten
 * the stack grows no taller.
 *
 * @element parlour-chips
 * @attr {number} count
 * @attr {string} label - What the chips are, for a screen reader: "red chips".
 * @csspart count
 * @example
 * <parlour-chips .kind=${red} count="7" label="red chips"></parlour-chips>
 */
@customElement('parlour-chips')
export class ParlourChips extends LitElement {
  @property({ attribute: false }) kind: ChipKind = { colour: '#f6f1ea', mark: '' };
  @property({ type: Number }) count = 0;
  @property() label = '';

  protected override render(): TemplateResult {
    const drawn = Math.min(TALLEST, this.count);
    const levels = Array.from({ length: drawn }, (_, level) => level);
    const { count, label } = this;
    const said = label
      ? // Translators: a stack of chips, read aloud. {label} ("red chips") cannot be inflected: "{label}: {count}" will do.
        t('{count, number} {label}', { count, label })
      : t('{count, plural, one {# chip} other {# chips}}', { count });
    return html`<div role="img" aria-label=${said}>
      <svg viewBox="0 0 100 80">
        <g opacity=".22" transform="translate(0 12) scale(1 .66)">${chip(this.kind)}</g>
        ${levels.map((level) => this.level(level))}
      </svg>
      <span part="count" class=${this.count === 0 ? 'none' : ''}>${this.count}</span>
    </div>`;
  }

  private level(level: number): SVGTemplateResult {
    return svg`<g transform="translate(${((level * 7) % 5) - 2} ${-level * THICKNESS})">
      <g class="chip">
        <path d="M3 33v13a47 31 0 0 0 94 0V33z" fill=${this.kind.colour} stroke="#25122b" stroke-width="3" />
        <path d="M3 39a47 31 0 0 0 94 0" fill="none" stroke="#25122b" stroke-opacity=".5"
          stroke-width="12" stroke-dasharray="11 20" stroke-dashoffset=${level * 12} />
        <g transform="scale(1 .66)">${chip(this.kind)}</g>
      </g>
    </g>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: inline-block;
        width: 2em;
        font-weight: 700;
        line-height: 1.05;
        text-align: center;
      }
      svg {
        display: block;
        overflow: visible;
      }
      .chip {
        animation: drop 350ms var(--ease);
      }
      .none {
        font-weight: 400;
      }
      @keyframes drop {
        from {
          opacity: 0;
          transform: translateY(-90px);
        }
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-chips': ParlourChips;
  }
}

import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { textOf, type Sketch } from '../../../src/engine/sketch/sketch.ts';
import { t } from '../messages.ts';
import { describeLines, INKS } from './ink.ts';
import { Inking } from './inking.ts';

export { inkLine, INKS } from './ink.ts';

/**
 * A sketch on its square of paper, as wide as it is made. A screen reader is told its colours and shapes.
 *
 * @element parlour-sketch
 * @attr {string} label - Whose it is, or what of, for a screen reader.
 * @example
 * <parlour-sketch label="Ann’s picture" .sketch=${this.boardView.sketches[seat]}></parlour-sketch>
 */
@customElement('parlour-sketch')
export class ParlourSketch extends LitElement {
  @property({ attribute: false }) sketch?: Sketch;
  @property() label = '';
  private readonly inking = new Inking();
  private text = '';
  private language = '';

  /** On the table's own screen, every sketch is a new object whenever any of them changes. */
  protected override shouldUpdate(changed: PropertyValues<this>): boolean {
    const [text, language] = [this.text, this.language];
    [this.text, this.language] = [textOf(this.sketch ?? {}), t.language];
    return this.text !== text || this.language !== language || changed.has('label');
  }

  protected override render(): TemplateResult {
    const { lines, paths } = this.inking.of(this.text);
    return html`<svg
      viewBox="0 0 512 512"
      role="img"
      aria-label="${this.label || t('A sketch')}: ${describeLines(lines)}"
    >
      <rect width="512" height="512" fill=${INKS.white} />
      ${paths}
    </svg>`;
  }

  static override styles = css`
    :host {
      display: block;
      aspect-ratio: 1;
      overflow: hidden;
      border-radius: 4%;
      contain: paint;
    }
    svg {
      display: block;
      width: 100%;
    }
  `;
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-sketch': ParlourSketch;
  }
}

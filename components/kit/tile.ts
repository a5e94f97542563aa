import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from './messages.ts';
import { base } from './styles.ts';

/**
 * A letter tile, 1.5em square. With no letter it is the hollow that a tile goes into.
 *
 * @element parlour-tile
 * @attr {string} letter
 * @attr {number} value - Shown in the corner, unless it is 0.
 * @attr {number} count - More than one makes a stack, with the count on it.
 * @attr {boolean} dim - Used up, left out, or worth nothing.
 * @csspart face
 * @cssprop --tile-face - Ivory by default.
 * @cssprop --tile-hollow - The outline of an empty one.
 * @example
 * <parlour-tile letter="Q" value="10"></parlour-tile>
 */
@customElement('parlour-tile')
export class ParlourTile extends LitElement {
  @property() letter = '';
  @property({ type: Number }) value = 0;
  @property({ type: Number }) count = 1;
  @property({ type: Boolean, reflect: true }) dim = false;

  protected override render(): TemplateResult {
    const { letter, value, count } = this;
    if (!letter) {
      const blank = t.as('a place for a letter tile', 'blank');
      return html`<span class="hollow" role="img" aria-label=${blank}></span>`;
    }
    const label = [
      letter,
      // Translators: a letter tile's points, read aloud after its letter.
      value > 0 && t('worth {value, number}', { value }),
      // Translators: how many tiles of a letter remain.
      count !== 1 && t('{count, number} left', { count }),
    ];
    return html`<span
      class="face ${count > 1 ? 'stack' : ''}"
      part="face"
      translate="no"
      role="img"
      aria-label=${label.filter(Boolean).join(', ')}
    >
      ${letter}${value > 0 ? html`<small>${value}</small>` : nothing}
      ${count > 1 ? html`<b>${count}</b>` : nothing}
    </span>`;
  }

  static override styles = [
    base,
    css`
      :host {
        display: inline-block;
        flex: none;
        width: 1.5em;
        height: 1.5em;
        vertical-align: middle;
      }
      span {
        position: relative;
        display: block;
        height: 100%;
        border-radius: 0.24em;
      }
      .hollow {
        background: rgb(0 0 0 / 18%);
        box-shadow: inset 0 0 0 0.07em var(--tile-hollow, var(--line));
      }
      .face {
        background: var(--tile-face, #fbe9c3);
        color: var(--ink);
        box-shadow:
          inset 0 -0.12em 0 rgb(122 72 20 / 40%),
          0 0.05em 0.12em rgb(0 0 0 / 40%);
        font-weight: 650;
        line-height: 1.36em;
        text-align: center;
      }
      .stack {
        box-shadow:
          inset 0 -0.12em 0 rgb(122 72 20 / 40%),
          0 0.04em 0 #6b4516,
          0 0.13em 0 #d3b17c;
      }
      :host([dim]) .face {
        --tile-face: #8f93a6;
      }
      small,
      b {
        position: absolute;
        line-height: 1;
      }
      small {
        right: 0.16em;
        bottom: 0.36em;
        font-size: 0.4em;
      }
      b {
        top: -0.4em;
        left: -0.25em;
        min-width: 1.25em;
        padding: 0.04em 0.2em;
        border-radius: 1em;
        background: #4a5fb0;
        color: #fff;
        font-size: 0.5em;
        font-weight: 500;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-tile': ParlourTile;
  }
}

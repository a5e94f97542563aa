import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DirectiveResult } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import type { IconNode } from 'lucide';

/**
 * A Lucide icon in the current colour, 1.2em square. Import icons by name from `lucide`, so that
 * only those in use are bundled.
 *
 * @element parlour-icon
 * @attr {string} label - What a screen reader says. Without one the icon is decoration.
 * @cssprop --icon-fill - Fills the outline; none by default.
 * @cssprop --icon-stroke - The line's width on a 24-unit grid; 2.4 by default.
 * @example
 * <parlour-icon .icon=${Flag} label="Finish"></parlour-icon>
 */
@customElement('parlour-icon')
export class ParlourIcon extends LitElement {
  @property({ attribute: false }) icon: IconNode = [];
  @property() label = '';

  protected override render(): TemplateResult {
    return html`<svg
      viewBox="0 0 24 24"
      role=${this.label ? 'img' : 'presentation'}
      aria-label=${this.label}
      aria-hidden=${this.label ? 'false' : 'true'}
    >
      ${iconShapes(this.icon)}
    </svg>`;
  }

  static override styles = css`
    :host {
      display: inline-block;
      flex: none;
      width: 1.2em;
      height: 1.2em;
      vertical-align: -0.22em;
    }
    svg {
      display: block;
      width: 100%;
      height: 100%;
      fill: var(--icon-fill, none);
      stroke: currentColor;
      stroke-width: var(--icon-stroke, 2.4);
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `;
}

/** An icon's shapes on a 24 by 24 grid, to be stroked inside an `<svg>` of your own. */
export function iconShapes(icon: IconNode): DirectiveResult {
  // A node can be in only one place, so each place that shows the template makes its own.
  return guard([icon], () =>
    icon.map(([tag, attributes]) => {
      const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
      for (const [name, value] of Object.entries(attributes))
        shape.setAttribute(name, String(value));
      return shape;
    }),
  );
}

/** Short for a decorative `<parlour-icon>`. */
export function icon(node: IconNode): TemplateResult {
  return html`<parlour-icon .icon=${node}></parlour-icon>`;
}

/** An `icon` that means back or next, and so turns round where words go from right to left. */
export function arrow(node: IconNode): TemplateResult {
  return html`<parlour-icon
    .icon=${node}
    style="transform: scaleX(var(--forward, 1))"
  ></parlour-icon>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-icon': ParlourIcon;
  }
}

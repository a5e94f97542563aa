import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { lookOf, token } from '../../kit/player.ts';
import { base } from '../../kit/styles.ts';

const LOOKS = [0, 2, 1, 7, 6, 8, 4];

/**
 * The app's name in jostling letters, sized by font-size. An "o" has a face.
 *
 * @element parlour-logo
 * @attr {string} name - "Parlour" by default.
 */
@customElement('parlour-logo')
export class ParlourLogo extends LitElement {
  // eslint-disable-next-line parlour/screen-text -- a name
  @property() name = 'Parlour';

  protected override render(): TemplateResult {
    const letters = [...this.name].map((letter, at) => {
      const { colour } = lookOf(LOOKS[at % LOOKS.length] ?? 0);
      return letter === 'o'
        ? html`<svg viewBox="0 0 100 100">${token({ look: 0 })}</svg>`
        : html`<span .style=${`color: ${colour}`}>${letter}</span>`;
    });
    return html`<div role="img" dir="ltr" aria-label=${this.name}>${letters}</div>`;
  }

  static override styles = [
    base,
    css`
      div {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: center;
        font-weight: 700;
        line-height: 1;
        white-space: pre;
        filter: drop-shadow(0 0.06em 0 #0c0410);
      }
      span:nth-child(odd) {
        transform: rotate(-4deg);
      }
      span:nth-child(even) {
        transform: rotate(3deg) translateY(0.02em);
      }
      svg {
        width: 0.66em;
        margin-bottom: -0.05em;
        transform: translateY(0.06em) rotate(8deg);
      }
    `,
  ];
}

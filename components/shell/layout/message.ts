import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles, tokenOf } from './styles.ts';

export type Choice = [label: string, take: () => void];

/**
 * A whole screen that says what has happened, and what can be done about it.
 *
 * @element parlour-message
 * @attr {string} heading
 * @slot - The explanation.
 * @slot after - Goes under the choices.
 */
@customElement('parlour-message')
export class ParlourMessage extends LitElement {
  @property() heading = '';
  /** The first is the one to suggest. */
  @property({ attribute: false }) choices: Choice[] = [];

  protected override render(): TemplateResult {
    return html`<div class="lit">
      <div class="stack" role="alert">
        ${tokenOf({ look: 5, presence: 'away' })}
        <h1>${this.heading}</h1>
        <p class="soft"><slot></slot></p>
        ${this.choices.map(
          ([label, take], at) =>
            html`<button class="button ${at ? '' : 'primary'}" @click=${take}>${label}</button>`,
        )}
        <slot name="after"></slot>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host,
      .lit {
        display: grid;
        min-height: 100%;
        overflow: auto;
      }
      .stack {
        width: min(100%, 22em);
        margin: auto;
        padding: 1em;
        font-size: 1.15em;
        text-align: center;
      }
      .token {
        align-self: center;
        font-size: 3.5em;
      }
      h1 {
        font-size: 1.6em;
      }
    `,
  ];
}

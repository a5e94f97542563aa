import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { fit } from './fit.ts';
import { base } from './styles.ts';

/**
 * A big moment in a few words, sized by font-size. It pops in when it is first drawn, so give Lit's
 * `keyed` the beat's id to have it pop again. The element is its own box: restyle it freely.
 *
 * @element parlour-callout
 * @attr {string} heading - The large words. They are cut at the box's width.
 * @attr {'plain' | 'banner' | 'sign' | 'speech' | 'stamp'} look - Bare words, a solid plate, a neon sign, a speech bubble or a rubber stamp.
 * @slot - Smaller words, under the heading.
 * @slot picture - Above the heading.
 * @csspart heading
 * @cssprop --callout - Its colour: the accent, or paper for speech.
 * @cssprop --heading-size - 2em by default.
 * @example
 * <parlour-callout look="sign" heading="Police!">Pull over, Ann</parlour-callout>
 */
@customElement('parlour-callout')
export class ParlourCallout extends LitElement {
  @property() heading = '';
  @property({ reflect: true }) look: 'plain' | 'banner' | 'sign' | 'speech' | 'stamp' = 'plain';

  protected override render(): TemplateResult {
    return html`<slot name="picture"></slot>
      ${this.heading ? html`<strong class="deep" part="heading" ${fit()}><bdi translate="yes">${this.heading}</bdi></strong>` : nothing}
      <slot class="words"></slot>`;
  }

  static override styles = [
    base,
    css`
      :host {
        --colour: var(--callout, var(--accent));
        display: flex;
        flex-direction: column;
        align-items: center;
        justify-content: center;
        text-align: center;
        overflow-wrap: anywhere;
        animation: pop 0.35s var(--spring);
      }
      strong {
        max-width: 100%;
        overflow: hidden;
        font-size: var(--heading-size, 2em);
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      .words {
        display: block;
        max-width: 100%;
      }
      :host([look='plain']) strong {
        color: var(--colour);
      }
      :host([look='banner']),
      :host([look='speech']),
      :host([look='stamp']) {
        background: var(--colour);
        color: var(--ink);
      }
      :host([look='banner']) {
        padding: 0.3em 1.3em;
        border-radius: 2.5em;
        box-shadow: 0 0 2em var(--colour);
      }
      :host([look='sign']) {
        padding: 0.23em 0.9em 0.64em;
        border: 0.19em solid var(--colour);
        border-radius: 1.1em;
        background: rgb(11 5 24 / 94%);
        box-shadow:
          0 0 1.14em var(--colour),
          inset 0 0 0.82em var(--colour);
      }
      :host([look='speech']) {
        --colour: var(--callout, var(--paper));
        position: relative;
        padding: 0.56em 0.4em;
        border-radius: 0.88em;
        line-height: 1.1;
        transform-origin: 15% 110%;
      }
      :host([look='speech'])::after {
        content: '';
        position: absolute;
        top: calc(100% - 1px);
        left: 1em;
        border: solid transparent;
        border-width: 0.76em 1em 0 0;
        border-top-color: var(--colour);
      }
      :host([look='stamp']) {
        padding: 0 0.44em;
        border: 0.09em solid var(--ink);
        border-radius: 0.26em;
        font-weight: 700;
        text-transform: uppercase;
        transform: rotate(-7deg);
        animation: stamp 0.25s ease-in backwards;
      }
      @keyframes stamp {
        from {
          opacity: 0;
          transform: rotate(-10deg) scale(3);
        }
      }
      /* The rule in the base styles reaches what is inside an element, and not its host. */
      @media (prefers-reduced-motion: reduce) {
        :host {
          animation: none !important;
        }
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-callout': ParlourCallout;
  }
}

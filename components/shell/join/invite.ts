import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import '../../kit/qr.ts';
import { base } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import { routeOf } from '../route.ts';

/** What to type instead of scanning: the address as short as a browser will take it, and the code. */
export function typedParts(joinUrl: string): { address: string; code: string } {
  const [page = '', fragment] = joinUrl.split('#');
  const route = routeOf(`#${fragment}`);
  // A browser takes a typed address with a port for plain http.
  const address = page
    .replace(/^(http:\/\/|https:\/\/(?![^/]*:\d))/, '')
    .replace(/\/?(\?.*)?$/, '');
  return { address, code: route.page === 'join' ? route.code : '' };
}

/**
 * The way in, as a paper ticket: the QR code, the address and the four letters.
 *
 * @element parlour-invite
 * @attr {string} url
 * @attr {boolean} fills - It has a heading and is given its height, so the QR code takes what is left.
 * @slot - A heading.
 */
@customElement('parlour-invite')
export class ParlourInvite extends LitElement {
  @property() url = '';

  protected override render(): TemplateResult {
    const { address, code } = typedParts(this.url);
    return html`
      <slot></slot>
      <parlour-qr value=${this.url}></parlour-qr>
      <p>
        ${t.rich('or open {address}', { address: html`<b translate="no" dir="ltr">${address}</b>` })}
      </p>
      <p
        class="code"
        translate="no"
        dir="ltr"
        role="img"
        aria-label=${t('The code is {letters}', { letters: [...code].join(' ') })}
      >
        ${[...code].map((letter) => html`<span>${letter}</span>`)}
      </p>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        display: grid;
        gap: 0.35em;
        max-width: 17em;
        margin: 0 auto;
        padding: 0.7em 0.9em 0.9em;
        border-radius: 1em;
        background: var(--paper);
        color: var(--ink);
        text-align: center;
      }
      :host([fills]) {
        grid-template: auto minmax(0, 1fr) auto auto / 100%;
      }
      :host([fills]) parlour-qr {
        place-self: center;
        height: 100%;
        max-height: 13.8em;
      }
      p {
        line-height: 1.15;
        overflow-wrap: anywhere;
      }
      b {
        display: inline-block;
        font-weight: 650;
      }
      .code {
        display: flex;
        gap: 0.15em;
        font-size: 2.1em;
        font-weight: 650;
      }
      .code span {
        flex: 1;
        padding: 0.1em 0;
        border-radius: 0.25em;
        background: var(--ink);
        color: var(--gold);
      }
    `,
  ];
}

import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { create } from 'qrcode';
import { t } from './messages.ts';

const QUIET_ZONE = 3;

/**
 * A square QR code as wide as its host. It brings the `qrcode` library, so load it on demand.
 *
 * @element parlour-qr
 * @attr {string} value - The text that a camera reads.
 * @attr {string} label - What a screen reader says.
 * @attr {'L' | 'M'} level - Error correction. A screen is never smudged, so `L` is the default.
 * @example
 * <parlour-qr value=${location.href} label="This page"></parlour-qr>
 */
@customElement('parlour-qr')
export class ParlourQr extends LitElement {
  @property({ reflect: true }) value = '';
  @property() label = '';
  @property() level: 'L' | 'M' = 'L';

  protected override render(): TemplateResult | typeof nothing {
    if (!this.value) return nothing;
    const { size, data } = create(this.value, { errorCorrectionLevel: this.level }).modules;
    let path = '';
    data.forEach((dark, at) => {
      if (dark) path += `M${at % size} ${Math.floor(at / size)}h1v1h-1z`;
    });
    const side = size + 2 * QUIET_ZONE;
    return html`<svg
      role="img"
      aria-label=${this.label || t('QR code to join')}
      viewBox="${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}"
      shape-rendering="crispEdges"
    >
      <path d=${path} fill="#190d1f" />
    </svg>`;
  }

  static override styles = css`
    :host {
      display: block;
      aspect-ratio: 1;
      border-radius: 5%;
      background: #fff;
      forced-color-adjust: none;
    }
    svg {
      display: block;
    }
  `;
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-qr': ParlourQr;
  }
}

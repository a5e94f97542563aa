import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import type { Toast } from '../context/toasts.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { t } from '../messages.ts';

const incomplete = (): Toast => ({
  text: t('Part of the app didn’t load. Check the Wi-Fi, then reload: nothing is lost.'),
  offer: { label: t('Reload'), take: () => location.reload() },
});

/**
 * Why the last tap did nothing, for a few seconds.
 *
 * @element parlour-toast
 */
@customElement('parlour-toast')
export class ParlourToast extends RoomScreen {
  protected override follow(): Cancel[] {
    return [...super.follow(), this.toasts.subscribe(this.redraw)];
  }

  private take(toast: Toast): void {
    this.toasts.clear();
    toast.offer?.take();
  }

  protected override render(): TemplateResult {
    const toast = this.loader.failed ? incomplete() : this.toasts.current;
    const offer = toast?.offer;
    return html`<div role="alert">
      ${
        toast &&
        html`<p dir="auto">
          ${toast.text}
          ${
            offer &&
            html`<button class="button" @click=${() => this.take(toast)}>${offer.label}</button>`
          }
        </p>`
      }
    </div>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: absolute;
        inset: 3.6em 0.6em auto;
        z-index: 60;
        pointer-events: none;
      }
      p {
        display: grid;
        gap: 0.5em;
        width: fit-content;
        max-width: 28em;
        margin: auto;
        padding: 0.7em 1em;
        border-radius: var(--radius);
        background: var(--paper);
        color: var(--ink);
        box-shadow: var(--shadow);
        font-weight: 550;
        text-align: center;
        animation: rise 0.2s var(--ease);
      }
      button {
        pointer-events: auto;
      }
    `,
  ];
}

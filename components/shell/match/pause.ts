import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Pause, Play } from 'lucide';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';

/**
 * Veils its positioned parent while the match is paused.
 *
 * @element parlour-pause
 */
@customElement('parlour-pause')
export class ParlourPause extends RoomScreen {
  protected override render(): TemplateResult {
    if (!this.view.match?.paused || this.view.phase !== 'playing') return html``;
    return html`<div class="stack centre" role="status">
      <parlour-icon class="sign" .icon=${Pause}></parlour-icon>
      <h2>${t('Paused')}</h2>
      ${
        this.room.inCharge
          ? html`<button
              class="button primary"
              @click=${this.asks({ type: 'pause', paused: false })}
            >
              ${icon(Play)} ${t('Resume')}
            </button>`
          : html`<p>${this.room.ofCaptain((name) => t('{name} can resume it.', { name }))}</p>`
      }
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: contents;
      }
      div {
        position: absolute;
        inset: 0;
        z-index: 10;
        background: radial-gradient(circle, var(--night) 5.5em, rgb(25 13 31 / 60%) 11em);
        font-size: 1.25em;
        --icon-fill: currentColor;
      }
      .sign {
        color: var(--accent);
        font-size: 3em;
      }
      h2 {
        font-size: 2em;
      }
    `,
  ];
}

import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { Repeat2, Smartphone, Tv, type IconNode } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import type { Hosting } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/sheet.ts';
import { base, controls } from '../../kit/styles.ts';
import { shellStyles } from '../layout/styles.ts';
import { t } from './messages.ts';

const WAYS: [hosting: Hosting, label: string, picture: IconNode, hint: string][] = [
  ['table', msg('On a TV'), Tv, msg('This screen is the board. Everybody plays on a phone.')],
  ['host', msg('No TV'), Smartphone, msg('You play here, and every phone shows the board.')],
  ['round', msg('One device'), Repeat2, msg('Whoever has no phone plays here. Pass it round.')],
];

/**
 * Asks which way a night is to be played.
 *
 * @element parlour-way-sheet
 * @fires way - `detail` is the way that was chosen.
 * @fires close - It stays as it is.
 */
@customElement('parlour-way-sheet')
export class ParlourWaySheet extends LitElement {
  @property() current?: Hosting;
  @property() trouble = '';

  private choose(hosting?: Hosting): void {
    const kept = hosting === undefined || hosting === this.current;
    this.dispatchEvent(new CustomEvent(kept ? 'close' : 'way', { detail: hosting }));
  }

  protected override render(): TemplateResult {
    return html`<parlour-sheet
      open
      centred
      heading=${t('Way of playing')}
      @close=${() => this.choose()}
    >
      <div class="stack">
        <p>${t('Everybody keeps their seat and their points.')}</p>
        ${WAYS.map(
          ([hosting, label, picture, hint]) =>
            html`<div class="way">
              <button
                class="button"
                aria-pressed=${hosting === this.current}
                aria-describedby=${hosting}
                @click=${() => this.choose(hosting)}
              >
                ${icon(picture)} ${t.of(label)}
              </button>
              <p id=${hosting} class="soft">${t.of(hint)}</p>
            </div>`,
        )}
        <p role="alert" ?hidden=${!this.trouble}>${this.trouble}</p>
      </div>
    </parlour-sheet>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: contents;
      }
      parlour-sheet {
        --sheet-width: 24em;
      }
      .way {
        display: grid;
        gap: 0.3em;
        font-size: 0.95em;
        text-align: center;
      }
      [role='alert'] {
        color: var(--bad);
      }
    `,
  ];
}

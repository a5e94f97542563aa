import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { breadthOf } from '../../../src/language/breadth.ts';
import '../../kit/confetti.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import { pageStyles, shellStyles, tokenOf } from '../layout/styles.ts';
import './bracket.ts';
import './next-buttons.ts';
import { t } from '../messages.ts';

/**
 * The end of a knockout whose final was a walkover, and so has no result to show.
 *
 * @element parlour-champion
 * @attr {boolean} staged - Fills the TV's scene, whose bar has the ways on.
 */
@customElement('parlour-champion')
export class ParlourChampion extends RoomScreen {
  @property({ type: Boolean, reflect: true }) staged = false;

  private foot(): TemplateResult {
    const { inCharge } = this.room;
    return html`<div class="foot">
      ${
        inCharge
          ? html`<parlour-next-buttons></parlour-next-buttons>`
          : html`<p class="soft">
              ${this.room.ofCaptain((name) => t('{name} picks what comes next.', { name }))}
            </p>`
      }
    </div>`;
  }

  protected override render(): TemplateResult {
    const champion = this.view.knockout?.champion;
    if (!champion) return html``;
    const mine = champion === this.room.me?.seat;
    const said = mine
      ? t('You are the champion!')
      : t('{name} is the champion!', { name: this.room.nameOf(champion) });
    return html`
      ${this.staged ? dressing : ''}
      <div class="fill stack centre" role="alert">
        ${tokenOf({ ...this.room.person(champion), presence: 'online' })}
        <h2 class=${breadthOf(said) > 32 ? 'long' : ''}>${said}</h2>
        <p class="soft">${t('The final was a walkover.')}</p>
      </div>
      <parlour-bracket class=${this.staged ? 'plate' : ''}></parlour-bracket>
      ${this.staged ? '' : this.foot()}
      ${this.staged || mine ? html`<parlour-confetti></parlour-confetti>` : ''}
    `;
  }

  static override styles = [
    base,
    shellStyles,
    pageStyles,
    dressingStyles,
    css`
      .token {
        font-size: 4em;
        animation: pop 0.5s var(--spring);
      }
      h2 {
        color: var(--gold);
        font-size: 1.6em;
        line-height: 1.1;
      }
      h2.long {
        font-size: 1.25em;
      }
      parlour-bracket {
        font-size: 0.85em;
      }
      :host([staged]) {
        position: absolute;
        inset: 0;
        flex-direction: row;
        align-items: center;
        padding: 54px 130px 0;
        overflow: hidden;
        font-size: 42px;
      }
      :host([staged]) .fill {
        position: relative;
        flex: 1;
        min-width: 0;
      }
      :host([staged]) parlour-bracket {
        position: relative;
        width: 780px;
        min-height: 460px;
        font-size: 26px;
        --entrant-padding: 0.15em;
      }
    `,
  ];
}

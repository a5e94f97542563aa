import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { base } from '../../kit/styles.ts';
import '../closing/closing.ts';
import '../parts/board.ts';
import { dressing, dressingStyles } from '../parts/dressing.ts';
import '../parts/pause.ts';
import { shellStyles } from '../parts/room-styles.ts';
import '../parts/stage.ts';
import { PartyElement } from '../party-element.ts';
import '../table/circle.ts';
import '../table/intro.ts';
import '../table/results.ts';

/**
 * The TV's scene without its controls or its way in, scaled to the box that it is given.
 *
 * @element parlour-watch-stage
 */
@customElement('parlour-watch-stage')
export class ParlourWatchStage extends PartyElement {
  private lobby(): TemplateResult {
    const { party } = this;
    const heading = party.game ? `Up next: ${party.game.about.title}` : 'Between games';
    return html`${dressing}
      <parlour-circle .party=${party}>
        <h2>${heading}</h2>
        <p>You are in the gallery.</p>
      </parlour-circle>`;
  }

  private scene(): TemplateResult {
    const { party } = this;
    switch (this.view.phase) {
      case 'lobby':
        return this.lobby();
      case 'intro':
        return html`<parlour-table-intro .party=${party}></parlour-table-intro>`;
      case 'playing':
        return html`<parlour-board .party=${party}></parlour-board>
          <parlour-pause .party=${party}></parlour-pause>`;
      case 'results':
        return html`<parlour-table-results .party=${party}></parlour-table-results>`;
      case 'closing':
        return html`<parlour-closing staged .party=${party}></parlour-closing>`;
    }
  }

  protected override render(): TemplateResult {
    return html`<parlour-stage height="940"><div class="lit">${this.scene()}</div></parlour-stage>`;
  }

  static override styles = [
    base,
    shellStyles,
    dressingStyles,
    css`
      :host {
        position: relative;
        display: block;
      }
      parlour-stage,
      .lit {
        position: absolute;
        inset: 0;
      }
      parlour-circle {
        position: absolute;
        top: 54%;
        left: 50%;
        transform: translate(-50%, -50%) scale(1.45);
      }
      h2 {
        font-size: 36px;
      }
      p {
        font-size: 26px;
      }
    `,
  ];
}

import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { base } from '../../kit/styles.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import { shellStyles } from '../layout/styles.ts';
import '../layout/stage.ts';
import { RoomScreen } from '../context/room-screen.ts';
import '../lobby/circle.ts';
import '../menu/prompts.ts';
import { t } from '../messages.ts';
import { phaseScene } from '../table/phase-scene.ts';

/**
 * The TV's scene without its controls or its way in, scaled to the box that it is given.
 *
 * @element parlour-watch-stage
 */
@customElement('parlour-watch-stage')
export class ParlourWatchStage extends RoomScreen {
  private lobby(): TemplateResult {
    const heading = this.games.current
      ? t('Up next: {game}', { game: this.games.current.about.title })
      : t('Between games');
    return html`${dressing}
      <parlour-circle>
        <h2>${heading}</h2>
        <p>${t('You are in the gallery.')}</p>
      </parlour-circle>`;
  }

  protected override render(): TemplateResult {
    const scene = phaseScene(this.view, () => this.lobby());
    return html`<parlour-stage height="940"
      ><div class="lit">${scene}<parlour-prompts></parlour-prompts></div
    ></parlour-stage>`;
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
      parlour-prompts {
        top: 54px;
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

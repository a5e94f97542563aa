import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Cancel } from '../../../src/platform/clock.ts';
import { fit } from '../../kit/fit.ts';
import { Measured } from '../../kit/measured.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { dressing, dressingStyles } from '../layout/dressing.ts';
import '../layout/stage.ts';
import { shellStyles } from '../layout/styles.ts';
import '../lobby/circle.ts';
import '../match/narrator.ts';
import { playSounds } from '../match/sounds.ts';
import { t } from '../messages.ts';
import '../show/show.ts';
import { phaseScene } from '../table/phase-scene.ts';
import '../table/switches.ts';

const ROOMY = { width: 440, height: 400 };

/**
 * A TV of one's own, for a player who cannot see the room's: its scene in every phase, its sounds,
 * the music and the host. It fills the box that it is given. The hand beside it says and does all
 * that the scene does, so the scene is kept from the keyboard and from screen readers.
 *
 * @element parlour-remote-seat
 * @fires board - The scene was tapped.
 */
@customElement('parlour-remote-seat')
export class ParlourRemoteSeat extends RoomScreen {
  private readonly size = new Measured(this);

  protected override follow(): Cancel[] {
    return [...super.follow(), ...playSounds(this.room, this.games)];
  }

  private lobby(): TemplateResult {
    const title = this.games.current?.about.title;
    return html`${dressing}
      <parlour-circle>
        <h2 ${fit()}>
          ${title ? t('Up next: {game}', { game: title }) : this.room.ofCaptain((name) => t('{name} is picking a game', { name }))}
        </h2>
        <p>${t('This screen is your TV.')}</p>
      </parlour-circle>`;
  }

  protected override render(): TemplateResult {
    const { width, height } = this.size;
    const roomy = width >= ROOMY.width && height >= ROOMY.height;
    const shape = roomy ? 'roomy' : height < width / 3 + 46 ? 'strip' : '';
    return html`<div class="frame ${shape}">
      <div class="set" @click=${() => this.dispatchEvent(new Event('board'))}>
        <parlour-stage height="940" inert aria-hidden="true">
          <div class="lit">${phaseScene(this.view, () => this.lobby())}</div>
        </parlour-stage>
      </div>
      <div class="words">
        <parlour-show></parlour-show>
        <parlour-narrator
          aria-hidden="true"
          ?hidden=${this.view.phase !== 'playing'}
        ></parlour-narrator>
        <parlour-switches no-menu ?hidden=${!roomy}></parlour-switches>
      </div>
    </div>`;
  }

  static override styles = [
    base,
    shellStyles,
    dressingStyles,
    css`
      :host {
        display: block;
        overflow: hidden;
        background: #0c0410;
        font-size: 14px;
      }
      .frame {
        display: flex;
        flex-direction: column;
        justify-content: center;
        height: 100%;
      }
      .set {
        position: relative;
        min-height: 0;
        aspect-ratio: 1920 / 940;
        width: 100%;
        cursor: zoom-in;
      }
      parlour-stage,
      .lit {
        position: absolute;
        inset: 0;
      }
      .words {
        display: grid;
        flex: none;
        grid-template: minmax(46px, auto) / minmax(0, 1fr) auto;
        align-items: center;
        padding: 0 4px;
      }
      parlour-show,
      parlour-narrator {
        position: relative;
        grid-area: 1 / 1;
      }
      parlour-narrator {
        padding: 0 0.5em;
        color: var(--text-soft);
        text-align: center;
      }
      parlour-show[speaking] + parlour-narrator {
        opacity: 0;
      }
      .strip {
        flex-direction: row;
        font-size: 13px;
      }
      .strip .set {
        width: auto;
        max-width: 40%;
        height: 100%;
      }
      .strip .words {
        flex: 1;
        min-width: 0;
      }
      .strip parlour-show {
        --portrait: none;
      }
      .roomy .words {
        grid-template-rows: 4.2em;
        gap: 12px;
        padding: 0 16px;
        font-size: 22px;
      }
      parlour-switches {
        font-size: 16px;
      }
      parlour-circle {
        position: absolute;
        top: 54%;
        left: 50%;
        transform: translate(-50%, -50%) scale(1.45);
      }
      h2 {
        overflow: hidden;
        font-size: 36px;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      p {
        font-size: 26px;
      }
    `,
  ];
}

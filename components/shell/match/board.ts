import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { GameBoard } from '../../kit/game.ts';
import type { GamePeak } from '../../kit/peak.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { peakOf } from './peak.ts';
import { loadedPart, Mount, sceneOf, speakAsBoard } from './scene.ts';

/**
 * The current game's board in its box of 1920 by 940, and over it the game's big moments.
 *
 * @element parlour-board
 * @attr {boolean} finale - Shows the game's finale instead.
 * @attr {boolean} yields - The results will take its place, so the last beat stays up until they do.
 * @cssprop --peak-scale - 1 lets a big moment reach down over the TV's bar. By default it fits the box.
 */
@customElement('parlour-board')
export class ParlourBoard extends RoomScreen {
  @property({ type: Boolean }) finale = false;
  @property({ type: Boolean }) yields = false;
  private readonly mount = new Mount<GameBoard>();
  private readonly peakMount = new Mount<GamePeak>();

  protected override follow(): Cancel[] {
    return [...super.follow(), this.room.showBoard()];
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && !(this.yields && this.hasUpdated && this.room.stage?.result);
  }

  private peak(scene: GameBoard['scene']): GamePeak | undefined {
    const { ui } = this.games;
    // Fetched with the board, or the first big moment would show its outcome while it loaded.
    const Made = loadedPart(this.games, this.loader, 'peak', ui?.peak?.screen);
    const peak = peakOf(ui, this.room.stage);
    const screen = peak ? this.peakMount.of(Made, scene.id) : undefined;
    return screen && Object.assign(screen, { scene, buildUp: peak?.buildUp });
  }

  protected override render(): TemplateResult {
    const { stage } = this.room;
    const name = this.finale ? 'finale' : 'board';
    const Made = loadedPart(this.games, this.loader, name, this.games.ui?.[name]);
    // The TV fetches it ahead, or it would arrive in the midst of the confetti.
    if (Made && !this.room.me) loadedPart(this.games, this.loader, 'finale', this.games.ui?.finale);
    const board = this.mount.of(Made, String(stage?.match));
    if (!board || !stage || stage.lacksBoard || stage.match !== this.view.match?.number)
      return html``;
    board.scene = sceneOf(this.room, stage);
    const peak = this.finale ? undefined : this.peak(board.scene);
    for (const screen of [board, peak]) speakAsBoard(screen, this.games.ui);
    return html`<div class="lit ${peak ? 'covered' : ''}" aria-hidden=${peak ? 'true' : nothing}>
        ${board}
      </div>
      ${peak ? html`<section>${peak}</section>` : nothing}`;
  }

  static override styles = [
    shellStyles,
    css`
      :host,
      div {
        display: grid;
        grid-template: 940px / 1920px;
      }
      :host {
        position: relative;
      }
      div,
      section {
        contain: paint;
      }
      /* Unlike visibility this is not inherited, so the board is not restyled for it. */
      .covered {
        opacity: 0;
      }
      section {
        --scale: var(--peak-scale, 0.8704);
        position: absolute;
        inset: 0 0 auto;
        z-index: 5;
        height: calc(1080px * var(--scale));
      }
      section > * {
        --peak-scale: var(--scale);
        position: absolute;
        inset: 0;
      }
      div > * {
        box-sizing: border-box;
        width: 1920px;
        height: 940px;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { arrangement } from './arrangement.ts';
import { fit } from './fit.ts';
import type { Scene } from './game-screen.ts';
import { base } from './styles.ts';

/** What goes into a board's frame, from back to front. Each part may be left out. */
export interface BoardParts {
  /** An `svg` template in the board's own pixels, 1920 by 940. Screen readers skip it. */
  scenery?: unknown;
  /** One line on what is happening. It comes in afresh with each beat. */
  headline?: unknown;
  /** A panel down the right side, for scores and keys. */
  aside?: unknown;
  /** Everything else. Each of its elements is placed by `top`, `left` and their kin. */
  stage?: unknown;
}

/**
 * A TV board: `.scenery`, a `.headline`, an `aside` and what stands on the stage, drawn in the
 * board's own shadow root and laid out by `boardFrameStyles`.
 *
 * @example
 * static styles = [boardFrameStyles, css`parlour-die { top: 400px; left: 900px; }`];
 * render() {
 *   return boardFrame(this, {
 *     scenery: svg`<circle cx="960" cy="470" r="300" fill="green" />`,
 *     headline: `Round ${this.view.round}`,
 *     stage: html`<parlour-die value=${this.view.die}></parlour-die>`,
 *   });
 * }
 */
export function boardFrame(
  board: { scene: Pick<Scene, 'beat'> },
  { scenery, headline, aside, stage }: BoardParts,
): TemplateResult {
  const heading = html`<h2 class="headline cut" ${fit()}>${headline}</h2>`;
  return html`
    <svg class="scenery fill" viewBox="0 0 1920 940" aria-hidden="true">${scenery}</svg>
    ${headline ? keyed(board.scene.beat?.id, heading) : nothing}
    ${aside ? html`<aside class="column">${aside}</aside>` : nothing} ${stage || nothing}
  `;
}

/** All that a board's styles start from. */
export const boardFrameStyles = [
  base,
  arrangement,
  css`
    :host {
      --gap: 16px;
      position: relative;
      display: block;
      overflow: hidden;
    }
    :host > * {
      position: absolute;
    }
    .headline {
      inset: 54px 96px auto;
      font-size: 60px;
      line-height: 1.2;
      text-align: center;
      animation: rise 0.25s var(--ease);
    }
    aside {
      inset: 0 0 0 1350px;
      padding: 54px 96px 30px 36px;
      background: var(--shade);
    }
  `,
];

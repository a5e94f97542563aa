import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Game } from '../../src/engine/index.ts';
import { arrangement } from './arrangement.ts';
import { GameBoard } from './game-screen.ts';
import { base } from './styles.ts';

/**
 * A game's big moment: a board of 1920 by 1080 that covers the whole TV during the beats that
 * `GameUi.peak` names. One element lasts through a run of them. `--build-up` holds the time from
 * the start of this beat to its payoff, for CSS.
 */
export abstract class GamePeak<G extends Game = Game> extends GameBoard<G> {
  /** The share of this beat that comes before the payoff, from 0 to 1. The shell sets it. */
  @property({ attribute: false }) buildUp = 0;

  protected override update(changed: Map<PropertyKey, unknown>): void {
    const ms = Math.round((this.scene.beat?.ms ?? 0) * this.buildUp);
    this.style.setProperty('--build-up', `${ms}ms`);
    super.update(changed);
  }
}

/** What goes into a big moment's frame, from back to front. Each part may be left out. */
export interface PeakParts {
  /** An `svg` template in the screen's own pixels, 1920 by 1080. It may run past the sides. */
  scenery?: unknown;
  /** What stays through a run of beats. Each of its elements is placed by `top`, `left` and kin. */
  stage?: unknown;
  /** A centred column inside the safe margin, from the start of the beat until the payoff. */
  buildUp?: unknown;
  /** The same, from the payoff on. Until then it is neither seen nor read out. */
  payoff?: unknown;
}

/**
 * Draws a big moment in its own shadow root, laid out by `peakFrameStyles`.
 *
 * @example
 * render() {
 *   return peakFrame(this, {
 *     buildUp: html`<h2>And the pot goes to…</h2>`,
 *     payoff: html`<h2 class="lands">${this.player(this.event.seat).name}!</h2>`,
 *   });
 * }
 */
export function peakFrame(
  peak: Pick<GamePeak, 'buildUp'> & { scene: { beat: { id: number } | null } },
  { scenery, stage, buildUp, payoff }: PeakParts,
): TemplateResult {
  const acts = html`
    ${buildUp && peak.buildUp > 0 ? html`<div class="act ${peak.buildUp < 1 ? 'build-up' : ''}">${buildUp}</div>` : nothing}
    ${payoff && peak.buildUp < 1 ? html`<div class="act payoff">${payoff}</div>` : nothing}
  `;
  return html`<div class="set" @animationstart=${followCut} @animationend=${followCut}>
    <svg class="scenery fill" viewBox="0 0 1920 1080" aria-hidden="true">${scenery}</svg>
    ${stage || nothing} ${keyed(peak.scene.beat?.id, acts)}
  </div>`;
}

/** Keeps a screen reader to what is seen on each side of the cut. */
function followCut({ type, target, animationName }: AnimationEvent): void {
  if (animationName !== 'gone' || !(target instanceof Element)) return;
  const unseen = target.matches(type === 'animationstart' ? '.payoff' : '.build-up');
  target.setAttribute('aria-hidden', String(unseen));
}

/** All that a big moment's styles start from. */
export const peakFrameStyles = [
  base,
  arrangement,
  css`
    :host {
      --gap: 24px;
      display: block;
      overflow: hidden;
      background: radial-gradient(circle, var(--surface), var(--night));
    }
    .set {
      position: absolute;
      top: 0;
      left: 0;
      width: 1920px;
      height: 1080px;
      transform: scale(var(--peak-scale, 1));
      transform-origin: 50% 0;
    }
    .set > * {
      position: absolute;
    }
    .scenery {
      overflow: visible;
    }
    .act {
      inset: 54px 96px;
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      gap: var(--gap);
      font-size: 48px;
      text-align: center;
    }
    h2 {
      max-width: 100%;
      font-size: 120px;
      overflow-wrap: anywhere;
    }
    /*
     * A cut is not motion, so it keeps its time when motion is reduced. It is by opacity, so that the
     * payoff is painted beforehand and lands on time however busy the page is.
     */
    .build-up {
      animation: gone var(--build-up) step-end forwards !important;
    }
    .payoff {
      animation: gone var(--build-up) step-start !important;
    }
    .looms {
      animation: loom var(--build-up) ease-in both;
    }
    .lands {
      animation: land 0.45s var(--build-up) var(--spring) backwards;
    }
    @keyframes gone {
      to {
        opacity: 0;
      }
    }
    @keyframes loom {
      from {
        transform: scale(0.75);
      }
    }
    @keyframes land {
      from {
        opacity: 0;
        transform: scale(2.2);
      }
    }
  `,
];

import { css, html, nothing, svg, type TemplateResult } from 'lit';
import type penPitch from '../../../src/games/pen-pitch/rules.ts';
import { fit } from '../../kit/fit.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import '../../kit/seat.ts';
import { penOnCushion, shopFront, till } from './art.ts';
import { tagStyle } from './tag.ts';
import { t } from './messages.ts';
import { dollars } from './money.ts';

const scenery = svg`<g transform="translate(-180 0)">${shopFront(2280, 1080, 930)}</g>`;

/** The sale: the pen in close-up, and then the till rings for whoever gave in. */
export default class PenPitchPeak extends GamePeak<typeof penPitch> {
  protected override render(): TemplateResult | typeof nothing {
    const { event } = this;
    if (event?.type !== 'sold') return nothing;
    const character = t.list(event.character);
    return peakFrame(this, {
      scenery,
      buildUp: html`<h2>${t('Going, going…')}</h2>
        <svg class="pen looms" viewBox="0 0 400 190" aria-hidden="true">${penOnCushion}</svg>`,
      payoff: html`<h2 class="sold cut lands" ${fit()}>${t('Sold!')}</h2>
        <div class="sale row">
          <div class="buyer column">
            <parlour-seat .player=${this.player(event.buyer)}></parlour-seat>
            <bdi
              translate="no"
              style="font-size:${Math.max(36, sizeToFit(character, 960, 230, 130))}px"
              >${character}</bdi
            >
          </div>
          <svg class="till" viewBox="0 0 260 240" aria-hidden="true">${till}</svg>
        </div>
        <p class="tag">${dollars(event.cents)}</p>`,
    });
  }

  static override styles = [
    peakFrameStyles,
    tagStyle,
    css`
      .pen {
        width: 1400px;
      }
      .sold {
        color: var(--gold);
        font-size: 230px;
      }
      .sale {
        gap: 70px;
      }
      .buyer {
        align-items: center;
        justify-content: center;
        width: 1060px;
        height: 440px;
        padding: 20px 40px;
        border-radius: 40px;
        background: var(--paper);
        color: var(--ink);
        box-shadow: 0 0 90px var(--gold);
        transform: rotate(-2deg);
      }
      .buyer > bdi {
        font-weight: 700;
        line-height: 1.05;
        overflow-wrap: anywhere;
      }
      parlour-seat {
        max-width: 100%;
        font-size: 64px;
      }
      .till {
        width: 460px;
        overflow: visible;
        animation: pulse 0.25s var(--build-up) 3;
      }
      .flag {
        transform: translateY(-44px);
      }
      .drawer {
        transform: translateY(26px);
      }
      .flag,
      .drawer {
        animation: ring 0.4s var(--build-up) var(--spring) backwards;
      }
      @keyframes ring {
        from {
          transform: none;
        }
      }
      .tag {
        font-size: 110px;
        transform: rotate(-4deg);
      }
    `,
  ];
}

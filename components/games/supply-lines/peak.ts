import { css, html, svg, type TemplateResult } from 'lit';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import { suppliesTo } from '../../../src/games/supply-lines/supply.ts';
import { LINKS, type Good, type Link } from '../../../src/games/supply-lines/tile.ts';
import { tileOf } from '../../../src/games/supply-lines/tiles.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../kit/peak.ts';
import { madeMark, meeple, tag } from './marks.ts';
import { t } from './messages.ts';

/** As many as fit between the edge of the screen and the depot. */
const MOST_IN_CONVOY = 5;
const GROUND: Record<Link, number> = { rail: 590, road: 800, river: 1010 };

const wheels = svg`<g fill="#1c1a26"><circle cx="48" cy="166" r="18" /><circle cx="172" cy="166" r="18" /></g>`;
const CARRIERS: Record<Link, unknown> = {
  rail: svg`<path d="M0 146h220" stroke-width="8" /><path d="M12 96h196l-10 62H22z" fill="#a83b32" />${wheels}`,
  road: svg`<path d="M8 112h150V70h34l22 40v50H8z" fill="#f08a3c" /><path d="M170 82h16l14 28h-30z" fill="#bfeaff" />${wheels}`,
  river: svg`<path d="M2 116h216l-30 64H22z" fill="#fff4e0" /><path d="M12 146h192" stroke="#a83b32" stroke-width="12" />`,
};

const countryside = svg`<circle cx="330" cy="400" r="170" fill="#fff0b8" />
  <path d="M-200 470Q200 300 620 420T1400 380 2120 420V1080H-200z" fill="#3f8a4e" />
  <path d="M-200 560Q500 440 1000 520T2120 480V1080H-200z" fill="#b4d06a" />
  <path d="M-200 600H2120" stroke="#3a2a22" stroke-width="30" stroke-dasharray="16 28" />
  <path d="M-200 590H2120" stroke="#23232e" stroke-width="12" />
  <path d="M-200 790H2120" stroke="#fff3d6" stroke-width="80" />
  <path d="M-200 1030H2120" stroke="#3b9fe0" stroke-width="130" />
  ${[120, 330, 700, 980, 1210].map(
    (x, nth) => svg`<g transform="translate(${x} ${nth % 2 ? 900 : 690})">
      <path d="M0 0v44" stroke="#6d5a45" stroke-width="14" /><circle r="36" cy="-10" fill="#3f8a4e" /></g>`,
  )}
  <path d="M1400 1080V470h720v610z" fill="#c5482f" />
  <path d="M1450 1080V640a200 130 0 0 1 400 0v440z" fill="#143441" />
  <path d="M1360 480l290-130 470 130z" fill="#5f7396" />`;

function carrier(link: Link, good: Good, points: number): TemplateResult {
  return html`<svg viewBox="0 0 220 184">
    <g transform="translate(${link === 'road' ? 84 : 110} 62) scale(4)">${madeMark(good)}</g>
    <g stroke="#1c1a26" stroke-width="5" stroke-linejoin="round">${CARRIERS[link]}</g>
    <g transform="translate(110 140) scale(1.6)">${tag(`+${points}`, '#ffd34d')}</g>
  </svg>`;
}

/** The great delivery: every supplier's load rolls in to one worker, by rail, road and river. */
export default class SupplyPeak extends GamePeak<typeof supplyLines> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    const laid = event?.type === 'delivery' && view.map[event.spot];
    if (!laid) return html``;
    const player = this.player(event.seat);
    const { needs } = tileOf(laid.tile);
    const supplies = suppliesTo(view, event.spot);
    const convoys = LINKS.map((link, nth) => {
      const loads = supplies.filter((supply) => supply.link === link);
      const more = loads.length - MOST_IN_CONVOY;
      return html`<div
        class="convoy row"
        style="top:${GROUND[link] - 200}px;--nth:${nth}"
        aria-hidden="true"
      >
        ${more > 0 ? html`<b class="pill">${t('{count, number} more', { count: more })}</b>` : ''}
        ${loads.slice(0, MOST_IN_CONVOY).map(({ points }) => carrier(link, needs, points))}
      </div>`;
    });
    return peakFrame(this, {
      scenery: countryside,
      stage: html`${convoys}
        <svg class="worker" viewBox="-30 -52 70 80" aria-hidden="true">
          ${meeple(player)}
          <g transform="translate(22 -34)">${madeMark(needs)}</g>
        </svg>`,
      buildUp: html`<h2 class="looms" ${fit()}>${t('Special delivery…')}</h2>
        <p>
          ${t('Somebody ordered a lot of {good, select, equipment {equipment} raw {raw material} wood {wood} other {food}}.', { good: needs })}
        </p>`,
      payoff: html`<h2 class="lands" ${fit()}>
          ${t('{count, plural, one {# point} other {# points}} from one worker!', { count: event.worth })}
        </h2>
        <p>${t('{name} has the best spot on the map.', { name: player.name })}</p>`,
    });
  }

  static override styles = [
    peakFrameStyles,
    css`
      :host {
        background: linear-gradient(#ffb45e, #ffe6a3 40%);
        color: #143441;
      }
      .act {
        justify-content: start;
        gap: 4px;
        font-size: 56px;
        font-weight: 600;
      }
      h2 {
        max-width: 100%;
        white-space: nowrap;
      }
      .convoy {
        right: 530px;
        gap: 0;
        animation: arrive calc(var(--build-up) * 0.8) calc(var(--build-up) * 0.1 * var(--nth))
          ease-out backwards;
      }
      .convoy svg {
        width: 240px;
      }
      .worker {
        top: 580px;
        left: 1470px;
        width: 380px;
        animation: cheer 0.45s var(--build-up) 3;
      }
      @keyframes arrive {
        from {
          transform: translateX(-1500px);
        }
      }
      @keyframes cheer {
        50% {
          transform: translateY(-70px) rotate(5deg);
        }
      }
    `,
  ];
}

import { css, html, svg, type TemplateResult } from 'lit';
import { BEHAVIOURS, MONSTERS } from '../../../src/games/eternal-quest/content/monsters.ts';
import type quest from '../../../src/games/eternal-quest/rules.ts';
import type { Dungeon, Quest } from '../../../src/games/eternal-quest/types.ts';
import { fit } from '../../kit/fit.ts';
import { GamePeak, peakFrame, peakFrameStyles, type PeakParts } from '../../kit/peak.ts';
import { heroFigure } from './art/heroes.ts';
import { monsterFigure } from './art/monsters.ts';
import { questPicture } from './art/quest-picture.ts';
import { t } from './messages.ts';
import { bossTitle } from './text/monsters.ts';
import { taskTitle } from './text/phrases.ts';

const MOST_HEROES = 12;

/** Drawn over the doors, with a hole where they stand, so that they slide away behind it. */
const wall = html`<svg class="fill wall" viewBox="0 0 1920 1080" aria-hidden="true">
  <path d="M-200 0h2320v1080h-700V560a460 330 0 0 0-920 0v520h-700z" fill="#241e30" />
  <path
    d="M500 1080V560a460 330 0 0 1 920 0v520"
    fill="none"
    stroke="#5a5070"
    stroke-width="56"
    stroke-dasharray="104 8"
  />
</svg>`;

const sunrise = svg`<path d="M-200 0h2320v1080H-200z" fill="#f8ecc8" />
  ${[-75, -45, -15, 15, 45, 75].map((turn) => svg`<path d="M960 900l-230-1700h460z" transform="rotate(${turn} 960 900)" fill="#f5d480" />`)}
  <path d="M-200 940Q960 760 2120 940v140H-200z" fill="#6f9a45" />`;

/**
 * The boss's door, and the end of a quest. Each is a few large layers that only slide, scale or
 * fade, which is all that a slow TV can keep up with.
 */
export default class QuestPeak extends GamePeak<typeof quest> {
  private lastDoor({ boss, name }: Dungeon): PeakParts {
    const { behaviours } = MONSTERS[boss];
    const [habit] = behaviours;
    return {
      scenery: svg`<path d="M-200 0h2320v1080H-200z" fill="#5c1420" /><circle cx="960" cy="660" r="380" fill="#c2482a" />`,
      stage: html`<div class="boss">${monsterFigure(boss)}</div>
        <div class="door"></div>
        <div class="door right"></div>
        ${wall}`,
      buildUp: html`<h2 class="looms" ${fit()}>${t('Something is breathing…')}</h2>`,
      payoff: html`<h2 class="lands" ${fit()}>${bossTitle({ boss, name })}</h2>
        ${habit ? html`<p class="note">${t.of(BEHAVIOURS[habit].text)}</p>` : ''}`,
    };
  }

  private triumph(done: Quest, gold: number): PeakParts {
    const { group, members } = this.view;
    const each = Math.min(4, Math.floor(MOST_HEROES / Math.max(1, group.length)));
    const heroes = group.flatMap((seat) => members[seat]?.party.heroes.slice(0, each) ?? []);
    return {
      scenery: sunrise,
      stage: html`<div
          class="trophy ${done.kind === 'boss' || done.kind === 'kill' ? 'topples' : ''}"
        >
          ${questPicture(done)}
        </div>
        <div class="heroes">${heroes.map(heroFigure)}</div>`,
      buildUp: html`<h2 class="inked looms" ${fit()}>${taskTitle(done)}…</h2>`,
      payoff: html`<h2 class="inked lands" ${fit()}>${t('Quest complete!')}</h2>
        <p class="inked">
          ${t('Every party gains {xp, number} experience and {gold, number} gold.', { xp: done.xp, gold })}
        </p>`,
    };
  }

  protected override render(): TemplateResult {
    const { event, view } = this;
    if (event?.type === 'quest-done') return peakFrame(this, this.triumph(event.quest, event.gold));
    return view.dungeon ? peakFrame(this, this.lastDoor(view.dungeon)) : html``;
  }

  static override styles = [
    peakFrameStyles,
    css`
      .act {
        justify-content: start;
        gap: 4px;
        font-size: 54px;
        font-weight: 600;
      }
      h2 {
        color: #ffd45c;
        max-width: 100%;
        font-size: 104px;
        white-space: nowrap;
      }
      .inked {
        color: #3a2614;
      }
      h2.inked {
        color: #9c2a22;
      }
      .note {
        margin-top: auto;
        padding: 8px 40px;
        border-radius: 24px;
        background: #160c14;
      }
      .wall {
        overflow: visible;
      }
      .boss {
        top: 290px;
        left: 620px;
        width: 680px;
        transform-origin: 50% 100%;
        animation: advance 0.7s var(--build-up) var(--spring) backwards;
      }
      .door {
        top: 220px;
        left: 490px;
        width: 470px;
        height: 860px;
        border: 8px solid #2b1a12;
        background:
          linear-gradient(
            transparent 36%,
            #3a3346 0 42%,
            transparent 0 74%,
            #3a3346 0 80%,
            transparent 0
          ),
          repeating-linear-gradient(90deg, #6b4420 0 84px, #2b1a12 0 91px);
        transform: translateX(calc(var(--way, -1) * 480px));
        animation: burst calc(var(--build-up) * 1.12) ease-in;
      }
      .door.right {
        left: 960px;
        --way: 1;
      }
      .trophy {
        top: 300px;
        left: 740px;
        width: 440px;
      }
      .trophy svg {
        width: 100%;
        height: auto;
      }
      .topples {
        transform: translateY(-20px) rotate(100deg) scale(0.85);
        animation: topple 0.5s var(--build-up) ease-in backwards;
      }
      .heroes {
        inset: auto 96px 54px;
        display: flex;
        justify-content: center;
        animation: march var(--build-up) ease-out;
      }
      .heroes svg {
        flex: 0 1 250px;
        min-width: 0;
        animation: cheer 0.5s var(--build-up) 4;
      }
      @keyframes burst {
        0%,
        22%,
        32%,
        52%,
        62%,
        76%,
        89% {
          transform: none;
        }
        26%,
        56%,
        80% {
          transform: translateX(calc(var(--way, -1) * 26px));
        }
      }
      @keyframes advance {
        from {
          transform: scale(0.5);
        }
      }
      @keyframes topple {
        from {
          transform: none;
        }
      }
      @keyframes march {
        from {
          transform: translateY(360px);
        }
      }
      @keyframes cheer {
        50% {
          transform: translateY(-50px);
        }
      }
      /* The doors hide the boss, so with no motion they must still stay shut until the payoff. */
      @media (prefers-reduced-motion: reduce) {
        .set .door {
          animation: shut var(--build-up) !important;
        }
      }
      @keyframes shut {
        from,
        to {
          transform: none;
        }
      }
    `,
  ];
}

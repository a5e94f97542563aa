import { css, html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Seat } from '../../../../src/engine/index.ts';
import { levelOf } from '../../../../src/games/eternal-quest/parties/hero.ts';
import type { Sighting, TableView } from '../../../../src/games/eternal-quest/types.ts';
import '../../../kit/map.ts';
import { portrait } from '../art/heroes.ts';
import { HEX } from '../art/land.ts';
import { gold, hearts } from '../art/marks.ts';
import { atlas, frameAround, placed } from '../art/atlas.ts';
import { t } from '../messages.ts';
import { hexName, levelText } from '../text/phrases.ts';
import { partyLife } from './crowd.ts';
import { d12 } from './event-card.ts';
import { statusLine } from './status-line.ts';
import type { Board } from './screen.ts';

/** With more parties than this, each shows one bar of life in place of its heroes. */
const FEW = 3;

const COMPASS = html`<svg class="compass" viewBox="-60 -76 120 136" aria-hidden="true">
  <circle r="36" />
  <circle r="41" />
  <path d="M-28-28L0-9l28-19L9 0l19 28L0 9l-28 19L-9 0z" />
  <path d="M0-56L9-9l47 9L9 9 0 56-9 9l-47-9 47-9z" fill="#f8ecc8" />
  <path d="M0-56L9-9 0 0h56L9 9 0 0v56L-9 9 0 0h-56l47-9 9 9z" fill="currentColor" />
  <path d="M-5-60v-13l10 13v-13" stroke-width="2.5" />
</svg>`;

function next({ group, members, world, offers, stragglers }: TableView): string {
  if (Object.keys(members).length === 0 || stragglers.some((seat) => !members[seat]))
    return t('Get four heroes on your phone');
  if (group.length === 0) return t('The group is taking a rest');
  return world.quests.length === 0 && offers.length > 0
    ? t('Take a quest on your phone')
    : t('Where next? Tap your map');
}

/** The die that made a hex, on the patch of fog that it lifts. */
function sighting({ hex, die }: Sighting): TemplateResult {
  return html`<div class="sighting" style=${placed(hex)}>
    <svg viewBox="-50 -50 100 100" aria-hidden="true"><path d="M0 0${HEX}" /></svg>
    ${d12(die)}
  </div>`;
}

function company(board: Board, seat: Seat): TemplateResult {
  const { members, proposal, group } = board.view;
  const member = members[seat];
  const player = board.player(seat);
  const absent =
    player.presence === 'away'
      ? t('Away')
      : !member
        ? t('Picking heroes…')
        : member.errand
          ? t('Shopping')
          : '';
  return html`<li class="rises ${group.includes(seat) ? '' : 'out'}">
    <parlour-seat
      .player=${player}
      ?ready=${proposal?.yes.includes(seat)}
      ?active=${proposal !== null && group.includes(seat) && board.isAwaited(seat)}
    >
      <small
        >${absent || (member && html`${levelText(levelOf(member.party))} · ${gold(member.party.gold)}`)}</small
      >
    </parlour-seat>
    ${
      member && board.scene.seats.length > FEW
        ? partyLife(member.party)
        : html`<ul class="faces between">
            ${member?.party.heroes.map((hero) => html`<li class=${hero.life > 0 ? '' : 'down'}>${portrait(hero)}${hearts(hero.life)}</li>`)}
          </ul>`
    }
  </li>`;
}

export function overworld(board: Board): TemplateResult {
  const { view, event, scene } = board;
  const { world, proposal } = view;
  const proposed = proposal?.plan.do === 'move' ? proposal.plan.to : null;
  // The camera starts close, and draws back as there comes to be more to see.
  const height = Math.min(680, 500 + 12 * world.day);
  return html`<div class="overworld parchment fill">
    ${COMPASS}<parlour-map
      fixed
      max-scale="3"
      label=${t('The map')}
      .frame=${frameAround(world.at, height, height)}
    >
      ${atlas(view)}
      ${proposed ? html`<svg class="proposed" style=${placed(proposed)} aria-hidden="true"><path d="M0 0${HEX}" /></svg>` : nothing}
      ${event?.type === 'moved' ? keyed(scene.beat?.id, event.sighted.map(sighting)) : nothing}
    </parlour-map>
    <header class="between">
      <h2 ?hidden=${proposal !== null || view.encore !== null}>
        <small>${t('Day {day}', { day: world.day })}</small><bdi>${hexName(world, world.at)}</bdi>
      </h2>
      ${event ? nothing : statusLine(board, next(view))}
    </header>
    <ul class="companies ${scene.seats.length > FEW ? 'many' : ''}">
      ${scene.seats.map((seat) => company(board, seat))}
    </ul>
  </div>`;
}

export const overworldStyles = css`
  .overworld parlour-map,
  .overworld::after {
    position: absolute;
    inset: 0 560px 0 0;
  }
  .overworld::after {
    content: '';
    box-shadow: inset 0 0 110px 10px rgb(110 70 20 / 55%);
  }
  .overworld header {
    position: absolute;
    z-index: 1;
    flex-wrap: wrap;
    gap: 10px 24px;
    inset: 54px 588px auto 96px;
  }
  .overworld h2 {
    display: flex;
    align-items: baseline;
    gap: 0.4em;
    padding: 12px 28px;
    border: 3px solid var(--sepia-soft);
    border-radius: 8px;
    background: #f8ecc8;
    font-size: 42px;
    white-space: nowrap;
  }
  .overworld .status-line {
    margin-left: auto;
  }
  .overworld h2 small {
    color: var(--wax);
    font-size: 28px;
  }
  .compass {
    position: absolute;
    top: 170px;
    left: 96px;
    width: 150px;
    color: #a88c5c;
    fill: none;
    stroke: currentColor;
    stroke-linejoin: round;
  }
  .proposed path {
    fill: rgb(255 210 80 / 45%);
    stroke: #2e2016;
    stroke-dasharray: 10 6;
    stroke-width: 4;
    animation: pulse 900ms infinite;
  }
  .sighting {
    --tumble: calc(var(--beat) * 0.45);
    font-size: 24px;
  }
  .sighting > * {
    position: absolute;
    margin: -1em;
    animation: fade calc(var(--beat) * 0.25) calc(var(--beat) * 0.75) reverse both;
  }
  .sighting svg {
    width: 102px;
    margin: -51px;
    fill: var(--parchment);
    animation-delay: calc(var(--beat) * 0.4);
  }
  .companies {
    position: absolute;
    z-index: 1;
    bottom: 16px;
    left: 96px;
    display: grid;
    grid-template-columns: repeat(3, 404px);
    gap: 10px 12px;
    color: var(--text);
  }
  .companies > li {
    display: grid;
    gap: 6px;
    padding: 10px 14px;
    border-radius: 18px;
    background: #2e2016;
    box-shadow: var(--shadow);
    font-size: 28px;
    --gap: 0;
  }
  .companies small {
    display: block;
    color: #e6d2a0;
    font-size: 24px;
    line-height: 1.1;
    white-space: normal;
  }
  .out .faces,
  .out .life {
    opacity: 0.45;
  }
  .faces li {
    display: grid;
    justify-items: center;
    gap: 3px;
  }
  .faces .hearts {
    font-size: 17px;
  }
  .many > li {
    grid-template-columns: minmax(0, 1fr) 130px;
    align-items: center;
    padding: 8px 10px;
    font-size: 30px;
  }
`;

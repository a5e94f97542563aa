import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import {
  BEHAVIOURS,
  isBoss,
  MONSTERS,
  REACTIONS,
} from '../../../../src/games/eternal-quest/content/monsters.ts';
import { terrainAt } from '../../../../src/games/eternal-quest/world/map.ts';
import { isPeaceful } from '../../../../src/games/eternal-quest/voting/plans.ts';
import type { Dungeon, Foe, Meeting } from '../../../../src/games/eternal-quest/types.ts';
import { fit } from '../../../kit/fit.ts';
import { backdrop } from '../art/backdrop.ts';
import { emblem, lifeBar } from '../art/marks.ts';
import { monsterFigure } from '../art/monsters.ts';
import { t } from '../messages.ts';
import { bossTitle } from '../text/monsters.ts';
import { bossCalled, heroCalled } from '../text/names.ts';
import { REACTION_WORDS, taskHint, taskTitle } from '../text/phrases.ts';
import { statusLine } from './status-line.ts';
import { ranks } from './ranks.ts';
import type { Board } from './screen.ts';

function headline({ view: { phase, dungeon, group, members }, event }: Board): string {
  if (event?.type === 'volley') return t('The heroes attack');
  if (event?.type === 'assault')
    return event.first ? t('The monsters strike first!') : t('The monsters attack');
  if (event?.type === 'ran')
    return t('Run! It takes {count, plural, one {# success} other {# successes}}', {
      count: event.needed,
    });
  if (event?.type === 'parleyed') return t('{hero} speaks…', { hero: heroCalled(event.speaker) });
  if (event?.type === 'met') return t('Monsters!');
  if (Object.keys(members).length === 0) return t('Pick a party on your phone to carry on');
  if (group.length === 0) return t('No party is here just now');
  if (phase.name === 'fight')
    return event
      ? t('Round {round}', { round: phase.round })
      : t('Round {round}: give your orders', { round: phase.round });
  if (phase.name !== 'meeting')
    return dungeon?.rooms.length ? t('Go deeper, or turn back?') : t('Go in, or turn back?');
  if (!isPeaceful(phase.reaction)) return t('Parley, or fight?');
  return phase.parleyed ? t('Go in peace?') : t('Parley, or go in peace?');
}

function moods({ reaction }: Meeting): TemplateResult {
  return html`<div
    class="moods"
    role="img"
    aria-label=${t('Reaction: {mood}', { mood: t.of(REACTION_WORDS[reaction].name) })}
  >
    <i style="transform:translateX(${100 * REACTIONS.indexOf(reaction)}%)"></i>
    ${REACTIONS.map((step) => html`<span ${fit()}>${t.of(REACTION_WORDS[step].name)}</span>`)}
  </div>`;
}

function reminder({ view }: Board): TemplateResult | typeof nothing {
  const [quest] = view.world.quests;
  if (!quest) return nothing;
  return html`<p class="reminder parchment" ${fit()}>
    <b>${t('Quest: {quest}', { quest: taskTitle(quest) })}</b><span>${taskHint(quest)}</span>
  </p>`;
}

function monster({ view, event, scene }: Board, foe: Foe, index: number): TemplateResult {
  const { name, behaviours } = MONSTERS[foe.kind];
  const boss = isBoss(foe.kind);
  const quirks =
    event && 'quirks' in event ? event.quirks.filter((quirk) => quirk.foe === index) : [];
  const attacks = event?.type === 'assault' && event.blows.some((blow) => blow.foe === index);
  const taken = event?.type === 'volley' ? (event.taken[index] ?? 0) : 0;
  const states = [
    boss && 'boss',
    foe.life === 0 && 'slain',
    foe.fled && 'fled',
    attacks && 'attacks',
    taken > 0 && 'struck',
  ];
  return html`<li class="foe ${states.filter(Boolean).join(' ')}" style="--place:${index}">
    <div class="body">${guard([foe.kind], () => monsterFigure(foe.kind))}</div>
    ${taken > 0 ? keyed(scene.beat?.id, html`<b class="toll">−${taken}</b>`) : nothing}
    <div class="plate">
      <b ${fit()}>${boss && view.dungeon ? bossTitle(view.dungeon) : t.of(name)}</b>
      ${lifeBar(foe.life, foe.full)}
      <p>
        ${behaviours.map((id) => html`<span class=${quirks.some(({ behaviour }) => behaviour === id) ? 'pill' : ''}>${t.of(BEHAVIOURS[id].name)}</span>`)}
      </p>
    </div>
  </li>`;
}

function corridor({ rooms, size, boss, name }: Dungeon): TemplateResult {
  const doors = Array.from({ length: size }, (_, index) => {
    const room = rooms[index] ?? 'door';
    const last = room === 'boss' || index === size - 1;
    return html`<li class=${index < rooms.length ? 'behind' : ''}>
      ${last ? monsterFigure(boss) : emblem(room)}<b class=${index === rooms.length ? 'pill' : ''}
        >${last ? html`<bdi translate="no">${bossCalled(name)}</bdi>` : t('Room {number}', { number: index + 1 })}</b
      >
    </li>`;
  });
  return html`<ol class="corridor row">
    ${doors}
  </ol>`;
}

/** An encounter or a dungeon: what the group faces above, and the parties below. */
export function battle(board: Board): TemplateResult {
  const { phase, dungeon, world } = board.view;
  const terrain = dungeon ? null : terrainAt(world.map, world.at);
  return html`<div class="battle fill">
    ${guard([terrain], () => backdrop(terrain))}
    ${
      'foes' in phase
        ? html`<ul class="foes row">
            ${phase.foes.map((foe, index) => monster(board, foe, index))}
          </ul>`
        : dungeon && corridor(dungeon)
    }
    <header ?hidden=${board.event?.type === 'room' || board.event?.type === 'dungeon-found'}>
      ${statusLine(board, headline(board))}
      ${phase.name === 'meeting' && !board.view.proposal ? moods(phase) : reminder(board)}
    </header>
    ${ranks(board)}
  </div>`;
}

export const battleStyles = css`
  .battle {
    animation: fade 300ms;
  }
  .battle header {
    position: absolute;
    inset: 44px 96px auto;
    display: flex;
    justify-content: center;
    gap: 24px;
  }
  .reminder {
    display: grid;
    flex: 0 50 auto;
    align-content: center;
    min-width: 420px;
    height: 76px;
    padding: 0 24px;
    border-radius: 14px;
    font-size: 28px;
    line-height: 1.15;
  }
  .moods {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: repeat(5, 190px);
    align-items: center;
    border-radius: 38px;
    background: linear-gradient(90deg, #7c1c18, #6b3c14 30%, #3c3830 50%, #1f5634 70%, #1f4670);
    box-shadow: var(--shadow);
    font-size: 28px;
    font-weight: 600;
    text-align: center;
  }
  .moods span {
    max-height: 68px;
    margin: 0 12px;
    line-height: 1.05;
  }
  .moods i {
    position: absolute;
    inset: 0 auto 0 0;
    width: 190px;
    border: 6px solid var(--accent);
    border-radius: 38px;
    box-shadow: 0 0 22px var(--accent);
    transition: transform 700ms var(--spring) var(--landing);
  }
  .foes,
  .corridor {
    position: absolute;
    inset: 120px 96px auto;
    align-items: flex-end;
    justify-content: center;
    gap: 20px;
    height: 424px;
  }
  .foe {
    position: relative;
    display: grid;
    flex: 0 1 330px;
    justify-items: center;
    min-width: 0;
    transition: opacity 500ms calc(var(--landing) * 1.8);
    animation: pop 450ms var(--spring) calc(var(--place) * 110ms) backwards;
  }
  .foe.boss {
    flex-basis: 480px;
  }
  .foe .body {
    transform-origin: 50% 90%;
    transition: transform 500ms calc(var(--landing) * 1.6);
  }
  .foe .figure {
    display: block;
    width: 290px;
    margin-bottom: -8px;
    animation: bob 2.4s calc(var(--place) * -0.7s) infinite;
  }
  .boss .figure {
    width: 350px;
    margin: -30px 0 -26px;
  }
  .foe.slain,
  .foe.fled {
    opacity: 0;
    /* With two animations of its opacity, even one that is over, neither is left to the compositor. */
    animation: none;
  }
  .slain .body {
    transform: rotate(70deg) scale(0.6);
  }
  .fled .body {
    transform: translateY(-80px) scale(0.2);
  }
  .attacks .figure {
    animation: lunge 600ms calc(var(--landing) * 0.6);
  }
  .struck .figure {
    animation: reel 450ms var(--landing);
  }
  .plate {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 5px;
    width: 100%;
    padding: 6px 14px 8px;
    border-radius: 16px;
    background: rgb(30 18 10 / 88%);
    font-size: 27px;
    text-align: center;
    white-space: nowrap;
  }
  .struck .bar b {
    animation: fade 200ms var(--landing) backwards;
  }
  .plate p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    color: #e6d2a0;
    font-size: 24px;
  }
  .plate p span {
    padding: 0 8px;
    font-weight: inherit;
  }
  .toll {
    position: absolute;
    top: 20%;
    color: #fff;
    font-size: 110px;
    text-shadow:
      0 0 8px #7c1c18,
      0 5px 0 #7c1c18,
      0 0 30px #c22f2a;
    animation: pop 350ms var(--spring) var(--landing) backwards;
  }
  .corridor li {
    display: grid;
    justify-items: center;
    margin-bottom: 70px;
    font-size: 34px;
  }
  .corridor svg {
    width: 290px;
    height: 290px;
  }
  .behind svg {
    opacity: 0.5;
    transform: scale(0.7);
  }
  .corridor .pill {
    animation: bob 1.2s infinite;
    padding-block: 0;
  }
  @keyframes lunge {
    50% {
      transform: translateY(70px) scale(1.25);
    }
  }
  @keyframes reel {
    25% {
      transform: translateX(-18px) rotate(-7deg);
    }
    65% {
      transform: translateX(14px) rotate(5deg);
    }
  }
`;

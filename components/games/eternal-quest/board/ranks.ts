import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Seat } from '../../../../src/engine/index.ts';
import { CLASSES } from '../../../../src/games/eternal-quest/content/heroes.ts';
import { levelOf, successes } from '../../../../src/games/eternal-quest/hero.ts';
import type { Event, Hero, HeroRef, Roll } from '../../../../src/games/eternal-quest/types.ts';
import { dieFace } from '../../../kit/die-face.ts';
import { colourOf } from '../../../kit/player.ts';
import { heroFigure, portrait } from '../art/heroes.ts';
import { gold, hearts } from '../art/marks.ts';
import { capital, commandName } from '../phrases.ts';
import type { Board } from './screen.ts';

/** What a beat shows on one hero: their dice or the monsters', and what came of them. */
interface Showing {
  rolls: Roll[];
  label: string;
  outcome: string;
  tone: 'attack' | 'heal' | 'wound' | 'block';
}

function showing(event: Event | null, seat: Seat, hero: number): Showing | null {
  const theirs = (ref: HeroRef): boolean => ref.seat === seat && ref.hero === hero;
  if (event?.type === 'volley') {
    const act = event.acts.find(theirs);
    if (!act) return null;
    const outcome =
      act.damage > 0
        ? `${act.damage}`
        : act.healed > 0
          ? `+${act.healed}`
          : act.dice.length > 0
            ? '0'
            : '';
    return {
      rolls: [act],
      label: commandName(act.do),
      outcome,
      tone: act.damage === 0 && act.healed > 0 ? 'heal' : 'attack',
    };
  }
  if (event?.type === 'assault') {
    const rolls = event.blows.filter(theirs);
    const wounds = rolls.reduce((sum, blow) => sum + blow.wounds, 0);
    if (rolls.length === 0) return null;
    return {
      rolls,
      label: '',
      outcome: wounds > 0 ? `−${wounds}` : '0',
      tone: wounds > 0 ? 'wound' : 'block',
    };
  }
  const roll = (
    event?.type === 'ran' ? event.rolls : event?.type === 'parleyed' ? [event] : []
  ).find(theirs);
  if (!roll) return null;
  const label = event?.type === 'ran' ? 'Run' : 'Parley';
  return { rolls: [roll], label, outcome: `${successes(roll.dice, roll.face)}`, tone: 'attack' };
}

function pool({ rolls, outcome, tone }: Showing): TemplateResult {
  const colour = tone === 'wound' || tone === 'block' ? 'red' : 'white';
  const dice = rolls.flatMap(({ dice: values, face }) =>
    values.map((value) => ({ value, hit: value >= face })),
  );
  const rows = dice.length > 14 ? 3 : dice.length > 6 ? 2 : 1;
  return html`<div
      class="pool"
      style="--across:${Math.max(5, Math.ceil(dice.length / rows))};--rows:${rows}"
      aria-hidden="true"
    >
      ${dice.map(({ value, hit }, index) => html`<svg viewBox="0 0 100 100" class=${hit ? 'hit' : 'miss'} style="--spin:${index % 2 ? 1 : -1.5}">${dieFace({ value, colour })}</svg>`)}
    </div>
    ${outcome ? html`<b class="outcome ${tone}">${outcome}</b>` : nothing}`;
}

function fighter(
  board: Board,
  seat: Seat,
  hero: Hero,
  index: number,
  roomy: boolean,
): TemplateResult {
  const { phase } = board.view;
  const shown = showing(board.event, seat, index);
  const build =
    roomy || board.event
      ? nothing
      : html`<span class="build cut">${CLASSES[hero.class].name}</span>`;
  const [mark] =
    phase.name === 'fight' ? (phase.conditions[seat]?.[index]?.marks.slice(-1) ?? []) : [];
  return html`<li class="hero ${hero.life > 0 ? '' : 'down'} ${shown?.tone ?? ''}">
    ${guard([hero.race, hero.class, roomy], () => (roomy ? heroFigure(hero) : portrait(hero)))}
    <bdi class="label cut ${shown?.label ? 'doing' : ''}">${shown?.label || hero.name}</bdi>
    ${hearts(hero.life)}
    ${shown ? keyed(board.scene.beat?.id, pool(shown)) : mark && hero.life > 0 ? html`<span class="mark">${capital(mark)}</span>` : build}
  </li>`;
}

/** The parties that are in the encounter, side by side. */
export function ranks(board: Board): TemplateResult {
  const { group, members, phase, proposal } = board.view;
  const roomy = group.length <= 2;
  const ready = proposal?.yes ?? (phase.name === 'fight' && !board.event ? phase.ready : []);
  const panels = group.map((seat) => {
    const party = members[seat]?.party;
    const player = board.player(seat);
    const awaited =
      (proposal !== null || phase.name === 'fight') && !board.event && board.isAwaited(seat);
    return (
      party &&
      html`<section style="--player:${colourOf(player)}">
        <h3>
          <parlour-seat
            .player=${player}
            ?ready=${ready.includes(seat)}
            ?active=${awaited}
          ></parlour-seat>
          ${roomy ? html`<bdi class="cut">${party.name}</bdi><span>Level ${levelOf(party)} · ${gold(party.gold)}</span>` : nothing}
        </h3>
        <ul>
          ${party.heroes.map((hero, index) => fighter(board, seat, hero, index, roomy))}
        </ul>
      </section>`
    );
  });
  return html`<div class="ranks ${roomy ? 'roomy' : 'tight'}">${panels}</div>`;
}

export const rankStyles = css`
  .ranks {
    position: absolute;
    inset: 558px 80px 10px;
    display: flex;
    justify-content: center;
    gap: 10px;
    font-size: 25px;
  }
  .ranks section {
    display: flex;
    flex: 0 1 1160px;
    flex-direction: column;
    min-width: 0;
    padding: 4px 10px 6px;
    border-top: 6px solid var(--player);
    border-radius: 18px;
    background: rgb(30 18 10 / 86%);
    animation: rise 400ms var(--ease);
  }
  .ranks h3 {
    display: flex;
    align-items: center;
    gap: 16px;
    height: 50px;
    font-weight: 500;
    white-space: nowrap;
  }
  .ranks parlour-seat {
    --token-size: 1.5em;
    max-width: min(100%, 12em);
    font-size: 28px;
  }
  .ranks h3 > bdi {
    flex: 1;
    color: #e6d2a0;
  }
  .ranks ul {
    display: grid;
    flex: 1;
    min-height: 0;
  }
  .hero {
    position: relative;
    display: grid;
    align-items: center;
    min-width: 0;
  }
  .label {
    grid-area: label;
  }
  .hero .hearts {
    grid-area: hearts;
  }
  .doing {
    color: var(--accent);
    font-weight: 600;
  }
  .build {
    align-self: start;
    color: #c9b488;
  }
  .pool,
  .build,
  .mark {
    grid-area: pool;
  }
  .mark {
    color: #d6b8ff;
  }
  .pool {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, calc(var(--tray) / var(--rows))));
    gap: 2px;
  }
  .pool svg {
    width: 100%;
    animation: tumble var(--landing) var(--ease);
  }
  .pool .miss {
    opacity: 0.3;
    animation:
      tumble var(--landing) var(--ease),
      dim 200ms var(--landing) backwards;
  }
  .outcome {
    position: absolute;
    min-width: 1.35em;
    padding: 0 0.15em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    line-height: 1.35;
    text-align: center;
    animation: pop 300ms var(--spring) var(--landing) backwards;
  }
  .outcome.heal {
    background: var(--good);
  }
  .outcome.wound {
    background: #c22f2a;
    color: #fff;
  }
  .outcome.block {
    background: #c5ced6;
  }
  .hero.wound > svg {
    animation: reel 450ms var(--landing);
  }

  .roomy ul {
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 26px;
  }
  .roomy .hero {
    --tray: 72px;
    grid-template: 'pool' 76px 'figure' 168px 'label' 32px 'hearts' 30px / 100%;
    justify-items: center;
    font-size: 27px;
  }
  .roomy .pool {
    justify-content: center;
    width: 100%;
  }
  .roomy .label {
    max-width: 100%;
  }
  .roomy .figure {
    grid-area: figure;
    height: 168px;
    transform-origin: 50% 75%;
    transition:
      transform 400ms var(--landing),
      opacity 400ms var(--landing);
  }
  .roomy .attack .figure {
    animation: leap 500ms calc(var(--landing) * 0.7);
  }
  .roomy .down .figure {
    opacity: 0.5;
    transform: rotate(-80deg) scale(0.8);
  }
  .roomy .outcome {
    top: 84px;
    right: 0;
    font-size: 44px;
  }

  .tight section {
    flex-basis: 480px;
  }
  .tight ul {
    grid-template-rows: repeat(4, minmax(0, 1fr));
  }
  .tight .hero {
    --tray: 44px;
    grid-template: 'face label hearts' 28px 'face pool pool' 46px / 58px minmax(0, 1fr) auto;
    font-size: 24px;
  }
  .tight .portrait {
    grid-area: face;
    width: 54px;
    height: 54px;
  }
  .tight .hearts {
    font-size: 19px;
  }
  .tight .outcome {
    bottom: 2px;
    left: 8px;
    font-size: 30px;
  }
  @keyframes tumble {
    from {
      opacity: 0;
      transform: translateY(-90px) rotate(calc(var(--spin) * 400deg));
    }
    25% {
      opacity: 1;
    }
    to {
      opacity: 1;
    }
  }
  @keyframes dim {
    from {
      opacity: 1;
    }
  }
  @keyframes leap {
    50% {
      transform: translateY(-46px) scale(1.12);
    }
  }
`;

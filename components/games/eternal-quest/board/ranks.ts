import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Seat } from '../../../../src/engine/index.ts';
import { levelOf, successes } from '../../../../src/games/eternal-quest/parties/hero.ts';
import type { Event, Hero, HeroRef, Roll } from '../../../../src/games/eternal-quest/types.ts';
import { dieFace } from '../../../kit/die-face.ts';
import { fit } from '../../../kit/fit.ts';
import { colourOf } from '../../../kit/player.ts';
import { heroFigure } from '../art/heroes.ts';
import { gold, hearts } from '../art/marks.ts';
import { t } from '../messages.ts';
import { heroCalled, partyCalled } from '../text/names.ts';
import { commandName, levelText, MARK_NAMES } from '../text/phrases.ts';
import { squad } from './crowd.ts';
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
  const label = event?.type === 'ran' ? t('Run') : t('Parley');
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
    ${outcome ? html`<b class="outcome pill ${tone}">${outcome}</b>` : nothing}`;
}

function fighter(board: Board, seat: Seat, hero: Hero, index: number): TemplateResult {
  const { phase } = board.view;
  const shown = showing(board.event, seat, index);
  const [mark] =
    phase.name === 'fight' ? (phase.conditions[seat]?.[index]?.marks.slice(-1) ?? []) : [];
  return html`<li class="hero ${hero.life > 0 ? '' : 'down'} ${shown?.tone ?? ''}">
    ${guard([hero.race, hero.class], () => heroFigure(hero))}
    ${shown?.label ? html`<span class="label doing" ${fit()}>${shown.label}</span>` : html`<bdi class="label cut" translate="no">${heroCalled(hero.name)}</bdi>`}
    ${hearts(hero.life)}
    ${shown ? keyed(board.scene.beat?.id, pool(shown)) : mark && hero.life > 0 ? html`<span class="mark">${t.of(MARK_NAMES[mark])}</span>` : nothing}
  </li>`;
}

/** The parties that are in the encounter, side by side: hero by hero for two, and else in sum. */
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
      html`<section class="column rises" style="--player:${colourOf(player)}">
        <h3 class="row">
          <parlour-seat
            .player=${player}
            ?ready=${ready.includes(seat)}
            ?active=${awaited}
          ></parlour-seat>
          ${roomy ? html`<bdi class="cut">${partyCalled(party.name)}</bdi><span>${levelText(levelOf(party))} · ${gold(party.gold)}</span>` : nothing}
        </h3>
        ${
          roomy
            ? html`<ul>
                ${party.heroes.map((hero, index) => fighter(board, seat, hero, index))}
              </ul>`
            : squad(board, seat, party)
        }
      </section>`
    );
  });
  return html`<div class="ranks ${roomy ? 'roomy' : 'tight'}">${panels}</div>`;
}

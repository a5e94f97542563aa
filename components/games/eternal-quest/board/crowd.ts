import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { highest, sum, type Seat } from '../../../../src/engine/index.ts';
import { LIFE, successes } from '../../../../src/games/eternal-quest/parties/hero.ts';
import type { Event, Party, Roll } from '../../../../src/games/eternal-quest/types.ts';
import { dieFace } from '../../../kit/die-face.ts';
import { fit } from '../../../kit/fit.ts';
import { heroFigure } from '../art/heroes.ts';
import { lifeBar } from '../art/marks.ts';
import { t } from '../messages.ts';
import { heroCalled, partyCalled } from '../text/names.ts';
import { commandName } from '../text/phrases.ts';
import type { Board } from './screen.ts';

const MOST_DICE = 7;

/** What a beat comes to for one party. */
interface Tally {
  total: TemplateResult;
  /** The one deed worth naming, and its dice. */
  deed: string;
  roll?: Roll;
  tone: 'attack' | 'heal' | 'wound' | 'block';
}

function tallyOf(event: Event | null, seat: Seat, party: Party): Tally | null {
  const theirs = <One extends { seat: Seat }>(all: One[]): One[] =>
    all.filter((one) => one.seat === seat);
  if (event?.type === 'volley') {
    const acts = theirs(event.acts);
    const [damage, healed] = [
      sum(acts.map((act) => act.damage)),
      sum(acts.map((act) => act.healed)),
    ];
    const [best] = highest(acts, (act) => act.damage + act.healed);
    if (!best) return null;
    const shown = { deed: commandName(best.do), roll: best };
    return damage === 0 && healed > 0
      ? { ...shown, total: t.rich('<b>+{count, number}</b> life', { count: healed }), tone: 'heal' }
      : {
          ...shown,
          total: t.rich('<b>{count, number}</b> damage', { count: damage }),
          tone: 'attack',
        };
  }
  if (event?.type === 'assault') {
    const blows = theirs(event.blows);
    const wounds = sum(blows.map((blow) => blow.wounds));
    const [worst] = highest(blows, (blow) => blow.wounds);
    const victim = worst && party.heroes[worst.hero];
    if (!victim) return null;
    if (wounds === 0)
      return {
        total: t.rich('<b>0</b> wounds'),
        deed: t('Not a scratch'),
        roll: worst,
        tone: 'block',
      };
    const deed =
      victim.life > 0
        ? t('{hero} is hit', { hero: heroCalled(victim.name) })
        : t('{hero} is down', { hero: heroCalled(victim.name) });
    return {
      total: t.rich('<b>−{count, number}</b> life', { count: wounds }),
      deed,
      roll: worst,
      tone: 'wound',
    };
  }
  const [roll] = theirs(
    event?.type === 'ran' ? event.rolls : event?.type === 'parleyed' ? [event] : [],
  );
  if (!roll) return null;
  const got = successes(roll.dice, roll.face);
  const deed = event?.type === 'ran' ? t('Run') : t('Parley');
  return {
    total: t.rich('{got, plural, one {<b>#</b> success} other {<b>#</b> successes}}', { got }),
    deed,
    roll,
    tone: 'attack',
  };
}

function told({ total, deed, roll, tone }: Tally): TemplateResult {
  const colour = tone === 'wound' || tone === 'block' ? 'red' : 'white';
  const { dice = [], face = 0 } = roll ?? {};
  const best = [...dice].sort((a, b) => b - a).slice(0, MOST_DICE);
  return html`<div class="handful" aria-hidden="true">
      ${best.map((value) => html`<svg viewBox="0 0 100 100" class=${value >= face ? '' : 'miss'}>${dieFace({ value, colour })}</svg>`)}
    </div>
    <p class="tally ${tone}"><span ${fit()}>${total}</span><span ${fit()}>${deed}</span></p>`;
}

/** A party's life as one bar. */
export function partyLife({ heroes }: Party): TemplateResult {
  const life = sum(heroes.map((hero) => hero.life));
  return html`<span
    class="life"
    role="img"
    aria-label=${t('{life, number} life of {full, number}', { life, full: LIFE * heroes.length })}
    >${lifeBar(life, LIFE * heroes.length, t('{life, number} life', { life }))}</span
  >`;
}

/** One party among many: its heroes shoulder to shoulder, one bar of life, and one figure a beat. */
export function squad(board: Board, seat: Seat, party: Party): TemplateResult {
  const tally = tallyOf(board.event, seat, party);
  const down = party.heroes.filter(({ life }) => life === 0).length;
  return html`<div class="squad ${tally?.tone ?? ''}">
    <div class="line">
      ${party.heroes.map((hero) => html`<span class=${hero.life > 0 ? '' : 'fallen'}>${guard([hero.race, hero.class], () => heroFigure(hero))}</span>`)}
    </div>
    ${partyLife(party)}
    ${
      tally
        ? keyed(board.scene.beat?.id, told(tally))
        : html`<p class="resting" ${fit()}>
            <bdi>${partyCalled(party.name)}</bdi
            >${down > 0 ? html`<em>${t('{down, plural, one {# hero} other {# heroes}} down', { down })}</em>` : nothing}
          </p>`
    }
  </div>`;
}

export const crowdStyles = css`
  .tight section {
    flex-basis: 440px;
    min-width: 0;
  }
  .tight parlour-seat {
    font-size: 34px;
    --token-size: 1.25em;
  }
  .squad {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: 116px 40px minmax(0, 1fr) / minmax(0, 1fr);
    gap: 4px;
    min-height: 0;
    font-size: 32px;
    text-align: center;
  }
  .squad .line {
    display: flex;
    align-items: flex-end;
    justify-content: center;
  }
  .line span {
    flex: 0 1 96px;
    min-width: 0;
    transition:
      transform 400ms var(--landing),
      opacity 400ms var(--landing);
  }
  .line svg {
    display: block;
    width: 96px;
    margin: 0 calc(50% - 48px);
  }
  .line .fallen {
    opacity: 0.4;
    transform: translateY(24px) rotate(-75deg) scale(0.8);
  }
  .squad.attack .line {
    animation: leap 500ms calc(var(--landing) * 0.7);
  }
  .squad.wound .line {
    animation: reel 450ms var(--landing);
  }
  .life .bar {
    box-shadow: 0 0 0 2px #8a6a48;
  }
  .handful {
    position: absolute;
    inset: 160px 0 auto;
    display: flex;
    justify-content: center;
    gap: 2px;
    /* A TV cannot move a hundred dice one by one, so each handful lands as one. */
    animation: thrown var(--landing) var(--spring);
  }
  .handful svg {
    flex: 0 1 42px;
    min-width: 0;
    height: 46px;
  }
  .handful .miss {
    opacity: 0.3;
  }
  .tally,
  .resting {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    overflow: hidden;
    line-height: 1.1;
  }
  .resting {
    color: #e6d2a0;
    overflow-wrap: anywhere;
  }
  .tally {
    margin-top: 42px;
    animation: pop 300ms var(--spring) var(--landing) backwards;
  }
  .tally span {
    white-space: nowrap;
  }
  .tally b {
    color: var(--accent);
    font-size: 1.94em;
    line-height: 1;
  }
  .tally.heal b {
    color: var(--good);
  }
  .tally.wound b {
    color: #ff8f85;
  }
`;

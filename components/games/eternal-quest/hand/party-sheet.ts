import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { LEVELS } from '../../../../src/games/eternal-quest/content/heroes.ts';
import { SKILLS, type SkillId } from '../../../../src/games/eternal-quest/content/skills.ts';
import {
  carries,
  levelOf,
  priceFor,
  skillsFor,
  whyNotTaught,
} from '../../../../src/games/eternal-quest/parties/hero.ts';
import type { Hero } from '../../../../src/games/eternal-quest/types.ts';
import { actionButton, sends } from '../../../kit/action-button.ts';
import { heroFigure, portrait } from '../art/heroes.ts';
import { gold, hearts } from '../art/marks.ts';
import { t } from '../messages.ts';
import { saveAs } from '../storage/files.ts';
import { heroCalled, partyCalled } from '../text/names.ts';
import { buildOf, levelText, xpText } from '../text/phrases.ts';
import { attributeTiles, factStyles, gearList } from './hero-facts.ts';
import { Panel, panelStyles } from './panel.ts';

/**
 * The party's sheet. While the party is on an errand it is the whole screen, and the shop too.
 *
 * @element quest-party-sheet
 */
@customElement('quest-party-sheet')
export class QuestPartySheet extends Panel {
  @state() private shown = 0;

  private offer(hero: Hero, skill: SkillId): TemplateResult {
    const { errand } = this.member;
    const { level } = SKILLS[skill];
    const name = t.of(SKILLS[skill].name);
    if (hero.skills.includes(skill)) {
      const carried = carries(hero, skill);
      // Translators: a skill that a hero knows is either carried on the quest, or left behind.
      const label = carried ? t('Carried') : t.as('left behind', 'Left');
      if (!errand) return html`<b class="tag">${label}</b>`;
      return html`<button
        class="button quiet"
        aria-label=${t('{state}: {skill}', { state: label, skill: name })}
        ${sends(this, { type: 'carry', hero: this.shown, skill, carried: !carried })}
      >
        ${label}
      </button>`;
    }
    const objection = whyNotTaught(this.party, hero, skill);
    const price = priceFor(this.party, skill);
    if (objection === 'level-too-low')
      return html`<small class="tag">${t('From level {level}', { level })}</small>`;
    if (errand !== 'city')
      return html`<small class="tag">${gold(price)}<br />${t('in a city')}</small>`;
    if (objection)
      return html`<small class="tag"
        >${gold(price)}<br />${t('{gold, number} short', { gold: price - this.party.gold })}</small
      >`;
    const label = html`<span aria-hidden="true">${t('Learn')} ${gold(price)}</span
      ><span class="visually-hidden"
        >${t('Learn {skill} for {price, number} gold', { skill: name, price })}</span
      >`;
    return actionButton(this, label, { type: 'learn', hero: this.shown, skill }, 'primary');
  }

  private wayBack(): TemplateResult {
    const { phase, world } = this.view;
    const gone = !world.places[world.at];
    const label =
      phase.name === 'fight'
        ? t('Join the fight!')
        : gone
          ? t('Catch up with the group')
          : t('Back to the group');
    return html`<div class="foot plinth">
      ${actionButton(this, label, { type: 'shop', open: false }, gone ? 'big primary' : 'big')}
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.view.members[this.seat]) return nothing;
    const { party } = this;
    const { errand } = this.member;
    const hero = party.heroes[this.shown] as Hero;
    const level = levelOf(party);
    const next = LEVELS[level];
    return html`<div class="between">
        ${errand ? html`<h2>${errand === 'city' ? t('Trainers') : t('The inn')}</h2>` : nothing}
        <span class="soft"
          >${levelText(level)} ·
          ${next ? t('{xp, number}/{next, number} xp', { xp: party.xp, next: next.xp }) : xpText(party.xp)}</span
        >
        <b>${gold(party.gold)}</b>
      </div>
      <div class="row tabs">
        ${party.heroes.map((one, index) => html`<button class="card" aria-label=${heroCalled(one.name)} aria-pressed=${index === this.shown} @click=${() => (this.shown = index)}>${portrait(one)}</button>`)}
      </div>
      <h3 class="between">
        <span
          ><bdi translate="no">${heroCalled(hero.name)}</bdi> <small>${buildOf(hero)}</small></span
        >${hearts(hero.life)}
      </h3>
      ${errand ? nothing : this.facts(hero, level)}
      <ul class="column">
        ${skillsFor(hero).map(
          (skill) =>
            html`<li class="card ${hero.skills.includes(skill) ? '' : 'unlearnt'}">
              <span class="grow"
                ><b>${t.of(SKILLS[skill].name)}</b><small>${t.of(SKILLS[skill].text)}</small></span
              >${this.offer(hero, skill)}
            </li>`,
        )}
      </ul>
      ${errand ? this.facts(hero, level) : nothing}
      <div class="row">
        <button
          class="button quiet"
          @click=${() => saveAs(partyCalled(party.name), 'party', this.hand.saved)}
        >
          ${t('Save party as a file')}
        </button>
        ${errand ? actionButton(this, t('Lead another party'), { type: 'dismiss' }, 'quiet') : nothing}
      </div>
      ${errand ? this.wayBack() : nothing}`;
  }

  private facts(hero: Hero, level: number): TemplateResult {
    return html`${attributeTiles(hero, level)}
      <div class="sitter">${heroFigure(hero)}${gearList(hero, level)}</div>`;
  }

  static override styles = [
    panelStyles,
    factStyles,
    css`
      h3 {
        font-size: 1.05em;
      }
      h3 small {
        font-weight: 450;
      }
      .unlearnt {
        background: var(--shade);
      }
      .tag {
        flex: none;
        max-width: 30%;
        text-align: center;
      }
      li .button {
        flex: none;
        max-width: 45%;
        position: relative;
        padding-inline: 0.6em;
      }
      .button.big {
        font-size: 1.2em;
      }
    `,
  ];
}

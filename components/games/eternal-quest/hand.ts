import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { literal, type StaticValue } from 'lit/static-html.js';
import { levelOf } from '../../../src/games/eternal-quest/parties/hero.ts';
import type { Party } from '../../../src/games/eternal-quest/types.ts';
import { fit } from '../../kit/fit.ts';
import '../../kit/sheet.ts';
import { portrait } from './art/heroes.ts';
import { gold, hearts } from './art/marks.ts';
import './hand/encore.ts';
import './hand/encounter.ts';
import './hand/muster.ts';
import './hand/orders.ts';
import { Panel, panelStyles } from './hand/panel.ts';
import './hand/party-sheet.ts';
import './hand/writing.ts';
import type { Subject } from './hand/writing.ts';
import './hand/travel.ts';
import { t } from './messages.ts';
import { keepOnPhone } from './storage/phone-parties.ts';
import { partyCalled } from './text/names.ts';
import { levelText } from './text/phrases.ts';

const COACH = html`<slot name="coach"></slot>`;

const SCREENS = {
  roaming: literal`quest-travel`,
  delving: literal`quest-encounter`,
  meeting: literal`quest-encounter`,
  fight: literal`quest-orders`,
};

export default class QuestHand extends Panel {
  @state() private reading = false;
  /** What is being named or told. It lives here so that a fight does not throw the words away. */
  @state() private subject: Subject | null = null;
  @state() private keptOnPhone = true;
  private stored: Party | null = null;

  constructor() {
    super();
    this.addEventListener('write', (event) => {
      this.subject = (event as CustomEvent<Subject | null>).detail;
      if (!this.subject && this.hand.page) void this.act({ type: 'read', page: null });
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { saved, spare } = this.hand;
    if (saved && saved !== this.stored) {
      if (spare) keepOnPhone(spare);
      this.keptOnPhone = keepOnPhone(saved);
    }
    this.stored = saved;
  }

  private screen(): StaticValue {
    if (!this.view.members[this.seat]) return literal`quest-muster`;
    if (this.view.encore?.voters.includes(this.seat)) return literal`quest-encore`;
    return this.member.errand ? literal`quest-party-sheet` : SCREENS[this.view.phase.name];
  }

  private strip(): TemplateResult {
    const { party } = this;
    return html`<button class="card strip between" @click=${() => (this.reading = true)}>
      <span class="visually-hidden">${t('Your party:')}</span>
      ${party.heroes.map((hero) => html`<span class="hero ${hero.life > 0 ? '' : 'down'}">${portrait(hero)}${hearts(hero.life)}</span>`)}
      <span class="purse"><b ${fit()}>${levelText(levelOf(party))}</b>${gold(party.gold)}</span>
    </button>`;
  }

  protected override render(): TemplateResult {
    const member = this.view.members[this.seat];
    const afoot = member && !member.errand;
    const { phase, proposal, world } = this.view;
    const aboutTheMap = afoot && phase.name === 'roaming' && !proposal && world.quests.length > 0;
    return html`${afoot && phase.name !== 'fight' && !this.wide ? this.strip() : nothing}
      ${this.keptOnPhone ? nothing : html`<p role="alert">${t('This phone will not store your party. The host still does.')}</p>`}
      ${aboutTheMap ? COACH : nothing}
      <div class="panel" @party=${() => (this.reading = true)}>${this.panel(this.screen())}</div>
      ${aboutTheMap ? nothing : COACH}
      ${
        afoot && this.reading
          ? html`<parlour-sheet
              open
              heading=${partyCalled(member.party.name)}
              @close=${() => (this.reading = false)}
              >${this.panel(literal`quest-party-sheet`)}</parlour-sheet
            >`
          : nothing
      }
      ${this.subject ? html`<quest-writing .scene=${this.scene} .seat=${this.seat} .hand=${this.hand} .busy=${this.busy} .act=${this.act} .subject=${this.subject}></quest-writing>` : nothing}`;
  }

  static override styles = [
    panelStyles,
    css`
      :host {
        --panel: #33231a;
        --panel-high: #65462a;
        --text-soft: #e6d2a0;
        padding: 8px 12px 12px;
      }
      /* A tip needs the room, and takes the hints' place. */
      :host([coached]) {
        --hints: none;
        --least-map: 130px;
        --parade: 20%;
      }
      div.panel {
        display: flex;
      }
      .strip {
        gap: 4px;
      }
      .hero {
        display: grid;
        justify-items: center;
        font-size: 14px;
      }
      .hero .hearts {
        font-size: 10px;
      }
      .purse {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        justify-items: end;
        min-width: 0;
        white-space: nowrap;
      }
      .purse > b {
        max-width: 100%;
      }
      quest-writing {
        display: contents;
      }
    `,
  ];
}

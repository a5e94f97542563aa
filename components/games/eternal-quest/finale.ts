import { css, html, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { msg } from '../../../src/engine/index.ts';
import { levelOf } from '../../../src/games/eternal-quest/parties/hero.ts';
import {
  CHRONICLE_IN_VIEW,
  PAGE_LENGTH,
  pageCount,
} from '../../../src/games/eternal-quest/world/chronicle.ts';
import { hexCount, ORIGIN } from '../../../src/games/eternal-quest/world/map.ts';
import type quest from '../../../src/games/eternal-quest/rules.ts';
import type { FormerMember } from '../../../src/games/eternal-quest/types.ts';
import { arrangement } from '../../kit/arrangement.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import { heroFigure } from './art/heroes.ts';
import { gold, marks } from './art/marks.ts';
import { chronicle, chronicleStyles } from './board/chronicle.ts';
import { t } from './messages.ts';
import { partyCalled } from './text/names.ts';
import { hexName, latest, levelText, skillsText } from './text/phrases.ts';

const SAVED = {
  roaming: msg('The world and every party are saved for another night.'),
  delving: msg('Everything is saved. The next door of the dungeon will wait.'),
  meeting: msg('Everything is saved. The monsters will wait.'),
  fight: msg('Everything is saved. The fight goes on next time.'),
};

/** The night as an open book: each party's gains on the left, and the chronicle on the right. */
export default class QuestFinale extends GameBoard<typeof quest> {
  @state() private page = 0;

  private gains({ seat, party, gains }: FormerMember): TemplateResult {
    const [before, now] = [levelOf({ xp: party.xp - gains.xp }), levelOf(party)];
    return html`<li>
      <div class="heroes">${party.heroes.map(heroFigure)}</div>
      <h3 class="row">
        <parlour-seat layout="token" .player=${this.player(seat)}></parlour-seat
        ><bdi class="cut">${partyCalled(party.name)}</bdi>
      </h3>
      <p>
        ${now > before ? html`<b>${t('Up to level {level}', { level: now })}</b>` : levelText(now)}
        · ${t('+{xp, number} xp', { xp: gains.xp })} ·
        ${gold(gains.gold, t.signed(gains.gold))}${gains.skills > 0 ? ` · ${skillsText(gains.skills)}` : ''}
      </p>
    </li>`;
  }

  protected override render(): TemplateResult {
    const { world, tonight, members, former, phase } = this.view;
    const parties = Object.entries(members)
      .map(([seat, { party, gains }]) => ({ seat, party, gains }))
      .concat(former)
      .sort((a, b) => b.gains.xp - a.gains.xp)
      .slice(0, 8);
    const lines = latest(this.view, CHRONICLE_IN_VIEW).reverse();
    const pages = pageCount(lines.length);
    const turn = (label: string, page: number): TemplateResult => {
      const exists = page >= 0 && page < pages;
      return html`<button
        class="button"
        aria-disabled=${!exists}
        @click=${() => exists && (this.page = page)}
      >
        ${label}
      </button>`;
    };
    const totals = [
      t('{count, plural, one {# day} other {# days}}', { count: world.day - tonight.firstDay }),
      t('{count, plural, one {# quest} other {# quests}}', { count: tonight.quests }),
      t('{count, plural, one {# monster} other {# monsters}} slain', { count: tonight.slain }),
      t('{count, plural, one {# hex} other {# hexes}} mapped', { count: hexCount(world.map) }),
    ];
    return html`<section class="parchment column rises">
        <h2>
          ${tonight.quests > 0 ? t('You did it!') : tonight.wipes > 0 ? t('Beaten, this time') : t('The quest goes on another night')}
        </h2>
        <p class="totals">${totals.join(' · ')}</p>
        <ul class=${parties.length > 2 ? 'many' : 'few'} style="--rows:${parties.length}">
          ${parties.map((entry) => this.gains(entry))}
        </ul>
      </section>
      <section class="parchment column rises">
        <h2>${t('The Chronicle of {city}', { city: hexName(world, ORIGIN) })}</h2>
        ${chronicle(this.view, lines.slice(this.page * PAGE_LENGTH, (this.page + 1) * PAGE_LENGTH))}
        <nav class="between" aria-label=${t('The chronicle’s pages')} ?hidden=${pages === 1}>
          ${turn(t('Later'), this.page - 1)}
          <span>${t('{page} of {pages}', { page: this.page + 1, pages })}</span>
          ${turn(t('Earlier'), this.page + 1)}
        </nav>
        <p class="totals">${t.of(SAVED[phase.name])}</p>
      </section>`;
  }

  static override styles = [
    base,
    controls,
    arrangement,
    marks,
    chronicleStyles,
    css`
      :host {
        display: grid;
        grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
        padding: 28px 60px 20px;
      }
      section {
        --gap: 12px;
        padding: 32px 44px 24px;
        border-radius: 18px 4px 4px 18px;
        box-shadow:
          inset -36px 0 40px -24px rgb(80 45 10 / 60%),
          0 0 0 10px #6b2a1c;
      }
      section + section {
        border-radius: 4px 18px 18px 4px;
        box-shadow:
          inset 36px 0 40px -24px rgb(80 45 10 / 60%),
          6px 0 0 10px #6b2a1c;
      }
      h2 {
        color: var(--wax);
        font-size: 52px;
        text-align: center;
        overflow-wrap: anywhere;
      }
      .totals {
        color: var(--sepia-soft);
        font-size: 26px;
        text-align: center;
      }
      ul {
        display: grid;
        flex: 1;
        align-content: space-evenly;
        min-height: 0;
      }
      h3 {
        --gap: 8px;
        max-width: 100%;
      }
      ul b {
        color: var(--wax);
      }
      .heroes {
        display: flex;
      }
      .few li {
        display: grid;
        justify-items: center;
        font-size: 36px;
      }
      .few .figure {
        width: 180px;
      }
      .many li {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        align-items: center;
        column-gap: 12px;
        font-size: 25px;
      }
      .many .heroes {
        grid-row: span 2;
      }
      .many .figure {
        width: 70px;
      }
      .chronicle {
        row-gap: 14px;
        font-size: 30px;
      }
      nav {
        --panel-high: #65462a;
        font-size: 26px;
      }
      .chronicle b {
        min-width: 4.2em;
        padding-inline-end: 0.4em;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ChevronRight, Swords } from 'lucide';
import { MONSTERS } from '../../../../src/games/eternal-quest/content/monsters.ts';
import { SKILLS } from '../../../../src/games/eternal-quest/content/skills.ts';
import {
  attributesOf,
  faceFor,
  isStanding,
  levelOf,
} from '../../../../src/games/eternal-quest/parties/hero.ts';
import {
  aimOf,
  carriedOut,
  commandsOf,
  isAlive,
  isNeedless,
  isSkill,
} from '../../../../src/games/eternal-quest/combat/orders.ts';
import {
  UNTOUCHED,
  usesLeft,
  type Standing,
} from '../../../../src/games/eternal-quest/combat/orders.ts';
import type {
  Command,
  Fight,
  Foe,
  Hero,
  Order,
} from '../../../../src/games/eternal-quest/types.ts';
import { waitingLine } from '../../../kit/hand-frame.ts';
import { arrow, icon } from '../../../kit/icon.ts';
import '../../../kit/sheet.ts';
import { portrait } from '../art/heroes.ts';
import { hearts, lifeBar } from '../art/marks.ts';
import { monsterFigure } from '../art/monsters.ts';
import { t } from '../messages.ts';
import { heroCalled } from '../text/names.ts';
import { commandName, MARK_NAMES } from '../text/phrases.ts';
import { bestiary, bestiaryStyles } from './bestiary.ts';
import { Panel, panelStyles, proposing } from './panel.ts';

/**
 * The hand in a fight. The last orders stand, so a round is one tap unless the player wants more.
 *
 * @element quest-orders
 */
@customElement('quest-orders')
export class QuestOrders extends Panel {
  /** The orders once the player has changed any. They last as long as the fight does. */
  @state() private draft: Order[] | null = null;
  @state() private editing: number | null = null;

  private get fight(): Fight {
    return this.view.phase as Fight;
  }

  private get orders(): Order[] {
    // A phone that slept through the end of one fight may wake in another, with fewer monsters.
    const stale = this.draft?.some(
      ({ do: command, target }) => aimOf(command) === 'foe' && !this.fight.foes[target ?? 0],
    );
    return (!stale && this.draft) || this.member.orders;
  }

  private get ready(): boolean {
    return this.fight.ready.includes(this.seat);
  }

  private standing(index: number): Standing {
    const { group, members } = this.view;
    const condition = this.fight.conditions[this.seat]?.[index] ?? UNTOUCHED;
    return {
      party: this.party,
      group: group.flatMap((seat) => members[seat]?.party ?? []),
      condition,
    };
  }

  private revise(change: (order: Order, index: number) => Order): void {
    this.draft = this.orders.map(change);
    // While the TV shows the round, a change is a plan for the next, and waits for its Fight!
    if (this.ready && !this.held) void this.send();
  }

  private send(): Promise<boolean> {
    return this.act({ type: 'fight', orders: this.orders });
  }

  private foe(foe: Foe, pressed: boolean, tap: () => void): TemplateResult | typeof nothing {
    if (!isAlive(foe)) return nothing;
    return html`<button
      class="foe"
      aria-label=${t('Aim at {monster}, {life, number} life', { monster: t.of(MONSTERS[foe.kind].name), life: foe.life })}
      aria-pressed=${pressed}
      @click=${tap}
    >
      ${monsterFigure(foe.kind)}${lifeBar(foe.life, foe.full)}
    </button>`;
  }

  /** Tapping a monster points every attack at it, and tapping it again lets the heroes choose. */
  private foes(): unknown[] {
    const attacks = this.orders.filter((order) => aimOf(order.do) === 'foe');
    return this.fight.foes.map((foe, index) => {
      const all = attacks.length > 0 && attacks.every(({ target }) => target === index);
      const aim = (order: Order): Order =>
        aimOf(order.do) === 'foe' ? { ...order, target: all ? null : index } : order;
      return this.foe(foe, all, () => this.revise(aim));
    });
  }

  private targetName({ do: command, target }: Order): string {
    const foe = this.fight.foes[target ?? -1];
    if (aimOf(command) === 'foe')
      return foe && isAlive(foe) ? t.of(MONSTERS[foe.kind].name) : t('at the weakest foe');
    return aimOf(command) === 'friend'
      ? heroCalled(this.party.heroes[target ?? -1]?.name ?? '') || t('the worst hurt')
      : '';
  }

  private line(hero: Hero, index: number): TemplateResult {
    const standing = this.standing(index);
    const { marks } = standing.condition;
    const order = carriedOut(this.orders[index] as Order, hero, standing);
    // Translators: a hero who has no life left.
    const idle = hero.life === 0 ? t('Down') : marks.includes('snared') ? t('Snared') : '';
    return html`<button
      class="card ${hero.life > 0 ? '' : 'down'}"
      ?disabled=${hero.life === 0}
      @click=${() => (this.editing = index)}
    >
      ${portrait(hero)}
      <span class="grow"
        ><bdi class="cut" translate="no">${heroCalled(hero.name)}</bdi>${hearts(hero.life)}</span
      >
      <span class="order">
        <b>${idle || commandName(order.do)}</b>
        <small
          >${idle ? '' : [...marks.map((mark) => t.of(MARK_NAMES[mark])), this.targetName(order)].filter(Boolean).join(' · ')}</small
        > </span
      >${idle ? nothing : arrow(ChevronRight)}
    </button>`;
  }

  private choice(hero: Hero, index: number, command: Command): TemplateResult {
    const standing = this.standing(index);
    const given = this.orders[index] as Order;
    const { physical, mental } = attributesOf(hero, levelOf(this.party));
    const left = isSkill(command) ? usesLeft(hero, this.party, standing.condition, command) : 1;
    const text = isSkill(command)
      ? t.of(SKILLS[command].text)
      : {
          strike: t('Physical: hits on {face}+.', { face: faceFor(physical) }),
          cast: t('Mental: hits on {face}+.', { face: faceFor(mental) }),
          guard: t('2 more armour, and take the attacks on a companion.'),
        }[command];
    const note =
      left === 0
        ? t('Spent')
        : isNeedless(command, hero, standing)
          ? t('When needed')
          : t('{uses, number} left', { uses: left });
    const pick = (): void => {
      const target = aimOf(command) === aimOf(given.do) ? given.target : null;
      this.revise((order, at) => (at === index ? { do: command, target } : order));
    };
    const current = given.do === command;
    return html`<button class="card" aria-pressed=${current} ?disabled=${left === 0} @click=${pick}>
      <span class="grow"><b>${commandName(command)}</b><small>${text}</small></span>
      ${isSkill(command) ? html`<small>${note}</small>` : nothing}
    </button>`;
  }

  private editor(index: number): TemplateResult {
    const hero = this.party.heroes[index] as Hero;
    const given = this.orders[index] as Order;
    const aim = (target: number) => (): void =>
      this.revise((order, at) =>
        at === index ? { ...order, target: order.target === target ? null : target } : order,
      );
    const targets = {
      foe: this.fight.foes.map((foe, at) => this.foe(foe, given.target === at, aim(at))),
      friend: this.party.heroes.map(
        (friend, at) =>
          html`<button
            class="foe"
            aria-label=${t('For {hero}, {life, number} life', { hero: heroCalled(friend.name), life: friend.life })}
            aria-pressed=${given.target === at}
            @click=${aim(at)}
          >
            ${portrait(friend)}${hearts(friend.life)}
          </button>`,
      ),
      none: null,
    }[aimOf(given.do)];
    return html`<parlour-sheet
      open
      heading=${t('{hero}’s order', { hero: heroCalled(hero.name) })}
      @close=${() => (this.editing = null)}
    >
      <div class="column">
        ${commandsOf(hero).map((command) => this.choice(hero, index, command))}
        ${targets ? html`<div class="foes parchment" dir="ltr">${targets}</div>` : nothing}
        ${bestiary(this.fight.foes.filter(isAlive))}
      </div>
      <button slot="footer" class="button primary" @click=${() => (this.editing = null)}>
        ${t('Done')}
      </button>
    </parlour-sheet>`;
  }

  private footer(): TemplateResult {
    if (!this.myMove) return html`<p class="waiting" role="status">${waitingLine(this)}</p>`;
    if (!isStanding(this.party)) return this.button(t('Give in'), () => this.send(), 'primary');
    return html`<div class="row">
      ${this.button(t('Flee'), proposing({ do: 'flee' }))}
      ${this.button(html`${icon(Swords)} ${t('Fight!')}`, () => this.send(), 'primary')}
    </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (this.view.phase.name !== 'fight') return nothing;
    const { foes } = this.fight;
    const aimed = foes.find(
      (foe, at) => isAlive(foe) && this.orders.some(({ target }) => target === at),
    );
    return html`<section class="field-of-battle parchment">
        <p>
          ${t.rich('<b>Round {round}.</b> Tap a monster to aim, if you like.', { round: this.fight.round })}
        </p>
        <div class="foes" dir="ltr">${this.foes()}</div>
        ${this.wide ? nothing : bestiary([aimed ?? foes.filter(isAlive)].flat().slice(0, 1))}
      </section>
      <div class="lines">${this.party.heroes.map((hero, index) => this.line(hero, index))}</div>
      <div class="column foot">${this.ballot() ?? this.footer()}</div>
      ${this.editing === null ? nothing : this.editor(this.editing)}`;
  }

  static override styles = [
    panelStyles,
    bestiaryStyles,
    css`
      :host([wide]) {
        display: grid;
        grid-template: 'field lines' 1fr 'foot lines' auto / minmax(0, 1fr) minmax(0, 1fr);
      }
      .field-of-battle {
        display: grid;
        flex: 1;
        grid-area: field;
        align-content: space-evenly;
        padding: 6px;
        font-size: 0.875em;
      }
      .field-of-battle > :is(p, ul) {
        display: var(--hints, block);
      }
      .lines {
        display: grid;
        grid-area: lines;
        grid-template-columns: minmax(0, 1fr);
        gap: 5px;
      }
      .foot {
        grid-area: foot;
      }
      .foes {
        display: flex;
        justify-content: center;
        gap: 2px;
      }
      .foe {
        display: grid;
        flex: 0 1 96px;
        justify-items: center;
        min-width: 44px;
        padding: 4px;
        border-radius: 10px;
        outline-color: var(--sepia);
        font-size: 14px;
      }
      .foe .hearts {
        font-size: 11px;
      }
      .foe[aria-pressed='true'] {
        background: rgb(255 200 60 / 55%);
        box-shadow: inset 0 0 0 3px var(--wax);
      }
      .order {
        display: grid;
        max-width: 52%;
        text-align: end;
      }
      .lines parlour-icon {
        margin: 0 -4px;
      }
      .order b {
        color: var(--accent);
      }
      .card:disabled {
        background: var(--shade);
      }
      .waiting {
        padding: 14px 8px;
        border-radius: 12px;
        background: var(--panel);
        text-align: center;
        overflow-wrap: anywhere;
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Feather, LocateFixed, ScrollText, Store, Tent, Users } from 'lucide';
import { signposts } from '../../../../src/games/eternal-quest/world/quest-goals.ts';
import { neighbours, type Hex } from '../../../../src/games/eternal-quest/world/map.ts';
import type { Quest } from '../../../../src/games/eternal-quest/types.ts';
import { MOST_QUESTS } from '../../../../src/games/eternal-quest/world/world-file.ts';
import { sends } from '../../../kit/action-button.ts';
import { fit } from '../../../kit/fit.ts';
import { icon } from '../../../kit/icon.ts';
import '../../../kit/map.ts';
import '../../../kit/sheet.ts';
import { emblem, gold } from '../art/marks.ts';
import { atlas, atlasStyles, boundsOf, frameAround, placed } from '../art/atlas.ts';
import { t } from '../messages.ts';
import { hexName, taskHint, taskTitle } from '../text/phrases.ts';
import { questPicture } from '../art/quest-picture.ts';
import { stepTo } from '../text/plans.ts';
import { Panel, panelStyles, proposing } from './panel.ts';
import { write } from './writing.ts';

/**
 * The hand between encounters: a small map to move by, and what there is to do on this hex.
 *
 * @element quest-travel
 * @fires party - The player wants to see their party's sheet.
 */
@customElement('quest-travel')
export class QuestTravel extends Panel {
  @state() private listing = false;
  /** The map goes back to its frame when that changes, so each recall makes it a unit wider or narrower. */
  @state() private recalls = 0;

  private step(to: Hex, way: number, signposted: boolean): TemplateResult {
    const { world, proposal } = this.view;
    const proposed = proposal?.plan.do === 'move' && proposal.plan.to === to;
    const step = stepTo(to, world);
    const open = !this.held && (proposal === null || proposed);
    return html`<button
      class="step ${proposed ? 'proposed' : ''} ${signposted ? 'signposted' : ''}"
      style=${placed(to)}
      aria-label=${signposted ? t('Go {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}: {place}, for a quest', step) : t('Go {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}: {place}', step)}
      ${sends(this, open && proposing({ do: 'move', to }))}
    >
      <svg viewBox="-40 -40 80 80" aria-hidden="true">
        <path d="M-40-9l17 9-17 9 5-9z" transform="rotate(${60 * way - 60})" />
      </svg>
      ${signposted ? emblem('flag') : nothing}
    </button>`;
  }

  private async take(quest: Quest): Promise<void> {
    if (await this.act({ type: 'accept', quest: quest.id })) this.listing = false;
  }

  private questCard(quest: Quest, offered: boolean): TemplateResult {
    const { quests, day } = this.view.world;
    const after = (tap: () => unknown) => (): void => {
      this.listing = false;
      tap();
    };
    const buttons = !offered
      ? [
          this.button(
            t('Give up'),
            after(() => this.act(proposing({ do: 'abandon', quest: quest.id }))),
            'quiet',
          ),
          this.button(
            t('Tell its story'),
            after(() => write(this, { quest, day })),
          ),
        ]
      : quests.length < MOST_QUESTS
        ? html`<button
            class="button primary"
            aria-label=${t('Take this quest: {quest}', { quest: taskTitle(quest) })}
            ${sends(this, () => this.take(quest))}
          >
            ${t('Take this quest')}
          </button>`
        : html`<small>${t('The group holds three quests already.')}</small>`;
    return html`<li class="quest">
      <div class="card">
        ${questPicture(quest)}
        <span class="grow">
          <b>${taskTitle(quest)}</b><small>${taskHint(quest)}</small>
          <small
            >${t.rich('{gold} and {xp, number} xp', { gold: gold(quest.gold), xp: quest.xp })}</small
          >
          ${quest.story ? html`<q dir="auto">${quest.story}</q>` : nothing}
        </span>
      </div>
      <div class="row">${buttons}</div>
    </li>`;
  }

  /** The one thing on this hex that a newcomer should not miss. */
  private invitation(): TemplateResult | typeof nothing {
    const { world, offers } = this.view;
    const { at, haven, day, quests } = world;
    const unnamed =
      world.places[haven]?.named === false && (at === haven || this.view.trail.at(-1) === haven);
    const lair = quests.some((quest) => quest.kind === 'boss' && quest.lair === at);
    const kind = world.places[haven]?.kind ?? 'village';
    const idle = quests.length === 0 && offers.length > 0;
    if (!unnamed && !lair && !idle) return nothing;
    return html`<div class="row invitations">
      ${unnamed ? html`<button class="button quiet" @click=${() => write(this, { hex: haven, day })}>${at === haven ? t('Name this {kind, select, city {city} other {village}}', { kind }) : t('Name that {kind, select, city {city} other {village}}', { kind })}</button>` : nothing}
      ${idle ? html`<button class="button primary find" @click=${() => (this.listing = true)}>${t('Find a quest')}</button>` : nothing}
      ${lair ? this.button(t('To the dungeon'), proposing({ do: 'delve' }), 'primary') : nothing}
    </div>`;
  }

  private tools(): TemplateResult {
    const { world, offers } = this.view;
    const place = world.places[world.at];
    const word = (text: string): TemplateResult => html`<span class="cut" ${fit()}>${text}</span>`;
    // Translators: Quests, Trainers, Inn, Camp, Story and Party are under icons, each on a third of a phone.
    return html`${this.invitation()}
      <div class="row tools">
        <button class="button" @click=${() => (this.listing = true)}>
          ${icon(ScrollText)} ${word(t('Quests'))}
          ${offers.length > 0 ? html`<b class="new pill" role="img" aria-label=${t('{count, number} on offer', { count: offers.length })}>${offers.length}</b>` : nothing}
        </button>
        ${
          place
            ? this.button(
                html`${icon(Store)} ${word(place.kind === 'city' ? t('Trainers') : t('Inn'))}`,
                {
                  type: 'shop',
                  open: true,
                },
              )
            : this.button(html`${icon(Tent)} ${word(t('Camp'))}`, proposing({ do: 'camp' }))
        }
        <button
          class="button"
          @click=${() => write(this, { day: world.day, hex: place?.named ? world.at : undefined })}
        >
          ${icon(Feather)} ${word(t('Story'))}
        </button>
        ${this.wide ? html`<button class="button" @click=${() => this.dispatchEvent(new Event('party', { bubbles: true }))}>${icon(Users)} ${word(t('Party'))}</button>` : nothing}
      </div>`;
  }

  protected override render(): TemplateResult {
    const { world, offers } = this.view;
    const signposted = signposts(world);
    const [quest] = world.quests;
    const battered = !world.places[world.at] && this.party.heroes.some(({ life }) => life <= 2);
    const tip = battered
      ? t('Or camp, to heal.')
      : signposted.length > 0
        ? t('Flags lead to a quest.')
        : '';
    return html`<parlour-map
        class="parchment"
        label=${t('The map')}
        .bounds=${boundsOf(world.map)}
        .frame=${frameAround(world.at, 330 + (this.recalls % 2), 262)}
      >
        ${atlas(this.view)}
        ${neighbours(world.at).map((to, way) => this.step(to, way, signposted.includes(to)))}
      </parlour-map>
      <button
        class="button round recall"
        aria-label=${t('Find the group on the map')}
        @click=${() => this.recalls++}
      >
        ${icon(LocateFixed)}
      </button>
      <div class="column side">
        <p class="aim">
          <b>${quest ? taskTitle(quest) : html`<bdi>${hexName(world, world.at)}</bdi>`}</b
          ><small
            >${this.view.proposal ? '' : `${t('Tap next to the group to walk there.')} ${tip}`}</small
          >
        </p>
        ${this.ballot() ?? this.tools()}
      </div>
      <parlour-sheet
        ?open=${this.listing}
        heading=${t('Quests')}
        @close=${() => (this.listing = false)}
      >
        <ul class="column">
          ${this.listing ? [...offers.map((one) => this.questCard(one, true)), ...world.quests.map((one) => this.questCard(one, false))] : nothing}
        </ul>
        ${offers.length + world.quests.length === 0 ? html`<p>${t('None. Any village or city has work.')}</p>` : nothing}
      </parlour-sheet>`;
  }

  static override styles = [
    panelStyles,
    atlasStyles,
    css`
      :host {
        position: relative;
      }
      .recall {
        position: absolute;
        top: 6px;
        left: 6px;
      }
      parlour-map {
        flex: 1;
        min-height: var(--least-map, 200px);
      }
      :host([wide]) {
        flex-direction: row;
      }
      /* From right to left, the side comes between the edge and the map. */
      :host([wide]) .recall {
        left: calc(6px + (1 - var(--forward, 1)) / 2 * (46% + 8px));
      }
      :host([wide]) .side {
        justify-content: space-between;
        width: 46%;
      }
      .step {
        width: 80px;
        height: 80px;
        margin: -40px;
        border-radius: 50%;
        outline-color: var(--sepia);
      }
      .step > svg:first-child path {
        fill: var(--wax);
        stroke: #fff7df;
        stroke-linejoin: round;
        stroke-width: 2;
      }
      .step .emblem {
        position: absolute;
        top: -12px;
        right: -8px;
        width: 68px;
        height: 68px;
        pointer-events: none;
      }
      .step[aria-disabled='true'] > svg:first-child {
        opacity: 0;
      }
      .step:active,
      .proposed {
        background: rgb(255 210 80 / 50%);
        box-shadow: 0 0 0 4px var(--sepia);
      }
      .aim {
        display: grid;
        line-height: 1.15;
        text-align: center;
      }
      .aim small {
        display: var(--hints, block);
      }
      .invitations > .button {
        flex: 1;
        font-size: 1em;
      }
      .tools .button {
        position: relative;
        flex-direction: column;
        gap: 0;
        padding: 0.3em 0 0.45em;
      }
      .new {
        position: absolute;
        top: 3px;
        inset-inline-end: 5px;
        width: 1.3em;
        line-height: 1.3;
        padding: 0;
      }
      .quest {
        padding: 0 6px 6px;
        border-radius: 12px;
        background: #45301f;
      }
      .quest .card {
        padding-inline: 0;
      }
      .quest svg {
        flex: none;
        width: 60px;
        height: 60px;
        border-radius: 10px;
        background: var(--parchment);
      }
    `,
  ];
}

import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { MessageCircle, Swords } from 'lucide';
import { REACTIONS } from '../../../../src/games/eternal-quest/content/monsters.ts';
import {
  attributesOf,
  eloquence,
  faceFor,
  levelOf,
  parleyDice,
  speakerOf,
} from '../../../../src/games/eternal-quest/parties/hero.ts';
import { isImplacable, isPeaceful } from '../../../../src/games/eternal-quest/voting/plans.ts';
import type { Dungeon, Hero, Meeting, Party } from '../../../../src/games/eternal-quest/types.ts';
import { icon } from '../../../kit/icon.ts';
import { portrait } from '../art/heroes.ts';
import { emblem } from '../art/marks.ts';
import { monsterFigure } from '../art/monsters.ts';
import { t } from '../messages.ts';
import { bandOf, bossTitle } from '../text/monsters.ts';
import { heroCalled } from '../text/names.ts';
import { capital, REACTION_WORDS, xpText } from '../text/phrases.ts';
import { bestiary, bestiaryStyles } from './bestiary.ts';
import { Panel, panelStyles, proposing } from './panel.ts';

function voiceOf(party: Party): number {
  return eloquence(party.heroes[speakerOf(party)] as Hero, levelOf(party));
}

/**
 * The hand in front of monsters, before any fight, and in front of a dungeon's next door.
 *
 * @element quest-encounter
 */
@customElement('quest-encounter')
export class QuestEncounter extends Panel {
  @state() private picked: number | null = null;

  private parley({ foes, reaction }: Meeting): TemplateResult | typeof nothing {
    const { party } = this;
    const { group, members, world } = this.view;
    const index = this.picked ?? speakerOf(party);
    const hero = party.heroes[index];
    if (!hero?.life || reaction === 'quest-giver') return nothing;
    const implacable = isImplacable(
      foes.map(({ kind }) => kind),
      world.quests,
    );
    const better = group.find((seat) => voiceOf(members[seat]?.party ?? party) > voiceOf(party));
    const advice = implacable
      ? t('Words can only stop them striking first.')
      : better
        ? t('{name} has a better speaker.', { name: this.player(better).name })
        : t('Every 2 successes calm them a step.');
    const able = [1, 2, 3]
      .map((step) => (index + step) % 4)
      .find((other) => party.heroes[other]?.life);
    const odds = t('{dice, plural, one {# die} other {# dice}}, hitting on {face}+', {
      dice: parleyDice(hero),
      face: faceFor(attributesOf(hero, levelOf(party)).social),
    });
    return html`<div class="card">
        ${portrait(hero)}
        <span class="grow"
          ><span
            ><b><bdi translate="no">${heroCalled(hero.name)}</bdi></b> <small>${odds}</small></span
          ><small dir="auto">${advice}</small></span
        >
        <button
          class="button quiet"
          aria-label=${t('Swap the speaker')}
          ?hidden=${able === undefined}
          @click=${() => (this.picked = able ?? null)}
        >
          ${t('Swap')}
        </button>
      </div>
      ${this.button(html`${icon(MessageCircle)} ${t('Parley')}`, { type: 'parley', hero: index }, isPeaceful(reaction) ? 'parley' : 'parley primary')}`;
  }

  private meeting(meeting: Meeting): TemplateResult {
    const { foes, reaction, parleyed, xp } = meeting;
    const { name, means } = REACTION_WORDS[reaction];
    const peaceful = isPeaceful(reaction);
    const accept = {
      neutral: t('Pass by'),
      friendly: t('Take their help'),
      'quest-giver': t('Hear them out'),
    }[reaction as string];
    return html`<section class="scene parchment column">
        <div class="line-up" dir="ltr">${foes.map(({ kind }) => monsterFigure(kind))}</div>
        <h2>${capital(bandOf(foes.map(({ kind }) => kind)))}</h2>
        <p class="mood pill mood-${REACTIONS.indexOf(reaction)}">
          <b>${t('{label}.', { label: t.of(name) })}</b> ${t.of(means)}
        </p>
        ${bestiary(foes)}
      </section>
      <div class="column foot">
        ${
          this.ballot() ??
          html`${parleyed ? nothing : this.parley(meeting)}
            <div class="row">
              ${this.button(html`<span>${icon(Swords)} ${t('Attack')} <small>${t('{xp, number} xp and gold', { xp: xp.fight })}</small></span>`, proposing({ do: 'fight' }))}
              ${peaceful ? this.button(html`<span>${accept} <small>${xpText(xp.pass)}</small></span>`, proposing({ do: 'pass' }), 'primary') : nothing}
            </div>`
        }
      </div>`;
  }

  private door({ boss, name, size, rooms }: Dungeon): TemplateResult {
    const villain = { boss: bossTitle({ boss, name }) };
    const last = rooms.length === size - 1;
    return html`<section class="scene parchment column">
        <div class="line-up">${last ? monsterFigure(boss) : emblem('door')}</div>
        <h2>${t('Room {number} of {size}', { number: rooms.length + 1, size })}</h2>
        <p>
          ${last ? t('{boss} is behind this door.', villain) : t('{boss} waits in the last.', villain)}
          ${t('There is no camping down here, and if you leave you start again.')}
        </p>
      </section>
      <div class="column foot">
        ${
          this.ballot() ??
          html`<div class="row">
            ${this.button(t('Turn back'), proposing({ do: 'withdraw' }))}
            ${this.button(t('Open the door'), proposing({ do: 'delve' }), 'primary')}
          </div>`
        }
      </div>`;
  }

  protected override willUpdate(): void {
    if (!this.party.heroes[this.picked ?? 0]?.life) this.picked = null;
  }

  protected override render(): TemplateResult | null {
    const { phase, dungeon } = this.view;
    return phase.name === 'meeting' ? this.meeting(phase) : dungeon && this.door(dungeon);
  }

  static override styles = [
    panelStyles,
    bestiaryStyles,
    css`
      :host([wide]) {
        flex-direction: row;
      }
      :host([wide]) .foot {
        width: 50%;
      }
      .scene {
        flex: 1;
        gap: 5px;
        padding: 8px 10px;
      }
      .scene h2 {
        font-size: 1.1em;
      }
      .line-up {
        display: flex;
        flex: 1 0 48px;
        justify-content: center;
        min-height: 0;
      }
      .line-up svg {
        flex: 0 1 170px;
        width: 0;
        height: 0;
        min-height: 100%;
      }
      .mood {
        background: #1f5634;
        color: #fff;
        font-weight: inherit;
      }
      .mood-0,
      .mood-1 {
        background: var(--wax);
      }
      .mood-2 {
        background: #4c463c;
      }

      .button small {
        display: block;
        color: inherit;
        font-size: 13px;
        font-weight: 450;
      }
      .row > .primary {
        flex: 1.3;
        font-size: 1em;
      }
      .card .button {
        padding-inline: 0.5em;
      }
    `,
  ];
}

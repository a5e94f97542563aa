import { css, html, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { html as staticHtml, type StaticValue } from 'lit/static-html.js';
import type { ActionOf } from '../../../../src/engine/index.ts';
import type quest from '../../../../src/games/eternal-quest/rules.ts';
import type { Party, Plan, TableView } from '../../../../src/games/eternal-quest/types.ts';
import { isAimless } from '../../../../src/games/eternal-quest/voting/plans.ts';
import { actionButton, type OnPress } from '../../../kit/action-button.ts';
import { arrangement } from '../../../kit/arrangement.ts';
import { GameHand } from '../../../kit/game.ts';
import { base, controls } from '../../../kit/styles.ts';
import { timerRing } from '../../../kit/timer.ts';
import { marks } from '../art/marks.ts';
import { t } from '../messages.ts';
import { ownWish, wishInFull } from '../text/plans.ts';

export type Move = ActionOf<typeof quest>;

export const proposing = (plan: Plan): Move => ({ type: 'propose', plan });

/** One screen of the hand. Each is given all that the hand is. */
export abstract class Panel extends GameHand<typeof quest> {
  @property({ type: Boolean }) wide = false;

  /** Only screens for a seat with a party may ask. */
  get member(): TableView['members'][string] {
    return this.view.members[this.seat] as TableView['members'][string];
  }

  get party(): Party {
    return this.member.party;
  }

  protected panel(tag: StaticValue): TemplateResult {
    return staticHtml`<${tag} class="panel" .scene=${this.scene} .seat=${this.seat} .hand=${this.hand} .act=${this.act}
      .busy=${this.busy} .held=${this.held} .prompt=${this.prompt} .belongings=${this.belongings} .askFor=${this.askFor}
      ?wide=${this.wide}></${tag}>`;
  }

  /** An action button that also waits while the TV shows somebody else's move. */
  protected button(label: unknown, onPress: OnPress<Move>, look = ''): TemplateResult {
    return actionButton(this, label, !this.held && onPress, look);
  }

  /** The open vote, which takes the place of a screen's buttons. */
  protected ballot(): TemplateResult | null {
    const { proposal, world, group } = this.view;
    if (!proposal) return null;
    const timer = this.scene.timer('vote');
    const agreed = proposal.yes.includes(this.seat);
    const wanted =
      proposal.by === this.seat
        ? ownWish(proposal.plan, world)
        : wishInFull(this.player(proposal.by).name, proposal.plan, world);
    const vote = (agree: boolean): Move => ({ type: 'vote', agree });
    return html`<div class="ballot column rises" role="group" aria-label=${t('Vote')}>
      <p class="between">
        <span>${wanted}</span>
        ${timerRing(timer)}
      </p>
      ${isAimless(proposal.plan, world) ? html`<small>${t('The group has no quest yet, so it stays in town unless you agree.')}</small>` : ''}
      <div class="row">
        ${proposal.no.includes(this.seat) ? html`<span>${t('You said no')}</span>` : this.button(agreed ? t('Wait, no') : t('No'), vote(false))}
        ${agreed ? html`<span>${t('{yes, number} of {count, number} agree', { yes: proposal.yes.length, count: group.length })}</span>` : this.button(t('Agree'), vote(true), 'primary')}
      </div>
    </div>`;
  }
}

export const panelStyles = [
  base,
  controls,
  arrangement,
  marks,
  css`
    :host {
      display: flex;
      flex-direction: column;
      gap: 8px;
      min-width: 0;
    }
    .panel {
      flex: 1;
    }
    h2 {
      font-size: 1.25em;
    }
    small {
      color: var(--text-soft);
    }
    .row {
      gap: 6px;
    }
    .row > * {
      flex: 1;
      min-width: 0;
      text-align: center;
    }
    .row > .button {
      align-self: stretch;
      padding-inline: 0.4em;
    }
    .row > .primary {
      flex: 2;
      font-size: 1.2em;
    }
    .parchment {
      border-radius: 14px;
      text-align: center;
    }
    .foot {
      position: sticky;
      bottom: 8px;
      margin-top: auto;
    }
    /* Hides what scrolls by under a foot. */
    .plinth {
      border-radius: 12px;
      background: var(--surface);
      box-shadow: 0 4px 0 8px var(--surface);
    }
    parlour-sheet::part(panel) {
      background: var(--surface);
    }
    .card {
      display: flex;
      align-items: center;
      gap: 8px;
      width: 100%;
      min-height: 44px;
      padding: 5px 8px;
      border-radius: 12px;
      background: #45301f;
      line-height: 1.15;
      text-align: start;
    }
    .card[aria-pressed='true'] {
      box-shadow: inset 0 0 0 3px var(--accent);
    }
    button.card:active {
      transform: scale(0.98);
    }
    .grow {
      display: grid;
      overflow-wrap: anywhere;
    }
    /* A name in another script stays by its portrait. */
    .grow > :is(bdi, [dir='auto']) {
      justify-self: start;
      max-width: 100%;
    }
    .ballot {
      padding: 8px;
      border-radius: 14px;
      background: #45301f;
      box-shadow: inset 0 0 0 2px var(--accent);
      --gap: 6px;
    }
    .ballot p {
      font-weight: 600;
      line-height: 1.15;
      overflow-wrap: anywhere;
    }
    .ballot parlour-timer {
      flex: none;
      font-size: 12px;
    }
    [role='alert'] {
      color: var(--bad);
    }
  `,
];

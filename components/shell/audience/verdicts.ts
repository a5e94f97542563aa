import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Check, Users } from 'lucide';
import type { CrowdVerdict } from '../../../src/room/protocol/audience.ts';
import { icon } from '../../kit/icon.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { tokenOf } from '../layout/styles.ts';
import { t } from '../messages.ts';
import { choiceText } from './choices.ts';

const MOST_TOKENS = 5;

/**
 * What the audience said, on the TV, for a few seconds after the answer has been shown.
 *
 * @element parlour-verdicts
 */
@customElement('parlour-verdicts')
export class ParlourVerdicts extends RoomScreen {
  private verdict({ poll, said, answered, right }: CrowdVerdict): TemplateResult {
    const words = this.games.ui?.playAlong?.[poll];
    return html`<div class="verdict">
      <b>${icon(Users)} ${t('The crowd said')}</b>
      ${said.map(
        ({ text, count, right }) =>
          html`<span class="said ${right ? 'right' : ''}">
            ${right ? icon(Check) : ''}<bdi>${choiceText(this.room, text, words)}</bdi
            ><b>${count}</b>
          </span>`,
      )}
      <span class="tally">
        ${right.length <= MOST_TOKENS ? right.map((seat) => tokenOf(this.room.person(seat))) : ''}
        ${right.length === 0 ? t('Nobody got it') : t('{right, number} of {answered, number} got it', { right: right.length, answered })}
      </span>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { match } = this.view;
    const verdicts = match?.verdicts.filter((verdict) => verdict.match === match.number) ?? [];
    return html`<div role="status">
      ${repeat(
        verdicts.slice(-1),
        ({ id }) => id,
        (verdict) => this.verdict(verdict),
      )}
    </div>`;
  }

  static override styles = [
    base,
    css`
      :host {
        position: absolute;
        inset: auto 96px 6px;
        z-index: 6;
        display: flex;
        justify-content: center;
        font-size: 30px;
        pointer-events: none;
      }
      .verdict,
      .verdict > * {
        display: flex;
        align-items: center;
        gap: 0.3em;
        white-space: nowrap;
      }
      .verdict {
        gap: 0.6em;
        padding: 8px 28px;
        border-radius: 32px;
        box-shadow: var(--shadow);
        background: var(--paper);
        color: var(--ink);
        line-height: 1.3;
        animation: rise 0.35s var(--spring);
      }
      .said {
        padding: 0 0.5em;
        border-radius: 1em;
        background: rgb(0 0 0 / 10%);
      }
      .right {
        background: var(--good);
      }
      bdi {
        max-width: 220px;
        overflow: hidden;
        text-overflow: ellipsis;
      }
      .token {
        width: 1.2em;
        overflow: visible;
      }
    `,
  ];
}

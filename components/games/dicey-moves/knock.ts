import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Seat } from '../../../src/engine/index.ts';
import type { Die, State } from '../../../src/games/dicey-moves/types.ts';
import { actionButton } from '../../kit/action-button.ts';
import { arrangement } from '../../kit/arrangement.ts';
import '../../kit/die.ts';
import type { Scene } from '../../kit/game.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from './messages.ts';
import { faceName, pointsText, theFace } from './words.ts';

export interface Knock {
  pay: [number, number];
  die: number;
}

/**
 * Picks a rival's die, and two of one's own to pay with.
 *
 * @element dicey-knock
 * @fires knock - `detail` is the `Knock`.
 */
@customElement('dicey-knock')
export class DiceyKnock extends LitElement {
  @property({ attribute: false }) scene!: Scene<State>;
  @property() seat: Seat = '';
  @property({ type: Boolean }) busy = false;
  @state() private target?: Die;
  @state() private picked?: number[];

  private die(die: Die, label: string, lit: boolean, pick: () => void): TemplateResult {
    return html`<button class="die" aria-label=${label} aria-pressed=${lit} @click=${pick}>
      <parlour-die colour=${die.colour} value=${die.value}></parlour-die>
    </button>`;
  }

  protected override render(): TemplateResult {
    const { seats, players, view } = this.scene;
    const { target } = this;
    const own = view.trays[this.seat] ?? [];
    const pay = this.picked ?? own.slice(0, 2).map(({ id }) => id);
    const rivals = seats.filter((seat) => seat !== this.seat && view.trays[seat]?.length);
    const detail = { pay, die: target?.id };
    const label = target
      ? t('Knock out {theDie}', { theDie: theFace(target) })
      : t('Pick a rival’s die');
    const knock = (): boolean => this.dispatchEvent(new CustomEvent('knock', { detail }));
    return html`
      <p class="row" dir="ltr">
        <b>${t('Pay these two')}</b>
        ${own.map((die) =>
          this.die(die, t('Pay with {die}', { die: faceName(die) }), pay.includes(die.id), () => {
            if (!pay.includes(die.id)) this.picked = [...pay.slice(1), die.id];
          }),
        )}
      </p>
      ${rivals.map(
        (seat) =>
          html`<p class="row" dir="ltr">
            <parlour-seat .player=${players[seat]}
              >${pointsText(view.scores[seat] ?? 0)}</parlour-seat
            >
            ${view.trays[seat]?.map((die) =>
              this.die(
                die,
                t('{rival}’s {die}', { rival: players[seat]?.name ?? '', die: faceName(die) }),
                die.id === target?.id,
                () => {
                  this.target = die;
                },
              ),
            )}
          </p>`,
      )}
      <footer>${actionButton(this, label, target && knock, 'primary')}</footer>
    `;
  }

  static override styles = [
    base,
    controls,
    arrangement,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
        --gap: 4px;
      }
      .row:first-child {
        padding-bottom: 8px;
        border-bottom: 2px solid var(--line);
      }
      .row > :first-child {
        flex: 1;
      }
      .die {
        padding: 4px;
        border-radius: 12px;
        font-size: 20px;
        line-height: 0;
      }
      .die[aria-pressed='true'] {
        background: var(--text);
        transform: rotate(-8deg);
      }
      footer {
        position: sticky;
        bottom: 0;
        display: grid;
        border-radius: var(--radius);
        background: var(--panel);
      }
    `,
  ];
}

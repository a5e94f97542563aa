import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Seat } from '../../../src/engine/circle.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { t } from '../messages.ts';
import { choiceButton, choiceStyles } from './choices.ts';

/**
 * Back a winner, for somebody in the audience. It hides when there is nobody to back.
 *
 * @element parlour-backing
 * @attr {boolean} brief - Keeps to one line until it is tapped.
 */
@customElement('parlour-backing')
export class ParlourBacking extends RoomScreen {
  @property({ type: Boolean }) brief = false;
  /** Players who are out. */
  @property({ attribute: false }) out: readonly Seat[] = [];
  @state() private choosing = false;

  /** Before the off, anybody in the round. After it, those in the match on this screen. */
  private get field(): Seat[] {
    const { match } = this.view;
    const { stage, me } = this.room;
    const tip = me && match?.predictions[me.seat];
    const earlier = match?.bouts.find(({ lineup }) => tip && lineup.includes(tip));
    const open = match?.bouts.filter(({ backing }) => backing) ?? [];
    if (earlier?.backing === false) return [];
    if (!stage) return open.flatMap(({ lineup }) => lineup);
    if (!open.some(({ number }) => number === stage.match)) return [];
    const stillIn = stage.seats.filter((seat) => !this.out.includes(seat));
    return me && stillIn.includes(me.seat) ? [] : stillIn;
  }

  private async back(winner: Seat): Promise<void> {
    if (await this.ask({ type: 'predict', winner })) this.choosing = false;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { me, nameOf } = this.room;
    const { match, phase } = this.view;
    if (!match || !me || (phase === 'intro' && match.lineup.includes(me.seat))) return nothing;
    const tip = match.predictions[me.seat];
    const { field } = this;
    const choose = (): void => void (this.choosing = true);
    if (field.length > 0 && (this.choosing || !(tip || this.brief))) {
      return html`<section class="plate stack">
        <h2>${t('Back a winner')}</h2>
        <div class="choices">
          ${field.map((seat) => choiceButton(this.room, seat, {}, seat === tip, () => this.back(seat)))}
        </div>
        <p class="soft">${t('If they win, you get a point tonight.')}</p>
      </section>`;
    }
    if (!tip) {
      return field.length > 0
        ? html`<button class="button" @click=${choose}>${t('Back a winner')}</button>`
        : nothing;
    }
    return html`<div class="plate backed">
      ${tokenOf(this.room.person(tip))}
      <p role="status">${t.rich('You are backing <b>{name}</b>.', { name: nameOf(tip) })}</p>
      <button class="button quiet" ?hidden=${field.length === 0} @click=${choose}>
        ${t.as('a button, to choose again', 'Change')}
      </button>
    </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    choiceStyles,
    css`
      .backed {
        display: flex;
        align-items: center;
        gap: 0.5em;
        padding-block: 0.3em;
        text-align: start;
      }
      .backed p {
        flex: 1;
      }
    `,
  ];
}

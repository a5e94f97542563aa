import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Question, Seat } from '../../src/engine/index.ts';
import { actionButton } from './action-button.ts';
import type { Scene } from './game-screen.ts';
import { t } from './messages.ts';
import './seat.ts';
import { base, controls } from './styles.ts';
import { timerRing } from './timer.ts';

/**
 * A table question, such as "Who is eldest?". It covers its positioned parent, and is meant for
 * the board and the hand alike: with a `seat` that is asked, it has the two answers.
 *
 * @element parlour-question
 * @attr {string} heading - The question in words.
 * @attr {string} seat - Whose hand this is on. The board has none.
 * @attr {boolean} busy - An answer is on its way.
 * @slot - A line on why it is asked.
 * @fires answer - `detail` is true for "me" and false for "not me".
 * @csspart card
 * @example
 * <parlour-question
 *   heading="Who is eldest?"
 *   seat=${this.seat}
 *   .question=${this.view.question}
 *   .scene=${this.scene}
 *   @answer=${({ detail: me }) => this.act({ type: 'answer', me })}
 * ></parlour-question>
 */
@customElement('parlour-question')
export class ParlourQuestion extends LitElement {
  @property({ attribute: false }) question?: Question;
  @property({ attribute: false }) scene?: Pick<Scene, 'players' | 'timer'>;
  @property() heading = '';
  @property({ reflect: true }) seat?: Seat;
  @property({ type: Boolean }) busy = false;

  private answer(label: string, detail: boolean): TemplateResult {
    const send = (): boolean => this.dispatchEvent(new CustomEvent('answer', { detail }));
    return actionButton(this, label, send, detail ? 'primary big' : '');
  }

  protected override render(): TemplateResult | typeof nothing {
    const { question, scene, seat } = this;
    if (!question || !scene) return nothing;
    const { among, declined } = question;
    const asked = seat !== undefined && among.includes(seat) && !declined.includes(seat);
    const timer = scene.timer('question');
    return html`<section part="card" aria-labelledby="heading">
      <header>
        <div>
          <p><slot></slot></p>
          <h2 id="heading">${this.heading}</h2>
        </div>
        ${timerRing(timer)}
      </header>
      ${
        asked
          ? html`<footer>
              ${this.answer(t('Not me'), false)}${this.answer(t('That’s me'), true)}
            </footer>`
          : html`<ul>
                ${among.map(
                  (other) =>
                    html`<li>
                      <parlour-seat
                        .player=${scene.players[other]}
                        ?active=${!declined.includes(other)}
                        >${declined.includes(other) ? t('Not me') : ''}</parlour-seat
                      >
                    </li>`,
                )}
              </ul>
              <p>
                ${t('The first to claim it on their phone gets it. If nobody does, chance decides.')}
              </p>`
      }
    </section>`;
  }

  static override styles = [
    base,
    controls,
    css`
      :host {
        position: absolute;
        inset: 0;
        z-index: 5;
        display: flex;
        padding: 0.75em;
        overflow: auto;
        background: var(--shade);
      }
      section {
        display: grid;
        gap: 0.9em;
        width: min(100%, 36em);
        margin: auto;
        padding: 1.1em;
        border: 0.15em solid var(--accent);
        border-radius: 1.2em;
        background: var(--night);
        box-shadow: var(--shadow);
        animation: pop 0.35s var(--spring);
      }
      header {
        display: flex;
        align-items: center;
        justify-content: space-between;
        gap: 0.6em;
      }
      h2 {
        font-size: 2em;
      }
      :host([seat]) h2 {
        font-size: 1.45em;
      }
      p {
        color: var(--text-soft);
      }
      ul,
      footer {
        display: flex;
        flex-wrap: wrap;
        justify-content: center;
        gap: 0.6em 1.2em;
      }
      li {
        max-width: 10em;
      }
      footer .button {
        flex: 1 1 9em;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-question': ParlourQuestion;
  }
}

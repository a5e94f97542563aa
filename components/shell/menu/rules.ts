import { css, html, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { closedUp } from '../../../src/language/format.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base } from '../../kit/styles.ts';
import '../learn/learn-offers.ts';
import { workedTurnOf } from '../learn/lessons.ts';
import { loadWorkedTurn } from '../learn/load-worked-turn.ts';
import { howTo, howToStyles } from '../match/how-to.ts';
import { shellStyles } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';

/**
 * What is going on, how to play, and the whole rules of the current game.
 *
 * @element parlour-rules
 * @attr {boolean} brief - Leaves out the whole rules, to fit one screen.
 */
@customElement('parlour-rules')
export class ParlourRules extends RoomScreen {
  @property({ type: Boolean }) brief = false;

  private get isNew(): boolean {
    const newcomer = this.view.match?.newcomers.includes(this.room.me?.seat ?? '');
    return !!newcomer && workedTurnOf(this) !== null;
  }

  private workedTurn(): TemplateResult {
    this.loader.loaded(loadWorkedTurn);
    return html`<parlour-worked-turn></parlour-worked-turn>`;
  }

  protected override render(): TemplateResult {
    const { nameOf, stage } = this.room;
    const { ui, current: game } = this.games;
    const { lang, dir } = tongueOf(ui);
    const recap = stage && closedUp(ui?.recap?.(stage.view, nameOf) ?? '');
    return html`
      <p class="plate" lang=${lang} dir=${dir}>${recap || game?.about.blurb}</p>
      ${this.brief && this.isNew ? this.workedTurn() : html`<parlour-learn-offers></parlour-learn-offers>${howTo(ui)}`}
      ${(this.brief ? [] : ui?.rules)?.map(
        ({ heading, points }) => html`
          <h3 lang=${lang} dir=${dir}>${heading}</h3>
          <ul lang=${lang} dir=${dir}>
            ${points.map((point) => html`<li>${point}</li>`)}
          </ul>
        `,
      )}
    `;
  }

  static override styles = [
    base,
    shellStyles,
    howToStyles,
    css`
      :host {
        display: grid;
        gap: 0.8em;
      }
      parlour-worked-turn {
        min-height: 22em;
      }
      h3 {
        margin-top: 0.4em;
        color: var(--gold);
      }
      ul {
        display: grid;
        gap: 0.4em;
        padding-inline-start: 1.1em;
        line-height: 1.35;
        list-style: disc;
      }
    `,
  ];
}

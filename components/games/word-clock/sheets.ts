import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Download } from 'lucide';
import { playTime } from '../../../src/games/word-clock/export.ts';
import { linesOf, ranked, totalOf, visitsOf } from '../../../src/games/word-clock/sheet.ts';
import type { Line, TableView } from '../../../src/games/word-clock/types.ts';
import { arrangement } from '../../kit/arrangement.ts';
import '../../kit/chooser.ts';
import { icon } from '../../kit/icon.ts';
import type { Player } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from './messages.ts';
import { saveMasterSheet, saveScoreSheets } from './saving.ts';

const entry = (text: unknown, points?: number): TemplateResult =>
  html`<li class="row">${text}<b>${points}</b></li>`;

/**
 * The master sheet and everybody's score sheet, to read and to save.
 *
 * @element word-clock-sheets
 * @attr {boolean} captain - Offers to turn names down.
 * @attr {string} seat - Whose phone this is. They are offered to correct their name.
 * @fires correct
 * @fires turn-down - `detail` is the seat whose name it is.
 */
@customElement('word-clock-sheets')
export class Sheets extends LitElement {
  @property({ attribute: false }) view!: TableView;
  @property({ attribute: false }) player!: (seat: string) => Player;
  @property({ type: Boolean }) captain = false;
  @property() seat = '';
  @state() private tab = 'master';
  @state() private opened = '';
  /** The seat whose name the captain is about to turn down. */
  @state() private doubted = '';

  private readonly nameOf = (seat: string): string => this.player(seat).name;

  protected override render(): TemplateResult {
    return html`<parlour-chooser
        label=${t('Sheet')}
        .choices=${[
          { value: 'master', label: t('Master sheet') },
          { value: 'scores', label: t('Score sheets') },
        ]}
        .value=${this.tab}
        @change=${({ detail }: CustomEvent<string>) => (this.tab = detail)}
      ></parlour-chooser>
      ${this.tab === 'master' ? this.master() : ranked(this.view.scores).map(([seat]) => this.scores(seat))}`;
  }

  private saveButton(save: () => void): TemplateResult {
    return html`<button class="button quiet" @click=${save}>
      ${icon(Download)} ${t('Save as CSV')}
    </button>`;
  }

  private master(): TemplateResult {
    const { sheet, board } = this.view;
    const newestFirst = Array.from({ length: board.number }, (_, back) => board.number - back);
    return html`${this.saveButton(() => saveMasterSheet(this.view, this.nameOf))}
    ${newestFirst.map(
      (number) =>
        html`<div class="paper">
          <h3>${t('Board {number}', { number })}</h3>
          <ul>
            ${sheet.map((line) => ('board' in line && line.board === number ? this.line(line) : nothing))}
          </ul>
        </div>`,
    )}`;
  }

  private line(line: Exclude<Line, { kind: 'visit' }>): TemplateResult {
    if (line.kind === 'word')
      return entry(html`<bdi translate="no">${line.text}</bdi>`, line.points);
    const sure = this.doubted === line.seat;
    const turnDown = (): void => {
      this.doubted = sure ? '' : line.seat;
      if (sure) this.dispatchEvent(new CustomEvent('turn-down', { detail: line.seat }));
    };
    return html`<li class="row">
      <parlour-seat layout="token" .player=${this.player(line.seat)}></parlour-seat>
      <bdi class="grow">${line.name}</bdi>
      ${
        line.seat === this.seat
          ? html`<button class="button" @click=${() => this.dispatchEvent(new Event('correct'))}>
              ${t('Change')}<span class="visually-hidden"> ${line.name}</span>
            </button>`
          : nothing
      }
      ${
        this.captain && line.seat !== this.seat && line.board === this.view.board.number
          ? html`<button class="button ${sure ? 'danger' : ''}" @click=${turnDown}>
              ${sure ? t('Really?') : t('Turn down')}<span class="visually-hidden">
                ${line.name}</span
              >
            </button>`
          : nothing
      }
    </li>`;
  }

  private scores(seat: string): TemplateResult | typeof nothing {
    const { sheet, scores } = this.view;
    const score = scores[seat];
    if (!score) return nothing;
    const open = this.opened === seat;
    const heading = html`<button
      class="button"
      aria-expanded=${open}
      @click=${() => (this.opened = open ? '' : seat)}
    >
      <parlour-seat .player=${this.player(seat)}></parlour-seat><b>${totalOf(score)}</b>
    </button>`;
    if (!open) return heading;
    const words = linesOf(sheet, 'word').filter(({ scorers }) => scorers.includes(seat));
    const { minutes } = score;
    const time = score.active
      ? t('{minutes, plural, one {# minute} other {# minutes}} so far', { minutes })
      : t('{minutes, plural, one {# minute} other {# minutes}}', { minutes });
    const visits = visitsOf(this.view, seat);
    return html`${heading}
      <ul class="paper">
        ${words.map(({ text, points }) => entry(html`<bdi translate="no">${text}</bdi>`, points))}
        ${visits.map(({ from, to }) => entry(to === undefined ? t('In at {from}, still here', { from: playTime(from) }) : t('In at {from}, out at {to}', { from: playTime(from), to: playTime(to) })))}
        ${entry(time, minutes)}
      </ul>
      ${this.saveButton(() => saveScoreSheets(this.view, [seat], this.nameOf))}`;
  }

  static override styles = [
    base,
    controls,
    arrangement,
    css`
      :host {
        display: grid;
        grid-template-columns: 100%;
        gap: 8px;
      }
      .paper {
        padding: 10px 12px;
        border-radius: 10px;
        background: var(--paper);
        color: var(--ink);
      }
      li {
        padding: 3px 0;
        border-bottom: 1px solid #b9c6e6;
      }
      li bdi {
        overflow-wrap: anywhere;
      }
      li .button {
        font-size: 0.9em;
      }
      b {
        margin-inline-start: auto;
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'word-clock-sheets': Sheets;
  }
}

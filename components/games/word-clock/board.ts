import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { Eraser, Lightbulb } from 'lucide';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import { hourOf } from '../../../src/games/word-clock/sheet.ts';
import { HOURS } from '../../../src/games/word-clock/tiles.ts';
import type { Proposal } from '../../../src/games/word-clock/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { timerRing } from '../../kit/timer.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { gear } from './art.ts';
import { clockFace, faceStyles } from './face.ts';
import { leaders, leaderStyles } from './leaders.ts';
import { t } from './messages.ts';
import { directionOfTiles, stacksOf } from './pot.ts';
import { hintText, lettersText, standing, votesText } from './wording.ts';

const NOTES_IN_VIEW = 3;

const wheels = svg`<g transform="translate(470 800)">${gear(230)}</g>
  <g transform="translate(1440 130)">${gear(190)}</g><g transform="translate(1800 820)">${gear(260)}</g>`;

export default class WordClockBoard extends GameBoard<typeof wordClock> {
  protected override render(): TemplateResult {
    const { board, scores } = this.view;
    const { event } = this;
    const hour = event?.type === 'filled' ? event.hour : Math.min(HOURS, hourOf(board));
    const stage = html`
      <div class=${event?.type === 'cleared' ? 'sweeping' : ''}>
        ${clockFace(this.view, board.words, hour, this.opening && board.words.length === 0)}
      </div>
      <div class="left column">
        <h2 ${fit()}>
          ${this.opening ? t('Names in!') : lettersText(hour)}<small
            >${this.opening ? t('Then fill a clock like this one') : t('Find a word for {hour, number} o’clock', { hour })}</small
          >
        </h2>
        ${this.pot()} ${this.notes().slice(0, NOTES_IN_VIEW)}
      </div>
      <div class="right">
        <h3 class="between">${t('Scores')}${this.closing()}</h3>
        ${leaders(scores, (seat) => this.player(seat))}
      </div>
      ${keyed(this.scene.beat?.id, this.banner())}
    `;
    return boardFrame(this, { scenery: wheels, stage });
  }

  /** Nobody has put a name in yet. */
  private get opening(): boolean {
    return Object.keys(this.view.board.given).length === 0;
  }

  private closing(): TemplateResult | typeof nothing {
    const timer = this.scene.timer('end');
    if (!timer) return nothing;
    return html`<small
      >${t('ends in {minutes, number} min', { minutes: Math.ceil(timer.remaining / 60_000) })}</small
    >`;
  }

  private pot(): TemplateResult {
    const { pot } = this.view.board;
    const stacks = stacksOf(pot);
    return html`<div class="pot ${stacks.length > 20 ? 'full' : ''}">
      <h3 class="between">
        ${t('The pot')}
        <small>${t('{count, plural, one {# tile} other {# tiles}}', { count: pot.length })}</small>
      </h3>
      <p class="wrap" dir=${directionOfTiles(this.view)}>
        ${repeat(
          stacks,
          ([letter]) => letter,
          ([letter, count]) =>
            html`<parlour-tile class="pops" letter=${letter} count=${count}></parlour-tile>`,
        )}
        ${this.opening ? this.view.voters.map((seat) => html`<parlour-seat class="due" layout="token" .player=${this.player(seat)}></parlour-seat>`) : nothing}
      </p>
    </div>`;
  }

  /** What is going on under the pot, most pressing first. */
  private notes(): TemplateResult[] {
    const { board, proposals, clearing, hint, voters, mayClear } = this.view;
    const note = (content: unknown): TemplateResult =>
      html`<p class="note row rises">${content}</p>`;
    const notes = proposals.map((proposal) => this.proposal(proposal));
    if (clearing) {
      const votes = votesText(clearing.yes.length, voters);
      notes.unshift(note(html`${icon(Eraser)} ${t('Clear the board?')} ${votes}`));
    }
    if (hint) notes.push(note(html`${icon(Lightbulb)} ${hintText(hint)}`));
    if (notes.length > 0 || this.event) return notes;
    if (voters.length === 0) return [note(t('The clock is waiting. Scan the code to play.'))];
    const due = voters.filter((seat) => board.given[seat] === undefined);
    if (due.length > 0) {
      return [
        note(
          due.length > 1
            ? t('On your phones, add your names to the pot.')
            : t('{name}, add your name to the pot.', { name: this.names(due) }),
        ),
      ];
    }
    if (board.pot.length < hourOf(board))
      return [note(t('Too few tiles. Find a new name, or clear the board.'))];
    if (mayClear) return [note(t('Stuck? Try a phrase, or vote to clear the board.'))];
    return [note(t('Seen a word? Tap it in on your phone.'))];
  }

  private proposal(proposal: Proposal): TemplateResult {
    const { by, text } = proposal;
    const timer = this.scene.timer('proposal', by);
    return html`<div class="note proposal row rises">
      <parlour-seat layout="token" .player=${this.player(by)}></parlour-seat>
      <p class="grow">
        <b
          translate="no"
          style="font-size:${Math.max(24, sizeToFit(text.replaceAll(' ', 'i'), 250, 50, 44))}px"
          >${text}</b
        >
        <small>${standing(proposal, this.view)}</small>
      </p>
      ${timerRing(timer)}
    </div>`;
  }

  private banner(): TemplateResult | typeof nothing {
    const { event } = this;
    if (event?.type !== 'filled') return nothing;
    const tile = (letter: string): TemplateResult =>
      letter === ' ' ? html`<i></i>` : html`<parlour-tile letter=${letter}></parlour-tile>`;
    const why = event.void === 'repeat' ? t('already on the sheet') : t('not in the word list');
    const size = Math.min(84, 490 / event.text.length);
    return html`<parlour-callout
      class=${event.hour >= 4 && event.hour <= 8 ? 'high' : ''}
      style="--callout: var(${event.void ? '--text-soft' : '--good'})"
      heading=${event.void ? why : t('+{points, number} each', { points: event.points })}
    >
      <p
        slot="picture"
        class="word row"
        dir=${directionOfTiles(this.view)}
        role="img"
        aria-label=${event.text}
        style="font-size:${size}px"
      >
        ${[...event.text].map(tile)}
      </p>
    </parlour-callout>`;
  }

  static override timed = ['.sweeping ol'];
  static override styles = [
    boardFrameStyles,
    faceStyles,
    leaderStyles,
    css`
      :host {
        --gap: 12px;
      }
      .sweeping ol {
        opacity: 0;
        transition: opacity var(--beat);
      }
      h2 {
        flex: none;
        font-size: 76px;
        line-height: 1;
        white-space: nowrap;
      }
      h2 small {
        display: block;
        margin: 4px 0;
        color: var(--text);
        font-size: 28px;
        font-weight: 450;
        white-space: normal;
      }
      h3.between {
        align-items: baseline;
        margin-bottom: 16px;
        font-size: 34px;
      }
      h3 small {
        color: #c9d4f5;
        font-size: 24px;
        font-weight: 450;
      }
      .pot {
        padding: 12px 16px 22px;
        border: 4px solid #e8b84f;
        border-radius: 16px 16px 44px 44px;
        background: #0e1738;
      }
      .pot p {
        align-content: flex-start;
        gap: 14px 8px;
        min-height: 150px;
      }
      .pot parlour-tile {
        width: 64px;
        height: 64px;
        font-size: 48px;
      }
      .due {
        --token-size: 76px;
        animation: bob 1.4s ease-in-out infinite;
      }
      .pot ::part(face) {
        line-height: 1.26em;
      }
      .pot.full p {
        gap: 10px 7px;
      }
      .pot.full parlour-tile {
        width: 54px;
        height: 54px;
        font-size: 38px;
      }
      .note {
        min-height: 88px;
        padding: 6px 16px;
        border-radius: 18px;
        background: #14225a;
        font-size: 28px;
        line-height: 1.1;
        overflow-wrap: anywhere;
      }
      .proposal {
        gap: 8px;
        padding: 6px 8px;
        background: var(--paper);
        color: var(--ink);
      }
      .proposal small {
        display: block;
        font-size: 24px;
      }
      .proposal parlour-timer {
        font-size: 20px;
      }
      parlour-callout {
        inset: auto 0 50px;
        width: fit-content;
        min-width: 360px;
        margin: auto;
        padding: 14px 28px;
        border: 5px solid var(--accent);
        border-radius: 32px;
        background: #0e1738;
        box-shadow: 0 14px 60px rgb(0 0 0 / 70%);
        --heading-size: 50px;
      }
      .high {
        inset: 110px 0 auto;
      }

      .word {
        gap: 4px;
        margin: 10px 0;
      }
      .word i {
        width: 0.5em;
      }
    `,
  ];
}

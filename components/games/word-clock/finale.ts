import { css, html, type TemplateResult } from 'lit';
import { Download } from 'lucide';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import { linesOf, ranked, totalOf } from '../../../src/games/word-clock/sheet.ts';
import { HOURS } from '../../../src/games/word-clock/tiles.ts';
import type { Word } from '../../../src/games/word-clock/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import { GameBoard } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { controls } from '../../kit/styles.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { clockFace, faceStyles } from './face.ts';
import { leaders, leaderStyles } from './leaders.ts';
import { t } from './messages.ts';
import { saveMasterSheet, saveScoreSheets } from './saving.ts';

/** The winner, the fullest board of the night, and the sheets to take home. */
export default class WordClockFinale extends GameBoard<typeof wordClock> {
  protected override render(): TemplateResult {
    const { view } = this;
    const name = (seat: string): string => this.player(seat).name;
    const order = ranked(view.scores);
    const winners = this.scene.result?.winners ?? [];
    const count = winners.length;
    const title =
      count > 2
        ? t('{count, number} share the win', { count })
        : count > 0
          ? t('{count, plural, one {{names} wins} other {{names} win}}', {
              count,
              names: winners.map(name),
            })
          : t('Nobody wins');
    const best = this.fullestBoard();
    const words = linesOf(view.sheet, 'word');
    const seats = order.map(([seat]) => seat);
    const summary = t(
      '{words, plural, one {# word} other {# words}} on {clocks, plural, one {# clock} other {# clocks}}, for {points, plural, one {# point} other {# points}}',
      {
        words: words.length,
        clocks: words.at(-1)?.board ?? 1,
        points: order[0] ? totalOf(order[0][1]) : 0,
      },
    );
    const stage = html`${clockFace(view, best, Math.min(HOURS, best.length))}
      <div class="left column">
        <p class="wrap pops">
          ${winners.slice(0, 16).map((seat) => html`<parlour-seat layout="token" style="--token-size:${winners.length > 2 ? 60 : 170}px" .player=${this.player(seat)}></parlour-seat>`)}
        </p>
        <h2 style="font-size:${sizeToFit(title, 390, 220, 80)}px">${title}</h2>
        <p>${summary}</p>
        <button class="button" @click=${() => saveMasterSheet(view, name)}>
          ${icon(Download)} ${t('Master sheet')}
        </button>
        <button class="button" @click=${() => saveScoreSheets(view, seats, name)}>
          ${icon(Download)} ${t('Score sheets')}
        </button>
      </div>
      <div class="right">${leaders(view.scores, (seat) => this.player(seat))}</div>`;
    return boardFrame(this, { stage });
  }

  private fullestBoard(): Word[] {
    const boards: Word[][] = [];
    for (const word of linesOf(this.view.sheet, 'word')) (boards[word.board] ??= []).push(word);
    return boards.reduce((best, words) => (words.length > best.length ? words : best), []);
  }

  static override styles = [
    boardFrameStyles,
    controls,
    faceStyles,
    leaderStyles,
    css`
      .left {
        gap: 18px;
        text-align: center;
        --gap: 8px;
        justify-content: center;
        overflow-wrap: anywhere;
      }
      /* A full clock has 78 tiles, so they come in as one. */
      .laid {
        animation: none;
      }
      .clock ol {
        animation: pop 0.5s var(--spring);
      }
      .right {
        top: 120px;
      }
      .button {
        background: #2b428a;
        white-space: normal;
      }
    `,
  ];
}

import { html, nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { highest, must, range } from 'parlour-kit';
import { boardFrame, boardFrameStyles, colourOf, fit, GameBoard } from 'parlour-kit/kit';
import 'parlour-kit/kit/sketch/picture';
import { timerRing } from 'parlour-kit/kit/timer';
import { cardText } from '../cards.ts';
import { t } from '../messages.ts';
import type oddSocks from '../rules.ts';
import type { Outcome, Peg } from '../types.ts';
import { clothesPeg, garden, porthole, sock } from './art.ts';
import { boardStyles } from './board-styles.ts';
import { exhibit, exhibitStyles } from './exhibit.ts';
import { capital, WASHES } from './words.ts';

const GARDEN = garden(1920, 940);
const AREA = { top: 160, width: 1728, height: 770 };
const GAP = 20;

interface Lines {
  /** A picture's width, and the height of the row that it is in. */
  size: number;
  pitch: number;
  across: number;
  rows: number;
  top: number;
}

/** As many washing lines as make the pictures largest, with `below` pixels of words under each. */
function linesFor(count: number, below: number, largest: number): Lines {
  const ways = range(1, 3).map((rows) => {
    const across = Math.ceil(count / rows);
    const size = Math.min(largest, AREA.width / across - GAP, AREA.height / rows - below - GAP);
    const pitch = size + below + GAP;
    return { size, pitch, across, rows, top: AREA.top + (AREA.height - rows * pitch) / 2.5 };
  });
  return must(highest(ways, ({ size }) => size)[0]);
}

export default class OddSocksBoard extends GameBoard<typeof oddSocks> {
  protected override render(): TemplateResult {
    const { event, view } = this;
    if (event?.type === 'paired') return this.pair(event.socks);
    if (event?.type === 'dealt') return this.opening();
    return view.phase === 'drawing' || view.phase === 'picking' ? this.washing() : this.scores();
  }

  private opening(): TemplateResult {
    const { number, rounds, wash } = this.view;
    return boardFrame(this, {
      scenery: GARDEN,
      headline: t('Wash {number} of {rounds}', { number, rounds }),
      stage: html`<div class="opening spread rises">
        <svg viewBox="-100 -100 200 200" aria-hidden="true">${porthole()}</svg>
        <h3>${t.of(WASHES[wash].title)}</h3>
        <p>${t.of(WASHES[wash].line)}</p>
      </div>`,
    });
  }

  /** Things pegged out in rows. Each cell is as wide as the row allows, so that names have room. */
  private peggedOut(
    headline: string,
    lines: Lines,
    cells: unknown,
    more?: unknown,
  ): TemplateResult {
    const { size, pitch, across, rows, top } = lines;
    const ropes = range(0, rows - 1).map(
      (row) => svg`<path d="M0 ${top + row * pitch - 4}H1920" stroke="#fffdf7" stroke-width="5" />`,
    );
    const cell = Math.floor(Math.min(AREA.width / across, size + 160));
    const style = `top: ${top}px; width: ${cell * across}px; --cell: ${cell}px; --size: ${size}px; --pitch: ${pitch}px`;
    return boardFrame(this, {
      scenery: svg`${GARDEN}${ropes}`,
      headline,
      stage: html`<ol class="lines ${size < 280 ? 'crowded' : ''}" style=${style}>
          ${cells}
        </ol>
        ${more}`,
    });
  }

  private washing(): TemplateResult {
    const { phase, pegs, wash, number, rounds, labelled } = this.view;
    const lines = linesFor(pegs.length, labelled ? 76 : 46, 520);
    const drawing =
      wash === 'drum' ? t('No peeking: it’s all in the drum') : t('Draw what is on your card');
    const headline = phase === 'drawing' ? drawing : t('Who drew the same as you?');
    const corners = html`<p class="count">${t('Wash {number} of {rounds}', { number, rounds })}</p>
      ${timerRing(this.scene.timer('drawing') ?? this.scene.timer('picking'))}`;
    const cells = repeat(
      pegs,
      ({ seat }) => seat,
      (peg, at) => this.picture(peg, at),
    );
    return this.peggedOut(headline, lines, cells, corners);
  }

  private picture({ seat, label }: Peg, at: number): TemplateResult {
    const player = this.player(seat);
    const sketch = this.boardView[seat];
    return html`<li>
      <div class="hanging">
        ${
          sketch
            ? html`<parlour-sketch
                  label=${t('Picture {number}', { number: at + 1 })}
                  .sketch=${sketch}
                ></parlour-sketch>
                <svg class="peg" viewBox="-10 -20 20 40" aria-hidden="true">
                  ${clothesPeg(0, 0)}
                </svg>`
            : html`<svg viewBox="-100 -100 200 200" aria-hidden="true">${porthole()}</svg>`
        }
        <b class="number">${at + 1}</b>
      </div>
      <parlour-seat .player=${player} ?ready=${this.view.ready.includes(seat)}></parlour-seat>
      ${label ? html`<bdi class="label cut">${t('“{clue}”', { clue: label })}</bdi>` : nothing}
    </li>`;
  }

  private pair(socks: [Outcome, Outcome]): TemplateResult {
    const found = socks.filter(({ right }) => right).length;
    const verdict = [t('Lost in the wash'), t('Half a pair'), t('A perfect pair!')][found];
    return boardFrame(this, {
      scenery: GARDEN,
      headline: capital(cardText(socks[0].card)),
      stage: keyed(
        this.scene.beat?.id,
        html`<div class="pair">
          ${exhibit(this, socks[0])}
          <p class="outcome" ${fit()}>${verdict}</p>
          ${exhibit(this, socks[1])}
        </div>`,
      ),
    });
  }

  private scores(): TemplateResult {
    const { scores, gained, number, rounds } = this.view;
    const seats = [...this.scene.seats].sort((a, b) => (scores[b] ?? 0) - (scores[a] ?? 0));
    const cells = seats.map((seat) => {
      const player = this.player(seat);
      return html`<li>
        <div class="hanging score">
          <svg viewBox="-4 -18 86 156" aria-hidden="true">
            ${sock(colourOf(player))}${clothesPeg(52, -2, 0.7)}
          </svg>
          <b>${scores[seat] ?? 0}</b>
          ${gained[seat] ? html`<span class="pill good pops">${t.signed(gained[seat])}</span>` : nothing}
        </div>
        <parlour-seat .player=${player}></parlour-seat>
      </li>`;
    });
    const headline =
      number === rounds
        ? t('That’s all the washing done')
        : t('After wash {number} of {rounds}', { number, rounds });
    return this.peggedOut(headline, linesFor(seats.length, 46, 380), cells);
  }

  static override timed = ['.outcome', '.pair .verdict', '.pair .points'];
  static override styles = [boardFrameStyles, exhibitStyles, boardStyles];
}

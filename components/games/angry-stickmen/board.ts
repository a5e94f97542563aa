import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Crown, Swords } from 'lucide';
import { highest, type Seat } from '../../../src/engine/index.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { bonusOf, villageOf, type Village } from '../../../src/games/angry-stickmen/village.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { heaps, pile, type Heaps } from '../../kit/heaps.ts';
import { icon } from '../../kit/icon.ts';
import { matchstick } from '../../kit/matchstick.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/question.ts';
import '../../kit/seat.ts';
import { arena, bidsShown } from './arena.ts';
import { drawForm, ghost, GRASS, spotsOf, trim } from './art.ts';
import { styles } from './board-styles.ts';
import { aimOf, headline, roundOf } from './headline.ts';
import { inLine, layOut, partsOf, plots, type Box, type Building } from './layout.ts';
import { t } from './messages.ts';
import { scenery } from './scenery.ts';
import { villageText } from './words.ts';

interface Plot extends ReturnType<typeof partsOf> {
  seat: Seat;
  box: Box;
  village: Village;
  buildings: Building[];
}

/** Villages down both sides; the heap and the fists between them. Every stick slides to its place. */
export default class StickmenBoard extends GameBoard<typeof stickmen> {
  protected override render(): TemplateResult {
    const { view, event } = this;
    const all = this.plots();

    const auction = view.phase.name === 'auction';
    const picture = svg`${all.map((plot) => this.ground(plot))} ${auction ? nothing : matchbox}
      ${arena(view, event, (seat) => this.player(seat))} ${heaps(this.sticks(all), matchstick)}
      ${all.map((plot) => this.trims(plot))} ${this.walker(all)}`;
    // Translators: on a matchbox of spare sticks, which a player takes by resting. One short line.
    const spare = t.rich('<b>{count, number}</b> spare: rest to take', { count: view.middle });
    const stage = html`
      ${all.map((plot) => this.labels(plot))}
      <header>
        <p class="round soft">${roundOf(view)}</p>
        <div class="news" ${fit()}>${headline(view, event, (seat) => this.player(seat).name)}</div>
      </header>
      <ul class="terms" ?hidden=${!auction} ${fit()}>
        <li>${t.rich('The highest bid <em>goes first</em>.')}</li>
        <li>${t('Only that player pays.')}</li>
        <li>${t.rich('Bidding <em>nothing</em> is fine: you need sticks to build and fight.')}</li>
      </ul>
      ${view.phase.name === 'turn' ? html`<p class="aim" ${fit()}>${aimOf(view)}</p>` : nothing}
      ${auction ? nothing : html`<p class="middle cut" ${fit()}>${spare}</p>`}
      ${
        view.question
          ? html`<parlour-question
              .question=${view.question}
              .scene=${this.scene}
              heading=${t('Who is eldest?')}
            >
              ${t('The auction is tied, so the eldest starts.')}
            </parlour-question>`
          : nothing
      }
    `;
    return boardFrame(this, { scenery: picture, stage });
  }

  private plots(): Plot[] {
    return plots(this.view.players.length).map((box, index) => {
      const seat = this.view.players[index] ?? '';
      const village = villageOf(this.view, seat);
      const parts = partsOf(box);
      return { seat, box, village, ...parts, buildings: layOut(village, parts.forms, 104) };
    });
  }

  private sticks(all: Plot[]): Heaps {
    const { middle } = this.view;
    const heap = pile(middle, 960, 372, Math.min(20, 130 / Math.sqrt(middle || 1)), 0.36);
    const sticks: Heaps = bidsShown(this.view, this.event);
    for (const { seat, buildings } of all) {
      for (const building of buildings) sticks[`${seat} ${building.key}`] = spotsOf(building);
    }
    sticks.middle = heap.map((spot, index) => ({
      ...spot,
      size: 0.8,
      turn: 50 + ((index * 37) % 80),
    }));
    // Sticks are handed out in this order: with the defender first, two bids cross over.
    const { phase } = this.view;
    const defends = ({ seat }: Plot): number =>
      Number(phase.name === 'duel' && phase.defender === seat);
    for (const { seat, village, loose } of [...all].sort((a, b) => defends(b) - defends(a))) {
      sticks[seat] = inLine(village.loose, loose);
    }
    return sticks;
  }

  private ground({ seat, box, grass, forms, buildings }: Plot): SVGTemplateResult {
    const { phase, out } = this.view;
    const lit =
      'turn' in phase &&
      (phase.turn.seat === seat || ('defender' in phase && phase.defender === seat));
    const gone = out.includes(seat);
    return svg`
      <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="22" fill=${gone ? '#141a24' : lit ? '#2f5687' : '#213d63'} />
      ${scenery({ ...forms, x: box.x, width: box.width }, buildings)}
      <path d="M${grass.x} ${grass.y}h${grass.width}v${grass.height - 22}q0 22-22 22H${grass.x + 22}q-22 0-22-22z"
        fill=${gone ? '#23252a' : GRASS} />
      <rect x=${box.x} y=${box.y} width=${box.width} height=${box.height} rx="22" fill="none"
        stroke=${lit && !gone ? colourOf(this.player(seat)) : '#0005'} stroke-width=${lit ? 7 : 3} />
      ${buildings.flatMap(({ ghosts }) => ghosts.map(ghost))}`;
  }

  private trims({ seat, buildings }: Plot): unknown {
    const colour = colourOf(this.player(seat));
    return repeat(
      buildings.filter(({ ghosts }) => ghosts.length === 0),
      ({ key }) => key,
      (building) => svg`<g class="trim">${trim(building.form, building, colour)}</g>`,
    );
  }

  private walker(all: Plot[]): SVGTemplateResult | typeof nothing {
    const { event } = this;
    if (event?.type !== 'captured') return nothing;
    const [from, to] = [event.loser, event.winner].map((seat) => {
      const { x = 0, y = 0, width = 0 } = all.find((plot) => plot.seat === seat)?.grass ?? {};
      return `translate(${x + width / 2}px,${y}px)`;
    });
    return svg`<g class="walker" style="--from:${from};--to:${to}"><g>${drawForm('stickman', 0, 0, 84)}</g></g>`;
  }

  /** Those with the most stickmen, unless that is most of the players. */
  private leaders(): Seat[] {
    const { view, event } = this;
    const walking = (seat: Seat): number =>
      Number(event?.type === 'captured' && event.winner === seat);
    const ahead = highest(view.players, (seat) => villageOf(view, seat).stickman + walking(seat));
    return 2 * ahead.length <= view.players.length - view.out.length ? ahead : [];
  }

  private labels({ seat, box, grass, village }: Plot): TemplateResult {
    const { phase, out } = this.view;
    const ready = !this.event && 'ready' in phase && phase.ready.includes(seat);
    const gone = out.includes(seat);
    const leads = this.leaders().includes(seat);
    const place = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
    return html`<section
      class=${box.height > 300 ? 'roomy' : ''}
      style="${place};--grass:${grass.height}px"
    >
      <parlour-seat
        .player=${this.player(seat)}
        ?active=${!this.event && this.isAwaited(seat)}
        ?ready=${ready}
      ></parlour-seat>
      ${
        gone
          ? html`<p class="out">${t.as('knocked out of the game', 'Out')}</p>`
          : html`<p class="visually-hidden">${villageText(village)}</p>
              <p class="standing row" aria-hidden="true" ${fit()}>
                <span class="row">${icon(Swords)}${bonusOf(village)}</span>
                <span class="count row ${leads ? 'leads' : ''}"
                  >${leads ? icon(Crown) : nothing}<bdi
                    >${t.rich('{count, plural, one {<b>#</b> stickman} other {<b>#</b> stickmen}}', { count: village.stickman })}</bdi
                  ></span
                >
              </p>
              <p class="loose" aria-hidden="true" ${fit()}>
                ${t.rich('<b>{count, number}</b> loose', { count: village.loose })}
              </p>
              <p class="danger" ?hidden=${village.stickman > 0 || this.view.stayIn}>
                ${t('No stickman!')}
              </p>`
      }
    </section>`;
  }

  static override timed = ['.walker'];
  static override styles = [boardFrameStyles, styles];
}

/** The open matchbox that is the middle. */
const matchbox = svg`<g transform="translate(960 372)" stroke="#25122b" stroke-width="5" stroke-linejoin="round">
  <rect x="-196" y="-92" width="392" height="226" rx="12" fill="#d8402c" />
  <rect x="-196" y="-92" width="392" height="178" rx="12" fill="#e9c88d" />
  <rect x="-182" y="-79" width="364" height="152" rx="6" fill="#6b4a2b" />
</g>`;

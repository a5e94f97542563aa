import { html, nothing, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { sum, type Seat } from '../../../src/engine/index.ts';
import {
  HANDFUL,
  holderOf,
  missing,
  SETS,
  SIDES,
  split,
} from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { Side } from '../../../src/games/voice-calm/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { heaps, pile, type Heaps } from '../../kit/heaps.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/seat.ts';
import { handful, stone } from '../../kit/stone.ts';
import { trace } from './art.ts';
import { styles } from './board-styles.ts';
import { t } from './messages.ts';
import { revealedBy, revealLine } from './reveal.ts';
import { rowTop, setsInRows, tray } from './rows.ts';
import { sideName, verdictWord } from './words.ts';

const FIST_X = { left: 720, right: 1160 };
const FIST_Y = 724;

/** The two rows above; the pile, the holder's fists and their claim below. */
export default class CalmBoard extends GameBoard<typeof calm> {
  protected override render(): TemplateResult {
    const { view } = this;
    return boardFrame(this, {
      scenery: svg`${view.players.map((seat) => tray(view, seat, colourOf(this.player(seat))))}
        <ellipse cx="290" cy="664" rx="212" ry="176" fill="#082326" stroke="#1d6165" stroke-width="10" />
        ${SIDES.map((side) => this.arm(side))} ${heaps(this.stones(), stone)}`,
      headline: revealLine(this) ?? this.headline(),
      stage: html`${this.pulse()} ${view.players.map((seat, index) => this.score(seat, index))}
        <p class="pile soft">
          ${t.rich('<b>{count, number}</b> in the pile', { count: view.pile })}
        </p>
        ${this.speech()}`,
    });
  }

  private stones(): Heaps {
    const { phase } = this.view;
    const revealed = revealedBy(this.event);
    const unseen = phase.name === 'calling' ? 0 : HANDFUL - sum(Object.values(revealed));
    const stones: Heaps = {
      ...setsInRows(this.view),
      pile: pile(this.view.pile, 290, 664, 16.2, 0.81).map((spot) => ({ ...spot, size: 0.8 })),
      taken: pile(unseen, 940, 830, 21).map((spot) => ({ ...spot, hidden: 'claim' in phase })),
    };
    for (const side of SIDES) {
      const palm = handful(revealed[side] ?? 0, FIST_X[side], FIST_Y + 2, 1.1);
      stones[side] = palm.map((spot) => ({ ...spot, sudden: true }));
    }
    return stones;
  }

  private arm(side: Side): SVGTemplateResult {
    const { event, view } = this;
    const open = !('claim' in view.phase) || side in revealedBy(event);
    const revealing =
      event?.type === 'picked' || event?.type === 'opened' || event?.type === 'judged';
    const picked = revealing && event.side === side;
    const trembling = picked && event.type === 'picked';
    const colour = colourOf(this.player(holderOf(view)));
    return svg`<g transform="translate(${FIST_X[side]} ${FIST_Y})"><g class=${classMap({ arm: true, picked, trembling })}>
      <circle class="halo" r="190" cy="-10" />
      <g transform="scale(1.4)">${fist({ colour, open, mirrored: side === 'left', reach: 170 })}</g>
      <text y="186" ${fit(132)}>${sideName(side)}</text>
      ${open ? nothing : this.tag(side)}
    </g></g>`;
  }

  /** What the holder says is in a closed fist. */
  private tag(side: Side): SVGTemplateResult | typeof nothing {
    const { phase } = this.view;
    if (!('claim' in phase) || !phase.claim) return nothing;
    const said = split(phase.called, phase.claim)[side];
    return svg`<g class=${classMap({ tag: true, called: side === phase.claim })}>
      <rect x="-66" y="-196" width="132" height="72" rx="36" /><text y="-141">${said}?</text>
    </g>`;
  }

  /** The trace swings wider each time that the holder is asked again, and wildly at a lie. */
  private pulse(): unknown {
    const { event, view } = this;
    const lie = event?.type === 'judged' && event.lied;
    const nerves = 'asked' in view.phase ? Math.min(3, 1.2 + view.phase.asked * 0.6) : 0.4;
    const swing = lie ? 5 : event?.type === 'judged' ? 0.1 : nerves;
    return keyed(
      swing,
      html`<svg class="pulse ${lie ? 'lie' : ''}" viewBox="0 -240 1920 480" aria-hidden="true">
        ${guard([swing], () => trace(1920, swing))}
      </svg>`,
    );
  }

  private score(seat: Seat, index: number): TemplateResult {
    const gaps = missing(this.view.rows[seat] ?? []);
    return html`<parlour-seat
      style="top:${rowTop(index) + 30}px"
      .player=${this.player(seat)}
      ?active=${!this.event && this.isAwaited(seat)}
    >
      <span class="sets soft"
        >${t.rich('<b>{count, number}</b> of 10', { count: SETS.length - gaps.length })}</span
      >
      <span class="visually-hidden"
        >${gaps.length > 0 ? t('Missing: {sets}', { sets: gaps }) : t('None missing')}</span
      >
    </parlour-seat>`;
  }

  private headline(): TemplateResult | string {
    const { event, view } = this;
    const caller = html`<bdi>${this.player(view.caller).name}</bdi>`;
    const holder = html`<bdi>${this.player(holderOf(view)).name}</bdi>`;
    switch (event?.type) {
      case 'called':
        // Translators: {set} is a number from 1 to 10, used as a name: "the 3".
        return t.rich('{caller} asks for the <em>{set}</em>', { caller, set: event.set });
      case 'placed':
        return event.fresh
          ? t.rich('{caller} gets the <em>{set}</em>', { caller, set: event.set })
          : t.rich('{caller} already has the <em>{set}</em>', { caller, set: event.set });
    }
    if (this.scene.result) return '';
    switch (view.phase.name) {
      case 'calling':
        return t.rich('{caller}, ask for a number that you still need', { caller });
      case 'hiding':
        return t.rich('{holder} hides <em>{set}</em> and {rest}', {
          holder,
          set: view.phase.called,
          rest: HANDFUL - view.phase.called,
        });
      case 'claiming':
        if (view.phase.asked > 0) return t.rich('“Say that again, {holder}.”', { holder });
        return t.rich('{holder}, where is the <em>{set}</em>?', { holder, set: view.phase.called });
      case 'picking':
        return t.rich('{caller}, which fist holds the <em>{set}</em>?', {
          caller,
          set: view.phase.called,
        });
    }
  }

  private speech(): TemplateResult | typeof nothing {
    const { event, view } = this;
    const { phase } = view;
    if (!('claim' in phase)) return nothing;
    // Translators: a speech bubble. What is in <strong> is very large, on a line of its own.
    const words = phase.claim
      ? t.rich('The {set} is on the <strong>{side, select, left {left} other {right}}</strong>', {
          set: phase.called,
          side: phase.claim,
        })
      : html`<strong>…</strong>`;
    return html`<figure class=${phase.name}>
      ${keyed(phase.name === 'picking' ? phase.asked : phase.asked - 1, html`<parlour-callout look="speech"><p ${fit()}>${words}</p></parlour-callout>`)}
      <figcaption><parlour-seat .player=${this.player(holderOf(view))}></parlour-seat></figcaption>
      ${event?.type === 'judged' ? html`<parlour-callout look="stamp" class=${event.lied ? 'lie' : ''}>${verdictWord(event.lied)}</parlour-callout>` : nothing}
    </figure>`;
  }

  static override timed = [];
  static override styles = [boardFrameStyles, styles];
}

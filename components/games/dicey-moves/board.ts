import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { Crown } from 'lucide';
import { highest, type Seat } from '../../../src/engine/index.ts';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import type { Face, State } from '../../../src/games/dicey-moves/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import '../../kit/die.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/icon.ts';
import { colourOf } from '../../kit/player.ts';
import '../../kit/question.ts';
import '../../kit/seat.ts';
import { boardStyles } from './board-styles.ts';
import { spotsFor, traysFor, type Spot, type Tray } from './layout.ts';
import { t } from './messages.ts';
import { comboName, comboRecipe, inOrder, PAY_TABLE, TIE_QUESTION, TIE_REASON } from './words.ts';

const row = (dice: readonly Face[]): TemplateResult[] =>
  dice.map(
    ({ colour, value }) => html`<parlour-die colour=${colour} value=${value}></parlour-die>`,
  );

/** Those with the most points, once anybody has one. */
function aheadIn({ scores }: State): Seat[] {
  return highest(Object.keys(scores), (seat) => scores[seat] ?? 0).filter((seat) => scores[seat]);
}

const felt = svg`<g fill="none" stroke="#ffd98a" stroke-width="7" stroke-linecap="round" stroke-linejoin="round">
  <rect x="110" y="300" width="1180" height="360" rx="180" stroke-dasharray="0 24" opacity=".55" />
  <path d="M1272 466l18 22 18-22M92 494l18-22 18 22" />
  <rect x="180" y="372" width="1040" height="216" rx="108" fill="#073230" stroke="#b98a3c" stroke-width="5" />
</g>`;

const payTable = (): TemplateResult =>
  html`<ul class="column grow" aria-label=${t('What scores')}>
    ${PAY_TABLE.map(
      ({ dice, points }) =>
        html`<li>
          <p class="between"><span class="dice">${row(dice)}</span><b>+${points}</b></p>
          <p ${fit()}>${comboRecipe(dice)}</p>
        </li>`,
    )}
  </ul>`;

export default class DiceyBoard extends GameBoard<typeof dicey> {
  private who(seat: Seat): { name: TemplateResult } {
    return { name: html`<parlour-seat .player=${this.player(seat)}></parlour-seat>` };
  }

  private status(): TemplateResult {
    const { event, view } = this;
    const { phase } = view;
    if (event?.type === 'first') return t.rich('{name} picks first', this.who(event.seat));
    if (event?.type === 'kept') return t.rich('{name} keeps it', this.who(event.seat));
    if (event?.type === 'returned') return t.rich('{name} puts it back', this.who(event.seat));
    switch (phase.name) {
      case 'opening':
        return t.rich('Everybody roll! The lowest goes first');
      case 'leading':
        return t.rich('{name} picks a colour to roll', this.who(phase.leader));
      case 'rolling':
        return phase.back
          ? t.rich('{name} has it back: risk a roll?', this.who(phase.holder))
          : t.rich('{name} to roll', this.who(phase.holder));
      case 'choosing':
        return t.rich('{name} may keep or pass', this.who(phase.holder));
      case 'kept':
        return t.rich('{name} is taking aim', this.who(phase.holder));
    }
  }

  private banner(): TemplateResult | typeof nothing {
    const { event } = this;
    if (event?.type === 'cashed') {
      const dice = inOrder(event.dice);
      return html`<parlour-callout look="banner"
        ><div class="row">
          <span class="dice">${row(dice)}</span>
          <p class="centre">${this.who(event.seat).name}${comboName(dice)}</p>
          <strong>+${event.points}</strong>
        </div></parlour-callout
      >`;
    }
    if (event?.type !== 'knocked') return nothing;
    // Translators: this and "{name} loses it" stand on either side of a picture of the die.
    const knocks = t.rich('{name} knocks out', this.who(event.seat));
    const loses = t.rich('{name} loses it', this.who(event.victim));
    return html`<parlour-callout look="banner" class="knock"
      ><div class="row">
        <p class="centre">${knocks}</p>
        <span class="dice">${row([event.die])}</span>
        <p class="centre">${loses}</p>
      </div></parlour-callout
    >`;
  }

  private tray({ seat, x, top, width }: Tray): TemplateResult {
    const { phase, scores } = this.view;
    const player = this.player(seat);
    const mover = 'holder' in phase ? phase.holder === seat : this.isAwaited(seat);
    return html`<div
      class="tray between ${top ? 'top' : ''} ${mover ? 'mover' : ''}"
      style="left:${x - width / 2}px;width:${width}px;--player:${colourOf(player)}"
    >
      <parlour-seat .player=${player} ?active=${mover}></parlour-seat>
      <b class="row">
        ${aheadIn(this.view).includes(seat) ? html`<parlour-icon .icon=${Crown} label=${t('ahead')}></parlour-icon>` : ''}${scores[seat]}
      </b>
      ${'leader' in phase && phase.leader === seat ? html`<span class="lead">${t('Picker')}</span>` : ''}
    </div>`;
  }

  private die({ die, x, y, size, tilt }: Spot): TemplateResult {
    const { event } = this;
    const rolling =
      (event?.type === 'rolled' || event?.type === 'opened') && event.die.id === die.id;
    return html`<parlour-die
      class="loose"
      style="transform:translate(${x}px,${y}px) rotate(${tilt}deg) scale(${size / 120})"
      colour=${die.colour}
      value=${die.value}
      ?rolling=${rolling}
    ></parlour-die>`;
  }

  private standing(): string {
    const ahead = aheadIn(this.view);
    const [first] = ahead;
    if (!first) return t('Collect three dice like these');
    const score = this.view.scores[first] ?? 0;
    return ahead.length > 1
      ? t('{count, number} are level on {score, number}', { count: ahead.length, score })
      : t('{name} is ahead', { name: this.player(first).name });
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const trays = traysFor(this.scene.seats);
    return boardFrame(this, {
      scenery: felt,
      aside: html`<h2>
          <em ${fit()}>${t('{target, number} points wins', { target: view.target })}</em
          ><small ${fit()}>${this.standing()}</small>
        </h2>
        ${payTable()}`,
      stage: html`
        ${trays.map((tray) => this.tray(tray))}
        ${repeat(
          spotsFor(view, trays),
          ({ die }) => die.id,
          (spot) => this.die(spot),
        )}
        <h2 class="status" ${fit()}>${this.status()}</h2>
        ${this.banner()}
        ${view.question && html`<parlour-question .question=${view.question} .scene=${this.scene} heading=${t.of(TIE_QUESTION)}>${t.of(TIE_REASON)}</parlour-question>`}
      `,
    });
  }

  static override timed = ['.loose'];
  static override styles = [boardFrameStyles, boardStyles];
}

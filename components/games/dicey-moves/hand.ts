import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { allDice, coloursIn, knockable, moverIn } from '../../../src/games/dicey-moves/dice.ts';
import { mustGiveBack, outsOf, pointsFor, without } from '../../../src/games/dicey-moves/dice.ts';
import type dicey from '../../../src/games/dicey-moves/rules.ts';
import type { Colour, Die, Face, Trip } from '../../../src/games/dicey-moves/types.ts';
import { actionButton } from '../../kit/action-button.ts';
import '../../kit/die.ts';
import { fit } from '../../kit/fit.ts';
import { GameHand } from '../../kit/game.ts';
import { handFrame, handFrameStyles, waitingLine, type HandParts } from '../../kit/hand-frame.ts';
import '../../kit/question.ts';
import '../../kit/seat.ts';
import '../../kit/sheet.ts';
import { handStyles } from './hand-styles.ts';
import './knock.ts';
import type { Knock } from './knock.ts';
import { t } from './messages.ts';
import { comboName, comboRecipe, faceName, PAY_TABLE, TIE_QUESTION, TIE_REASON } from './words.ts';

const OUTS_SHOWN = 5;

const face = ({ colour, value }: Face): TemplateResult =>
  html`<parlour-die colour=${colour} value=${value}></parlour-die>`;

const withNote = (label: string, note: string): TemplateResult =>
  html`<span ${fit()}>${label}${note && html`<small>${note}</small>`}</span>`;

const payTable = (): TemplateResult =>
  html`<ul class="pays" aria-label=${t('What scores')}>
    ${PAY_TABLE.map(
      ({ dice, points }) =>
        html`<li>
          <span class="row" dir="ltr">${dice.map(face)}<b>+${points}</b></span
          >${comboRecipe(dice)}
        </li>`,
    )}
  </ul>`;

export default class DiceyHand extends GameHand<typeof dicey> {
  @state() private picked?: number;
  @state() private knocking = false;
  private asked = '';

  private get tray(): Die[] {
    return this.view.trays[this.seat] ?? [];
  }

  private get colours(): Colour[] {
    return coloursIn(allDice(this.view));
  }

  /** The die that keeping would cost: the one tapped, or else the one that would be missed least. */
  private get giveBack(): number | undefined {
    const { phase } = this.view;
    const { tray, colours } = this;
    if (!this.myMove || phase.name !== 'choosing' || !mustGiveBack(tray, phase.back)) return;
    const worth = ({ id }: Die): number => {
      const left = [...without(tray, id), phase.die];
      return outsOf(left, colours).reduce((sum, out) => sum + out.points, 100 * pointsFor(left));
    };
    return this.picked ?? [...tray].sort((a, b) => worth(b) - worth(a))[0]?.id;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { name } = this.view.phase;
    const { suggestedMove: move } = this;
    if (changed.has('suggestedMove') && move && 'giveBack' in move) this.picked = move.giveBack;
    if (!changed.has('prompt') && name === this.asked && this.myMove) return;
    this.asked = name;
    this.picked = undefined;
    this.knocking = this.myMove && name === 'kept';
  }

  private outs(tray: Die[], colours: Colour[], lead: string, none: unknown): TemplateResult {
    const outs = outsOf(tray, colours).slice(0, OUTS_SHOWN);
    if (outs.length === 0) return html`<div>${none}</div>`;
    return html`<p class="outs wrap">
      <span class="lead">${lead}</span>
      ${outs.map((out) => html`<span>${face(out)}<b dir="ltr">+${out.points}</b></span>`)}
    </p>`;
  }

  private leading(): HandParts {
    const pick = (colour: Colour): TemplateResult => {
      const [best] = outsOf(this.tray, [colour]);
      // Translators: up to five of these buttons stand in a row on a phone, so words of 6 letters fit.
      const roll = t(
        '{colour, select, red {Roll red} blue {Roll blue} green {Roll green} yellow {Roll yellow} other {Roll purple}}',
        { colour },
      );
      // Translators: the points that it scores if it lands on that number: "+3 on a 4".
      const hope =
        best && t('{points} on a {value}', { points: t.signed(best.points), value: best.value });
      const label = html`<parlour-die aria-hidden="true" colour=${colour}></parlour-die>
        <span ${fit()}>${roll}${hope && html`<small>${hope}</small>`}</span>`;
      return actionButton(this, label, { type: 'lead', colour }, `colour stacked ${colour}`);
    };
    return {
      stage: html`<h2>${t('Pick a colour to roll')}</h2>
        ${this.outs(this.tray, coloursIn(this.view.centre), t('Any one of these scores'), payTable())}`,
      footer: coloursIn(this.view.centre).map(pick),
    };
  }

  private rolling({ die, back }: Trip): HandParts {
    const costs = back && this.tray.length > 0;
    return {
      stage: html`<h2>${back ? t('Nobody wanted it') : t('Your roll')}</h2>
        <parlour-die class="live" colour=${die.colour} ?rolling=${this.busy}></parlour-die>
        ${this.outs(this.tray, [die.colour], t('Hope for'), t('No roll of this one scores yet.'))}`,
      footer: html`${back ? actionButton(this, t('Put it back'), { type: 'return' }, 'half') : nothing}
      ${actionButton(
        this,
        withNote(t('Roll'), costs ? t('costs one of your dice') : ''),
        { type: 'roll' },
        `primary ${back ? 'half' : 'big'}`,
      )}`,
    };
  }

  private choosing({ die, back }: Trip): HandParts {
    const { giveBack, tray } = this;
    const kept = [...without(tray, giveBack), die];
    const points = pointsFor(kept);
    const next =
      this.scene.seats[(this.scene.seats.indexOf(this.seat) + 1) % this.scene.seats.length];
    // Translators: this and the next two are small print under "Pass", on half of a phone's width.
    const fate = !back
      ? t('to {name}', { name: this.player(next ?? '').name })
      : tray.length > 0
        ? t('and lose a die')
        : t('to the centre');
    const pass = actionButton(
      this,
      withNote(t('Pass'), fate),
      back ? { type: 'pass', giveBack } : { type: 'pass' },
      'half',
    );
    const keep = { type: 'keep', giveBack } as const;
    return {
      stage: html`<h2>
          ${points ? t('{combination}!', { combination: comboName(kept) }) : t('Keep or pass?')}
        </h2>
        <parlour-die class="live" colour=${die.colour} value=${die.value}></parlour-die>
        ${points ? '' : this.outs(kept, this.colours, t('Keep it, and these would score:'), giveBack === undefined ? t('No match yet, but you have room for it.') : t('It does not go with your other dice.'))}`,
      footer: points
        ? html`${pass}${actionButton(this, withNote(t('Keep'), t('and don’t cash in')), keep, 'half')}
          ${actionButton(this, t('Cash in {points}', { points: t.signed(points) }), { ...keep, then: 'cash' }, 'primary big')}`
        : html`${pass}${actionButton(this, t('Keep'), keep, 'primary half')}`,
    };
  }

  private waiting(): HandParts {
    const { phase } = this.view;
    const mover = moverIn(phase);
    if (!mover) return { stage: html`<h2>${waitingLine(this)}</h2>` };
    const who = { name: html`<parlour-seat .player=${this.player(mover)}></parlour-seat>` };
    const doing = {
      leading: t.rich('{name} is picking a colour', who),
      rolling: t.rich('{name} is rolling', who),
      choosing: t.rich('{name} is deciding', who),
    };
    const live = 'die' in phase && { ...phase.die, ...(phase.name === 'rolling' && { value: 0 }) };
    return {
      stage: html`<h2>
          ${doing[phase.name as keyof typeof doing] ?? t.rich('{name} is taking aim', who)}
        </h2>
        ${live ? html`<parlour-die class="live theirs" colour=${live.colour} value=${live.value}></parlour-die>` : ''}
        ${this.outs(this.tray, this.colours, t('Any one of these scores'), payTable())}`,
    };
  }

  private step(): HandParts {
    const { phase, question } = this.view;
    if (!this.myMove || question) return this.waiting();
    if (phase.name === 'leading') return this.leading();
    if (phase.name === 'rolling') return this.rolling(phase);
    if (phase.name === 'choosing') return this.choosing(phase);
    if (phase.name === 'opening') {
      return {
        stage: html`<h2>${t('Roll your first die')}</h2>
          <parlour-die class="live" ?rolling=${this.busy}></parlour-die>
          <p>${t('You keep this die, and the lowest roll goes first.')}</p>`,
        footer: actionButton(this, t('Roll'), { type: 'roll' }, 'primary big'),
      };
    }
    const points = pointsFor(this.tray);
    return {
      stage: html`<h2>${t('Kept. Now knock?')}</h2>`,
      footer: html`${points ? actionButton(this, t('Cash in {points}', { points: t.signed(points) }), { type: 'done', cash: true }, 'big') : ''}
      ${actionButton(this, t('End my move'), { type: 'done', cash: false }, 'big')}`,
    };
  }

  private ownTray(): TemplateResult {
    const { giveBack } = this;
    // Translators: a tag of about 7 letters on the die that would be given back. Two tips quote it.
    const out = t('out');
    const slot = (die?: Die): TemplateResult => {
      if (!die || giveBack === undefined)
        return html`<span class="slot">${die && face(die)}</span>`;
      return html`<button
        class="slot"
        aria-label=${t('Give back {die}', { die: faceName(die) })}
        data-out=${out}
        aria-pressed=${die.id === giveBack}
        @click=${() => (this.picked = die.id)}
      >
        ${face(die)}
      </button>`;
    };
    return html`<section class="tray row" aria-label=${t('Your dice')}>
      <div class="slots row" dir="ltr">${[0, 1, 2].map((index) => slot(this.tray[index]))}</div>
      <p class="score grow">
        ${t.rich('<b>{score, number}</b> of {target, number}', { score: this.view.scores[this.seat] ?? 0, target: this.view.target })}
      </p>
      ${giveBack === undefined ? '' : html`<p class="swap">${t('Tap the die that you would give back.')}</p>`}
    </section>`;
  }

  private knock(): TemplateResult | typeof nothing {
    const { view, seat, giveBack } = this;
    const { phase } = view;
    if (!this.myMove) return nothing;
    const now = knockable(view, seat).length > 0;
    const kept = phase.name === 'choosing' ? [...without(this.tray, giveBack), phase.die] : [];
    const after = knockable({ ...view, trays: { ...view.trays, [seat]: kept } }, seat).length > 0;
    if (!now && !after) return nothing;
    return html`${actionButton(this, t('Pay two dice to knock one out'), () => (this.knocking = true), 'quiet knock')}
      <parlour-sheet
        heading=${t('Knock one out')}
        ?open=${this.knocking}
        @close=${() => (this.knocking = false)}
      >
        ${after ? actionButton(this, t('Keep my roll first, then knock'), { type: 'keep', giveBack, then: 'knock' }, 'first') : ''}
        ${
          now && this.knocking
            ? html`<dicey-knock
                .scene=${this.scene}
                seat=${seat}
                ?busy=${this.busy}
                @knock=${({ detail }: CustomEvent<Knock>) => this.act({ type: 'knock', ...detail })}
              ></dicey-knock>`
            : html`<p>${t('Knocking costs two of your dice.')}</p>`
        }
      </parlour-sheet>`;
  }

  protected override render(): TemplateResult {
    const { question } = this.view;
    if (question) {
      return html`<parlour-question
        .question=${question}
        .scene=${this.scene}
        heading=${t.of(TIE_QUESTION)}
        seat=${this.seat}
        ?busy=${this.busy}
        @answer=${({ detail }: CustomEvent<boolean>) => this.act({ type: 'answer', me: detail })}
        >${t.of(TIE_REASON)}</parlour-question
      >`;
    }
    const { stage, footer } = this.step();
    return handFrame(this, {
      top: this.ownTray(),
      stage: html`${stage}${this.knock()}`,
      stageClass: 'spread',
      footer,
    });
  }

  static override styles = [handFrameStyles, handStyles];
}

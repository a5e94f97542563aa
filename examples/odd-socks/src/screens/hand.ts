import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { linesOf, type SketchEdit } from 'parlour-kit';
import { actionButton, drafted, GameHand, handFrame, handFrameStyles } from 'parlour-kit/kit';
import { fit, lookAtTheTv, TextDraft, waitingLine } from 'parlour-kit/kit';
import 'parlour-kit/kit/secret';
import 'parlour-kit/kit/sketch/pad';
import 'parlour-kit/kit/sketch/picture';
import { timerRing } from 'parlour-kit/kit/timer';
import { cardText, LONGEST_LABEL } from '../cards.ts';
import { t } from '../messages.ts';
import type oddSocks from '../rules.ts';
import { ODD, type Card, type Peg, type Pick } from '../types.ts';
import { sock } from './art.ts';
import { handStyles } from './hand-styles.ts';
import { capital, looksOf } from './words.ts';

/** With more pictures than this, their buttons have numbers and no room for names. */
const MOST_NAMED = 9;

export default class OddSocksHand extends GameHand<typeof oddSocks> {
  private readonly label = new TextDraft(this, () => `label ${this.view.number}`);
  private chosen: Pick | null = null;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('prompt')) this.chosen = null;
    if (changed.has('suggestedMove') && this.suggestedMove?.type === 'pick')
      this.chosen = this.suggestedMove.pick;
  }

  protected override render(): TemplateResult {
    const { card } = this.hand;
    if (!card) return handFrame(this, { title: t('You are in the next wash') });
    if (this.view.phase === 'drawing') return this.drawing(card);
    return this.view.phase === 'picking'
      ? this.picking(card)
      : handFrame(this, { title: lookAtTheTv() });
  }

  private top(lead: string, card: Card): TemplateResult {
    return html`<div class="row">
      <parlour-secret class="grow" label=${t('your card')}>
        <h2 class="card">
          <small>${lead}</small> <bdi translate="no">${capital(cardText(card))}</bdi>
        </h2>
      </parlour-secret>
      ${timerRing(this.scene.timer('drawing') ?? this.scene.timer('picking'))}
    </div>`;
  }

  /** The blank goes first, so that a word which the rude-word filter drops leaves no stump. */
  private type({ target }: Event): void {
    for (const label of ['', (target as HTMLInputElement).value])
      this.stream({ type: 'typing', round: this.view.number, label });
  }

  private drawing(card: Card): TemplateResult {
    const { number, labelled } = this.view;
    const unsaved = this.streaming.flatMap((piece) =>
      piece.type === 'ink' && piece.round === number ? [piece] : [],
    );
    const begun = unsaved.length > 0 || linesOf(this.hand.sketch).length > 0;
    const done = (): Promise<boolean> =>
      this.label.send((label) => this.act({ type: 'done', label }));
    const field = html`<input
      class="field"
      dir="auto"
      aria-label=${t('A clue, with no word from your card')}
      placeholder=${t('A clue in words')}
      maxlength=${LONGEST_LABEL}
      autocomplete="off"
      ${drafted(this.label)}
      @input=${this.type}
    />`;
    const pad = html`<parlour-sketch-pad
      .sketch=${this.hand.sketch}
      .unsaved=${unsaved}
      ?beside=${this.hasAttribute('wide')}
      ?disabled=${this.held}
      @edit=${({ detail }: CustomEvent<SketchEdit>) =>
        this.stream({ type: 'ink', round: number, ...detail })}
    ></parlour-sketch-pad>`;
    return handFrame(this, {
      top: this.top(t.as('a heading, above what is to be drawn', 'Draw'), card),
      stage: keyed(number, pad),
      footer:
        this.myMove && !this.held
          ? html`<div class="row">
              ${labelled ? field : nothing}
              ${actionButton(this, t('Done'), begun && done, `primary done ${labelled ? '' : 'grow'}`)}
            </div>`
          : this.waiting(t('Keep doodling.')),
    });
  }

  private waiting(meanwhile: string): TemplateResult {
    return html`<p class="waiting centre" role="status">
      ${this.held ? lookAtTheTv() : `${waitingLine(this)} ${meanwhile}`}
    </p>`;
  }

  private choice(pick: Pick, label: string, face: unknown): TemplateResult {
    return html`<button
      class="button ${pick === ODD ? 'odd' : ''}"
      aria-label=${label}
      aria-pressed=${pick === (this.chosen ?? this.hand.pick)}
      ?disabled=${this.held}
      @click=${() => ((this.chosen = pick), this.requestUpdate())}
    >
      ${face}
    </button>`;
  }

  private picture({ seat, colour, label }: Peg, at: number, named: boolean): TemplateResult {
    const player = this.player(seat);
    const looks = [`${at + 1}`, player.name, looksOf(colour), label];
    const sketch = this.boardView?.[seat];
    return this.choice(
      seat,
      looks.filter(Boolean).join(' · '),
      html`${sketch ? html`<parlour-sketch .sketch=${sketch}></parlour-sketch>` : html`<b>${at + 1}</b>`}
        <parlour-seat .player=${player} layout=${named ? 'row' : 'token'}>
          ${label ? html`<bdi class="clue">${t('“{clue}”', { clue: label })}</bdi>` : nothing}
        </parlour-seat>`,
    );
  }

  private picking(card: Card): TemplateResult {
    const { pegs, labelled } = this.view;
    // With no TV, the buttons are the pictures.
    const pictured = !!this.boardView;
    const named = pictured || labelled || pegs.length <= MOST_NAMED;
    const listed = labelled || pegs.length <= 5;
    const layout = pictured ? 'pictured' : listed ? 'listed' : named ? 'named' : 'numbered';
    // Translators: the player's card follows.
    const lead = pictured ? t('Who else drew this?') : t('Who else drew this? See the TV.');
    const pick = this.chosen ?? this.hand.pick;
    const words =
      pick === ODD
        ? t('I’m an odd sock')
        : pick && t('It’s {name}', { name: this.player(pick).name });
    const odd = html`<svg viewBox="-4 -4 86 142" aria-hidden="true">
        ${sock('#f5c518', '#8a44cf')}
      </svg>
      <span class="cut" ${fit()}>${t('Nobody')}</span>`;
    return handFrame(this, {
      top: this.top(lead, card),
      stage: html`<div class="pictures ${layout}" role="group" aria-label=${t('The pictures')}>
        ${pegs.map((peg, at) => (peg.seat === this.seat ? nothing : this.picture(peg, at, named)))}
        ${this.choice(ODD, t('Nobody'), odd)}
      </div>`,
      stageClass: 'middle',
      footer:
        this.held || (pick && pick === this.hand.pick)
          ? this.waiting(t('You can still change.'))
          : actionButton(
              this,
              html`<span class="cut">${words ?? t('Choose a picture')}</span>`,
              pick ? { type: 'pick', pick } : null,
              'primary confirm',
            ),
    });
  }

  static override styles = [handFrameStyles, handStyles];
}

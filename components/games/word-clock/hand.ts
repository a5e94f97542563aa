import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { Delete, Lightbulb, LogOut, Pencil, ScrollText, Space, X, type IconNode } from 'lucide';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import {
  hourOf,
  linesOf,
  QUORUM,
  totalOf,
  unspaced,
  isRepeat,
} from '../../../src/games/word-clock/sheet.ts';
import { lettersOf, spellerOf, valueOf } from '../../../src/games/word-clock/tiles.ts';
import type { Proposal } from '../../../src/games/word-clock/types.ts';
import { actionButton, sends } from '../../kit/action-button.ts';
import { fit } from '../../kit/fit.ts';
import { GameHand } from '../../kit/game.ts';
import { handFrame, handFrameStyles, lookAtTheTv, type HandParts } from '../../kit/hand-frame.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import '../../kit/sheet.ts';
import { TextDraft } from '../../kit/text-draft.ts';
import { watch } from './art.ts';
import { handStyles } from './hand-styles.ts';
import { t } from './messages.ts';
import './name-form.ts';
import { directionOfTiles, stacksOf } from './pot.ts';
import './sheets.ts';
import { hintText, HOW_TO_SPELL, lettersText, pointsText, standing, votesText } from './wording.ts';

export default class WordClockHand extends GameHand<typeof wordClock> {
  @state() private reading = false;
  private readonly tapped = new TextDraft(
    this,
    () => `word ${this.view.board.number} ${this.hour}`,
  );
  @state() private correcting = false;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  /** The tiles in the blanks, with a phrase's spaces. */
  private get draft(): string {
    return this.tapped.text;
  }

  private set draft(text: string) {
    this.tapped.text = text;
  }

  private get hour(): number {
    return hourOf(this.view.board);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const { suggestedMove: move } = this;
    if (changed.has('suggestedMove') && move?.type === 'propose') this.draft = move.text;
    if (this.draft === '') return;
    const { pot } = this.view.board;
    const proposed = this.view.proposals.some(
      ({ text, vote }) => text === this.draft && vote.yes.includes(this.seat),
    );
    if (proposed || !spellerOf(pot)(unspaced(this.draft))) this.tapped.clear();
    this.correcting &&= this.named;
  }

  private onKey(event: KeyboardEvent): void {
    const building = this.gave && !this.reading && !this.correcting;
    if (!building || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Backspace') this.draft = this.draft.slice(0, -1);
    else if (event.key.length === 1)
      for (const letter of lettersOf(event.key, this.view.wordLanguage)) this.add(letter);
  }

  private fits(key: string): boolean {
    const letters = unspaced(this.draft);
    if (letters.length >= this.hour) return false;
    return key === ' ' ? /\S$/.test(this.draft) : spellerOf(this.view.board.pot)(letters + key);
  }

  private add(key: string): void {
    if (this.fits(key)) this.draft += key;
  }

  private async give({ name, letters }: { name: string; letters: string }): Promise<void> {
    if (this.correcting) {
      if (!(await this.act({ type: 'correct', name, letters }))) return;
      this.correcting = false;
      if (this.gave) return;
    }
    if (!this.named && !(await this.act({ type: 'sign', name }))) return;
    await this.act({ type: 'give', letters });
  }

  private get gave(): boolean {
    return this.view.board.given[this.seat] !== undefined;
  }

  private correct(): void {
    this.reading = false;
    this.correcting = true;
  }

  private get named(): boolean {
    return linesOf(this.view.sheet, 'name').some(({ seat }) => seat === this.seat);
  }

  protected override render(): TemplateResult {
    const { captain } = this.view;
    const step = this.gave && !this.correcting ? this.building() : this.naming();
    return html`${handFrame(this, step)}
      <parlour-sheet
        heading=${t('The sheets')}
        ?open=${this.reading}
        @close=${() => (this.reading = false)}
      >
        ${
          this.reading
            ? html`<word-clock-sheets
                .view=${this.view}
                .player=${(seat: string) => this.player(seat)}
                seat=${this.seat}
                @correct=${this.correct}
                ?captain=${captain === this.seat}
                @turn-down=${({ detail: player }: CustomEvent<string>) => this.act({ type: 'turnDown', player })}
              ></word-clock-sheets>`
            : nothing
        }
      </parlour-sheet>`;
  }

  private bar(title: string, mayHint = false): TemplateResult {
    const score = this.view.scores[this.seat];
    const tool = (label: string, picture: IconNode, use: () => unknown): TemplateResult =>
      html`<button class="tool centre" @click=${use}>
        ${icon(picture)}<span ${fit()}>${label}</span>
      </button>`;
    // Translators: “Hint”, “Sheets” and “Leave” have room for about 8 letters.
    const hint = html`<button class="tool centre" ${sends(this, { type: 'hint' })}>
      ${icon(Lightbulb)}<span ${fit()}>${t('Hint')}</span>
    </button>`;
    const tally = t('{points, plural, one {# point} other {# points}}, {minutes, number} min', {
      points: score ? totalOf(score) : 0,
      minutes: score?.minutes ?? 0,
    });
    const leave = new CustomEvent('leave', { bubbles: true, composed: true });
    return html`<div class="bar row">
      <h2 class="grow" ${fit()}>${title}<small>${tally}</small></h2>
      ${mayHint ? hint : nothing} ${tool(t('Sheets'), ScrollText, () => (this.reading = true))}
      ${tool(t('Leave'), LogOut, () => this.dispatchEvent(leave))}
    </div>`;
  }

  private naming(): HandParts {
    const { number } = this.view.board;
    const form = html`<word-clock-name
      .name=${this.hand.fullName ?? this.player(this.seat).name}
      words=${this.view.wordLanguage ?? 'en'}
      ?settled=${this.named && !this.correcting}
      ?correcting=${this.correcting}
      @correcting=${({ detail }: CustomEvent<boolean>) => (this.correcting = detail)}
      ?busy=${this.busy}
      @give=${({ detail }: CustomEvent<{ name: string; letters: string }>) => this.give(detail)}
      >${this.hasAttribute('wide') ? nothing : html`<slot name="coach"></slot>`}</word-clock-name
    >`;
    return {
      top: this.bar(
        this.correcting
          ? t('Your name')
          : this.named
            ? t('Board {number}', { number })
            : t('Into the pot!'),
      ),
      stage: keyed(`${number} ${this.correcting}`, form),
      stageClass: 'naming',
    };
  }

  private building(): HandParts {
    const { proposals, hints, hint, voters } = this.view;
    const complete = unspaced(this.draft).length === this.hour;
    const doubtful = complete && this.draft === this.hand.unlisted;
    const [sure, unsure] =
      voters.length > 1
        ? [t('Propose'), t('Put it to a vote')]
        : [t('Play it'), t('Play it anyway')];
    const propose = { type: 'propose', text: this.draft, anyway: doubtful } as const;
    return {
      top: this.bar(lettersText(this.hour), hints && (!hint || (hint.exists && !hint.firstLetter))),
      stage: html`<div class="notes column">
          ${repeat(
            this.held ? [] : proposals,
            ({ id }) => id,
            (proposal) => this.proposal(proposal),
          )}
          ${this.clearing()} ${this.awaitsVote ? html`<slot name="coach"></slot>` : nothing}
          ${hint ? html`<p class="note row plate rises">${icon(Lightbulb)} ${hintText(hint)}</p>` : nothing}
          ${this.soFar()}
        </div>
        ${this.rack()}
        <p class="worth soft" role="status">${this.worth(complete, doubtful)}</p>`,
      footer: [
        this.keyboard(),
        actionButton(
          this,
          doubtful ? unsure : sure,
          complete && !this.held && propose,
          'big primary',
        ),
      ],
    };
  }

  /** A tip is then about the notes, and goes under them. */
  private get awaitsVote(): boolean {
    const { proposals, mayClear } = this.view;
    const open = !this.held && proposals.some(({ vote }) => !vote.yes.includes(this.seat));
    return this.draft === '' && (open || mayClear);
  }

  private keyboard(): TemplateResult {
    const key = (label: string, picture: IconNode, usable: boolean, press: () => void): unknown =>
      html`<button class="key centre" aria-label=${label} aria-disabled=${!usable} @click=${press}>
        ${icon(picture)}
      </button>`;
    return html`<div
      class="pot"
      dir=${directionOfTiles(this.view)}
      role="group"
      aria-label=${t('The pot')}
    >
      ${stacksOf(this.view.board.pot).map(([letter, count]) => this.stack(letter, count))}
      ${key(t('Space'), Space, this.fits(' '), () => this.add(' '))}
      ${key(t('Take back'), Delete, this.draft !== '', () => (this.draft = this.draft.slice(0, -1)))}
    </div>`;
  }

  private soFar(): TemplateResult | typeof nothing {
    const { board, proposals, mayClear } = this.view;
    if (!this.held && (proposals.length > 0 || mayClear)) return nothing;
    return html`<div class="picture">
        <svg viewBox="-100 -100 200 200" aria-hidden="true">${watch(this.hour)}</svg>
      </div>
      <p class="so-far" translate="no" dir=${directionOfTiles(this.view)}>
        ${board.words.map(({ text }, at) => html`<span><b>${at + 1}</b> ${text}</span>`)}
      </p>
      ${this.secondLook()}`;
  }

  /** A name is shown to its owner until a word is made after it, which is when a typo is seen. */
  private secondLook(): TemplateResult | typeof nothing {
    const { sheet } = this.view;
    const signed = sheet.findIndex((line) => line.kind === 'name' && line.seat === this.seat);
    if (sheet.slice(signed).some(({ kind }) => kind === 'word')) return nothing;
    return html`<button class="button quiet signed" @click=${this.correct}>
      ${icon(Pencil)} <span class="visually-hidden">${t('Correct my name:')}</span>
      <bdi class="cut">${this.hand.fullName}</bdi>
    </button>`;
  }

  private stack(letter: string, count: number): TemplateResult {
    const left = count - (this.draft.split(letter).length - 1);
    return html`<button aria-disabled=${!this.fits(letter)} @click=${() => this.add(letter)}>
      <parlour-tile
        letter=${letter}
        value=${valueOf(letter, this.view.wordLanguage)}
        count=${left}
        ?dim=${left === 0}
      ></parlour-tile>
    </button>`;
  }

  private rack(): TemplateResult {
    const keys = [
      ...this.draft,
      ...Array<string>(this.hour - unspaced(this.draft).length).fill(''),
    ];
    const across = this.hour + (keys.length - this.hour) * 0.4;
    return html`<p
      class="rack row"
      dir=${directionOfTiles(this.view)}
      style="--across:${across}"
      aria-hidden="true"
    >
      ${keys.map((key) => (key === ' ' ? html`<i></i>` : html`<parlour-tile letter=${key}></parlour-tile>`))}
    </p>`;
  }

  private worth(complete: boolean, doubtful: boolean): TemplateResult | string {
    const { sheet, voters, board, wordLanguage = 'en' } = this.view;
    if (board.pot.length < this.hour) return t('Too few tiles. Wait for a name, or clear.');
    if (this.held) return lookAtTheTv();
    if (this.draft === '') return t.of(HOW_TO_SPELL[wordLanguage] ?? '');
    const spelled = html`<span class="visually-hidden" translate="no">${this.draft}:</span>`;
    if (complete && isRepeat(sheet, unspaced(this.draft))) {
      return html`${spelled} <b class="void">${t('A repeat: fills the hour for 0')}</b>`;
    }
    if (doubtful) {
      const cost =
        voters.length < QUORUM
          ? t('Not in the list: it would score 0')
          : t('Not in the list: it needs a majority');
      return html`${spelled} <b class="void">${cost}</b>`;
    }
    return html`${spelled} <b>${pointsText(valueOf(this.draft, wordLanguage))}</b>`;
  }

  private proposal(proposal: Proposal): TemplateResult {
    const { id, by, text: word, listed, vote } = proposal;
    const own = by === this.seat;
    const who = own ? t('Yours') : html`<bdi class="cut">${this.player(by).name}</bdi>`;
    const verb = html`<span aria-hidden="true">${listed ? t('Agree') : t('Accept')}</span>
      <span class="visually-hidden"
        >${listed ? t('Agree to {word}', { word }) : t('Accept {word}', { word })}</span
      >`;
    const yes = !vote.yes.includes(this.seat) && ({ type: 'vote', id, agree: true } as const);
    return html`<div class="note proposal row plate rises">
      <p class="grow">
        <b translate="no">${word}</b><small>${who}: ${standing(proposal, this.view)}</small>
      </p>
      <button
        class="button round"
        aria-label=${own ? t('Withdraw {word}', { word }) : t('Object to {word}', { word })}
        aria-pressed=${vote.no.includes(this.seat)}
        ${sends(this, { type: 'vote', id, agree: false })}
      >
        ${icon(X)}
      </button>
      ${own ? nothing : actionButton(this, verb, yes, 'yes')}
    </div>`;
  }

  private clearing(): TemplateResult | typeof nothing {
    const { mayClear, clearing, voters } = this.view;
    if (!mayClear) return nothing;
    const agreed = clearing?.yes.includes(this.seat) ?? false;
    const votes = clearing ? votesText(clearing.yes.length, voters) : t('Scores stay');
    return html`<div class="note clearing row plate rises">
      <p class="grow"><b>${t('Stuck?')}</b><small>${votes}</small></p>
      <button
        class="button"
        aria-pressed=${agreed}
        ${sends(this, { type: 'clear', agree: !agreed })}
      >
        ${t('Clear the board')}
      </button>
    </div>`;
  }

  static override styles = [handFrameStyles, handStyles];
}

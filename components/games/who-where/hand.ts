import { html, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Check, Lightbulb, List, X } from 'lucide';
import { MAX_ENTRY_LENGTH } from '../../../src/packs/index.ts';
import {
  callsNeeded,
  judgeOf,
  nearMisses,
  slotOf,
  SLOTS,
} from '../../../src/games/who-where/roles.ts';
import type whoWhere from '../../../src/games/who-where/rules.ts';
import { isRight } from '../../../src/games/who-where/scoring.ts';
import type { Pair, Reveal, ShownGuess, Slot } from '../../../src/games/who-where/types.ts';
import { actionButton, sends } from '../../kit/action-button.ts';
import { GameHand } from '../../kit/game.ts';
import {
  handFrame,
  handFrameStyles,
  lookAtTheTv,
  waitingLine,
  type HandParts,
} from '../../kit/hand-frame.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import '../../kit/secret.ts';
import { timerRing } from '../../kit/timer.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import '../../kit/word-form.ts';
import { drafted, TextDraft } from '../../kit/text-draft.ts';
import { emblemPicture, theatreStyles } from './art.ts';
import { handStyles } from './hand-styles.ts';
import { t } from './messages.ts';
import { HIDING_TIPS, LISTENING_TIP } from './tips.ts';
import { questionOf, titleOf } from './wording.ts';

export default class WhoWhereHand extends GameHand<typeof whoWhere> {
  @state() private tip = 0;
  private readonly notes: Pair<TextDraft> = { who: this.note('who'), where: this.note('where') };

  private note(slot: Slot): TextDraft {
    return new TextDraft(
      this,
      () => `guess ${this.story} ${slot}`,
      () => this.hand.guess?.[slot] ?? '',
    );
  }

  private get story(): string {
    return `${this.view.number} ${this.view.teller}`;
  }

  private get jotted(): Pair<string> {
    return { who: this.notes.who.text, where: this.notes.where.text };
  }

  private get language(): string {
    return this.view.wordLanguage ?? 'en';
  }

  private get tellerName(): string {
    return this.player(this.view.teller).name;
  }

  protected override render(): TemplateResult {
    return handFrame(this, { stageClass: 'middle', ...this.step() });
  }

  private step(): HandParts {
    const { phase, teller, listeners } = this.view;
    const telling = this.seat === teller;
    if (!telling && !listeners.includes(this.seat)) {
      return this.waiting(t('You’re in from the next story'), t('Listen in to see how it goes.'));
    }
    if (this.held) return this.waiting(lookAtTheTv(), '');
    const pending = waitingLine(this);
    if ('reveals' in phase) {
      const mine = SLOTS.filter((slot) => judgeOf(this.view, slot) === this.seat);
      const slot = mine.find((slot) => phase.reveals[slot].spoken === null) ?? mine[0];
      const [near] = slot ? nearMisses(phase.reveals[slot], this.seat) : [];
      if (slot && near) return this.nearMiss(slot, phase.reveals[slot], near);
      if (slot) return this.judging(slot, phase.reveals[slot]);
      return this.waiting(t('Nearly right? Plead your case!'), pending, this.listButton());
    }
    if (phase.name === 'supplying') {
      const own = slotOf(this.view, this.seat);
      if (own) return this.supplying(own);
      return this.inTheWings(telling, pending);
    }
    if (!telling) return this.listening();
    return phase.name === 'guessing'
      ? this.waiting(t('Keep a straight face'), pending)
      : this.telling();
  }

  private waiting(title: string, line: string, control: unknown = nothing): HandParts {
    const points = this.view.scores[this.seat] ?? 0;
    const score = t('You have {points, plural, one {# point} other {# points}}', { points });
    return {
      stage: html`<div class="spotlight">
          <parlour-seat layout="token" .player=${this.player(this.view.teller)}></parlour-seat>
        </div>
        <h2>${title}</h2>`,
      footer: html`<p class="soft">${line}</p>
        <p class="points plate">${score.replace(/-(?=\d)/, '−')}</p>
        ${control}`,
    };
  }

  /** While the words are chosen, the storyteller reads up on hiding them. */
  private inTheWings(telling: boolean, pending: string): HandParts {
    const tip = (telling && HIDING_TIPS[this.tip % HIDING_TIPS.length]) || LISTENING_TIP;
    return {
      stage: html`<h2>
          ${telling ? t('You’re telling this one') : t('{teller} is up', { teller: this.tellerName })}
        </h2>
        ${telling ? html`<p class="soft">${t('You will get a person and a place to hide in a story.')}</p>` : nothing}
        <div class="tip column" role="status">
          <h3>${t.of(tip.title)}</h3>
          <p>${t.of(tip.advice)}</p>
          <i>${t.of(tip.example)}</i>
        </div>`,
      footer: html`${telling ? html`<button class="button" @click=${() => this.tip++}>${icon(Lightbulb)} ${t('Another tip')}</button>` : nothing}
        <p class="soft">${pending}</p>`,
    };
  }

  private supplying(slot: Slot): HandParts {
    const teller = this.tellerName;
    const isWho = slot === 'who';
    return {
      stage: html`<div class="ask tinted rises ${slot}">
        ${emblemPicture(slot)}
        <h2>
          ${isWho ? t('Give {teller} a Who', { teller }) : t('Give {teller} a Where', { teller })}
        </h2>
        <p>
          ${isWho ? t('A person, an animal, any character. Keep it secret!') : t('Any place at all. Keep it secret!')}
        </p>
      </div>`,
      footer: keyed(
        this.story,
        html`<parlour-word-form
          label=${isWho ? t('Your Who') : t('Your Where')}
          draft="word ${this.story}"
          placeholder=${questionOf(slot)}
          .idea=${this.suggestedMove?.type === 'supply' ? this.suggestedMove.word : (this.hand.idea ?? '')}
          .sent=${this.hand.words[slot] ?? ''}
          ?busy=${this.busy}
          @idea=${() => this.act({ type: 'idea' })}
          @send=${({ detail: word }: CustomEvent<string>) => this.act({ type: 'supply', word })}
        ></parlour-word-form>`,
      ),
    };
  }

  private telling(): HandParts {
    const reading = this.view.phase.name === 'reading';
    return {
      stage: html`<parlour-secret class="look column" label=${t('your words')}>
        <div class="cards">${SLOTS.map((slot) => this.card(slot))}</div>
        <p class="decoys">
          ${t.rich('<b>Decoys to borrow:</b> {words}', { words: html`<bdi translate="no" lang=${this.language}>${t.list(this.hand.decoys ?? [])}</bdi>` })}
        </p>
      </parlour-secret>`,
      footer: html`<div class="row">
          ${timerRing(this.scene.timer('story'))}
          <p class="soft grow">
            ${t('Say both in a story, out loud. You score if nobody spots them.')}
          </p>
        </div>
        ${actionButton(this, reading ? t('Start my story') : t('The end'), { type: reading ? 'begin' : 'finish' }, reading ? 'big primary' : 'big')}`,
    };
  }

  private card(slot: Slot): TemplateResult {
    const word = this.hand.words[slot] ?? '';
    return html`<p class="card tinted ${slot}">
      <span>${titleOf(slot)}</span>
      <bdi translate="no" style="font-size:calc(${sizeToFit(word, 266, 70, 64)} * var(--unit))"
        >${word}</bdi
      >
    </p>`;
  }

  private listening(): HandParts {
    const { guess } = this.hand;
    const guessing = this.view.phase.name === 'guessing';
    const locked = guess && SLOTS.every((slot) => guess[slot] === this.jotted[slot].trim());
    const blank = SLOTS.every((slot) => this.jotted[slot].trim() === '');
    const verb = guess ? t('Change my guess') : blank && guessing ? t('No idea') : t('Lock it in');
    const lock = (event: Event): void => {
      event.preventDefault();
      void this.notes.who.send((who) =>
        this.notes.where.send((where) => this.act({ type: 'guess', who, where })),
      );
    };
    return {
      stage: html`<form id="guesses" class="look column" @submit=${lock}>
        ${SLOTS.map((slot) => this.guessField(slot))}
      </form>`,
      footer: html`<div class="row">
          ${timerRing(this.scene.timer('story'))}
          <p class="soft grow">
            ${
              locked
                ? waitingLine(this)
                : guessing
                  ? t('What did {teller} hide in that story?', { teller: this.tellerName })
                  : t('Listen to {teller}, and jot your guesses as you go.', {
                      teller: this.tellerName,
                    })
            }
          </p>
        </div>
        ${this.listButton()}
        <button
          class="button big ${blank ? '' : 'primary'}"
          form="guesses"
          ?disabled=${!guessing || this.busy || Boolean(locked)}
        >
          ${locked ? html`${icon(Check)} ${t('Locked in')}` : verb}
        </button>`,
    };
  }

  private guessField(slot: Slot): TemplateResult {
    if (slotOf(this.view, this.seat) === slot) {
      return html`<p class="plate soft">
        ${slot === 'who' ? t('You sent the person, so guess only the place.') : t('You sent the place, so guess only the person.')}
      </p>`;
    }
    const last = slot === SLOTS.filter((one) => one !== slotOf(this.view, this.seat)).at(-1);
    return html`<label class="guess tinted ${slot}">
      ${emblemPicture(slot)}<b>${questionOf(slot)}</b>
      <input
        class="field"
        lang=${this.language}
        dir="auto"
        maxlength=${MAX_ENTRY_LENGTH}
        autocomplete="off"
        autocapitalize="none"
        enterkeyhint=${last ? 'send' : 'next'}
        data-wanted
        ${drafted(this.notes[slot])}
      />
    </label>`;
  }

  private listButton(): TemplateResult | typeof nothing {
    const { listRule, listCalls, listeners, phase } = this.view;
    if (!listRule || phase.name === 'reading' || !listeners.includes(this.seat)) return nothing;
    const called = listCalls.includes(this.seat);
    const votes = { calls: listCalls.length, needed: callsNeeded(this.view) };
    return html`<button
      class="button ${called ? '' : 'quiet'}"
      aria-pressed=${called}
      ${sends(this, { type: 'callList', agree: !called })}
    >
      ${icon(List)}
      ${votes.calls > 0 ? t('That was a list ({calls, number} of {needed, number})', votes) : t('That was a list')}
    </button>`;
  }

  private nearMiss(slot: Slot, { word }: Reveal, { seat, text }: ShownGuess): HandParts {
    const rule = (accepted: boolean): TemplateResult =>
      actionButton(
        this,
        html`${icon(accepted ? Check : X)} ${accepted ? t('Count it') : t('No')}`,
        { type: 'accept', slot, guesser: seat, accepted },
        accepted ? 'grow primary' : 'grow',
      );
    return {
      stage: html`<h2 class="tinted ${slot}"><bdi translate="no">${word}</bdi></h2>
        <p class="soft">${t('{name} guessed', { name: this.player(seat).name })}</p>
        <p class="near plate"><bdi translate="no">${text}</bdi></p>`,
      footer: html`<p>${t('Is that close enough?')}</p>
        ${keyed(seat, html`<div class="row answers">${rule(false)}${rule(true)}</div>`)}`,
    };
  }

  private judging(slot: Slot, { word, guesses, spoken }: Reveal): HandParts {
    const made = guesses.filter(({ text }) => text !== '');
    const doubtful = made.some(({ seat, mark }) => mark !== 'match' && seat !== this.seat);
    const answer = (yes: boolean): TemplateResult =>
      html`<button
        class="button grow ${yes && spoken === null ? 'primary' : ''}"
        aria-pressed=${spoken === yes}
        ${sends(this, { type: 'judge', slot, spoken: yes })}
      >
        ${icon(yes ? Check : X)} ${yes ? t('Spoken') : t('Left out')}
      </button>`;
    return {
      stage: html`<h2 class="tinted ${slot}"><bdi translate="no">${word}</bdi></h2>
        <p class="soft">
          ${doubtful ? t('Tap any guess that is close enough.') : t('No guess needs a ruling.')}
        </p>
        <div class="rulings wrap ${made.length < 4 ? 'few' : ''}">
          ${made.map((guess) => this.ruling(slot, guess))}
        </div>`,
      footer: html`<p>${t('Did {teller} say your word?', { teller: this.tellerName })}</p>
        <div class="row answers">${answer(false)}${answer(true)}</div>
        ${this.listButton()}`,
    };
  }

  private ruling(slot: Slot, guess: ShownGuess): TemplateResult {
    const right = isRight(guess);
    const open = guess.mark !== 'match' && guess.seat !== this.seat;
    return html`<button
      class="button"
      aria-pressed=${right}
      ${sends(this, open && { type: 'accept', slot, guesser: guess.seat, accepted: !right })}
    >
      <parlour-seat layout="token" .player=${this.player(guess.seat)}></parlour-seat>
      <bdi translate="no">${guess.text}</bdi>${right ? icon(Check) : nothing}
    </button>`;
  }

  static override styles = [handFrameStyles, theatreStyles, handStyles];
}

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Check, CircleHelp, Crown, Mic, X } from 'lucide';
import { highest } from '../../../src/engine/index.ts';
import {
  callsNeeded,
  guessersOf,
  judgeOf,
  nearMisses,
  SLOTS,
} from '../../../src/games/who-where/roles.ts';
import type whoWhere from '../../../src/games/who-where/rules.ts';
import { isRight } from '../../../src/games/who-where/scoring.ts';
import type { Reveal, ShownGuess, Slot } from '../../../src/games/who-where/types.ts';
import { boardFrame, boardFrameStyles } from '../../kit/board-frame.ts';
import '../../kit/callout.ts';
import { fit } from '../../kit/fit.ts';
import { GameBoard } from '../../kit/game.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/seat.ts';
import { timerRing } from '../../kit/timer.ts';
import { sizeToFit } from '../../kit/lettering.ts';
import { emblemPicture, theatre, theatreStyles } from './art.ts';
import { stageStyles } from './board-styles.ts';
import { revealStyles } from './reveal-styles.ts';
import { t } from './messages.ts';
import { headline, questionOf, titleOf } from './wording.ts';

const scenery = theatre(1920, 940, 620);

export default class WhoWhereBoard extends GameBoard<typeof whoWhere> {
  protected override render(): TemplateResult {
    const { phase, number, stories } = this.view;
    const title =
      this.event?.type === 'void'
        ? t('This story is called off')
        : headline(this.view, (seat) => this.player(seat).name);
    const stage = html`
      ${keyed(number, 'reveals' in phase ? nothing : this.stage())}
      <p class="story soft cut" ${fit()}>
        ${t('Story {number} of {stories}', { number, stories })}${this.standing()}${this.listCalls()}
      </p>
      ${keyed(title, html`<h2 class="headline cut" style="font-size:${sizeToFit(title, 1440, 76, 68)}px">${title}</h2>`)}
      ${'reveals' in phase ? SLOTS.map((slot) => this.reveal(slot, phase.reveals[slot])) : nothing}
      <ol class="audience">
        ${this.scene.seats.map((seat) => this.audienceSeat(seat))}
      </ol>
    `;
    return boardFrame(this, { scenery, stage });
  }

  private standing(): string {
    const { scores } = this.view;
    const [first = '', level] = highest(Object.keys(scores), (seat) => scores[seat] ?? 0);
    const leads = !level && (scores[first] ?? 0) > 0;
    return leads ? ` · ${t('{name} is ahead', { name: this.player(first).name })}` : '';
  }

  private listCalls(): TemplateResult | typeof nothing {
    const calls = this.view.listCalls.length;
    if (calls === 0) return nothing;
    return html`<b class="calls pill bad pops"
      >${t('That was a list! {calls, number} of {needed, number} votes', { calls, needed: callsNeeded(this.view) })}</b
    >`;
  }

  private stage(): TemplateResult {
    const { teller, phase } = this.view;
    return html`
      <div class="spotlight ${phase.name}"></div>
      <div class="cue centre">${this.cue()}</div>
      <parlour-seat
        class="teller pops ${phase.name}"
        layout="column"
        .player=${this.player(teller)}
      ></parlour-seat>
      ${SLOTS.map((slot) => this.hangingCard(slot))}
    `;
  }

  private cue(): unknown {
    const { phase, seconds, ready, listeners } = this.view;
    const say = (words: TemplateResult): unknown =>
      keyed(phase.name, html`<parlour-callout look="speech">${words}</parlour-callout>`);
    if (phase.name === 'guessing')
      return say(
        t.rich('<b>{count, number} of {listeners, number}</b> have guessed', {
          count: ready.length,
          listeners: listeners.length,
        }),
      );
    if (phase.name === 'supplying') return say(t.rich('Neighbours, send me <b>a word each</b>'));
    if (phase.name === 'reading')
      return say(t.rich('Ready for my <b>{seconds, number} seconds</b>', { seconds }));
    return timerRing(this.scene.timer('story')) ?? say(html`<b>${t('Once upon a time…')}</b>`);
  }

  private hangingCard(slot: Slot): TemplateResult {
    const supplied = this.view.supplied[slot];
    const name = html`<parlour-seat
      .player=${this.player(this.view.authors[slot])}
      ?active=${!supplied}
    ></parlour-seat>`;
    return html`<div class="hanging ${slot}">
      <div class="card ${supplied ? 'tinted' : 'blank'}">
        <h3 class="cut" ${fit()}>${questionOf(slot)}</h3>
        ${emblemPicture(slot)}
      </div>
      <p class="author row" dir="auto">
        ${supplied ? t.rich('from {name}', { name }) : t.rich('{name} is choosing', { name })}
      </p>
    </div>`;
  }

  private reveal(slot: Slot, reveal: Reveal): TemplateResult {
    const { word, guesses } = reveal;
    const guessers = Math.max(1, guessersOf(this.view, slot).length);
    const crowded = guessers > 5;
    const row = Math.min(170, 330 / (crowded ? Math.ceil(guessers / 2) : guessers) - 6);
    return html`<section class="reveal rises ${slot}" aria-label=${titleOf(slot)}>
      <div class="answer tinted row">
        ${emblemPicture(slot)}
        ${
          word === null
            ? html`<h3 class="asking grow">${questionOf(slot)}</h3>`
            : html`<h3
                class="word grow"
                translate="no"
                dir="auto"
                style="font-size:${sizeToFit(word, 560, 110, 92)}px"
              >
                ${word}
              </h3>`
        }
        ${this.ruling(slot, reveal)}
      </div>
      <ul class=${crowded ? 'crowded' : ''} style="--row:${row}px">
        ${guesses.map((guess) => this.guess(guess, crowded, row))}
      </ul>
    </section>`;
  }

  private ruling(slot: Slot, reveal: Reveal): TemplateResult | typeof nothing {
    const { spoken } = reveal;
    if (spoken === true)
      return html`<p class="ruling pill good row pops">${icon(Check)} ${t('Spoken')}</p>`;
    if (spoken === false)
      return html`<p class="ruling pill bad row pops">${icon(X)} ${t('Left out')}</p>`;
    if (this.event) return nothing;
    const judge = judgeOf(this.view, slot);
    const question =
      nearMisses(reveal, judge).length > 0 ? t('close enough?') : t('was it spoken?');
    return html`<p class="ruling pill open row pops">
      <parlour-seat active .player=${this.player(judge)}></parlour-seat> ${question}
    </p>`;
  }

  private guess(guess: ShownGuess, crowded: boolean, row: number): TemplateResult {
    const { seat, text, mark } = guess;
    const right = isRight(guess);
    const size = sizeToFit(text || t('no idea'), crowded ? 245 : 370, row, Math.min(72, row * 0.6));
    const near = mark === 'near' && this.view.phase.name === 'judging';
    return html`<li class="row pops ${right ? 'right' : (mark && !near) || !text ? 'wrong' : ''}">
      <parlour-seat layout=${crowded ? 'token' : 'row'} .player=${this.player(seat)}></parlour-seat>
      <bdi translate="no" class="grow" style="font-size:${Math.max(24, size)}px"
        >${text || html`<i>${t('no idea')}</i>`}</bdi
      >
      ${right ? html`<parlour-icon .icon=${Check} label=${t.as('a correct guess', 'right')}></parlour-icon>` : nothing}
      ${near ? html`<parlour-icon .icon=${CircleHelp} label=${t.as('a guess that is nearly right', 'close')}></parlour-icon>` : nothing}
    </li>`;
  }

  private audienceSeat(seat: string): TemplateResult {
    const { phase, scores, teller, listeners, ready } = this.view;
    const score = scores[seat] ?? 0;
    const earned = phase.name === 'scoring' ? (phase.points[seat] ?? 0) : 0;
    const leads = score > 0 && Object.values(scores).every((other) => other <= score);
    const waits = seat !== teller && !listeners.includes(seat);
    return html`<li>
      ${earned ? html`<b class="earned pill ${earned < 0 ? 'bad' : 'good'}">${t.signed(earned)}</b>` : nothing}
      <parlour-seat
        layout="column"
        .player=${this.player(seat)}
        ?active=${!this.event && this.isAwaited(seat)}
        ?ready=${phase.name === 'guessing' && ready.includes(seat)}
      >
        <span class="score">
          ${seat === teller ? html`<parlour-icon .icon=${Mic} label=${t.as('who is telling the story', 'telling')}></parlour-icon>` : ''}
          ${waits ? html`<small class="soft">${t('next story')}</small>` : t.number(score)}
          ${leads ? html`<parlour-icon .icon=${Crown} label=${t.as('who has most points', 'leading')}></parlour-icon>` : nothing}
        </span>
      </parlour-seat>
    </li>`;
  }

  static override timed = [];
  static override styles = [boardFrameStyles, theatreStyles, stageStyles, revealStyles];
}

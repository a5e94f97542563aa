import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Seat } from 'parlour-kit';
import { boardFrame, fit, GameBoard } from 'parlour-kit/kit';
import { sizeToFit } from 'parlour-kit/kit/lettering';
import 'parlour-kit/kit/score-list';
import { timerRing } from 'parlour-kit/kit/timer';
import { pictureUrl } from 'parlour-kit/packs';
import { byScore } from '../format.ts';
import { t } from '../messages.ts';
import type sparks from '../rules.ts';
import type { Asked, Camp, Verdict } from '../types.ts';
import { bulb, festoon, LETTERS, TINTS } from './art.ts';
import { boardStyles } from './board-styles.ts';
import { ROUNDS, seconds, topicLabel, wayOf } from './wording.ts';

/** As many as the panel lists. In a larger crowd, the rest are a wall of tokens under the leaders. */
const LISTED = 10;
const LEADERS = 5;
/** So few players leave room for a bulb each. */
const LAMPS = 4;
const TOKENS_AN_ANSWER = 6;
const TYPED_SHOWN = 6;

export default class SparksBoard extends GameBoard<typeof sparks> {
  private get verdict(): Verdict | null {
    return this.view.phase.name === 'shown' ? this.view.phase.verdict : null;
  }

  protected override render(): TemplateResult {
    const { view, scene } = this;
    const { number, total, kind, topic } = view;
    const timer = (['answer', 'pick', 'stake', 'appeal'] as const).map((name) => scene.timer(name));
    return boardFrame(this, {
      scenery: festoon(total, number, 1400),
      aside: this.scores(),
      stage: html`<header class="between">
          <p ${fit()}>
            <b>${t.of(ROUNDS[kind].title)}</b>
            <span class="soft">${t('{number} of {total}', { number, total })}</span>
            ${topicLabel(topic)}
          </p>
          ${timerRing(timer.find(Boolean))}
        </header>
        <section>${this.centre()}</section>`,
    });
  }

  private centre(): unknown {
    const { event, view } = this;
    const { phase } = view;
    if (event?.type === 'round') {
      const { title, rule } = ROUNDS[event.kind];
      return this.card(t.of(title), t.of(rule), event.topic);
    }
    if (phase.name === 'staking')
      return this.card(t('Place your bets'), t('Nothing, half, or all your watts?'), view.topic);
    if (phase.name !== 'picking') return keyed(view.number, this.question(phase.asked));
    return html`<div class="spread grow">
      ${
        phase.picker
          ? html`<h2 class="row picker" dir="auto" ${fit()}>
              ${t.rich('{name} picks a topic', { name: html`<parlour-seat .player=${this.player(phase.picker)} active></parlour-seat>` })}
            </h2>`
          : nothing
      }
      ${phase.topics.map(
        (topic, at) =>
          html`<p class="topic pops" style="background: ${TINTS[at]}">${topicLabel(topic)}</p>`,
      )}
    </div>`;
  }

  private card(title: string, line: string, topic: string | null): unknown {
    return keyed(
      title,
      html`<div class="card spread grow rises">
        <svg viewBox="-90 -90 180 180" aria-hidden="true">${bulb(true)}</svg>
        <h2 ${fit()}>${title}</h2>
        <p>${line}</p>
        ${topic ? html`<p class="topic">${topicLabel(topic)}</p>` : nothing}
      </div>`,
    );
  }

  private question({ text, picture, choices }: Asked): TemplateResult {
    const url = pictureUrl(picture);
    const isOpen = this.view.phase.name !== 'reading';
    const size = sizeToFit(text, url ? 600 : 1160, 280, 76);
    return html`<div class="question rises">
        ${url ? html`<img src=${url} alt=${t('The question’s picture')} />` : nothing}
        <h2
          dir="auto"
          translate="no"
          lang=${this.view.wordLanguage ?? 'en'}
          style="font-size: ${size}px"
        >
          <bdi>${text}</bdi>
        </h2>
      </div>
      <div class="answers" dir=${wayOf(choices ?? [text])}>
        ${isOpen ? (choices ? this.choices(choices) : this.typed()) : nothing}
      </div>`;
  }

  private choices(choices: string[]): unknown {
    const height = choices.length > 4 ? 80 : 110;
    return choices.map((text, at) => {
      const camp = this.verdict?.camps[at];
      return html`<div
        class="answer pops ${camp ? (camp.right ? 'right' : 'wrong') : ''}"
        style="--tint: ${TINTS[at]}"
      >
        <b class="letter">${camp?.right ? '✓' : LETTERS[at]}</b>
        <bdi
          class="grow"
          translate="no"
          lang=${this.view.wordLanguage ?? 'en'}
          style="font-size: ${Math.max(24, sizeToFit(text, 460, height, 52))}px"
          >${text}</bdi
        >
        ${this.followers(camp)}
      </div>`;
    });
  }

  private typed(): TemplateResult {
    const { verdict } = this;
    if (!verdict)
      return html`<p class="whole centre soft" dir="auto">
        ${t('Type your answer on your phone.')}
      </p>`;
    return html`<div class="answer whole right pops">
        <b class="letter">✓</b>
        <bdi class="grow" style="font-size: ${sizeToFit(verdict.answer, 1050, 80, 60)}px"
          >${verdict.answer}</bdi
        >
      </div>
      ${verdict.camps.slice(0, TYPED_SHOWN).map(
        (camp) =>
          html`<div class="answer small ${camp.right ? 'right' : 'wrong'}">
            <b>${camp.right ? '✓' : '✗'}</b> <bdi class="cut grow">${camp.text}</bdi>
            ${this.followers(camp)}
          </div>`,
      )}`;
  }

  private followers(camp: Camp | undefined): unknown {
    if (!camp?.seats.length) return nothing;
    const { seats } = camp;
    return html`<span class="followers pops">
      ${seats.length > TOKENS_AN_ANSWER ? t('{count, plural, one {# player} other {# players}}', { count: seats.length }) : seats.map((seat) => this.token(seat))}
    </span>`;
  }

  private token(seat: Seat, classes = ''): TemplateResult {
    return html`<parlour-seat
      class=${classes}
      layout="token"
      .player=${this.player(seat)}
    ></parlour-seat>`;
  }

  /** Whether a player's light is on: they have answered, and then whether they were right. */
  private isLit(seat: Seat): boolean {
    const { verdict, view } = this;
    if (verdict) return verdict.camps.some(({ right, seats }) => right && seats.includes(seat));
    const isAsking = !this.event && ['answering', 'staking'].includes(view.phase.name);
    return isAsking && !this.isAwaited(seat) && this.player(seat).presence !== 'away';
  }

  private scores(): TemplateResult {
    const { scores } = this.view;
    const seats = byScore(this.scene.seats, scores);
    const listed = seats.length > LISTED ? seats.slice(0, LEADERS) : seats;
    const rest = this.scene.seats.filter((seat) => !listed.includes(seat));
    const rows = listed.map((seat) => ({
      who: this.player(seat),
      score: scores[seat] ?? 0,
      marked: this.isLit(seat),
      note: this.note(seat),
    }));
    const lamps = (seats.length > LAMPS ? [] : this.scene.seats).map(
      (seat) =>
        html`<svg viewBox="-90 -90 180 180">${bulb(this.isLit(seat), this.player(seat))}</svg>`,
    );
    const side = Math.min(72, Math.floor(Math.sqrt((380 * 330) / Math.max(1, rest.length))));
    return html`<h3>${t('Watts')}</h3>
      <parlour-score-list class=${seats.length > 5 ? '' : 'few'} .rows=${rows}></parlour-score-list>
      <div class="lamps" aria-hidden="true">${lamps}</div>
      <div class="wall" style="--token-size: ${side - 4}px">
        ${repeat(
          rest,
          (seat) => seat,
          (seat) => this.token(seat, this.isLit(seat) ? '' : 'unlit'),
        )}
      </div>`;
  }

  private note(seat: Seat): string | undefined {
    const [gain, behind] = [this.verdict?.gains[seat], this.verdict?.behind[seat]];
    if (!gain) return undefined;
    if (behind === undefined) return t.signed(gain);
    return `${t.signed(gain)} · ${behind === 0 ? t.as('quickest to answer', 'first') : seconds(behind)}`;
  }

  static override timed = [];
  static override styles = boardStyles;
}

import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Check, Clapperboard, FastForward } from 'lucide';
import { arrow, icon } from '../../kit/icon.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import { howTo, howToStyles } from './how-to.ts';
import { pageStyles, shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { workedTurnOf } from '../learn/lessons.ts';
import { loadWorkedTurn } from '../learn/load-worked-turn.ts';
import '../audience/backing.ts';
import { prospects } from '../audience/prospects.ts';

/**
 * How to play, on a phone: a worked turn for a newcomer, and a reminder for the rest. The match
 * begins when every player is ready, or the captain skips it.
 *
 * @element parlour-hand-intro
 * @attr {boolean} wide - The phone is on its side.
 */
@customElement('parlour-hand-intro')
export class ParlourHandIntro extends RoomScreen {
  @property({ type: Boolean }) wide = false;
  /** In the line for a seat, for somebody who has none. */
  @property({ attribute: false }) place: number | null = null;
  @state() private asked = false;
  @state() private read = false;

  /** All who share a device read the same how-to-play. */
  private get isNew(): boolean {
    const { match, hosting } = this.view;
    const readers = hosting === 'round' ? (match?.lineup ?? []) : [this.room.me?.seat ?? ''];
    return readers.some((seat) => match?.newcomers.includes(seat));
  }

  private prospects(): string {
    const games = this.games.all.map(({ about }) => about);
    return prospects(this.room, games, { place: this.place, out: false });
  }

  private rival(): TemplateResult | '' {
    const { knockout, match } = this.view;
    const seat = this.room.me?.seat ?? '';
    const bout = knockout && match?.bouts.find(({ lineup }) => lineup.includes(seat));
    const rival = bout?.lineup.find((other) => other !== seat);
    if (!rival) return '';
    return html`<p class="plate row centre">
      ${tokenOf(this.room.person(rival))}
      <span
        >${t.rich('You play <b>{name}</b>. Sit together!', { name: this.room.nameOf(rival) })}</span
      >
    </p>`;
  }

  private workedTurn(): TemplateResult {
    this.loader.loaded(loadWorkedTurn);
    return html`<parlour-worked-turn
      class="fill"
      ?wide=${this.wide}
      @read=${() => (this.read = true)}
    ></parlour-worked-turn>`;
  }

  private reminder(): TemplateResult {
    const { current: game, ui } = this.games;
    const offered = ui?.lesson && !this.asked && !this.isNew;
    return html`
      ${ui?.howTo ? howTo(ui) : html`<p lang=${tongueOf(game).lang} dir="auto">${game?.about.blurb}</p>`}
      <button class="button quiet" ?hidden=${!offered} @click=${() => (this.asked = true)}>
        ${icon(Clapperboard)} ${t('Show me a turn')}
      </button>
    `;
  }

  protected override render(): TemplateResult {
    const { me, inCharge } = this.room;
    const game = this.games.current;
    const { match } = this.view;
    if (!match || !me) return html``;
    const playing = match.lineup.includes(me.seat);
    const ready = match.ready.includes(me.seat);
    const learning = (this.asked || this.isNew) && workedTurnOf(this) !== null;
    return html`
      <h1 class=${learning ? 'visually-hidden' : ''}>${game?.about.title}</h1>
      <parlour-backing></parlour-backing>
      ${this.rival()} ${learning ? this.workedTurn() : this.reminder()}
      <div class="foot row centre">
        <button class="button" ?hidden=${!inCharge} @click=${this.asks({ type: 'begin' })}>
          ${arrow(FastForward)} ${t('Skip')}
        </button>
        ${
          playing
            ? html`<button
                class="button ready ${ready ? 'sent' : ''} ${learning && !this.read ? '' : 'primary'}"
                @click=${this.asks({ type: 'ready' })}
              >
                ${icon(Check)} ${ready ? t('Waiting for the rest') : t('I’m ready')}
              </button>`
            : html`<p class="soft">${this.prospects() || t('You’re watching this one.')}</p>`
        }
      </div>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    howToStyles,
    css`
      h1 {
        font-size: 1.6em;
        text-align: center;
      }
      .how-to {
        flex: 1 0 auto;
        align-content: space-evenly;
      }
      .how-to li {
        grid-template-columns: clamp(104px, 100% - 11.5em, 14em) 1fr;
      }
      :host([wide]) .how-to {
        grid-auto-columns: 1fr;
        grid-auto-flow: column;
        font-size: 0.85em;
      }
      :host([wide]) .how-to li {
        grid-template: auto 1fr / 100%;
        text-align: center;
      }
      :host([wide]) .how-to li > svg {
        height: 4.5em;
      }
      :host([wide]) .how-to p {
        padding: 0 0.4em 0.3em;
      }
      :host([wide]) h1 {
        font-size: 1.2em;
      }
      .foot {
        align-items: stretch;
      }
      .foot p {
        align-self: center;
      }
      .row > .button.ready {
        flex: 4 1 8em;
        font-size: 1.2em;
      }
    `,
  ];
}

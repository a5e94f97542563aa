import { css, html, nothing, type TemplateResult } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Client } from '../../../src/room/client/client.ts';
import { tongueOf } from '../../kit/page-language.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { pageStyles, shellStyles } from '../layout/styles.ts';
import '../match/hand-board.ts';
import '../match/narrator.ts';
import '../match/pause.ts';
import { t } from '../messages.ts';
import './backing.ts';
import { choiceText } from './choices.ts';
import './poll.ts';
import { prospects } from './prospects.ts';
import { reactionButtons, reactionButtonStyles, type ParlourReactions } from './reactions.ts';

/**
 * A phone in the audience: the board, what there is to do, and when its turn will come.
 *
 * @element parlour-watching
 * @attr {boolean} wide - The phone is on its side.
 */
@customElement('parlour-watching')
export class ParlourWatching extends RoomScreen {
  @property({ attribute: false }) client!: Client;
  @query('parlour-reactions') private reactions?: ParlourReactions;

  protected override willUpdate(): void {
    const { match } = this.view;
    this.dataset.drafts ??= `${match?.seal}/${this.client.seat}`;
  }

  private react(reaction: number): void {
    if (this.client.react(reaction)) this.reactions?.float(reaction);
  }

  private polls(): unknown {
    const { outlook, part, stage } = this.client;
    return repeat(
      outlook?.polls ?? [],
      ({ poll, key }) => `${stage?.match} ${poll} ${key}`,
      (open) => {
        const said = part?.said.find(
          ({ match, poll, key }) =>
            match === stage?.match && poll === open.poll && key === open.key,
        );
        return html`<parlour-poll .open=${open} .said=${said?.text}></parlour-poll>`;
      },
    );
  }

  private outcomes(): TemplateResult {
    const { outcomes = [], tally: [right, answered] = [0, 0] } = this.client.part ?? {};
    const lines = outcomes.map(({ poll, text, answer, right }) => {
      const words = this.games.ui?.playAlong?.[poll];
      const shown = (choice: string): TemplateResult =>
        html`<bdi>${choiceText(this.room, choice, words)}</bdi>`;
      const [guess, truth] = [shown(text), shown(answer)];
      return html`<p class=${right ? 'right' : 'wrong'}>
        ${
          right
            ? t.rich('You got it: <b>{truth}</b>!', { truth })
            : t.rich('You said “{guess}”. The answer: <b>{truth}</b>.', { guess, truth })
        }
      </p>`;
    });
    const tally = html`<p class="soft">
      ${t('You have {right, number} right out of {answered, number}.', { right, answered })}
    </p>`;
    return html`<div class="outcomes" role="status">${lines}${answered ? tally : nothing}</div>`;
  }

  private seat(): TemplateResult {
    const { me } = this.room;
    const { part, outlook } = this.client;
    const joins = this.games.current?.about.joins ?? 'never';
    if (me?.sittingOut && joins !== 'never' && !this.view.knockout) {
      return html`<button
        class="button primary big"
        @click=${this.asks({ type: 'sit-out', out: false })}
      >
        ${t('Rejoin')}
      </button>`;
    }
    if (me && outlook?.waiting.includes(me.seat))
      return html`<p>${t('You play from the next round.')}</p>`;
    const out = !!me && !!outlook?.out.includes(me.seat);
    const games = this.games.all.map(({ about }) => about);
    return html`<p>
      ${prospects(this.room, games, { place: part?.place ?? null, out }) || t('You’re watching.')}
    </p>`;
  }

  protected override render(): TemplateResult {
    const { current: game, ui } = this.games;
    const { polls = [], out = [] } = this.client.outlook ?? {};
    return html`
      <parlour-hand-board></parlour-hand-board>
      <h1 class="visually-hidden">
        ${t('{game}: you’re in the audience', { game: game?.about.title ?? '' })}
      </h1>
      ${this.polls()} ${this.outcomes()}
      <parlour-backing ?brief=${!!ui?.playAlong} .out=${out}></parlour-backing>
      <parlour-narrator aria-hidden="true"></parlour-narrator>
      <p class="soft" lang=${tongueOf(game).lang} dir="auto" ?hidden=${polls.length > 0}>
        ${game?.about.blurb}
      </p>
      <div class="foot">${this.seat()} ${reactionButtons((reaction) => this.react(reaction))}</div>
      <parlour-reactions aria-hidden="true"></parlour-reactions>
      <parlour-pause></parlour-pause>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    reactionButtonStyles,
    css`
      :host {
        gap: 0.5em;
        text-align: center;
      }
      parlour-hand-board {
        margin: -0.75em -0.75em 0;
      }
      :host([wide]) parlour-hand-board {
        width: 36%;
        margin: -0.4em auto 0;
      }
      parlour-narrator {
        position: relative;
        color: var(--gold);
        font-size: 1.1em;
        font-weight: 550;
      }
      .outcomes {
        display: grid;
        gap: 0.3em;
      }
      .right,
      .wrong {
        padding: 0.4em 0.6em;
        border-radius: var(--radius);
        background: var(--shade);
        animation: pop 0.3s var(--spring);
      }
      .right {
        background: var(--good);
        color: var(--ink);
      }
      .foot {
        display: grid;
        gap: 0.4em;
        padding-block: 0.5em;
        line-height: 1.15;
      }
      .foot p {
        font-size: 0.9em;
      }
      .reactions {
        justify-content: space-between;
        font-size: min(1em, 16px);
      }
      parlour-reactions {
        position: fixed;
        font-size: 0.8em;
      }
    `,
  ];
}

import { css, html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { ArrowUpToLine, Check, Play, Plus, Shuffle, X, type IconNode } from 'lucide';
import { sum } from '../../../src/engine/figures.ts';
import { msg } from '../../../src/engine/message.ts';
import { isKnockout } from '../../../src/engine/shelf/lengths.ts';
import type { Command } from '../../../src/room/protocol/commands.ts';
import { MOODS, type EveningView, type Mood } from '../../../src/room/protocol/evening.ts';
import type { PlannedGame, Wishes } from '../../../src/room/protocol/evening.ts';
import { LIMITS } from '../../../src/room/protocol/limits.ts';
import '../../kit/chooser.ts';
import { icon } from '../../kit/icon.ts';
import '../../kit/stepper.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { t } from '../messages.ts';
import { coverArt, coverStyles } from './cover-art.ts';
import { lengthInWords } from './length-words.ts';

const MOOD_NAMES: Record<Mood, string> = {
  'first-night': msg('A first night'),
  children: msg('With children'),
  thinkers: msg('Thinkers'),
  anything: msg('A bit of everything'),
};

const TIMES = [
  { value: 30, label: msg('30 min') },
  { value: 60, label: msg('1 hour') },
  { value: 90, label: msg('1½ hours') },
  { value: 120, label: msg('2 hours') },
  { value: 180, label: msg('3 hours') },
];

/**
 * Plans the evening: asks for the people, the time and the mood, and then shows the playlist.
 *
 * @element parlour-evening
 * @fires close - The plan's next game has been picked.
 */
@customElement('parlour-evening')
export class ParlourEvening extends RoomScreen {
  /** What has been changed on the form. Null while a plan is shown in its place. */
  @state() private changed: Partial<Wishes> | null = null;

  private get wishes(): Wishes {
    const { evening, people, finished } = this.view;
    const here = people.filter(({ sittingOut }) => !sittingOut).length;
    return {
      people: Math.max(1, here),
      minutes: evening?.minutes ?? 60,
      mood: evening?.mood ?? (finished.length > 0 ? 'anything' : 'first-night'),
      ...this.changed,
    };
  }

  private async plan(): Promise<void> {
    if (await this.ask({ type: 'plan', ...this.wishes })) this.changed = null;
  }

  private async play(game: string): Promise<void> {
    if (await this.ask({ type: 'pick', game })) this.dispatchEvent(new Event('close'));
  }

  private form(): TemplateResult {
    const { people, minutes, mood } = this.wishes;
    const sets =
      (key: keyof Wishes) =>
      ({ detail }: CustomEvent<unknown>): void => {
        this.changed = { ...this.changed, [key]: detail };
      };
    return html`
      <div class="row people">
        <b>${t('How many people?')}</b>
        <parlour-stepper
          label=${t('People')}
          min="1"
          max=${LIMITS.people}
          .value=${people}
          @change=${sets('people')}
        ></parlour-stepper>
      </div>
      <b>${t('For how long?')}</b>
      <parlour-chooser
        label=${t('For how long')}
        .choices=${TIMES.map(({ value, label }) => ({ value, label: t.of(label) }))}
        .value=${minutes}
        @change=${sets('minutes')}
      ></parlour-chooser>
      <b>${t('What sort of night?')}</b>
      <parlour-chooser
        label=${t('What sort of night')}
        .choices=${MOODS.map((value) => ({ value, label: t.of(MOOD_NAMES[value]) }))}
        .value=${mood}
        @change=${sets('mood')}
      ></parlour-chooser>
      <div class="row">
        <button
          class="button"
          ?hidden=${!this.view.evening?.next}
          @click=${() => (this.changed = null)}
        >
          ${t('Keep the old plan')}
        </button>
        <button class="button primary" @click=${this.plan}>${t('Make a plan')}</button>
      </div>
    `;
  }

  private tool(label: string, picture: IconNode, command: Command, able = true): TemplateResult {
    return html`<button
      class="button round"
      aria-label=${label}
      title=${label}
      ?disabled=${!able}
      @click=${this.asks(command)}
    >
      ${icon(picture)}
    </button>`;
  }

  private line(
    { game, minutes, played }: PlannedGame,
    { people, next, spare }: EveningView,
  ): TemplateResult {
    const shelved = this.games.find(game);
    const title = this.games.titleOf(game);
    const knockout = shelved && isKnockout(shelved.about, people);
    return html`<li class="row plate ${played ? 'soft' : ''}">
      ${coverArt(shelved && this.games.coverOf(shelved))}
      <p>
        <b class="title">${title}</b>
        <span class="soft"
          >${played ? html`${icon(Check)} ${t.as('of a game in the plan', 'played')}` : knockout ? t('{minutes, number} min, as a knockout', { minutes }) : t('{minutes, number} min', { minutes })}</span
        >
      </p>
      <span class="row tools" ?hidden=${played}>
        ${this.tool(t('Play {title} next', { title }), ArrowUpToLine, { type: 'replan', change: 'next', game }, game !== next)}
        ${this.tool(t('Swap {title} for another', { title }), Shuffle, { type: 'replan', change: 'swap', game }, spare)}
        ${this.tool(t('Drop {title}', { title }), X, { type: 'replan', change: 'drop', game })}
      </span>
    </li>`;
  }

  private list(evening: EveningView, next: string): TemplateResult {
    const left = sum(evening.games.map(({ minutes, played }) => (played ? 0 : minutes)));
    return html`
      <p role="status">
        ${t.rich('For {people, number}, with time to learn each game: <b>{length}</b>.', { people: evening.people, length: lengthInWords(left) })}
      </p>
      <ol>
        ${evening.games.map((game) => this.line(game, evening))}
      </ol>
      <div class="row">
        <button
          class="button"
          ?disabled=${!evening.spare}
          @click=${this.asks({ type: 'replan', change: 'add' })}
        >
          ${icon(Plus)} ${t('Add a game')}
        </button>
        <button class="button" @click=${() => (this.changed = {})}>${t('Plan afresh')}</button>
        <button class="button" @click=${this.asks({ type: 'replan', change: 'clear' })}>
          ${t('Drop the plan')}
        </button>
        <button class="button primary" @click=${() => this.play(next)}>
          ${icon(Play)} ${t('Next: {game}', { game: this.games.titleOf(next) })}
        </button>
      </div>
    `;
  }

  protected override render(): TemplateResult {
    const { evening } = this.view;
    return evening?.next && !this.changed ? this.list(evening, evening.next) : this.form();
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    coverStyles,
    css`
      :host {
        display: grid;
        gap: 0.6em;
      }
      b {
        font-weight: 600;
      }
      .people {
        justify-content: space-between;
      }
      ol {
        display: grid;
        counter-reset: game;
        grid-template-columns: repeat(auto-fit, minmax(min(20em, 100%), 1fr));
        gap: 0.4em;
      }
      .title::before {
        content: counter(game) '. ';
        color: var(--gold);
      }
      li.plate {
        counter-increment: game;
        padding: 0.4em 0.5em;
      }
      li .art {
        width: 3.2em;
        border-radius: 0.4em;
      }
      li p {
        display: grid;
        flex: 1 1 5em;
        line-height: 1.15;
      }
      .tools {
        gap: 0.2em;
        margin-inline-start: auto;
      }
    `,
  ];
}

import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ArrowLeft, Merge, UserX } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import { localeOf } from '../../../src/language/tags.ts';
import type { Amendment } from '../../../src/room/model/club/identity.ts';
import type { Hall } from '../../../src/room/protocol/club.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { gameInLanguage, uiInLanguage } from '../context/in-language.ts';
import { Loader } from '../context/loader.ts';
import { shellStyles } from '../layout/styles.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import {
  crownOf,
  figuresText,
  mastersOf,
  personLine,
  recordsOf,
  rivalriesOf,
  section,
  winsOf,
  type Names,
} from './hall-lists.ts';
import { hallStyles } from './hall-styles.ts';
import { t } from './messages.ts';

type Entry = Hall['people'][number];
type Step = { id: string } & (
  { name: 'person' | 'choosing' | 'forget' } | { name: 'merge'; into: string }
);

const SHOWN_AT_FIRST = { people: 8, rivalries: 4 };
const MOST_OWN_RIVALRIES = 8;

/** Two people of one name are told apart by their figures and their last visit. */
function noteOn({ career, seen }: Entry): string {
  // `seen` is a day as Greenwich counts them.
  const month = new Date(seen).toLocaleDateString(localeOf(t.language), {
    month: 'long',
    year: 'numeric',
    timeZone: 'UTC',
  });
  return seen > 0
    ? `${figuresText(career)} · ${t('last here in {month}', { month })}`
    : figuresText(career);
}

/**
 * The whole hall of fame, on the host's own device, where a person can be merged or forgotten.
 *
 * @element parlour-hall
 */
@customElement('parlour-hall')
export class ParlourHall extends LitElement {
  @property({ attribute: false }) hall!: Hall;
  @property({ attribute: false }) games: readonly ShelvedGame[] = [];
  /** Carries it out, and brings `hall` up to date. It rejects if storage will not take it. */
  @property({ attribute: false }) amend!: (amendment: Amendment) => Promise<void>;
  @state() private step: Step | null = null;
  @state() private everybody = false;
  @state() private report?: () => string;
  @state() private trouble = '';
  private readonly loader = new Loader();

  private readonly names: Names = {
    person: (id) => this.entry(id) ?? { name: t('Somebody'), look: 13 },
    game: (id) => this.shelved(id)?.about.title ?? id,
    awards: (id) => {
      const game = this.shelved(id);
      const ui = game && this.loader.loaded(game.ui);
      return ui && uiInLanguage(ui).awards;
    },
  };

  constructor() {
    super();
    this.loader.subscribe(() => this.requestUpdate());
  }

  private entry(id: string | undefined): Entry | undefined {
    return this.hall.people.find((person) => person.id === id);
  }

  private shelved(id: string): ShelvedGame | undefined {
    const game = this.games.find(({ about }) => about.id === id);
    return game && gameInLanguage(game);
  }

  private goes(step: Step | null): () => void {
    return () => ([this.step, this.report, this.trouble] = [step, undefined, '']);
  }

  protected override updated(changed: PropertyValues): void {
    // The button that was pressed has gone, and the focus with it.
    if (changed.get('step') === undefined) return;
    this.renderRoot.querySelector<HTMLElement>('.top')?.focus();
  }

  private async carryOut(amendment: Amendment, report: () => string): Promise<void> {
    this.step = null;
    try {
      await this.amend(amendment);
      this.report = report;
    } catch {
      this.trouble = msg('This browser’s storage wouldn’t take that change. It may be full.');
    }
  }

  private button(person: Entry, step: Step, note?: string): TemplateResult {
    return html`<button class="line" @click=${this.goes(step)}>
      ${personLine(person.id, person.career, this.names, note)}
    </button>`;
  }

  private overview(): TemplateResult {
    const { hall, names } = this;
    if (hall.people.length === 0)
      return html`<p>
        ${t('Nobody is in it yet. Play a night, and this device will remember who won.')}
      </p>`;
    // A guest who was removed for their name has no nights, and is not put back on the TV unasked.
    const first = hall.people
      .filter(({ career }) => career.nights > 0)
      .slice(0, SHOWN_AT_FIRST.people);
    const people = this.everybody ? hall.people : first;
    const more = hall.people.length - people.length;
    return html`<div class="columns">
      <div class="stack">
        ${crownOf(hall, names)}
        ${section(
          t('Everybody'),
          people.map((person) => this.button(person, { name: 'person', id: person.id })),
        )}
        <button
          class="button quiet"
          ?hidden=${hall.people.length === first.length}
          @click=${() => (this.everybody = !this.everybody)}
        >
          ${more > 0 ? t('{count, number} more', { count: more }) : t('Fewer')}
        </button>
        <p class="soft">
          ${t('Pick a name to see more, to merge it with another, or to forget it.')}
        </p>
      </div>
      <div class="stack">
        ${mastersOf(hall, names)} ${recordsOf(hall.records, names)}
        ${rivalriesOf(hall.rivalries.slice(0, SHOWN_AT_FIRST.rivalries), names)}
      </div>
    </div>`;
  }

  private person(person: Entry): TemplateResult {
    const { hall, names } = this;
    const { id, career } = person;
    return html`<div class="line">${personLine(id, career, names, noteOn(person))}</div>
      <div class="row">
        <button class="button" @click=${this.goes(null)}>
          <span class="back">${icon(ArrowLeft)}</span> ${t('Everybody')}
        </button>
        <button
          class="button"
          ?hidden=${hall.people.length < 2}
          @click=${this.goes({ name: 'choosing', id })}
        >
          ${icon(Merge)} ${t('Same person as…')}
        </button>
        <button class="button" @click=${this.goes({ name: 'forget', id })}>
          ${icon(UserX)} ${t('Forget…')}
        </button>
      </div>
      <div class="columns">
        ${winsOf(career, names)}
        ${rivalriesOf(career.rivalries.slice(0, MOST_OWN_RIVALRIES), names, id)}
        ${recordsOf(
          hall.records.filter(({ seat }) => seat === id),
          names,
        )}
      </div>`;
  }

  private choosing({ id, name }: Entry): TemplateResult {
    const alike = (other: Entry): number =>
      Number(other.name.toLowerCase().startsWith(name.toLowerCase().slice(0, 3)));
    const others = this.hall.people
      .filter((other) => other.id !== id)
      .sort((a, b) => alike(b) - alike(a))
      .map((other) => this.button(other, { name: 'merge', id, into: other.id }, noteOn(other)));
    return html`<button class="button" @click=${this.goes({ name: 'person', id })}>
        <span class="back">${icon(ArrowLeft)}</span> ${t('Back')}
      </button>
      ${section(t('Who else is {name}?', { name }), others)}`;
  }

  private question(
    about: Entry[],
    consequence: string,
    yes: string,
    deed: () => void,
  ): TemplateResult {
    const back = this.goes(about[0] ? { name: 'person', id: about[0].id } : null);
    return html`${about.map((one) => html`<div class="line">${personLine(one.id, one.career, this.names, noteOn(one))}</div>`)}
      <p>${consequence}</p>
      <div class="row">
        <button class="button" @click=${back}>${t('No, go back')}</button>
        <button class="button danger" @click=${deed}>${yes}</button>
      </div>`;
  }

  private page(): TemplateResult {
    const { step } = this;
    const person = this.entry(step?.id);
    if (!step || !person) return this.overview();
    const { id, name } = person;
    if (step.name === 'choosing') return this.choosing(person);
    if (step.name === 'forget') {
      return this.question(
        [person],
        t(
          '{name} leaves  the hall of fame for good, even if a backup is restored, and is a newcomer next time. What they own, such as a quest’s party, becomes the host’s. Saved nights keep their name until you delete those.',
          { name },
        ),
        t('Forget them'),
        () => void this.carryOut({ forget: id }, () => t('{name} is forgotten.', { name })),
      );
    }
    const into = step.name === 'merge' && this.entry(step.into);
    if (!into) return this.person(person);
    return this.question(
      [person, into],
      t(
        'These two become one person, with the name and the look of the second, {name}. Their nights, wins, phones and belongings are put together. This can’t be undone.',
        { name: into.name },
      ),
      t('Merge them'),
      () =>
        void this.carryOut({ merge: id, into: into.id }, () =>
          t('They are now one person, {name}.', { name: into.name }),
        ),
    );
  }

  protected override render(): TemplateResult {
    return html`<div class="top" tabindex="-1" role="status">${this.report?.() ?? nothing}</div>
      <div class="stack">
        <p role="alert" ?hidden=${!this.trouble}>${t.of(this.trouble)}</p>
        ${this.page()}
      </div>`;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    hallStyles,
    css`
      .back {
        display: inline-flex;
        transform: scaleX(var(--forward, 1));
      }
      .top {
        outline: 0;
        color: var(--good);
        overflow-wrap: anywhere;
      }
      .top:not(:empty) {
        margin-bottom: 0.5em;
      }
    `,
  ];
}

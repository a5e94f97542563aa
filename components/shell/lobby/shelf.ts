import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Clock, Trophy, Users } from 'lucide';
import type { About } from '../../../src/engine/about.ts';
import { isKnockout, minutesOf } from '../../../src/engine/shelf/lengths.ts';
import { ableOf, suitsBetter, USUAL_PARTY } from '../../../src/engine/shelf/suitability.ts';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { t } from '../messages.ts';
import { coverArt, coverStyles, flavoursOf, level, note, playersOf, span } from './cover-art.ts';
import { shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import './evening-strip.ts';
import { roughly } from './length-words.ts';
import { FILTERS, fitOf, type Filter } from './shelf-filters.ts';
import { shelfStyles, stagedShelfStyles } from './shelf-styles.ts';

const ABOVE_THE_FOOT = { rootMargin: '0px 0px -72px' };

/**
 * The games' covers, the evening's plan and then what suits the group first. The captain and the table pick one; anybody else votes.
 *
 * @element parlour-shelf
 * @attr {boolean} staged - Two rows of six for the TV, without the filters.
 */
@customElement('parlour-shelf')
export class ParlourShelf extends RoomScreen {
  @property({ type: Boolean, reflect: true }) staged = false;
  @state() private filter: Filter | null = null;

  /** A phone fetches the covers that it can see at first, and the rest once it scrolls. */
  @state() private inView: string[] | 'all' = [];
  private readonly watcher = new IntersectionObserver((boxes) => {
    const seen = boxes.filter((box) => box.isIntersecting);
    if (seen.length === 0) return;
    const ids = seen.map(({ target }) => target.getAttribute('data-game') ?? '');
    this.inView = this.inView.length > 0 ? 'all' : ids;
  }, ABOVE_THE_FOOT);

  protected override firstUpdated(): void {
    for (const box of this.renderRoot.querySelectorAll('.box')) this.watcher.observe(box);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.watcher.disconnect();
  }

  private get guests(): number {
    return this.view.people.filter(
      ({ presence, sittingOut }) => presence === 'online' && !sittingOut,
    ).length;
  }

  /** An empty lobby's lengths are for the usual party, here as in the room. */
  private get party(): number {
    return this.guests || USUAL_PARTY;
  }

  private get bots(): number {
    return this.view.people.filter(({ bot, sittingOut }) => bot && !sittingOut).length;
  }

  private choose({ id }: About): void {
    const { me, inCharge } = this.room;
    const again = me && this.view.votes[me.seat] === id;
    void this.ask(
      inCharge ? { type: 'pick', game: id } : { type: 'vote', game: again ? null : id },
    );
  }

  private minutesOf(about: About): number | null | undefined {
    const { lengths } = this.view;
    return Object.hasOwn(lengths, about.id) ? lengths[about.id] : minutesOf(about, this.party);
  }

  private length(about: About): TemplateResult | undefined {
    const minutes = this.minutesOf(about);
    if (minutes === undefined) return undefined;
    // Translators: a game's length, with room for about seven letters.
    const words =
      minutes === null ? t('no end') : t('{minutes, number} min', { minutes: roughly(minutes) });
    const mark = isKnockout(about, this.party) ? icon(Trophy) : this.staged ? '' : icon(Clock);
    return html`<span>${mark} ${words}</span>`;
  }

  /** The games of the plan that are still to come, in order. */
  private get planned(): string[] {
    return this.view.evening?.games.flatMap(({ game, played }) => (played ? [] : game)) ?? [];
  }

  private get ordered(): ShelvedGame[] {
    const { planned } = this;
    const place = ({ id }: About): number =>
      planned.includes(id) ? planned.indexOf(id) : planned.length;
    const suits = suitsBetter(this.party, this.bots);
    return [...this.games.all].sort(
      ({ about: a }, { about: b }) => place(a) - place(b) || suits(a, b),
    );
  }

  private box(game: ShelvedGame): TemplateResult {
    const { about } = game;
    const { people, votes } = this.view;
    const voters = people.filter(({ seat }) => votes[seat] === about.id);
    const mine = voters.some(({ seat }) => seat === this.room.me?.seat);
    const wanted = this.staged || this.inView === 'all' || this.inView.includes(about.id);
    const misfit = this.guests ? fitOf(about, ableOf(about, this.guests, this.bots)) : null;
    const place = this.planned.indexOf(about.id) + 1;
    const kinds = [...flavoursOf(about), ...(about.joins === 'any-time' ? [t('drop in')] : [])];
    const count = voters.length;
    return html`<li data-game=${about.id} class="box ${mine ? 'mine' : ''}">
      <span class="front">
        ${coverArt(wanted ? this.games.coverOf(game) : undefined)}
        ${misfit && html`<span class="fit">${misfit}</span>`}
        ${place ? html`<span class="place"><span class="visually-hidden">${t('In the plan:')}</span> ${t.as('a game’s place in the plan', '{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place })}</span>` : ''}
        <span class="votes" id="votes-${about.id}" ?hidden=${!voters.length}>
          ${voters.slice(0, 3).map(tokenOf)} <span aria-hidden="true">${voters.length}</span>
          <span class="visually-hidden">
            ${mine ? t('{count, plural, one {# vote} other {# votes}}, with yours', { count }) : t('{count, plural, one {# vote} other {# votes}}', { count })}
          </span>
        </span>
      </span>
      <button
        aria-describedby="about-${about.id} votes-${about.id}"
        @click=${() => this.choose(about)}
        ${fit()}
      >
        ${about.title}
      </button>
      <span class="soft details" id="about-${about.id}">
        <span class=${this.guests && !misfit ? 'fits' : ''}>
          ${icon(Users)} <span aria-hidden="true">${span(about.minPlayers, about.maxPlayers)}</span>
          <span class="visually-hidden">${playersOf(about)}${misfit ? `, ${misfit}` : ''}</span>
        </span>
        ${this.length(about)} ${level(about) && html`<span class="level">${level(about)}</span>`}
        <span class="kinds">${kinds.join(' · ')}</span>
        ${note(about)}
      </span>
    </li>`;
  }

  private toggle(filter: Filter): void {
    this.filter = filter === this.filter ? null : filter;
    this.inView = 'all';
  }

  private filters(): TemplateResult {
    return html`<div class="filters" role="group" aria-label=${t('Show only')}>
      ${FILTERS.map(
        (filter) =>
          html`<button
            class="button quiet"
            aria-pressed=${filter === this.filter}
            @click=${() => this.toggle(filter)}
          >
            ${filter.label(this.guests)}
          </button>`,
      )}
    </div>`;
  }

  protected override render(): TemplateResult {
    const games = this.ordered;
    const passing = games.filter(
      ({ about }) =>
        this.filter?.lets(about, ableOf(about, this.guests, this.bots), this.minutesOf(about)) ??
        true,
    );
    const shown = passing.length > 0 ? passing : games;
    const found =
      passing.length > 0
        ? t('{count, plural, one {# game} other {# games}} like that.', { count: passing.length })
        : t('None is quite like that, so here they all are, the best first.');
    return html`
      ${!this.staged && games.length > 4 ? this.filters() : ''}
      <p class=${passing.length ? 'visually-hidden' : 'soft'} role="status">
        ${this.filter ? found : ''}
      </p>
      <ul class=${games.length > 6 ? '' : 'few'}>
        ${repeat(
          shown,
          ({ about }) => about.id,
          (game) => this.box(game),
        )}
      </ul>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    coverStyles,
    shelfStyles,
    stagedShelfStyles,
  ];
}

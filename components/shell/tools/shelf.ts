import { css, html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { Clock, Users } from 'lucide';
import type { About } from '../../../src/engine/about.ts';
import { countOf } from '../../kit/game-screen.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { coverArt, coverStyles, span } from '../parts/cover-art.ts';
import { shellStyles, tokenOf } from '../parts/room-styles.ts';
import { PartyElement } from '../party-element.ts';
import type { ShelvedGame } from '../shelved-game.ts';
import { FILTERS, fitOf, type Filter } from './fit.ts';

/**
 * The games' covers. The captain and the table pick one; anybody else votes.
 *
 * @element parlour-shelf
 * @attr {boolean} staged - Two rows of six for the TV, without the filters.
 */
@customElement('parlour-shelf')
export class ParlourShelf extends PartyElement {
  @property({ type: Boolean, reflect: true }) staged = false;
  @state() private filter: Filter | null = null;

  private get guests(): number {
    return this.view.people.filter(
      ({ presence, sittingOut }) => presence === 'online' && !sittingOut,
    ).length;
  }

  private choose({ id }: About): void {
    const { me, inCharge } = this.party;
    const again = me && this.view.votes[me.seat] === id;
    void this.party.ask(
      inCharge ? { type: 'pick', game: id } : { type: 'vote', game: again ? null : id },
    );
  }

  /** The TV has room for one figure. */
  private length([shortest, longest]: readonly [number, number]): TemplateResult {
    return this.staged
      ? html`<span>${5 * Math.round((shortest + longest) / 10) || longest} min</span>`
      : html`<span>${icon(Clock)} ${span(shortest, longest)} min</span>`;
  }

  private box(game: ShelvedGame): TemplateResult {
    const { about } = game;
    const { people, votes } = this.view;
    const voters = people.filter(({ seat }) => votes[seat] === about.id);
    const mine = voters.some(({ seat }) => seat === this.party.me?.seat);
    const fit = this.guests ? fitOf(about, this.guests) : null;
    const kinds = [...(about.flavours ?? []), ...(about.joins === 'any-time' ? ['drop in'] : [])];
    return html`<li class="box ${mine ? 'mine' : ''}">
      <span class="front">
        ${coverArt(this.party, game)} ${fit && html`<span class="fit">${fit}</span>`}
        <span class="votes" id="votes-${about.id}" ?hidden=${!voters.length}>
          ${voters.slice(0, 3).map(tokenOf)} ${voters.length}
          <span class="visually-hidden">
            ${voters.length === 1 ? 'vote' : 'votes'}${mine ? ', with yours' : ''}
          </span>
        </span>
      </span>
      <button
        aria-describedby="about-${about.id} votes-${about.id}"
        @click=${() => this.choose(about)}
      >
        ${about.title}
      </button>
      <span class="soft details" id="about-${about.id}">
        <span class=${this.guests && !fit ? 'fits' : ''}>
          ${icon(Users)} ${span(about.minPlayers, about.maxPlayers)}
          <span class="visually-hidden">players${fit ? `, ${fit}` : ''}</span>
        </span>
        ${about.minutes && this.length(about.minutes)}
        <span class="kinds">${kinds.join(' · ')}</span>
      </span>
    </li>`;
  }

  private filters(): TemplateResult {
    return html`<div class="filters" role="group" aria-label="Show only">
      ${FILTERS.map(
        (filter) =>
          html`<button
            class="button quiet"
            aria-pressed=${filter === this.filter}
            @click=${() => (this.filter = filter === this.filter ? null : filter)}
          >
            ${filter.label(this.guests)}
          </button>`,
      )}
    </div>`;
  }

  protected override render(): TemplateResult {
    const { games } = this.party;
    const shown = games.filter(({ about }) => this.filter?.lets(about, this.guests) ?? true);
    return html`
      ${!this.staged && games.length > 4 ? this.filters() : ''}
      <ul class=${games.length > 6 ? '' : 'few'}>
        ${shown.map((game) => this.box(game))}
      </ul>
      <p class=${shown.length ? 'visually-hidden' : 'soft'} role="status">
        ${this.filter ? `${countOf(shown.length, 'game')} like that.` : ''}
      </p>
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    coverStyles,
    css`
      :host {
        position: relative;
        display: block;
      }
      .filters {
        display: flex;
        gap: 0.4em;
        margin: 0 -0.4em 0.5em;
        padding: 0.4em;
        overflow-x: auto;
        scrollbar-width: none;
      }
      .filters .button {
        flex: none;
        border-radius: 2em;
      }
      ul {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(8.5em, 100%), 1fr));
        gap: 1em 0.75em;
      }
      .box {
        position: relative;
        display: grid;
        align-content: start;
        gap: 0.2em;
        line-height: 1.1;
      }
      .front {
        position: relative;
        margin-bottom: 0.15em;
        transition: transform 0.15s var(--spring);
      }
      .box:hover .front,
      .box:focus-within .front {
        transform: scale(1.04) rotate(-1.5deg);
      }
      .box:active .front {
        transform: scale(0.96);
      }
      .mine .art {
        box-shadow: 0 0 0 0.25em var(--gold);
      }
      .box button {
        outline: 0;
        font-weight: 600;
        text-align: inherit;
      }
      /* The title is the button, and this stretches it over the whole box. */
      .box button::after {
        content: '';
        position: absolute;
        inset: 0;
        z-index: 1;
        border-radius: 0.6em;
      }
      .box button:focus-visible::after {
        outline: max(3px, 0.2em) solid var(--focus);
        outline-offset: 3px;
      }
      .details {
        display: flex;
        flex-wrap: wrap;
        gap: 0.15em 0.6em;
        font-size: 0.82em;
      }
      .kinds {
        width: 100%;
      }
      .fits {
        color: var(--good);
      }
      .fit,
      .votes {
        position: absolute;
        display: flex;
        align-items: center;
        padding: 0.15em 0.5em;
        border-radius: 1em;
        font-weight: 600;
      }
      .fit {
        bottom: 0.2em;
        left: 0.2em;
        background: var(--night);
        font-size: 0.82em;
      }
      .votes {
        top: -0.5em;
        right: -0.3em;
        gap: 0.1em;
        background: var(--paper);
        color: var(--ink);
        box-shadow: var(--shadow);
        animation: pop 0.3s var(--spring);
      }

      :host([staged]) {
        font-size: 24px;
      }
      :host([staged]) ul {
        grid-template-columns: repeat(6, 1fr);
        gap: 14px 22px;
      }
      :host([staged]) .few {
        display: flex;
        justify-content: center;
        padding-top: 60px;
        font-size: 32px;
      }
      :host([staged]) .few li {
        flex: 0 1 340px;
      }
      :host([staged]) .box {
        grid-template-columns: 100%;
        gap: 0;
        text-align: center;
      }
      :host([staged]) .front {
        order: -2;
        margin: 0;
      }
      :host([staged]) .art {
        border-radius: 12px 12px 3px 3px;
      }
      :host([staged]) .box:is(:hover, :focus-within) .front {
        transform: none;
        filter: brightness(1.15);
      }
      :host([staged]) :is(.fit, .kinds) {
        display: none;
      }
      :host([staged]) .box button {
        display: grid;
        height: 2.3em;
        padding-top: 0.25em;
        line-height: 1;
      }
      /* The plank that the boxes stand on. */
      :host([staged]) .details {
        flex-wrap: nowrap;
        order: -1;
        justify-content: center;
        gap: 0;
        margin: 0 -11.5px;
        border-top: 5px solid #c98a4b;
        background: #573218;
        box-shadow: 0 6px 8px rgb(0 0 0 / 40%);
        color: #f3d9b8;
        font-size: 24px;
        line-height: 30px;
        white-space: nowrap;
      }
      :host([staged]) .details > :nth-child(2)::before {
        content: '·';
        margin: 0 0.25em;
      }
      :host([staged]) .details parlour-icon {
        font-size: 0.75em;
      }
    `,
  ];
}

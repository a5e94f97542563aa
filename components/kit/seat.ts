import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { t } from './messages.ts';
import { colourOf, token, type Player } from './player.ts';
import { base } from './styles.ts';

/**
 * A player's token and name, sized by font-size. A long name is cut at the host's width.
 *
 * @element parlour-seat
 * @attr {'row' | 'column' | 'token'} layout - Name beside the token, under it, or only spoken.
 * @attr {boolean} active - It is this player's move.
 * @attr {boolean} ready - They have made their secret choice.
 * @attr {string} name - Reflects the player's name.
 * @attr {'online' | 'away'} presence - Reflects the player's presence.
 * @slot - A second line under the name, such as a score.
 * @csspart token
 * @csspart figure - The picture in the token. Move the token, and give a filter to this.
 * @csspart name
 * @cssprop --token-size - 1.8em in a row, 3em in a column, 1.5em alone.
 * @cssprop --bobs - How often an active token bobs: for ever, but on a phone never.
 * @example
 * <parlour-seat .player=${this.player(seat)} ?active=${this.isAwaited(seat)}>3 points</parlour-seat>
 */
@customElement('parlour-seat')
export class ParlourSeat extends LitElement {
  @property({ attribute: false }) player?: Player;
  @property({ reflect: true }) layout: 'row' | 'column' | 'token' = 'row';
  @property({ type: Boolean, reflect: true }) active = false;
  @property({ type: Boolean, reflect: true }) ready = false;

  protected override willUpdate(): void {
    if (!this.player) return;
    this.setAttribute('name', this.player.name);
    this.setAttribute('presence', this.player.presence);
    this.style.setProperty('--player', colourOf(this.player));
  }

  protected override render(): TemplateResult | typeof nothing {
    const { player } = this;
    if (!player) return nothing;
    const states = [
      // Translators: this and the next three are read aloud after a player's name, whatever their gender.
      player.bot && t('bot'),
      player.presence === 'away' && t('away'),
      this.active && t('to move'),
      this.ready && t('ready'),
    ].filter(Boolean);
    return html`
      <span class="token" part="token" aria-hidden="true">
        <svg part="figure" viewBox="0 0 100 100">${token(player)}</svg>
        ${this.ready ? tick : player.presence === 'away' ? snore : nothing}
      </span>
      <span class=${this.layout === 'token' ? 'visually-hidden' : 'words'}>
        <bdi class="name ${this.active ? '' : 'deep'}" part="name">${player.name}</bdi>
        ${states.length ? html`<span class="visually-hidden">(${states.join(', ')})</span>` : ''}
        <slot></slot>
      </span>
    `;
  }

  static override styles = [
    base,
    css`
      :host {
        --size: var(--token-size, 1.8em);
        position: relative;
        display: inline-flex;
        align-items: center;
        gap: 0.35em;
        min-width: 0;
        max-width: 100%;
        vertical-align: middle;
        line-height: 1.2;
      }
      :host([layout='column']) {
        --size: var(--token-size, 3em);
        flex-direction: column;
        gap: 0.15em;
        text-align: center;
      }
      :host([layout='token']) {
        --size: var(--token-size, 1.5em);
        flex: none;
      }
      .token {
        position: relative;
        flex: none;
        width: var(--size);
        height: var(--size);
      }
      svg {
        display: block;
        overflow: visible;
      }
      .badge {
        position: absolute;
        top: -12%;
        inset-inline-end: -16%;
        width: 50%;
      }
      :host([ready]) .badge {
        animation: pop 0.3s var(--spring);
      }
      .words {
        min-width: 0;
        max-width: 100%;
      }
      .name {
        display: block;
        /* Any wider, a name that reads the other way would stand apart from its token. */
        width: fit-content;
        max-width: 100%;
        overflow: hidden;
        font-weight: 600;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      :host([layout='column']) .name {
        margin-inline: auto;
      }
      :host([presence='away']) .token > :first-child {
        opacity: 0.5;
      }
      :host([active]) .token {
        animation: bob 1s ease-in-out var(--bobs, infinite);
      }
      /* Inside what moves, a glow is painted once. On it, it would be blurred for every frame. */
      :host([active]) [part='figure'] {
        filter: drop-shadow(0 0 0.3em var(--player));
      }
      :host([active]) .name {
        padding: 0 0.45em;
        border-radius: 1em;
        background: var(--player);
        color: var(--ink);
      }
    `,
  ];
}

const tick = html`<svg class="badge" viewBox="0 0 24 24" stroke="#25122b" stroke-linecap="round">
  <circle cx="12" cy="12" r="11" fill="#6fe3a1" stroke-width="2" />
  <path d="M7 12l4 4 6-8" fill="none" stroke-width="3" stroke-linejoin="round" />
</svg>`;

const snore = html`<svg class="badge" viewBox="0 0 24 24" fill="none" stroke="#fff4e0">
  <path d="M2 13h7l-7 8h7M12 2h10L12 13h10" stroke-width="2.6" stroke-linejoin="round" />
</svg>`;

declare global {
  interface HTMLElementTagNameMap {
    'parlour-seat': ParlourSeat;
  }
}

import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Flame, Frown, Heart, type IconNode, Laugh, PartyPopper, ThumbsUp } from 'lucide';
import { msg } from '../../../src/engine/message.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import type { Room } from '../../../src/room/host/room.ts';
import { icon } from '../../kit/icon.ts';
import type { Player } from '../../kit/player.ts';
import { base } from '../../kit/styles.ts';
import { tokenOf } from '../layout/styles.ts';
import { t } from '../messages.ts';

interface Reaction {
  label: string;
  icon: IconNode;
  colour: string;
}

/** The audience sends only an index into this list, so no words of theirs reach the TV. */
const REACTIONS: readonly Reaction[] = [
  // Translators: this and the next five name the audience's reactions: a heart, a laugh, a thumb, a flame, a frown, a party popper.
  { label: msg('Love'), icon: Heart, colour: '#ff8fb1' },
  { label: msg('Laugh'), icon: Laugh, colour: '#ffc145' },
  { label: msg('Well played'), icon: ThumbsUp, colour: '#8fe3ff' },
  { label: msg('On fire'), icon: Flame, colour: '#ff9a5c' },
  { label: msg('Ouch'), icon: Frown, colour: '#c5a8ff' },
  { label: msg('Hooray'), icon: PartyPopper, colour: '#6fe3a1' },
];

/** One button for each. They need the kit's `controls`. */
export function reactionButtons(react: (reaction: number) => void): TemplateResult {
  return html`<div class="reactions" role="group" aria-label=${t('Reactions')}>
    ${REACTIONS.map(
      ({ label, icon: picture, colour }, index) =>
        html`<button
          class="button round"
          style="background: ${colour}"
          aria-label=${t.of(label)}
          @click=${() => react(index)}
        >
          ${icon(picture)}
        </button>`,
    )}
  </div>`;
}

export const reactionButtonStyles = css`
  .reactions {
    display: flex;
    gap: 0.25em;
  }
  .reactions .button {
    color: var(--ink);
  }
`;

const FLOAT_MS = 3000;
const MAX_AFLOAT = 24;

/**
 * Floats the audience's reactions up the right edge of its positioned parent.
 *
 * @element parlour-reactions
 */
@customElement('parlour-reactions')
export class ParlourReactions extends LitElement {
  /** On the device that runs it, the room whose reactions these are. */
  @property({ attribute: false }) room?: Pick<Room, 'onReaction' | 'view'>;
  @state() private afloat: (Reaction & { id: number; from?: Player })[] = [];
  private count = 0;
  private cancel?: Cancel;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.cancel?.();
  }

  protected override willUpdate(): void {
    const { room } = this;
    this.cancel?.();
    if (!this.isConnected) return;
    this.cancel = room?.onReaction((index, seat) =>
      this.float(
        index,
        room.view.people.find((person) => person.seat === seat),
      ),
    );
  }

  /** An index that is not in `REACTIONS` shows nothing. */
  float(index: number, from?: Player): void {
    const reaction = REACTIONS[index];
    if (!reaction || this.afloat.length >= MAX_AFLOAT) return;
    this.afloat = [...this.afloat, { ...reaction, from, id: this.count++ }];
    setTimeout(() => (this.afloat = this.afloat.slice(1)), FLOAT_MS);
  }

  protected override render(): TemplateResult {
    return html`${repeat(
      this.afloat,
      ({ id }) => id,
      ({ id, from, label, icon: picture, colour }) =>
        html`<span
          role="img"
          aria-label=${t.of(label)}
          style="--lane: ${(id * 3) % 5}; --colour: ${colour}"
          >${icon(picture)}${from && tokenOf(from)}</span
        >`,
    )}`;
  }

  static override styles = [
    base,
    css`
      :host {
        position: absolute;
        inset: 0;
        z-index: 40;
        overflow: hidden;
        pointer-events: none;
      }
      span {
        position: absolute;
        right: calc(1.2em + var(--lane) * 0.7em);
        bottom: 2.6em;
        display: flex;
        padding: 0.25em;
        border-radius: 50%;
        background: var(--colour);
        box-shadow: var(--shadow);
        color: var(--ink);
        font-size: 1.7em;
        animation: float ${FLOAT_MS}ms ease-out;
        animation-fill-mode: forwards;
      }
      .token {
        position: absolute;
        right: -0.3em;
        bottom: -0.3em;
        width: 0.8em;
        overflow: visible;
      }
      @keyframes float {
        from {
          transform: scale(0.3);
        }
        12% {
          transform: translateY(-1.5em) scale(1.1) rotate(-10deg);
        }
        60% {
          opacity: 1;
        }
        to {
          opacity: 0;
          transform: translate(-0.6em, -11em) rotate(12deg);
        }
      }
      @media (prefers-reduced-motion: reduce) {
        span {
          animation: none;
        }
      }
    `,
  ];
}

declare global {
  interface HTMLElementTagNameMap {
    'parlour-reactions': ParlourReactions;
  }
}

import { css, html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { cardOf, type CardId } from '../../../src/games/jackpot/cards.ts';
import { readCard } from '../../kit/card.ts';
import { chip } from '../../kit/chips.ts';
import { fit } from '../../kit/fit.ts';
import { effect } from './effect.ts';
import { faceOf } from './face.ts';
import { guest, GUESTS } from './guests.ts';
import { t } from './messages.ts';

// Translators: a noun, on each card when it would be played as a vote. About 5 letters fit.
const voteMark = (): SVGTemplateResult =>
  svg`<text x="37" y="38" font-size="22" font-weight="700" text-anchor="middle" fill="#25122b" ${fit(42)}>${t('vote')}</text>`;

export interface Fan {
  cards: readonly CardId[];
  lifted: CardId | null;
  /** The card that is picked will be a vote, and have no effect. */
  voting: boolean;
  /** It is on its way to the TV. */
  sent: CardId | null;
  lift(card: CardId): void;
}

/**
 * The hand, side by side. A move is judged by all five effects and the chips together, and the
 * kit's cards overlap each other and cover the chips when lifted.
 */
export function fan({ cards, lifted, voting, sent, lift }: Fan): TemplateResult {
  const card = (id: CardId, at: number): TemplateResult => {
    const { colour, branches } = cardOf(id);
    return html`<button
      class="card ${id === sent ? 'gone' : ''}"
      style="--colour: ${GUESTS[colour].colour}; --lean: ${at - (cards.length - 1) / 2}"
      aria-pressed=${id === lifted}
      @click=${() => lift(id)}
    >
      <span class="visually-hidden">${readCard(faceOf(id))}</span>
      <svg class="guest" viewBox="-24 7 82 46" aria-hidden="true">
        ${voting ? voteMark() : guest(colour, id)}
        <g transform="translate(-22 12) scale(.36)">${chip(GUESTS[colour])}</g>
      </svg>
      ${effect(branches)}
    </button>`;
  };
  return html`<div class="fan" dir="ltr" role="group" aria-label=${t('Your cards')}>
    ${repeat(cards, (id) => id, card)}
  </div>`;
}

export const fanStyles = css`
  .fan {
    display: flex;
    justify-content: center;
    gap: 3px;
    padding-top: 6px;
    font-size: clamp(15px, var(--hand-width, 320px) / 21, 22px);
  }
  :host([wide]) .fan {
    font-size: clamp(14px, var(--hand-height, 268px) / 19, 20px);
  }
  .card {
    position: relative;
    display: flex;
    flex: 0 1 4.6em;
    flex-direction: column;
    min-width: 0;
    height: 8.8em;
    overflow: hidden;
    border: 2px solid var(--colour);
    border-radius: 0.55em;
    background: var(--paper);
    box-shadow: 0 2px 6px rgb(0 0 0 / 50%);
    color: var(--ink);
    transform: translateY(calc(var(--lean) * var(--lean) * 1px)) rotate(calc(var(--lean) * 1deg));
    transition: transform 200ms var(--spring);
    animation: rise 350ms var(--ease);
  }
  .card[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 5px var(--accent);
    transform: translateY(-4px);
  }
  .card.gone {
    opacity: 0;
    transform: translateY(-420px) rotate(14deg);
    transition:
      transform 420ms cubic-bezier(0.5, -0.2, 0.8, 0.6),
      opacity 120ms 300ms;
  }
  .guest {
    flex: none;
    width: 100%;
    height: 1.8em;
    background: var(--colour);
  }
  .card .effect {
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    width: 100%;
  }
`;

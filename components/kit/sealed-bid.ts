import { css, html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { actionButton } from './action-button.ts';
import { t } from './messages.ts';
import './secret.ts';

/** What a screen tells its `SealedBid`, each time that it is asked. */
export interface Bidding {
  /** The table has a bid from this seat. */
  sealed: boolean;
  /** A bid is on its way, or the TV is showing what came of it. */
  busy: boolean;
  /** What is in the fist may be bid. */
  allowed: boolean;
  /** There is another bid to change to. */
  changeable: boolean;
}

/**
 * A bid in a fist, which can be closed, peeked at and opened again. The table keeps the old bid
 * until the fist closes once more. How pieces get into the fist is the game's affair.
 */
export class SealedBid {
  #reopened = false;
  readonly #host: ReactiveControllerHost;
  readonly #bidding: () => Bidding;

  constructor(host: ReactiveControllerHost, bidding: () => Bidding) {
    this.#host = host;
    this.#bidding = bidding;
  }

  get reopened(): boolean {
    return this.#reopened;
  }

  set reopened(reopened: boolean) {
    this.#reopened = reopened;
    this.#host.requestUpdate();
  }

  get closed(): boolean {
    const { sealed, busy } = this.#bidding();
    return busy || (sealed && !this.#reopened);
  }

  /** One button throughout, so that the keyboard's focus stays on it from bid to bid. */
  button(changeLabel: string, close: () => unknown): TemplateResult {
    const { closed } = this;
    const { busy, allowed, changeable } = this.#bidding();
    // Translators: "it" is the fist that hides a bid.
    const label = closed
      ? changeLabel
      : this.#reopened
        ? t('Close it again')
        : t('Close your fist');
    const onPress = closed ? changeable && (() => (this.reopened = true)) : allowed && close;
    return actionButton({ busy }, label, onPress, `big ${closed ? 'quiet' : 'primary'}`);
  }
}

/** What is in a closed fist, under a cover. It is `--peek-height` high. */
export function peek(label: string, bid: string): TemplateResult {
  return html`<parlour-secret class="peek" covered label=${label}><p>${bid}</p></parlour-secret>`;
}

export const peekStyles = css`
  .peek p {
    border-radius: 12px;
    background: var(--shade);
    font-size: 1.4em;
    line-height: var(--peek-height, 52px);
  }
`;

import { html, type TemplateResult } from 'lit';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { GameHand } from '../../kit/game.ts';
import { base, controls } from '../../kit/styles.ts';

export default class RocksHand extends GameHand<typeof rocks> {
  protected override render(): TemplateResult {
    if (this.view.phase.name === 'picking') {
      return html`<button
        class="button"
        ?disabled=${!this.myMove || this.busy}
        @click=${() => this.act({ type: 'pick', parity: 'odd' })}
      >
        Odd
      </button>`;
    }
    return html`${this.hand.counts.map(
      (count) =>
        html`<button class="button" @click=${() => this.act({ type: 'lock', count })}>
          ${count}
        </button>`,
    )}`;
  }

  static override styles = [base, controls];
}

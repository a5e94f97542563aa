import { html } from 'lit';
import { base, controls, GameBoard, GameHand, gameUi, layout } from 'parlour-kit/kit';
import type game from './rules.ts';

class Board extends GameBoard<typeof game> {
  static styles = [base, layout];
  render() {
    const seats = this.scene.seats.map(
      (seat) =>
        html`<parlour-seat
          layout="column"
          .player=${this.player(seat)}
          ?active=${this.isAwaited(seat)}
        >
          <b class="huge">${this.event?.picks[seat] ?? '?'}</b> ${this.view.scores[seat]} points
        </parlour-seat>`,
    );
    return html`<h1>Round ${this.view.round}: be the only one</h1>
      <div class="row">${seats}</div>`;
  }
}

class Hand extends GameHand<typeof game> {
  static styles = [base, controls, layout];
  render() {
    if (this.hand.picked) return html`<h2>You picked <b class="huge">${this.hand.picked}</b></h2>`;
    const buttons = [1, 2, 3, 4, 5].map((number) => {
      const pick = () => this.act({ type: 'pick', number });
      return html`<button class="button primary" ?disabled=${this.busy} @click=${pick}>
        ${number}
      </button>`;
    });
    return html`<h2>Pick a number that nobody else will</h2>
      <div class="row">${buttons}</div>`;
  }
}

export default gameUi<typeof game>({ board: Board, hand: Hand });

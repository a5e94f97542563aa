import { html, type TemplateResult } from 'lit';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { GameBoard } from '../../kit/game.ts';
import '../../kit/seat.ts';

export default class RocksBoard extends GameBoard<typeof rocks> {
  protected override render(): TemplateResult {
    return html`${this.view.players.map(
      (seat) =>
        html`<parlour-seat .player=${this.player(seat)} ?active=${this.isAwaited(seat)}>
          ${this.view.pockets[seat]} stones
        </parlour-seat>`,
    )}
    ${this.event?.type === 'counting' ? 'One, two, three' : ''}`;
  }
}

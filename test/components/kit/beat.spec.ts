import { expect } from 'chai';
import { html } from 'lit';
import { GameBoard } from '../../../components/kit/game.ts';
import { find, mount } from '../mount.ts';

class WholeBoard extends GameBoard {
  protected override render() {
    return html`<p class="flying" style="top: ${this.scene.beat?.id ?? 0}px"></p>
      <p class="still"></p>`;
  }
}
class TimedBoard extends WholeBoard {
  static override timed = ['.flying'];
}
customElements.define('whole-board', WholeBoard);
customElements.define('timed-board', TimedBoard);

const beats = (board: Element) =>
  ['.flying', '.still'].map((one) => getComputedStyle(find(board, one)).getPropertyValue('--beat'));

describe('a beat’s length', () => {
  const scene = { beat: { id: 1, ms: 800 } };

  it('reaches all of a board', async () => {
    const board = await mount(html`<whole-board .scene=${scene}></whole-board>`);
    expect(beats(board)).to.deep.equal(['800ms', '800ms']);
  });

  it('reaches only what a board lists as timed, even where Lit writes the style', async () => {
    const board = await mount<GameBoard>(html`<timed-board .scene=${scene}></timed-board>`);
    expect(beats(board)).to.deep.equal(['800ms', '']);
    board.scene = { beat: null };
    await board.updateComplete;
    expect(beats(board)).to.deep.equal(['0ms', '']);
  });
});

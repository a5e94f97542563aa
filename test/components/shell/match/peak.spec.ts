import { expect } from 'chai';
import { html, LitElement } from 'lit';
import { GameBoard } from '../../../../components/kit/game.ts';
import { GamePeak, peakFrame, peakFrameStyles } from '../../../../components/kit/peak.ts';
import { RoomProvider } from '../../../../components/shell/context/room-provider.ts';
import '../../../../components/shell/match/board.ts';
import { peakOf } from '../../../../components/shell/match/peak.ts';
import { findAll, mount, settled } from '../../mount.ts';

class PeakRoom extends LitElement {
  provider = new RoomProvider(this);
  render = () => html`<slot></slot>`;
}
customElements.define('peak-room', PeakRoom);

class Board extends GameBoard {
  render = () => html`<p>The board</p>`;
}

class Peak extends GamePeak {
  static styles = peakFrameStyles;
  render = () => peakFrame(this, { buildUp: html`<p>Wait for it</p>`, payoff: html`<p>Ann!</p>` });
}

class StagedPeak extends GamePeak {
  static styles = peakFrameStyles;
  render = () =>
    peakFrame(this, {
      stage: [html`<p class="build-up">A seal</p>`, html`<p class="payoff">A word</p>`],
      buildUp: html`<p>Wait for it</p>`,
      payoff: html`<p>Ann!</p>`,
    });
}
customElements.define('staged-peak', StagedPeak);

const ui = {
  board: Board,
  peak: { screen: Peak, buildUp: { called: 1, won: 0.5, paid: ({ pot }) => (pot > 9 ? 0 : null) } },
};
const holding = (event, ms = 60_000) => ({ match: 1, view: {}, beat: { event, ms, id: 1 } });

async function show(event, style = '') {
  const viewpoint = {
    view: { match: { number: 1, game: 'pot' }, people: [], gone: [] },
    stage: holding(event),
    subscribe: () => () => {},
  };
  const room = await mount(html`<peak-room style=${style}></peak-room>`);
  room.provider.provide(viewpoint, [{ about: { id: 'pot' }, ui: async () => ui }]);
  const board = room.appendChild(document.createElement('parlour-board'));
  await settled(board);
  while (findAll(board, 'p').length < 2) await new Promise(requestAnimationFrame);
  const seen = () =>
    findAll(board, 'p')
      .filter((line) => line.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
      .map((line) => line.textContent);
  return { peak: board.shadowRoot.querySelector('section > *'), seen, board, viewpoint };
}

describe('a big moment', () => {
  it('hides the board and the payoff until the build-up is over', async () => {
    const { peak, seen } = await show({ type: 'won' });
    const cuts = peak.shadowRoot.getAnimations();
    for (const cut of cuts) cut.currentTime = 29_000;
    expect(seen()).to.eql(['Wait for it']);
    for (const cut of cuts) cut.currentTime = 30_001;
    expect(seen()).to.eql(['Ann!']);
  });

  it('cuts things on the stage too, and has only what is seen read out', async () => {
    const peak = Object.assign(new StagedPeak(), { scene: holding({ type: 'won' }), buildUp: 0.5 });
    await mount(html`${peak}`);
    const lines = [...peak.shadowRoot.querySelectorAll('p')];
    const texts = (wanted) => lines.filter(wanted).map((line) => line.textContent);
    const seen = () => texts((line) => line.checkVisibility({ opacityProperty: true }));
    const heard = () => texts((line) => !line.closest('[aria-hidden=true]'));
    const marks = () => [...peak.shadowRoot.querySelectorAll('.build-up, .payoff')];
    const markedAs = async (unseen) => {
      const marked = (part) => part.ariaHidden === String(part.matches(unseen));
      while (!marks().every(marked)) await new Promise(requestAnimationFrame);
    };
    await markedAs('.payoff');
    expect([seen(), heard()]).to.eql(Array(2).fill(['A seal', 'Wait for it']));
    for (const cut of peak.shadowRoot.getAnimations()) cut.finish();
    await markedAs('.build-up');
    expect([seen(), heard()]).to.eql(Array(2).fill(['A word', 'Ann!']));
  });

  it('can be all build-up, or all payoff', async () => {
    expect((await show({ type: 'called' })).seen()).to.eql(['Wait for it']);
    expect((await show({ type: 'paid', pot: 10 })).seen()).to.eql(['Ann!']);
  });

  it('stays up at the end of a match only where the results will take its place', async () => {
    const seenAtTheEnd = async (yields) => {
      const { seen, board, viewpoint } = await show({ type: 'called' });
      viewpoint.stage = { match: 1, view: {}, beat: null, result: { winners: [], standings: [] } };
      Object.assign(board, { yields }).requestUpdate();
      await settled(board);
      return seen();
    };
    expect(await seenAtTheEnd(true)).to.eql(['Wait for it']);
    expect(await seenAtTheEnd(false)).to.eql(['The board']);
  });

  it('covers the bar on a TV, and fits the board’s box anywhere else', async () => {
    expect((await show({ type: 'won' }, '--peak-scale: 1')).peak.offsetHeight).to.equal(1080);
    expect((await show({ type: 'won' })).peak.offsetHeight).to.equal(940);
  });

  it('keeps words and sounds back only where a payoff is coming', () => {
    expect(peakOf(ui, holding({ type: 'won' }, 3000))).to.eql({ buildUp: 0.5, suspenseMs: 1500 });
    expect(peakOf(ui, holding({ type: 'called' }))).to.eql({ buildUp: 1, suspenseMs: 0 });
  });

  it('is left out for other events, a small pot, and play with no pauses', () => {
    expect(peakOf(ui, holding({ type: 'rolled' }))).to.equal(null);
    expect(peakOf(ui, holding({ type: 'paid', pot: 2 }))).to.equal(null);
    expect(peakOf(ui, holding({ type: 'won' }, 0))).to.equal(null);
    expect(peakOf(ui, holding({ type: 'won' }), { type: 'won' })).to.equal(null);
  });
});

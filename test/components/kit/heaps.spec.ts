import { expect } from 'chai';
import { html, render, svg } from 'lit';
import { fist } from '../../../components/kit/fist.ts';
import { heaps } from '../../../components/kit/heaps.ts';
import { handful } from '../../../components/kit/stone.ts';
import { mount } from '../mount.ts';

const at = (x, count, more = {}) => Array.from({ length: count }, () => ({ x, y: 0, ...more }));
const piece = (id) => svg`<circle r="1" data-id=${id} />`;

async function table() {
  const box = await mount(html`<div></div>`);
  return (wanted) => {
    render(html`<svg>${heaps(wanted, piece)}</svg>`, box);
    return [...box.querySelectorAll('g')];
  };
}

describe('heaps', () => {
  it('slides the pieces that one heap loses to the heap that gains, and leaves the rest', async () => {
    const show = await table();
    const before = show({ pocket: at(10, 3), pot: at(50, 1) });
    before[0].getBoundingClientRect();
    const after = show({ pocket: at(10, 1), pot: at(50, 3) });
    expect(after).to.have.ordered.members(before);
    expect(after.map((g) => g.getAnimations().length)).to.deep.equal([0, 1, 1, 0]);
    expect(after.map((g) => parseInt(g.style.transform.slice(10)))).to.deep.equal([10, 50, 50, 50]);
  });

  it('does not show where a sudden piece came from', async () => {
    const show = await table();
    show({ pocket: at(10, 1) })[0].getBoundingClientRect();
    expect(show({ palm: at(50, 1, { sudden: true }) })[0].getAnimations()).to.be.empty;
  });

  it('makes and drops pieces when the total changes', async () => {
    const show = await table();
    expect(show({ pot: at(0, 2) })).to.have.length(2);
    expect(show({ pot: at(0, 5) })).to.have.length(5);
    expect(show({})).to.be.empty;
  });
});

describe('a handful', () => {
  it('has a spot of its own for each of up to ten stones', () => {
    for (let count = 0; count <= 10; count++) {
      expect(new Set(handful(count, 0, 0).map(({ x, y }) => `${x} ${y}`)).size).to.equal(count);
    }
  });
});

describe('a fist', () => {
  it('stretches its fingers out only when it is open', async () => {
    const top = async (open) => {
      const box = await mount(
        html`<svg viewBox="-200 -200 400 400" width="400">${fist({ colour: 'red', open })}</svg>`,
      );
      return box.querySelector('g').getBoundingClientRect().top - box.getBoundingClientRect().top;
    };
    expect((await top(false)) - (await top(true))).to.be.above(50);
  });
});

import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/kit/tile.ts';
import { expectAccessible, find, mount } from '../mount.ts';

describe('<parlour-tile>', () => {
  const spoken = (tile) => find(tile, '[role=img]').getAttribute('aria-label');

  it('says its letter, its value and how many are in the stack', async () => {
    const tile = await mount(html`<parlour-tile letter="Q" value="10" count="3"></parlour-tile>`);
    expect(spoken(tile)).to.equal('Q, worth 10, 3 left');
    await expectAccessible(tile);
  });

  it('keeps its size when it is a blank', async () => {
    const tile = await mount(html`<parlour-tile style="font-size:40px"></parlour-tile>`);
    expect(spoken(tile)).to.equal('blank');
    expect([tile.offsetWidth, tile.offsetHeight]).to.deep.equal([60, 60]);
  });
});

import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/kit/coin.ts';
import { DIE_COLOURS } from '../../../components/kit/die-face.ts';
import '../../../components/kit/die.ts';
import { expectAccessible, find, findAll, mount, textOf } from '../mount.ts';

const spoken = (element) => find(element, '[role=img]').getAttribute('aria-label');
const pips = (face) => findAll(face, '.pip').length;

describe('<parlour-die>', () => {
  it('has as many pips as its value, and says its colour', async () => {
    for (const value of [1, 2, 3, 4, 5, 6]) {
      const die = await mount(html`<parlour-die colour="red" value=${value}></parlour-die>`);
      expect([pips(die), spoken(die)]).to.deep.equal([value, `red die showing ${value}`]);
    }
  });

  it('shows no number until it is rolled', async () => {
    const die = await mount(html`<parlour-die></parlour-die>`);
    expect([pips(die), spoken(die)]).to.deep.equal([0, 'die']);
    await expectAccessible(die);
  });

  it('gives each bright colour a pip of its own shape', () => {
    const shapes = ['red', 'blue', 'green', 'yellow', 'purple'].map((c) => DIE_COLOURS[c].pip);
    expect(new Set(shapes).size).to.equal(5);
  });

  it('tumbles as a true die, with its value in front and opposite faces making seven', async () => {
    const die = await mount(html`<parlour-die value="5" rolling></parlour-die>`);
    expect(findAll(die, 'svg').map(pips)).to.deep.equal([5, 1, 3, 2, 6, 4]);
  });

  it('with twelve sides, is left showing its numeral', async () => {
    const die = await mount(html`<parlour-die sides="12" value="11" rolling></parlour-die>`);
    await expectAccessible(die);
    const seen = findAll(die, 'svg').filter((face) => getComputedStyle(face).opacity === '1');
    expect(seen.map(textOf)).to.deep.equal(['11']);
  });
});

describe('<parlour-coin>', () => {
  it('says which side is up', async () => {
    const coin = await mount(html`<parlour-coin side="tails" flipping></parlour-coin>`);
    expect(spoken(coin)).to.equal('tails');
    await expectAccessible(coin);
  });

  for (const motion of ['flipping', 'spinning']) {
    it(`shows its far side just while that faces the room, when ${motion}`, async () => {
      const coin = await mount(
        html`<parlour-coin
          .flipping=${motion === 'flipping'}
          .spinning=${motion === 'spinning'}
        ></parlour-coin>`,
      );
      const [body, far] = coin.shadowRoot.querySelectorAll('div, svg + svg');
      const turns = coin.shadowRoot.getAnimations();
      const shown = Array.from({ length: 30 }, (_, step) => {
        for (const turn of turns) turn.currentTime = 7 + step * 20;
        const turnedOver = new DOMMatrix(getComputedStyle(body).transform).m22 < 0;
        expect(getComputedStyle(far).opacity, `at step ${step}`).to.equal(turnedOver ? '1' : '0');
        return turnedOver;
      });
      expect(shown).to.include.members([true, false]);
    });
  }

  it('says no side while it spins', async () => {
    expect(spoken(await mount(html`<parlour-coin spinning></parlour-coin>`))).to.equal(
      'spinning coin',
    );
  });
});

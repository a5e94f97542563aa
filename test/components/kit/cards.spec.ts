import { expect } from 'chai';
import { html, svg } from 'lit';
import '../../../components/kit/cards.ts';
import '../../../components/kit/chips.ts';
import { installTheme } from '../../../components/kit/theme.ts';
import { expectAccessible, find, findAll, mount, settled, textOf } from '../mount.ts';

installTheme();

const face = (id) => ({ title: `Card ${id}`, text: 'Draw two.', picture: svg``, colour: '#fc0' });
const held = (count) => Array.from({ length: count }, (_, id) => ({ id, face: face(id) }));

async function hand(cards) {
  const played = [];
  const element = await mount(
    html`<parlour-cards
      style="width: 296px; height: 400px"
      verb="Play"
      .cards=${cards}
      @play=${({ detail }) => played.push(detail)}
    ></parlour-cards>`,
  );
  while (element.box.width === 0) await new Promise(requestAnimationFrame);
  await settled(element);
  const radios = findAll(element, '[role=radio]');
  const after = async (act) => (act(), settled(element));
  const key = (name) =>
    after(() =>
      radios[0].dispatchEvent(new KeyboardEvent('keydown', { key: name, bubbles: true })),
    );
  const drag = async (clientX, clientY) => {
    const card = find(element, '.lifted');
    card.dispatchEvent(new PointerEvent('pointerdown'));
    card.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY }));
    await after(() => card.dispatchEvent(new PointerEvent('pointerup')));
  };
  return { element, played, radios, key, drag, tap: (id) => after(() => radios[id].click()) };
}

describe('<parlour-cards>', () => {
  it('lifts a card with one tap, plays it with the button, and puts it back with another', async () => {
    const { element, played, tap } = await hand(held(5));
    await tap(2);
    expect(textOf(find(element, '.lifted'))).to.contain('Card 2');
    expect(played).to.eql([]);
    await expectAccessible(element);
    find(element, '.primary').click();
    expect(played).to.eql([2]);
    await tap(2);
    expect(element.lifted).to.equal(null);
  });

  it('is played with the arrow keys and Enter', async () => {
    const { played, key } = await hand(held(5));
    for (const name of ['ArrowRight', 'ArrowLeft', 'ArrowLeft', 'Enter']) await key(name);
    expect(played).to.eql([3]);
  });

  it('keeps the focus in the hand when the card that had it is played', async () => {
    const { element, radios, tap, key } = await hand(held(3));
    radios[0].focus();
    await tap(0);
    await key('Enter');
    element.cards = element.cards.slice(1);
    await settled(element);
    expect(radios[1].matches(':focus')).to.equal(true);
  });

  it('goes to the next card on a swipe, ignores a nudge, and plays on a flick upwards', async () => {
    const { played, tap, drag } = await hand(held(5));
    await tap(0);
    await drag(-90, 0);
    await drag(0, -20);
    expect(played).to.eql([]);
    await drag(0, -90);
    expect(played).to.eql([1]);
  });

  it('says why a card is unavailable, and will not play it or one that has gone', async () => {
    const [first, second] = held(2);
    const { element, played, tap, key } = await hand([
      { ...first, unavailable: 'Too slow.' },
      second,
    ]);
    await tap(0);
    await key('Enter');
    expect(textOf(find(element, '.why'))).to.equal('Too slow.');
    await tap(1);
    element.cards = [first, { ...second, gone: true }];
    await key('Enter');
    expect(played).to.eql([]);
  });

  it('keeps 44 px for each of 30 cards on a narrow phone, and scrolls to the lifted one', async () => {
    const { element, radios, key } = await hand(held(30));
    expect(Math.min(...radios.map(({ offsetWidth }) => offsetWidth))).to.be.at.least(44);
    await key('End');
    const beyond = () =>
      radios[29].getBoundingClientRect().right > element.getBoundingClientRect().right;
    while (beyond()) await new Promise(requestAnimationFrame);
    expect(find(element, '.fan').scrollLeft).to.be.above(1000);
  });
});

describe('<parlour-card>', () => {
  it('is read out face up, and gives nothing away face down', async () => {
    const card = await mount(html`<parlour-card .face=${face(1)}></parlour-card>`);
    expect(find(card, '[role=img]').ariaLabel).to.equal('Card 1: Draw two.');
    card.down = true;
    await settled(card);
    expect(find(card, '[role=img]').ariaLabel).to.equal('A card, face down');
  });
});

describe('<parlour-chips>', () => {
  it('says its count, and stacks no more than ten', async () => {
    const chips = await mount(html`<parlour-chips count="14" label="red chips"></parlour-chips>`);
    expect(find(chips, '[role=img]').ariaLabel).to.equal('14 red chips');
    expect(findAll(chips, '.chip')).to.have.length(10);
  });
});

import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/kit/map.ts';
import { installTheme } from '../../../components/kit/theme.ts';
import { expectAccessible, find, mount, settled } from '../mount.ts';

installTheme();

/** A 1000 by 500 map in a 200 px window, so that it opens at a scale of 0.2. */
async function open(fixed = false) {
  const taps = [];
  const map = await mount(
    html`<parlour-map
      style="width: 200px; height: 200px"
      ?fixed=${fixed}
      .bounds=${{ x: 0, y: 0, width: 1000, height: 500 }}
      @tap=${({ detail }) => taps.push(detail)}
    >
      <svg aria-hidden="true"><rect width="1000" height="500" /></svg>
    </parlour-map>`,
  );
  while (map.box.width === 0) await new Promise(requestAnimationFrame);
  await settled(map);
  const { left, top } = map.getBoundingClientRect();
  const send = (type, x, y, pointerId = 1) =>
    find(map, '.window').dispatchEvent(
      new PointerEvent(type, {
        clientX: left + x,
        clientY: top + y,
        pointerId,
        isPrimary: pointerId === 1,
        buttons: 1,
        detail: 1,
      }),
    );
  const press = (label) => find(map, `[aria-label="${label}"]`).click();
  return { map, taps, send, press };
}

describe('<parlour-map>', () => {
  it('frames its bounds, and again as they grow', async () => {
    const { map, send } = await open(true);
    expect(map.querySelector('rect').getBoundingClientRect()).to.include({
      width: 200,
      height: 100,
    });
    map.bounds = { x: -1000, y: 0, width: 2000, height: 500 };
    send('pointerdown', 100, 100);
    send('pointermove', 50, 100);
    expect(map.camera).to.eql({ x: 0, y: 250, scale: 0.1 });
  });

  it('follows a drag, which is not a tap, and cannot be dragged out of sight', async () => {
    const { map, taps, send } = await open();
    send('pointerdown', 100, 100);
    send('pointermove', 80, 100);
    expect(map.camera.x).to.equal(600);
    send('pointermove', -900, 100);
    send('pointerup', -900, 100);
    send('click', -900, 100);
    expect([map.camera.x, taps]).to.eql([1000, []]);
  });

  it('keeps the map under both fingers of a pinch', async () => {
    const { map, send } = await open();
    send('pointerdown', 100, 100);
    send('pointerdown', 140, 100, 2);
    send('pointermove', 180, 100, 2);
    expect(map.camera).to.eql({ x: 500, y: 250, scale: 0.4 });
  });

  it('gives a tap in the map’s units, and centres there unless that is cancelled', async () => {
    const { map, taps, send } = await open();
    send('click', 120, 110);
    expect([taps, map.camera]).to.eql([[{ x: 600, y: 300 }], { x: 600, y: 300, scale: 0.2 }]);
    map.addEventListener('tap', (event) => event.preventDefault());
    send('click', 20, 20);
    expect(map.camera.x).to.equal(600);
  });

  it('zooms within limits by its buttons, and pans by the arrow keys', async () => {
    const { map, press } = await open();
    for (let times = 0; times < 9; times++) press('Zoom in');
    find(map, '.window').dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }));
    expect(map.camera).to.eql({ x: 540, y: 250, scale: 2 });
    press('Show the whole map');
    press('Zoom out');
    expect(map.camera).to.eql({ x: 500, y: 250, scale: 0.2 });
    await expectAccessible(map);
  });

  it('stays where the player put it as the map grows, until it is given a new frame', async () => {
    const { map, send } = await open();
    send('click', 120, 110);
    map.bounds = { x: 0, y: 0, width: 2000, height: 500 };
    await settled(map);
    expect(map.camera.x).to.equal(600);
    map.frame = { x: 0, y: 0, width: 200, height: 200 };
    await settled(map);
    expect(map.camera).to.eql({ x: 100, y: 100, scale: 1 });
  });
});

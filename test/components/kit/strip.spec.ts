import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/kit/strip.ts';
import { expectAccessible, findAll, mount } from '../mount.ts';

describe('<parlour-strip>', () => {
  it('puts each racer’s nose between the start and the finish, and no further', async () => {
    const strip = await mount(
      html`<parlour-strip
        label="Race"
        style="width:600px;height:160px;--head:100px;--racer:50px;--tail:50px"
      >
        ${[0, 0.5, 1, 2].map((at) => html`<parlour-lane .at=${at}><u>car</u></parlour-lane>`)}
      </parlour-strip>`,
    );
    const { left } = strip.getBoundingClientRect();
    const noses = findAll(strip, 'u').map((car) =>
      Math.round(car.getBoundingClientRect().right - left),
    );
    expect(noses).to.deep.equal([150, 350, 550, 550]);
    expect(findAll(strip, 'parlour-lane').map((lane) => lane.offsetHeight)).to.deep.equal([
      40, 40, 40, 40,
    ]);
    await expectAccessible(strip);
  });
});

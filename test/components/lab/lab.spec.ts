import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/lab/lab.ts';
import { withPlainScreens } from '../../../components/lab/plain-screens.ts';
import guess from '../../testing/guess.ts';
import { findAll, mount, textOf } from '../mount.ts';

const game = { ...guess, legal: ({ awaited }) => (awaited ? [{ type: 'guess', number: 2 }] : []) };
const games = [withPlainScreens({ about: game, load: async () => game, ui: async () => ({}) })];

async function until<T>(find: () => T): Promise<NonNullable<T>> {
  for (;;) {
    const found = find();
    if (found) return found;
    await new Promise(requestAnimationFrame);
  }
}

async function tap(lab: Element, name: string): Promise<void> {
  const named = (one: Element): boolean => (one.getAttribute('aria-label') ?? textOf(one)) === name;
  (await until(() => findAll(lab, 'button:enabled').find(named))).click();
}

describe('the lab', () => {
  it('plays a game that has no screens, steps back, and keeps the match when opened again', async () => {
    const step = (lab: Element) => findAll(lab, 'output').map(textOf)[0];
    const first = await mount(html`<parlour-lab .games=${games}></parlour-lab>`);
    await tap(first, 'guess 2');
    await until(() => step(first) === 'Step 1');
    first.remove();

    const second = await mount(html`<parlour-lab .games=${games}></parlour-lab>`);
    await until(() => step(second) === 'Step 1');
    await until(() => findAll(second, 'parlour-hand[seat]').length === 2);
    await until(() => textOf(second).includes('Waiting on Bo'));
    await tap(second, 'Step back');
    await until(
      () => step(second) === 'Step 0' && textOf(second).includes('Waiting on Ann and Bo'),
    );
    expect(textOf(second)).to.contain('Run the clock');
  });
});

import { expect } from 'chai';
import { html } from 'lit';
import { expectAccessible, mount } from './mount.ts';

describe('the accessibility check', () => {
  it('passes a button with a name', async () => {
    await expectAccessible(await mount(html`<button>Roll</button>`));
  });

  it('fails a button without one', async () => {
    const failure = await expectAccessible(await mount(html`<button></button>`)).catch(String);
    expect(failure).to.contain('button-name');
  });
});

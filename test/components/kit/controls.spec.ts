import { expect } from 'chai';
import { html } from 'lit';
import '../../../components/kit/chooser.ts';
import { focused } from '../../../components/kit/focus.ts';
import '../../../components/kit/secret.ts';
import '../../../components/kit/sheet.ts';
import type { ParlourSheet } from '../../../components/kit/sheet.ts';
import '../../../components/kit/stepper.ts';
import { installTheme } from '../../../components/kit/theme.ts';
import '../../../components/kit/timer.ts';
import type { ParlourTimer } from '../../../components/kit/timer.ts';
import { expectAccessible, find, findAll, mount, settled, textOf } from '../mount.ts';

installTheme();

const press = (target: Element, key: string) =>
  target.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true, composed: true }));

describe('<parlour-timer>', () => {
  it('runs down to zero by itself', async () => {
    const timer = await mount(html`<parlour-timer remaining="300" total="9000"></parlour-timer>`);
    await new Promise<void>((done) => {
      if (textOf(timer) === '0') done();
      timer.addEventListener('second', (event) => (event as CustomEvent).detail === 0 && done());
    });
    await settled(timer);
    expect(textOf(timer)).to.equal('0');
  });

  it('leaves out as much of its ring as is spent', async () => {
    const dashes = async (remaining: number) => {
      const timer = await mount(
        html`<parlour-timer remaining=${remaining} total="8000" paused></parlour-timer>`,
      );
      return find(timer, '.ring').getAttribute('stroke-dasharray');
    };
    expect(await dashes(6000)).to.equal('0 0.25 1');
    expect(await dashes(1000)).to.equal('0 0.875 1');
  });

  it('runs with no animation, in its last seconds too', async () => {
    for (const remaining of [600_000, 4000]) {
      const timer = await mount(html`<parlour-timer remaining=${remaining}></parlour-timer>`);
      expect(timer.shadowRoot!.getAnimations()).to.deep.equal([]);
    }
  });

  it('shows minutes when it is long, and says when it is paused', async () => {
    const timer = await mount<ParlourTimer>(
      html`<parlour-timer remaining="125000" paused></parlour-timer>`,
    );
    expect(textOf(timer)).to.equal('2:05');
    expect(find(timer, '[role=timer]').ariaLabel).to.equal('125 seconds left, paused');
    await expectAccessible(timer);
  });
});

describe('<parlour-secret>', () => {
  it('once covered, shows the secret only while the cover is held', async () => {
    const secret = await mount(html`<parlour-secret><p>wolf</p></parlour-secret>`);
    const shown = async () => {
      await settled(secret);
      return getComputedStyle(find(secret, 'p')).visibility === 'visible';
    };
    expect(await shown()).to.equal(true);
    find(secret, '.toggle').click();
    expect(await shown()).to.equal(false);
    await expectAccessible(secret);

    const cover = find(secret, '.cover');
    cover.dispatchEvent(new PointerEvent('pointerdown'));
    expect(await shown()).to.equal(true);
    cover.dispatchEvent(new PointerEvent('pointercancel'));
    expect(await shown()).to.equal(false);
    press(cover, ' ');
    expect(await shown()).to.equal(true);
    cover.dispatchEvent(new KeyboardEvent('keyup', { key: ' ' }));
    expect(await shown()).to.equal(false);
  });
});

describe('<parlour-sheet>', () => {
  it('takes the focus, keeps Tab inside, closes on Escape and gives the focus back', async () => {
    const page = await mount(
      html`<div>
        <button id="opener">Open</button>
        <parlour-sheet heading="Rules"><button id="last">Fine</button></parlour-sheet>
      </div>`,
    );
    const sheet = find<ParlourSheet>(page, 'parlour-sheet');
    sheet.addEventListener('close', () => (sheet.open = false));
    find(page, '#opener').focus();
    sheet.open = true;
    await expectAccessible(page);
    expect(focused()?.getAttribute('role')).to.equal('dialog');

    find(page, '#last').focus();
    press(focused()!, 'Tab');
    expect(focused()?.ariaLabel).to.equal('Close');

    press(focused()!, 'Escape');
    await settled(page);
    expect(sheet.open).to.equal(false);
    expect(focused()?.id).to.equal('opener');
  });
});

describe('choosing without a form', () => {
  it('a stepper asks for the next value and never for one out of bounds', async () => {
    const asked: number[] = [];
    const stepper = await mount(
      html`<parlour-stepper
        label="stones"
        value="4"
        max="4"
        @change=${(event: CustomEvent) => asked.push(event.detail)}
      ></parlour-stepper>`,
    );
    for (const button of findAll(stepper, 'button')) button.click();
    expect(asked).to.deep.equal([3]);
    await expectAccessible(stepper);
  });

  it('a chooser lights its value and reports the one tapped', async () => {
    const asked: number[] = [];
    const chooser = await mount(
      html`<parlour-chooser
        label="Play to"
        .choices=${[11, 21].map((value) => ({ value, label: String(value) }))}
        .value=${21}
        @change=${(event: CustomEvent) => asked.push(event.detail)}
      ></parlour-chooser>`,
    );
    expect(textOf(find(chooser, '[aria-pressed=true]'))).to.equal('21');
    find(chooser, '[aria-pressed=false]').click();
    expect(asked).to.deep.equal([11]);
    await expectAccessible(chooser);
  });
});

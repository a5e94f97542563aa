import { expect, test } from 'vitest';
import { ABOUTS, PLANS } from '../clumsy/play.ts';
import { openParty, until } from '../harness/index.ts';

const MOVES = 4;

// A tap fails on a control that is covered, or that no scrolling brings into view.
test(
  'every game can be played on the smallest phone with the largest text',
  { timeout: 900_000 },
  async () => {
    const party = await openParty({
      names: ['Maria', 'Jonathan', 'Tess', 'Bo', 'Ines'],
      phone: { viewport: { width: 320, height: 568 } },
    });
    await party.switchTimersOff();
    for (const phone of party.phones) {
      for (const name of ['Menu', 'Sound and screen', 'Largest', 'Close']) await phone.tap(name);
      expect(
        await phone.page.evaluate(() => getComputedStyle(document.documentElement).fontSize),
      ).toBe('24px');
    }
    for (const about of ABOUTS) {
      const { move, options, hasMove = (phone) => phone.awaited } = PLANS[about.id];
      await party.start(about, options);
      for (let made = 0; made < MOVES; made++) {
        const phone = await until(`a move in ${about.title}`, () => party.phones.find(hasMove));
        await party.act(phone, move);
      }
      await party.callOff();
    }
  },
);

import { expect, test } from 'vitest';
import { about } from '../../../src/games/angry-stickmen/about.ts';
import { expectAccessible, type Phone } from '../harness/index.ts';
import { expectSecretKept } from './small-secret.ts';

async function bid(phone: Phone, sticks: number, use: 'tap' | 'press' = 'tap') {
  for (let added = 0; added < sticks; added++) await phone[use]('More sticks');
  await phone[use]('Close your fist');
}

async function attack(phone: Phone, use: 'tap' | 'press' = 'tap') {
  await phone[use](/^Attack win/);
  await phone[use]('Attack!');
}

test('two phones play Angry Stickmen to the end, and neither learns a bid early', async () => {
  const party = await expectSecretKept(['Ann', 'Bo'], [3, 1], async (party, sticks) => {
    await party.start(about, { rounds: 15 });
    const [ann] = party.phones;
    await party.act(ann, () => bid(ann, sticks));
    return ann;
  });
  const [ann, bo] = party.phones;
  await expectAccessible(bo.page);
  // Bo plays the whole game with the keyboard alone.
  await party.act(bo, () => bid(bo, 0, 'press'));

  // Ann lays a square from the keyboard, and in her next turn taps the rest of a tower onto it.
  await party.act(ann, async () => {
    await ann.press(/^Build/);
    for (let stick = 0; stick < 4; stick++) await ann.press(/^Towards a house/);
    await ann.page.getByText('Can become a house or a tower.').waitFor();
    await expectAccessible(ann.page);
    await ann.press('Place 4 sticks');
  });
  await party.act(bo, () => bo.press(/^Rest/));
  await ann.reload();
  await party.act(ann, async () => {
    await ann.tap(/^Build/);
    await ann.tap('Towards a tower 3 to go');
    for (const slot of ['EF', 'FC']) await ann.page.locator(`[data-slot=${slot}]`).click();
    await ann.tap('Place 3 sticks');
  });
  expect(ann.view.villages[ann.seat]).toMatchObject({ tower: 1, sites: [], loose: 5 });

  await party.act(bo, () => attack(bo, 'press'));
  await party.act(bo, async () => {
    await bo.press('Sticks in your fist', { role: 'slider', key: 'ArrowRight' });
    await bid(bo, 3, 'press');
  });
  await party.reloadTv();
  await expectAccessible(party.tv);
  await party.act(ann, () => bid(ann, 0));
  expect(ann.view.villages[ann.seat]).toMatchObject({ stickman: 3, loose: 9 });
  await expectAccessible(ann.page);

  await party.play((phone) => {
    if (phone.view.phase.name === 'duel') return bid(phone, 0, phone === bo ? 'press' : 'tap');
    return phone === ann ? attack(phone) : bo.press(/^Rest/);
  });
  expect(party.result.winners).toEqual([ann.seat]);
  party.expectClean();
});

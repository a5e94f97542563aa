import { expect, test } from 'vitest';
import { about } from '../../../src/games/voice-calm/about.ts';
import { expectAccessible, type Phone } from '../harness/index.ts';
import { expectSecretKept } from './small-secret.ts';

/** Calls the 1 and believes a lie about it. Taking 10 each turn is the quickest way to the end. */
async function move(phone: Phone, use: 'tap' | 'press' = 'tap', { set = 1, side = 'right' } = {}) {
  const { phase } = phone.view;
  if (phase.name === 'calling') {
    await phone[use](`Set of ${set}`);
    await phone[use](`Call the ${set}`);
  } else if (phase.name === 'hiding') {
    await phone[use](`Put the ${phase.called} on the ${side}`);
    await phone[use]('Close your fists');
  } else if (phase.name === 'claiming') {
    await phone[use](`The ${phase.called} is on the left`);
  } else {
    await phone[use]('The left fist');
    await phone[use]('Open the left fist');
  }
}

test('two phones play Keep Your Voice Calm to the end, and the fists stay secret', async () => {
  const party = await expectSecretKept(['Ann', 'Bo'], ['left', 'right'], async (party, side) => {
    await party.start(about);
    const [caller, holder] = party.captain.view.players.map((seat) => party.at(seat));
    await party.act(caller, () => move(caller, 'press', { set: 2 }));
    await party.act(holder, () => move(holder, 'press', { side }));
    await party.act(holder, () => move(holder, 'press'));
    await party.act(caller, () => caller.press('Say that again'));
    await party.act(holder, () => holder.tap('The 2 is on the right'));
    return holder;
  });
  const [first, second] = party.captain.view.players.map((seat) => party.at(seat));

  await second.reload();
  await party.reloadTv();
  expect(second.hand.fists).toEqual({ left: 9, right: 2 });
  await party.tv.getByText('The 2 is on the right', { exact: true }).waitFor();
  for (const page of [party.tv, first.page, second.page]) await expectAccessible(page);
  await party.act(first, () => move(first, 'press'));

  // The first caller plays the whole game with the keyboard alone.
  await party.play((phone) => move(phone, phone === first ? 'press' : 'tap'));
  expect(party.result.standings).toEqual([
    { seat: first.seat, score: 2 },
    { seat: second.seat, score: 1 },
  ]);
  await party.tv.getByText('Lied 6 of 7').waitFor();
  await expectAccessible(party.tv);
  party.expectClean();
});

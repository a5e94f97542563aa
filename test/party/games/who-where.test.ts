import { expect, test } from 'vitest';
import { about } from '../../../src/games/who-where/about.ts';
import { expectAccessible, openParty } from '../harness/index.ts';

const field = (phone, name) => phone.page.getByRole('textbox', { name, exact: true });

test('three phones play Who? Where? to the end, and a word reaches its teller alone', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  await party.start(about, { seconds: 90 });
  const { view } = party.captain;
  const [teller, left, right] = [view.teller, ...view.listeners].map((seat) => party.at(seat));

  await field(left, 'Your Who').fill('quokka');
  await expectAccessible(left.page);
  await party.act(left, () => left.page.keyboard.press('Enter'));
  await field(right, 'Your Where').fill('Zanzibar');
  await party.act(right, () => right.press('Send it'));
  await teller.page.getByText('Zanzibar').waitFor();
  await party.act(teller, () => teller.press('Start my story'));
  await field(left, 'Where?').fill('the zanzibars');
  // On a slow machine the time may run out first.
  const guessing = () => teller.until(({ view }) => view.phase.name === 'guessing');
  await Promise.any([teller.press('The end'), guessing()]);
  await guessing();
  expect(teller.heard.text).toMatch(/quokka/);
  expect(right.heard.text).not.toMatch(/quokka/);
  expect(left.heard.text).not.toMatch(/Zanzibar/);

  await party.act(left, () => left.press('Lock it in'));
  for (const other of [teller, right]) expect(other.heard.text).not.toMatch(/zanzibars/);
  await field(right, 'Who?').fill('wallaby');
  await party.act(right, () => right.tap('Lock it in'));
  await party.tv.getByRole('heading', { name: 'quokka' }).waitFor();
  await expectAccessible(party.tv);
  await party.act(left, () => left.press(/wallaby/));

  await party.play(async (phone) => {
    const { phase, authors } = phone.view;
    if (phase.name === 'supplying') {
      await field(phone, authors.who === phone.seat ? 'Your Who' : 'Your Where').fill('anything');
    }
    const taps = {
      supplying: 'Send it',
      reading: 'Start my story',
      telling: 'The end',
      guessing: 'No idea',
    };
    await phone[phone === left ? 'press' : 'tap'](taps[phase.name] ?? 'Spoken');
  });

  const scores = Object.fromEntries(
    party.result!.standings.map(({ seat, score }) => [seat, score]),
  );
  expect(scores).toEqual({ [teller.seat]: 0, [left.seat]: 4, [right.seat]: 4 });
  party.expectClean();
});

import { expect, test } from 'vitest';
import { about } from '../../../src/games/dicey-moves/about.ts';
import dicey from '../../../src/games/dicey-moves/rules.ts';
import { expectAccessible, openParty } from '../harness/index.ts';

const named = ({ colour, value }) => `${colour} ${value}`;

/** The buttons that carry out a bot's advice. */
function buttonsFor(phone) {
  const move = phone.advice(dicey);
  const dice = Object.values(phone.view.trays).flat();
  const die = (id) => named(dice.find((one) => one.id === id));
  const giveBack = move.giveBack === undefined ? [] : [`Give back ${die(move.giveBack)}`];
  switch (move.type) {
    case 'answer':
      return ['That’s me'];
    case 'lead':
      return [new RegExp(`^Roll ${move.colour}`)];
    case 'roll':
      return [/^Roll/];
    case 'return':
      return ['Put it back'];
    case 'pass':
      return [...giveBack, /^Pass/];
    case 'keep':
      return [...giveBack, move.then ? /^Cash in/ : /^Keep/];
    case 'knock':
      return ['Knock out a rival’s die', new RegExp(`’s ${die(move.die)}$`), /^Knock out the/];
  }
}

test('Dicey Moves is played to 11, through a knock, a reloaded phone and a reloaded TV', async () => {
  const party = await openParty({ names: ['Ann'], seed: 'dicey' });
  const [ann] = party.phones;
  await party.start(about, { target: 11 }, { bots: 2 });
  const by = (how) => async (phone) => {
    for (const name of buttonsFor(phone)) await how(name);
  };
  const tapping = by((name) => ann.button(name).first().click());
  const mine = () => ann.view.trays[ann.seat];
  const rivals = () => Object.values(ann.view.trays).flat().length - mine().length;

  await party.play(
    by((name) => ann.press(name)),
    () => ann.awaited && ann.view.phase.name === 'choosing' && mine().length >= 2 && rivals() > 0,
  );
  await expectAccessible(ann.page);
  await expectAccessible(party.tv);

  await party.act(ann, async () => {
    await ann.tap('Knock out a rival’s die');
    await ann.tap('Keep my roll first, then knock');
  });
  const held = mine().length;
  await party.act(ann, async () => {
    await ann
      .button(/’s \w+ \d$/)
      .first()
      .click();
    await expectAccessible(ann.page);
    await ann.tap(/^Knock out the/);
  });
  const knock = ann.heard.events.find(({ type, seat }) => type === 'knocked' && seat === ann.seat);
  expect(knock.victim).not.toBe(ann.seat);
  expect(mine()).toHaveLength(held - 2);

  await ann.until(({ awaited }) => awaited);
  const before = JSON.parse(JSON.stringify(ann.view));
  await ann.reload();
  await party.reloadTv();
  await ann.until(({ awaited }) => awaited);
  expect(ann.view).toEqual(before);

  await party.play(tapping);
  const { winners, standings } = party.result;
  expect(winners).toEqual([standings[0].seat]);
  expect(standings.map(({ score }) => score >= 11)).toEqual([true, false, false]);
  party.expectClean();
});

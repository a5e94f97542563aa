import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { about } from '../../../src/games/word-clock/about.ts';
import { button, expectAccessible, openParty } from '../harness/index.ts';
import { give, propose, second } from '../moves/word-clock.ts';

/** The word list is several times the size of any other script. */
const WORD_LIST_BYTES = 700_000;

const largestDownload = (page) =>
  page.evaluate(() =>
    Math.max(...performance.getEntriesByType('resource').map((entry) => entry.decodedBodySize)),
  );

test('Word Clock is played as phones come and go, and only the TV loads the word list', async () => {
  const party = await openParty({ names: ['=1+1', 'Jon'] });
  const [maria, jon] = party.phones;
  await party.start(about);

  maria.byKeyboard = true;

  async function sign(phone, name) {
    await give(phone, name);
    for (const other of party.phones) await other.until(({ view }) => view.board.given[phone.seat]);
  }

  async function fill(word, proposer, seconder) {
    await party.act(proposer, () => propose(proposer, word));
    // On a slow machine the word may stand unopposed before the tap lands.
    await Promise.any([
      second(seconder, word),
      seconder.until(({ view }) => view.board.words[word.length - 1]),
    ]);
    await proposer.page.getByRole('heading', { name: `${word.length + 1} letters` }).waitFor();
  }

  await sign(maria, 'Maria');
  await sign(jon, 'Jonathzn');
  await jon.tap(/^Correct my name/);
  await jon.page.getByRole('textbox', { name: 'Your full name' }).fill('Jonathan');
  await party.act(jon, () => jon.tap('Correct it'));
  expect(maria.view.board.pot).toBe('AAAAHIJMNNORT');
  await maria.press(/^J, worth/);
  await maria.press('Propose');
  await maria.button('Put it to a vote').waitFor();
  await maria.page.keyboard.press('Backspace');
  await fill('A', maria, jon);
  await party.reloadTv();
  await fill('ON', jon, maria);
  await expectAccessible(maria.page);
  await expectAccessible(party.tv);

  const tess = await party.join('Tess');
  await tess.tap('Got it');
  await sign(tess, 'Tess');
  await jon.tap('Leave');
  await button(jon.page.locator('parlour-sheet[open]'), 'Leave').click();
  await maria.until(({ view }) => !view.scores[jon.seat].active);
  await fill('JAM', maria, tess);
  await party.end();

  const points = party.phones.map(({ seat }) => maria.view.scores[seat].wordPoints);
  expect(points).toEqual([15, 3, 12]);
  const download = party.tv.waitForEvent('download');
  await button(party.tv, 'Master sheet').click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain(`3,"JAM",12,"'=1+1"`);
  expect(await largestDownload(party.tv)).toBeGreaterThan(WORD_LIST_BYTES);
  for (const { page } of party.phones)
    expect(await largestDownload(page)).toBeLessThan(WORD_LIST_BYTES);
  party.expectClean();
});

import { randomBytes } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { altered, FIXTURE, fixture, replaceIn } from '../../added/fixture.ts';
import { Project } from '../../added/project.ts';
import { button, host, openParty } from '../harness/index.ts';
import { gather, openDevice, staticHost, visitOnce } from '../pwa/device.ts';
import { agreeTo, codeOn, followed } from '../succession/steps.ts';
import { add, framed, offer, tapIn } from './steps.ts';

const NOSY = { id: 'nosy', title: 'Nosy', minPlayers: 1, maxPlayers: 3 };
const hello = ({ page }) => tapIn(page, 'hello');

function saved(text: string): string {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-game-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'nosy (1).parlour'), text);
  return join(folder, 'nosy (1).parlour');
}

it('a game is refused, added, updated, taken back and removed, and its saved match is never lost', async () => {
  const party = await openParty({ names: ['Ann'] });
  const { tv, captain } = party;
  for (const [text, cause] of [
    [fixture().slice(0, 5000), 'cut short or damaged'],
    [fixture() + ' '.repeat(21e6), 'the limit for a file is 20 MB'],
  ]) {
    await offer(tv, saved(text));
    await tv.getByRole('alert').getByText(cause).waitFor();
  }
  await add(tv, FIXTURE);
  await party.start(NOSY);
  await party.act(captain, hello);
  const night = tv.url();

  await host(tv, party.url);
  await button(tv, 'Nosy').waitFor();
  const second = altered(({ card, table }) => {
    card.edition = '2.0.0';
    replaceIn(table, /beats:/, 'version:2,beats:');
  });
  await add(tv, saved(second), 'Update it');
  await tv.goto(night);
  await tv.getByText('is set aside').waitFor();
  await button(tv, 'Add a game').click();
  await button(tv, 'Other version of Nosy').waitFor();
  await button(tv, 'Other version of Nosy').click();
  await button(tv, 'Update it').click();
  await framed(tv, 'board').getByText('hello').waitFor();
  await captain.reload();
  await party.play(hello);
  expect(party.result!.standings).toMatchObject([{ score: 9 }]);

  await captain.tap('Another game');
  for (const name of ['Add a game', 'Remove Nosy', 'Yes, remove it'])
    await button(tv, name).click();
  await captain.until(({ room }) => !room.added?.length);
  expect(captain.room.finished).toMatchObject([{ game: 'nosy' }]);
});

it('a match of a large game is carried on by a phone when the TV is lost', async () => {
  const noise = randomBytes(6e6).toString('base64');
  const large = altered(({ screens }) => (screens.assets.big = `data:audio/wav;base64,${noise}`));
  const party = await openParty({ names: ['Ann', 'Bo'] });
  const [ann, bo] = party.phones;
  await add(party.tv, saved(large));
  await party.start(NOSY);
  await party.act(ann, hello);
  const code = codeOn(ann.page);

  await party.tv.context().close();
  await bo.tap('Carry on here');
  await agreeTo(bo.page, ann.page);
  await followed(ann.page, code);
  await hello(ann);
  await ann.until(({ view }) => view?.turns === 2);
});

it('an added game is played with no server, from the offline copy', async () => {
  const site = await staticHost('dist');
  const page = await openDevice();
  await visitOnce(page, site.url);
  site.stop();
  await page.goto(`${site.url}?pace=0`);
  await gather(page, 1);
  for (const name of ['Menu', 'Add a game']) await button(page, name).first().click();
  await add(page, FIXTURE);
  const frame = page.waitForResponse(/game-frame/);
  for (const name of ['Nosy', 'Start']) await button(page, name).click();
  await tapIn(page, 'hello');
  await framed(page, 'board').getByText('hello').waitFor();
  expect((await frame).headers()['connection-allowlist']).toBe('()');
});

it('an added game’s search bot thinks in a worker, and does not lose at noughts and crosses', async () => {
  const project = await Project.make('noughts');
  const rules = readFileSync('test/engine/noughts.ts', 'utf8');
  project.write('src/rules.ts', rules.replace('../../src/engine/index.ts', 'parlour-kit'));
  project.edit('src/rules.ts', 'Noughts and Crosses', 'Noughts');
  project.edit('src/about.ts', 'maxPlayers: 8', 'maxPlayers: 2');
  project.edit('src/screens.ts', /\$\{this\.event.*points/, '');
  project.edit('src/screens.ts', "{ type: 'pick', number }", "{ type: 'mark', cell: number }");
  project.edit('src/screens.ts', '[1, 2, 3, 4, 5]', '[0, 1, 2, 3, 4, 5, 6, 7, 8]');
  const party = await openParty({ names: ['Ann'] });
  const workers: string[] = [];
  party.tv.on('worker', (worker) => workers.push(worker.url()));
  await add(party.tv, project.pack());
  await party.start({ id: 'noughts', title: 'Noughts' }, {}, { bots: 1 });
  // Opposite corners, which beat any reply but the best.
  const next = ({ cells }) => [0, 8, 2, 6, 1, 3, 4, 5, 7].find((cell) => !cells[cell]);
  await party.play(({ page, view }) => tapIn(page, String(next(view))));
  expect(party.result!.winners).not.toContain(party.captain.seat);
  expect(workers).toContainEqual(expect.stringContaining('searcher'));
  party.expectClean();
});

import { readFileSync, writeFileSync } from 'node:fs';
import { onTestFinished, test } from 'vitest';
import { about } from '../../../examples/odd-socks/src/about.ts';
import { Project } from '../../added/project.ts';
import { add, framed, tapIn } from '../added/steps.ts';
import { button, expectAccessible, join, launch, newDevice, openParty } from '../harness/index.ts';
import { scan, seated, serveApp, start, until } from '../harness/index.ts';
import { move, stroke } from '../moves/odd-socks.ts';
import { menu } from '../shell/moves.ts';

const SMALL = { viewport: { width: 320, height: 568 } };
const shown = (page, name) => page.getByRole('img', { name }).first().waitFor();

test('a drawing is live in the gallery, and is there again in the replay and the highlights', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const { captain: ann, tv } = party;
  await party.switchTimersOff();
  for (const name of ['Menu', 'Gallery', 'Open the gallery']) await ann.tap(name);
  const link = await ann.page.getByLabel('The gallery’s link').inputValue();
  await ann.tap('Close');
  await party.start(about, { rounds: 3 });

  await stroke(ann, [0.1, 0.1], [0.9, 0.9]);
  const watcher = await newDevice(party.browser);
  await watcher.goto(link);
  await shown(watcher, 'Picture 1: 1 line');
  await stroke(ann, [0.9, 0.1], [0.1, 0.9]);
  await shown(watcher, 'Picture 1: 2 lines');
  await watcher.close();
  await party.play(move);

  await menu(tv, 'Replays', /^Watch Odd Socks/);
  await button(tv, 'Step back').click();
  await tv.getByRole('slider').press('Home');
  // Her move added a dot.
  const finished = tv.getByRole('img', { name: 'Picture 1: 3 lines' });
  await until('her picture', async () => {
    await button(tv, 'Step forward').click();
    return finished.isVisible();
  });
  await button(tv, 'Close the replay').click();

  await menu(ann.page, 'End the night');
  await ann.tap('Watch the highlights');
  await tv.locator('parlour-clip parlour-sketch path').first().waitFor();
  await tv.waitForTimeout(3000);
});

test('with no TV, small phones pick from the pictures themselves, after the host reloads too', async () => {
  const [url, browser] = await Promise.all([serveApp(), launch()]);
  onTestFinished(() => browser.close());
  const pages = [];
  while (pages.length < 3) pages.push(await newDevice(browser, SMALL));
  const [ann, bo, cy] = pages;
  await ann.goto(`${url}?pace=0`);
  await button(ann, 'No TV').click();
  await ann.getByLabel('Your name').fill('Ann');
  await button(ann, 'Join').click();
  await seated(ann);
  const link = await scan(ann);
  await join(bo, link, 'Bo');
  await join(cy, link, 'Cy');
  await start(ann, about, { seconds: 90 });

  await stroke({ page: ann }, [0.5, 0.1], [0.5, 0.9]);
  await ann.reload();
  for (const page of pages) {
    await stroke({ page }, [0.1, 0.1], [0.9, 0.5], [0.2, 0.8]);
    await button(page, 'Done').click();
  }
  const sketchOn = (page, whose, name) => button(page, whose).getByRole('img', { name }).waitFor();
  await sketchOn(bo, /^1 · Ann/, '2 lines');
  await sketchOn(ann, /^3 · Cy/, '1 line');
  await button(bo, /^1 · Ann/).click();
  await expectAccessible(bo);
  await button(bo, 'It’s Ann').click();
  await bo.getByText('You can still change').waitFor();
});

test('a copy that is added as a file streams its ink from frame to frame', async () => {
  const project = await Project.make('my-socks', 'examples/odd-socks/src');
  project
    .edit('src/about.ts', "'odd-socks'", "'my-socks'")
    .edit('src/about.ts', 'Odd Socks', 'My Socks');
  const [, games] = /```ts\n([^]*?)```/.exec(readFileSync('examples/README.md', 'utf8'))!;
  writeFileSync(`${project.folder}/src/games.ts`, games);
  const file = project.pack();

  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const { tv, phones } = party;
  await party.switchTimersOff();
  await add(tv, file);
  await party.start({ ...about, id: 'my-socks', title: 'My Socks' });
  const { page } = phones[0];
  const paper = framed(page, 'playing').getByRole('application', { disabled: false });
  for (let dots = 0; dots < 5; dots++) await paper.click();
  await shown(framed(tv, 'board'), 'Picture 1: 5 lines');
  await tapIn(page, 'Undo');
  await party.reloadTv();
  await shown(framed(tv, 'board'), 'Picture 1: 4 lines');
  party.expectClean();
});

test('a label that is still in its field when time runs out goes on the line', async () => {
  const party = await openParty({ names: ['Ann', 'Bo', 'Cy'] });
  const [ann, bo] = party.phones;
  await party.start(about, { labels: true, seconds: about.options.seconds.choices[0].value });
  await ann.page.getByPlaceholder('A clue in words').pressSequentially('zzz qqq');
  await bo.page.getByText('“zzz qqq”').waitFor({ timeout: 120_000 });
});

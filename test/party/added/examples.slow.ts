import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../../scripts/run.js';
import { Project } from '../../added/project.ts';
import { button, newDevice, openParty } from '../harness/index.ts';
import { add, framed, inFrame } from './steps.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
const SHELF = `import { listing } from './about.ts';
export const games = [{ ...listing, ui: async () => (await import('./screens/index.ts')).default }];`;

const examples = readdirSync(join(ROOT, 'examples')).filter((name) => !name.endsWith('.md'));

/** Opens a party that has the example as a file, under another id and title. */
async function partyWith(id: string, setup = {}) {
  const { about: own } = await import(`../../../examples/${id}/src/about.ts`);
  const about = { ...own, id: `my-${id}`, title: `My ${own.title}` };
  const project = await Project.make(about.id, `examples/${id}/src`);
  for (const file of readdirSync(join(project.folder, 'src')).filter((one) =>
    one.endsWith('.ts'),
  )) {
    const code = readFileSync(join(project.folder, 'src', file), 'utf8');
    project.write(`src/${file}`, code.replaceAll(`'${id}/`, `'${about.id}/`));
  }
  project
    .edit('src/about.ts', "id: '", "id: 'my-")
    .edit('src/about.ts', "title: msg('", "title: msg('My ");
  const file = project.write('src/games.ts', SHELF).pack();
  const party = await openParty({ names: NAMES.slice(0, about.minPlayers), ...setup });
  await add(party.tv, file);
  await party.switchTimersOff();
  return { party, about };
}

it.each(examples)('%s, packed under another id, is played to its result', async (id) => {
  const { move } = await import(`../moves/${id}.ts`);
  const { party, about } = await partyWith(id);
  await party.start(about);
  await framed(party.tv, 'board').getByText('Ann').first().waitFor({ state: 'attached' });
  await party.play((phone) => move(inFrame(phone)));
  expect(party.result!.standings).toHaveLength(about.minPlayers);
  party.expectClean();
});

it('an added quiz reads the host’s workbook in its editor, exports it, and shows its picture', async () => {
  const { party, about } = await partyWith('bright-sparks');
  const { tv, captain } = party;
  for (const name of [about.title, 'Questions…']) await button(tv, name).click();
  // Playwright misplaces a click in a frame that is scaled, as the TV's are.
  const press = async (name) => {
    // With another key first, this is no half of a double press.
    for (const key of ['Shift', 'Enter'])
      await framed(tv, 'keepsakes').getByRole('button', { name }).press(key);
  };
  const [chooser] = await Promise.all([tv.waitForEvent('filechooser'), press('Open a file')]);
  await chooser.setFiles('test/games/bright-sparks/fixtures/birthday.xlsx');
  await framed(tv, 'keepsakes').getByRole('heading', { name: '3 questions, 1 picture' }).waitFor();
  await press('Keep this pack');
  const [download] = await Promise.all([tv.waitForEvent('download'), press('Export birthday')]);
  expect(download.suggestedFilename()).toMatch(/^birthday\./);
  for (const name of ['Close', 'All games']) await button(tv, name).click();
  await captain.until(({ room }) => !room.pick);
  await party.start(about, { pack: 'birthday' });
  for (const screen of [framed(tv, 'board'), framed(captain.page, 'playing')]) {
    await screen
      .getByRole('img', { name: 'The question’s picture' })
      .evaluate((one) => one.decode());
  }
  party.expectClean();
});

it('an added game shows its worked turn, and a watcher gets its board from the table', async () => {
  const { party, about } = await partyWith('bright-sparks', { pace: 1 });
  const { tv, captain } = party;
  for (const name of [about.title, 'Start']) await captain.tap(name);
  const lesson = tv.locator('iframe').first().contentFrame().frameLocator('iframe');
  await lesson.getByText('Watts').first().waitFor();
  await button(captain.page, /^Skip/).click();
  await captain.until(({ awaited }) => awaited);
  for (const name of ['Menu', 'Gallery', 'Open the gallery']) await captain.tap(name);
  const link = await captain.page.getByLabel('The gallery’s link').inputValue();
  const watcher = await newDevice(party.browser);
  await watcher.goto(link);
  await watcher
    .locator('iframe')
    .first()
    .contentFrame()
    .frameLocator('iframe')
    .getByText('Watts')
    .first()
    .waitFor();
  party.expectClean();
});

import { expect, test } from 'vitest';
import { about } from '../../../src/games/who-where/about.ts';
import whoWhere from '../../../src/games/who-where/rules.ts';
import { openRig } from '../../room/rig.ts';

await whoWhere.fetchWords('en');

test('the stand-in of an absent storyteller passes, and nobody scores', async () => {
  const rig = await openRig({ listings: [{ about, load: async () => whoWhere }] });
  const phones = await rig.join('Ann', 'Bo', 'Cy');
  const at = (seat) => phones.find((phone) => phone.seat === seat);
  await rig.start('who-where');
  const { teller, authors, stories } = rig.room.stage.view;
  await at(teller).cut();
  await at(authors.who).do({ type: 'supply', word: 'wolf' });
  await at(authors.where).do({ type: 'supply', word: 'forest' });
  await rig.ask({ type: 'holdup', seat: teller, choice: 'stand-in' });
  await rig.wait(10);
  const { view } = rig.room.stage;
  expect(view).toMatchObject({ teller: authors.who, number: 1, stories: stories - 1 });
  expect(Object.values(view.scores)).toEqual([0, 0, 0]);
});

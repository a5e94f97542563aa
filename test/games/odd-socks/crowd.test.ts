import { expect, test, vi } from 'vitest';
import game from '../../../examples/odd-socks/src/rules.ts';
import { range } from '../../../src/engine/index.ts';
import { lineText } from '../../../src/engine/sketch/lines.ts';
import { textOf } from '../../../src/engine/sketch/sketch.ts';
import { patched } from '../../../src/net/sync/patch.ts';
import { openReplay } from '../../../src/room/replay/replay.ts';
import { openRig } from '../../room/rig.ts';

await game.fetchWords('en');

const pointers = async () => ({ isPeak: ({ type }) => type === 'odd-socks', quotes: () => [] });
const listing = { about: game, load: async () => game, pointers };
const line = (points, y) =>
  lineText({ colour: 'red', size: 1, points: range(1, points).map((x) => [x, y]) });
const bytesHeard = ({ wire }) => wire.heard.reduce((all, bytes) => all + bytes.length, 0);

test('twenty draw at once: a stroke costs no more to save as the picture grows, and a phone is not sent the others’ ink', async () => {
  const rig = await openRig({ listings: [listing] });
  const phones = await rig.join(...range(1, 20).map((number) => `Artist ${number}`));
  await rig.start('odd-socks');
  const drawn = phones.map(() => '');
  const draw = (at, add) => {
    phones[at].stream({ type: 'ink', round: 1, keep: drawn[at].length, add });
    drawn[at] += add;
  };
  const logged = async () => JSON.stringify(await rig.store.log(rig.room.id, 1)).length;

  /** Everybody draws for two seconds. */
  async function scribble() {
    const before = [await logged(), rig.room.snapshot.step];
    for (const tick of range(1, 20)) {
      phones.forEach((_, at) => draw(at, line(5, tick + at)));
      await rig.wait(100);
    }
    await rig.wait(2200);
    const after = [await logged(), rig.room.snapshot.step];
    return after.map((value, at) => value - before[at]);
  }

  const heardBefore = bytesHeard(phones[0]);
  const early = await scribble();
  for (const y of range(1, 5)) phones.forEach((_, at) => draw(at, line(500, y)));
  await rig.wait(2500);
  const late = await scribble();

  expect(phones.map(({ seat }) => textOf(rig.room.stage.board[seat]))).toEqual(drawn);
  expect([early[1], late[1]]).toEqual([1, 1]);
  expect(late[0]).toBeLessThan(1.2 * early[0]);
  expect(bytesHeard(phones[0]) - heardBefore).toBeLessThan(drawn.join('').length / 4);
});

test('pictures with no ink to spare are whole in the replay and in the night’s highlights', async () => {
  const rig = await openRig({ listings: [listing] });
  const phones = await rig.join(...range(1, 6).map((number) => `Artist ${number}`));
  await rig.start('odd-socks');
  const drawn = {};
  for (const [at, phone] of phones.entries()) {
    const lines = range(1, 10).map((y) => line(499, 10 * at + y));
    lines.forEach((add, count) => phone.stream({ type: 'ink', round: 1, keep: 2000 * count, add }));
    drawn[phone.seat] = lines.join('');
    await phone.do({ type: 'done', label: '' });
  }
  for (const phone of phones) await phone.do({ type: 'pick', pick: 'odd' });
  await rig.ask({ type: 'end' });
  const inkOn = ({ board }) => Object.entries(board).map(([seat, ink]) => [seat, textOf(ink)]);

  const { moments, unverifiable } = await openReplay(await rig.room.exportReplay(1), [listing]);
  expect(unverifiable).toBeNull();
  const pegged = moments.find(({ frame }) => frame.view.phase === 'picking');
  expect(Object.fromEntries(inkOn(pegged.frame))).toEqual(drawn);

  await rig.ask({ type: 'close' });
  const highlights = () => rig.room.view.reel.highlights;
  await vi.waitUntil(async () => (await rig.wait(), highlights().length), { timeout: 30_000 });
  const at = highlights().findIndex(({ kind }) => kind === 'peak');
  await rig.ask({ type: 'highlight', at });
  const shown = inkOn(patched(undefined, rig.room.view.reel.showing.clip[0].patches));
  expect(shown).toEqual(highlights()[at].event.socks.map(({ seat }) => [seat, drawn[seat]]));
  expect(shown).toHaveLength(2);
});

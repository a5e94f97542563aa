import { MemoryStore } from '../../../../src/room/storage/memory-store.ts';
import { importNight } from '../../../../src/room/storage/night-file.ts';
import { games, openSofa } from '../sofa.ts';

describe('<parlour-unfinished>', () => {
  it('says why a saved match was set aside, and that nothing is lost', async () => {
    const first = await openSofa(['Ann', 'Bo']);
    await first.rig.start('rocks-in-the-pot');
    const [store, listings] = [new MemoryStore(), games.slice(1)];
    const resume = await importNight(await first.rig.file(), store, listings);
    const { rig, tv, hand, says } = await openSofa([], { store, listings, resume });
    for (const screen of [await tv(), await hand(await rig.claim('s2'))]) {
      await says(screen, 'is set aside. Nothing is lost');
      await says(screen, 'Its game is not on this shelf');
    }
  });
});

import { beforeEach, describe, expect, it, vi } from 'vitest';
import { gameOfFile, gameOfTable } from '../../components/shell/added/shelved.ts';
import { readGameFile } from '../../src/added/file.ts';
import { seedFrom } from '../../src/engine/chance.ts';
import { backUp, restore } from '../../src/room/storage/backup.ts';
import { MemoryStore } from '../../src/room/storage/memory-store.ts';
import { openRig } from '../room/rig.ts';
import { altered, fixture, replaceIn } from './fixture.ts';

beforeEach(() => {
  const quiet = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  return () => quiet.mockRestore();
});

/** A room with these files on its shelf, which can be changed for the next reload. */
async function roomWith(...texts: string[]) {
  const listings = [];
  const stock = async (...files: string[]) => {
    const games = files.map((text) =>
      gameOfFile(readGameFile(text, []), text, (cause) => rig.room.stopGame('nosy', cause)),
    );
    // WebAssembly is compiled in real time, which the rig's clock does not wait for.
    for (const game of games) await game.load();
    listings.splice(0, Infinity, ...games);
  };
  await stock(...texts);
  const rig = await openRig({ listings });
  const [ann] = await rig.join('Ann');
  await rig.start('nosy');
  const say = (text: string) => ann.do({ type: 'say', text });
  const finish = async () => {
    while (rig.room.view.phase === 'playing') expect(await say('hello')).toBeNull();
  };
  return { rig, ann, say, finish, stock, listings };
}

describe('an added game’s rules', () => {
  it('reach nothing but their own match and keepsakes', async () => {
    const { rig, ann, say } = await roomWith(fixture());
    await say('pry');
    expect(ann.stage.view.found).toMatchObject({
      doors: '',
      table: '',
      read: expect.stringContaining('A shelf must begin with "nosy/"'),
      write: expect.stringContaining('A shelf must begin with "nosy/"'),
      own: 'got undefined',
    });
    expect((await rig.store.keepsakes()).map(({ shelf }) => shelf)).toEqual(['nosy/notes']);
  });

  it.each(['throw', 'sink', 'blind', 'claim'])(
    'that fail, by "%s", lose that move and no more',
    async (mischief) => {
      const { rig, ann, say, finish } = await roomWith(fixture());
      expect(await say(mischief)).toBe('rules-failed');
      expect(ann.stage.view.turns).toBe(0);
      await finish();
      expect(rig.room.view.finished).toHaveLength(1);
    },
  );

  it.each([
    ['loop', 'time'],
    ['stare', 'time'],
    ['match', 'time'],
    ['eat', 'memory'],
  ])('that run away, by "%s", are stopped, and the night goes on', async (mischief, cause) => {
    const { rig, say, finish, listings } = await roomWith(fixture());
    await finish();
    const { scores } = rig.room.view;
    await rig.ask({ type: 'lobby' });
    await rig.start('nosy');
    await say(mischief);
    await rig.wait();
    expect(rig.room.view).toMatchObject({ phase: 'lobby', scores });
    // A slow machine runs out of time before it has eaten all the memory.
    const why = expect.toBeOneOf([cause, 'time']);
    expect(rig.room.view.news.at(-1)).toMatchObject({ kind: 'stopped', game: 'nosy', cause: why });

    await listings[0].load();
    await rig.start('nosy');
    await finish();
    expect(rig.room.view.finished).toHaveLength(2);
  });
});

describe('a phone', () => {
  it('gets the card from the table, and can ask for nothing of the rules', async () => {
    const { rig, ann, listings } = await roomWith(fixture());
    const ask = (hash, from) => rig.until(ann.piece(hash, from));
    const [hash] = ann.view.added;
    expect((await gameOfTable(hash, ask)).about.title).toBe('Nosy');
    const { screens } = JSON.parse(listings[0].file.shared.get(hash));
    expect(await ask(screens, 0)).toContain('modules');
    expect(await ask(seedFrom(fixture()), 0)).toBeNull();
    expect(ann.heardText()).not.toContain('ONLY-THE-TABLE-KNOWS');
  });

  it('refuses a part that is not the one its hash names', async () => {
    const { rig, ann } = await roomWith(fixture());
    const swapped = async (hash, from) =>
      (await rig.until(ann.piece(hash, from))).replace('Nosy', 'Cosy');
    await expect(gameOfTable(ann.view.added[0], swapped)).rejects.toThrow('damaged on its way');
  });
});

describe('a saved match', () => {
  const second = (more: string) =>
    altered(({ table }) => replaceIn(table, /beats:/, `version:2,${more}beats:`));

  it('plays on under an update that can bring it forward', async () => {
    const { rig, ann, say, stock } = await roomWith(fixture());
    await say('hello');
    await stock(second('migrate:s=>({...s,said:"moved"}),'));
    await rig.reload();
    await ann.mend();
    expect(rig.room.stage.view).toMatchObject({ turns: 1, said: 'moved' });
  });

  it.each([
    ['an update that cannot', () => [second('')]],
    ['the game’s removal', () => []],
  ])('outlasts %s, and plays on when its own version is back', async (_, files) => {
    const { rig, say, stock } = await roomWith(fixture());
    await say('hello');
    await stock(...files());
    await rig.reload();
    expect(rig.room.view).toMatchObject({ phase: 'lobby', setAside: [{ game: 'nosy' }] });
    await stock(fixture());
    await rig.reload();
    expect(rig.room.view).toMatchObject({ phase: 'playing', setAside: [] });
    expect(rig.room.stage.view.turns).toBe(1);
  });
});

describe('a saved night whose game', () => {
  it.each([
    ['throws', 'x:(()=>{throw new Error("No dice".padEnd(1e5,"!"))})(),', 'No dice'],
    ['runs away', 'x:(()=>{for(const a=[];;)a.push(Array(1e6).fill(1))})(),', 'was stopped'],
    ['is no game', 'join:1,', 'unusable as join'],
  ])('%s as it loads opens with that match set aside', async (_, code, cause) => {
    const { rig, say, stock, listings } = await roomWith(fixture());
    await say('hello');
    const text = altered(({ table }) => replaceIn(table, /beats:/, `${code}beats:`));
    const broken = gameOfFile(readGameFile(text, []), text, () => undefined);
    const failure = await broken.load().catch((error) => error);
    listings[0] = { ...broken, load: () => Promise.reject(failure) };
    await rig.reload();
    const [aside] = rig.room.view.setAside;
    expect(aside.why).toBe('broken');
    expect(aside.cause).toMatch(RegExp(`${cause}.{0,300}$`));
    await stock(fixture());
    await rig.reload();
    expect(rig.room.stage.view.turns).toBe(1);
  });
});

describe('the store', () => {
  it('keeps the version that an update replaces, and a backup carries both', async () => {
    const [store, other] = [new MemoryStore(), new MemoryStore()];
    for (const text of ['first', 'second', 'second']) await store.addGame('nosy', text);
    await restore((await backUp(store)).text, other);
    expect(await other.games()).toMatchObject([{ id: 'nosy', text: 'second', earlier: 'first' }]);
    await other.removeGame('nosy');
    expect(await other.games()).toEqual([]);
  });
});

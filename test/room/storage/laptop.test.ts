import { cpSync, mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { Chance, seedFrom } from '../../../src/engine/chance.ts';
import { inEnglish } from '../../../src/language/worded-error.ts';
import { MOST_COPY_BYTES, ROUTES, SECRET_HEADER } from '../../../src/net/wire.ts';
import { nextRevision } from '../../../src/room/model/keeping/keepsakes.ts';
import { newNight } from '../../../src/room/model/night.ts';
import { LaptopCopy } from '../../../src/room/storage/laptop/laptop-copy.ts';
import { importNight } from '../../../src/room/storage/night-file.ts';
import { startServer } from '../../../src/server/server.ts';
import { Disk } from '../disk.ts';
import { openRig } from '../rig.ts';
import { listings } from '../toy-games.ts';

const SECRET = 'known to the host';
const FIXTURE = join(import.meta.dirname, '../fixtures/laptop/version-1');
const DONE = { outcome: 'done', trouble: null };

async function laptop({ from = '', within = '' } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'parlour-copy-'));
  const folder = join(home, within, 'copy');
  if (from) cpSync(from, folder, { recursive: true });
  if (within) writeFileSync(join(home, within), 'a file, where a folder should be');
  const server = await startServer({ root: home, port: 0, secret: SECRET, copy: folder });
  onTestFinished(async () => (await server.close(), rmSync(home, { recursive: true })));
  const files = (kind = '') =>
    readdirSync(folder)
      .filter((name) => name.startsWith(kind))
      .map((name) => join(folder, name));
  const ask = (route, init = {}, secret = SECRET) =>
    fetch(server.localUrl + route, { ...init, headers: { [SECRET_HEADER]: secret } });
  let browsers = 0;

  /** One browser's storage on one port. `visit` is a load of the page. */
  function browser(secret = SECRET) {
    const [disk, name] = [new Disk(), `browser ${browsers++}`];
    const store = disk.store();
    let draws = 0;
    const random = () => seedFrom(`${name} ${draws++}`);
    const asAsked = async (route, init) => {
      it.sent.push(`${init?.method ?? 'GET'} ${route}`);
      const response = await ask(route, init, secret);
      if (it.deaf && init?.method === 'PUT') throw new TypeError('Failed to fetch');
      return response;
    };
    const table = { saved: { night: newNight(random), matches: {}, receipts: {} }, table: name };
    const it = {
      ...{ disk, store, random, sent: [], deaf: false },
      copy: new LaptopCopy(store, asAsked, random),
      visit: () => (it.copy = new LaptopCopy(store, asAsked, random)).sync(),
      days: async () =>
        Object.fromEntries((await store.keepsakes()).map(({ key, value }) => [key, value.day])),
      async play(day, key = 'world') {
        const before = (await store.keepsakes()).find((one) => one.key === key);
        const revision = nextRevision(before?.revision ?? {}, random().slice(0, 10));
        const world = { shelf: 'worlds', key, title: 'A world', value: { day }, revision };
        const kept = [{ ...world, owner: null, formerOwners: [], savedAt: day }];
        await store.save({ ...table, version: null, kept });
      },
      async discard(key) {
        const discarded = (await store.keepsakes()).filter((one) => one.key === key);
        await store.save({ ...table, version: null, discarded });
      },
      nights: async () => (await store.nights()).filter(({ names }) => names.length > 0),
    };
    return it;
  }
  return { folder, files, ask, browser };
}

/** A night with one finished match, and another under way. */
async function evening({ store, random }) {
  const rig = await openRig({ store, random });
  const [ann, bo] = await rig.join('Ann', 'Bo');
  await rig.start('race');
  await ann.do({ type: 'add', points: 1 });
  await bo.do({ type: 'add', points: 10 });
  expect(rig.room.view.finished).toHaveLength(1);
  await rig.ask({ type: 'again' });
  await ann.do({ type: 'roll' });
  rig.room.close();
  return rig.room.id;
}

async function rename({ store, random }, resume, name) {
  const rig = await openRig({ store, random, resume });
  await rig.join(name);
  rig.room.close();
}

const namesIn = async (browser) => (await browser.nights()).map(({ names }) => names.join()).sort();

describe('the laptop’s copy', () => {
  it('gives empty storage its nights, replays, worlds, people and hall of fame', async () => {
    const { browser, files } = await laptop();
    const [old, wiped] = [browser(), browser()];
    const id = await evening(old);
    await old.play(150);
    expect(await old.visit()).toEqual({ ...DONE, received: false });
    expect(await wiped.visit()).toEqual({ ...DONE, received: true });

    const [was, is] = [await old.store.load(id), await wiped.store.load(id)];
    expect([is.night, is.matches]).toEqual([was.night, was.matches]);
    expect(await wiped.store.log(id, 1)).toEqual(await old.store.log(id, 1));
    expect(await wiped.store.log(id, 1)).not.toEqual([]);
    for (const part of ['keepsakes', 'people', 'hall', 'nights']) {
      const wanted = part === 'nights' ? await old.nights() : await old.store[part]();
      expect(wanted).not.toEqual([]);
      expect(await wiped.store[part]()).toEqual(wanted);
    }
    const resumed = await openRig({ store: wiped.store, resume: id });
    expect(resumed.room.view.phase).toBe('playing');
    if (process.platform !== 'win32') {
      expect(files().map((file) => statSync(file).mode & 0o077)).toEqual([0, 0, 0, 0]);
    }
  });

  it('does not let a night’s file foretell its chance, if it is first opened elsewhere', async () => {
    const { browser } = await laptop();
    const [home, old, wiped] = [browser(), browser(), browser()];
    const rig = await openRig({ store: home.store, resume: await evening(home) });
    const id = await importNight(await rig.file(), old.store, listings);
    await old.visit();
    await wiped.visit();
    const { room } = await openRig({ store: wiped.store, resume: id });
    expect(room.snapshot.seed).not.toBe(rig.room.snapshot.seed);
  });

  it('opens a real folder of version 1', async () => {
    const fresh = (await laptop({ from: FIXTURE })).browser();
    expect(await fresh.visit()).toEqual({ ...DONE, received: true });
    expect(await fresh.days()).toEqual({ world: 150 });
    const [night] = await fresh.nights();
    expect(night).toMatchObject({ names: ['Ann', 'Bo'], game: 'race', matches: 1 });
    expect(await fresh.store.log(night.id, 1)).toHaveLength(3);
    expect(await fresh.store.hall()).toHaveLength(1);
  });

  it('sends only what has changed, and nothing when nothing has', async () => {
    const host = (await laptop()).browser();
    await evening(host);
    await host.play(1);
    await host.visit();
    host.sent.length = 0;
    await host.copy.send();
    expect(host.sent).toEqual([]);
    await host.play(2);
    await host.copy.send();
    expect(host.sent).toEqual([expect.stringMatching(/^PUT .*\/kept-/)]);
  });

  it('follows a group from port to port and back, with one of each thing', async () => {
    const { browser } = await laptop();
    const [one, other] = [browser(), browser()];
    const id = await evening(one);
    await one.play(12);
    for (const each of [one, other]) await each.visit();
    await other.play(150);
    await rename(other, id, 'Cy');
    for (const each of [other, one]) await each.visit();
    expect(await one.days()).toEqual({ world: 150 });
    expect(await namesIn(one)).toEqual(['Ann,Bo,Cy']);
  });

  it('keeps both lines of play where two browsers went their own ways, the later as the default', async () => {
    const { browser } = await laptop();
    const [one, other, wiped] = [browser(), browser(), browser()];
    const id = await evening(one);
    await one.play(12);
    for (const each of [one, other]) await each.visit();
    await Promise.all([one.play(13), other.play(150)]);
    await rename(one, id, 'Cy');
    await rename(other, id, 'Di');
    await other.copy.send();
    await one.copy.send();
    for (const each of [other, wiped]) await each.visit();
    for (const each of [one, other, wiped]) {
      expect(await each.days()).toEqual({ world: 150, 'world~2': 13 });
      expect(await namesIn(each)).toEqual(['Ann,Bo,Cy', 'Ann,Bo,Di']);
      for (const night of await each.nights()) {
        expect(await each.store.log(night.id, 1)).toHaveLength(3);
      }
    }
  });

  it('deletes everywhere what the host deletes, unless it has been played since', async () => {
    const { browser, files } = await laptop();
    const [one, other, wiped] = [browser(), browser(), browser()];
    const id = await evening(one);
    await one.play(1, 'dull');
    await one.play(2, 'loved');
    for (const each of [one, other]) await each.visit();
    await one.store.forget(id);
    for (const key of ['dull', 'loved']) await one.discard(key);
    await other.play(3, 'loved');
    for (const each of [one, other, one, wiped]) await each.visit();
    for (const each of [one, other, wiped]) {
      expect([await each.days(), await each.nights()]).toEqual([{ loved: 3 }, []]);
    }
    expect(files('log')).toEqual([]);
    expect(readFileSync(files('night')[0], 'utf8')).not.toContain('Ann');
  });

  it('makes no second night when the answer to a write is lost', async () => {
    const { browser } = await laptop();
    const [host, wiped] = [browser(), browser()];
    const id = await evening(host);
    await host.visit();
    await rename(host, id, 'Cy');
    host.deaf = true;
    for (let round = 0; round < 2; round++) {
      expect((await host.copy.send()).outcome).toBe('out-of-reach');
    }
    host.deaf = false;
    await rename(host, id, 'Di');
    for (const each of [host, wiped]) await each.visit();
    for (const each of [host, wiped]) expect(await namesIn(each)).toEqual(['Ann,Bo,Cy,Di']);
  });

  it('takes nothing from a browser when the folder is emptied, or put back to an older day', async () => {
    const { browser, folder, files } = await laptop();
    const [one, other, wiped] = [browser(), browser(), browser()];
    await one.play(12);
    for (const each of [one, other]) await each.visit();
    const [file, older] = [files('kept')[0], readFileSync(files('kept')[0])];
    await other.play(150);
    await other.copy.send();
    writeFileSync(file, older);
    await other.visit();
    rmSync(folder, { recursive: true });
    for (const each of [one, other, one, wiped]) await each.visit();
    for (const each of [one, other, wiped]) expect(await each.days()).toEqual({ world: 150 });
  });

  it('never loses the last day that any browser played, whatever the order of visits', async () => {
    for (let seed = 0; seed < 6; seed++) {
      const { browser } = await laptop();
      const chance = new Chance(seedFrom(`visits ${seed}`));
      const all = [browser(), browser(), browser()];
      const unplayed = new Set();
      for (let day = 1; day <= 30; day++) {
        const one = chance.pick(all);
        one.deaf = chance.happens(0.15);
        await chance.pick([one.visit, () => one.copy.send(), () => undefined])();
        if (chance.happens(0.5)) continue;
        unplayed.delete((await one.days()).world);
        unplayed.add(day);
        await one.play(day);
      }
      for (const one of all) one.deaf = false;
      for (const one of [...all, ...all, ...all]) await one.visit();
      const days = await browser().visit().then(all[0].days);
      expect(Object.values(days)).toEqual(expect.arrayContaining([...unplayed]));
      expect(days.world).toBe(Math.max(...unplayed));
      for (const one of all) expect(await one.days()).toEqual(days);
    }
  });
});

describe('trouble with the laptop’s copy', () => {
  const harms = {
    emptied: () => '',
    'cut short': (text) => text.slice(0, -40),
    altered: (text) => text.replace('"day":150', '"day":1'),
  };

  it.each(Object.keys(harms))(
    'a file that is %s is named, kept, and mended by a browser that can',
    async (harm) => {
      const { browser, files } = await laptop();
      const [host, wiped] = [browser(), browser()];
      await evening(host);
      await host.play(150);
      await host.visit();
      const [file] = files('kept');
      const harmed = harms[harm](readFileSync(file, 'utf8'));
      writeFileSync(file, harmed);

      expect(inEnglish((await wiped.visit()).trouble)).toMatch(/copy is damaged/);
      expect([await wiped.days(), await namesIn(wiped)]).toEqual([{}, ['Ann,Bo']]);
      await host.visit();
      expect(await wiped.visit()).toMatchObject(DONE);
      for (const each of [host, wiped]) expect(await each.days()).toEqual({ world: 150 });
      expect(files('kept').map((path) => readFileSync(path, 'utf8'))).toContain(harmed);
    },
  );

  it('a damaged replay costs only itself', async () => {
    const { browser, files } = await laptop();
    const [host, wiped] = [browser(), browser()];
    await evening(host);
    await host.visit();
    writeFileSync(files('log')[0], '{');
    expect(inEnglish((await wiped.visit()).trouble)).toMatch(/copy is damaged/);
    expect(await namesIn(wiped)).toEqual(['Ann,Bo']);
  });

  it('a newer Parlour’s file is never overwritten', async () => {
    const { browser, files } = await laptop();
    const host = browser();
    await host.play(1);
    await host.visit();
    const newer = readFileSync(files('kept')[0], 'utf8').replace('"version":1', '"version":99');
    writeFileSync(files('kept')[0], newer);
    await host.play(2);
    expect(inEnglish((await host.visit()).trouble)).toMatch(/newer Parlour/);
    expect(files('kept').map((path) => readFileSync(path, 'utf8'))).toEqual([newer]);
  });

  it('a folder that cannot be written is named, and the browser keeps all it has', async () => {
    const { browser, folder } = await laptop({ within: 'blocked' });
    const host = browser();
    await host.play(1);
    expect(inEnglish((await host.visit()).trouble)).toContain(`keeps no copy in ${folder}`);
    expect(await host.days()).toEqual({ world: 1 });
  });

  it('a screen that was not let in can neither list, read, write nor delete', async () => {
    const { browser, ask, files } = await laptop();
    const [host, stranger] = [browser(), browser('a guess')];
    await host.play(1);
    await host.visit();
    const before = files().map((path) => readFileSync(path, 'utf8'));
    expect((await stranger.visit()).outcome).toBe('not-let-in');
    const [name] = Object.keys(await (await ask(ROUTES.copy)).json());
    for (const method of ['GET', 'PUT', 'DELETE']) {
      expect((await ask(`${ROUTES.copy}/${name}`, { method }, '')).status).toBe(403);
    }
    expect(files().map((path) => readFileSync(path, 'utf8'))).toEqual(before);
  });

  it('the server refuses a name that is not a file’s, and a file past the limit', async () => {
    const { ask, files } = await laptop();
    await ask(ROUTES.copy);
    const put = async (name, body) =>
      (await ask(`${ROUTES.copy}/${name}?over=`, { method: 'PUT', body })).status;
    expect(await put('..%2Fhost-secret', 'x')).toBe(400);
    expect(await put('big', Buffer.alloc(MOST_COPY_BYTES + 1))).toBe(413);
    expect(files()).toEqual([]);
  });
});

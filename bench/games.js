import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { screensOf } from '../scripts/screens.js';
import { listings } from '../src/games/index.ts';
import { spread } from './figures.js';
import { buildPage, ROOT, withDevices } from './devices.js';

/** What a phone in the lobby fetches once for any game, and what each adds: its hand, then its board. */
export async function sizes() {
  const { output } = await build({ root: ROOT, logLevel: 'error', build: { write: false } });
  const chunks = new Map(
    output.filter(({ type }) => type === 'chunk').map((chunk) => [chunk.fileName, chunk]),
  );
  const reach = (...endings) => {
    const holds = ({ moduleIds }) =>
      moduleIds.some((id) => endings.some((ending) => id.endsWith(ending)));
    const found = new Set([...chunks.values()].filter(holds));
    for (const chunk of found) for (const name of chunk.imports) found.add(chunks.get(name));
    return [...found];
  };
  const weigh = (wanted, had) =>
    wanted
      .filter((chunk) => !had.includes(chunk))
      .reduce((sum, { code }) => sum + gzipSync(code, { level: 9 }).length, 0);
  const lobby = reach('/components/shell/start.ts');
  const shell = reach('/components/shell/match/hand-match.ts', '/src/room/client/mirror.ts');
  const added = (id, ...parts) =>
    weigh(reach(...parts.map((part) => `${screensOf(id)}/${part}.ts`)), shell);
  const anyGame = weigh(
    [...new Set([...shell, ...reach('/components/shell/menu/menu.ts')])],
    lobby,
  );
  return [
    { game: 'the first scripts', handBytes: weigh(lobby, []) },
    { game: 'any, once', handBytes: anyGame },
    ...listings.map(({ about: { id } }) => ({
      game: id,
      handBytes: added(id, 'index', 'hand'),
      withBoardBytes: added(id, 'index', 'hand', 'board'),
    })),
  ];
}

/** An Eternal Quest action in a small world and in a huge one. */
export async function world() {
  return withDevices(await buildPage('world'), async ({ open }) => {
    const rows = [];
    for (const hexes of [50, 2000]) {
      const times = await (await open()).call('play', { hexes, actions: 400 });
      rows.push({ hexes, actions: times.length, ...spread(times) });
    }
    return rows;
  });
}

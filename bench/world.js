import { spread } from './figures.js';
import { buildPage, withDevices } from './devices.js';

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

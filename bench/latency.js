import { LIMITS } from '../src/room/protocol/limits.ts';
import { median, row } from './figures.js';
import { PLAYERS } from './game.ts';
import { buildPage, inTurn, withDevices } from './devices.js';

const TURNS = 25;

/** Milliseconds from each move to its answer, with `phones` in the room on twelve devices. */
async function answerTimes(phones, { reacting = false } = {}) {
  return withDevices(await buildPage('party'), async ({ open }) => {
    const table = await open();
    const invitation = await table.call('host');
    const devices = await inTurn(PLAYERS, () => open());
    await inTurn(phones, (index) =>
      devices[index % PLAYERS].call('join', { ...invitation, name: `Guest ${index}` }),
    );
    await table.call('start');
    if (reacting) for (const device of devices) await device.call('react');
    return (await Promise.all(devices.map((device) => device.call('play', TURNS)))).flat();
  });
}

export async function latency() {
  const ours = median(await answerTimes(PLAYERS));
  const bare = await withDevices(await buildPage('bare'), async ({ open }) => {
    const table = await open();
    await table.call('host');
    const phones = await inTurn(PLAYERS, () => open('#call'));
    const echoes = await inTurn(PLAYERS, (index) => phones[index].call('echoes', TURNS));
    return median(echoes.flat()) + median(await table.call('commits', PLAYERS * TURNS));
  });
  return [row('latency', 'ms', ours, bare, { target: 1.6, atMost: true })];
}

/** A full room: twelve play, the rest follow every move, and all of them keep reacting. */
export async function crowd() {
  const full = median(await answerTimes(LIMITS.people, { reacting: true }));
  const twelve = median(await answerTimes(PLAYERS, { reacting: true }));
  return [row('crowd', 'ms', full, twelve, { target: 2, atMost: true })];
}

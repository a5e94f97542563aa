import assert from 'node:assert/strict';
import { majorityOf, readRoll } from '../../../src/room/spare/copy/roll.ts';
import { SlowDisk } from './weather.ts';

/** The storm's changes of table. Each ends with `storm.room` on another device, and every phone there. */

export const CHANGES = [
  'kills',
  'partitions',
  'moves',
  'returns',
  'secondAskers',
  'minorities',
  'comebacks',
];

/** The table is lost for good, cut off with a minority, or moved on purpose. Says whether it could be. */
export async function changeTable(storm) {
  const { chance, phones, faults, room: old, disk: oldDisk, town } = storm;
  const able = chance.shuffle(phones.filter(({ copy }) => copy.roll));
  const need = majorityOf(Math.max(phones.length, old.view.people.length));
  if (able.length < need) return false;
  const how = chance.pick(['kills', 'kills', 'partitions', 'moves']);
  faults[how]++;
  const willing = able.slice(0, chance.between(need, able.length));
  const others = phones.filter((phone) => !willing.includes(phone));
  const absent = others.filter(() => chance.happens(0.6));
  const disk = new SlowDisk(storm.clock, chance);
  const seatsKnown = able.map(({ copy }) => readRoll(copy.roll).seats.length);
  const unseated = phones.filter(({ client, copy }) => !(client.seat ?? copy.seat));
  for (const rival of storm.rivals.splice(0)) rival.close();

  if (how === 'kills') {
    storm.close(old);
    oldDisk.crash();
  }
  if (how === 'partitions') old.cutOff = absent;
  for (const phone of how === 'moves' ? absent : phones) {
    if (how !== 'partitions' || !absent.includes(phone)) phone.wire?.cut();
  }
  for (const phone of absent) phone.away = true;
  const asker = await (how === 'moves' ? handOver : takeOver)(storm, willing, disk.store());

  const agreed = ({ client, copy }) => asker.carried.from.includes(client.seat ?? copy.seat);
  const unheard = how === 'moves' ? [] : phones.filter((phone) => !agreed(phone));
  if (how !== 'moves') assert.ok(asker.carried.from.length > Math.min(...seatsKnown) / 2);
  storm.lines.push({ disk: oldDisk, id: old.id });
  storm.disk = disk;
  storm.room = await storm.open(asker.carried.id);
  asker.close();
  await storm.idle(chance.between(0, 4000));

  let returned = how === 'kills' ? null : old;
  if (how === 'kills' && chance.happens(0.5)) {
    faults.returns++;
    returned = await storm.open(old.id, oldDisk.store());
  }
  old.cutOff = null;
  for (const phone of absent) phone.away = false;
  if (returned)
    await storm.playUntil(() => returned.succession.movedTo, 'the old table standing down');
  const { code, view } = storm.room;
  const isKnown = ({ client, copy }) =>
    view.people.some(({ seat }) => seat === (client.seat ?? copy.seat));
  // One that came by its seat at the old table since is a stranger to the new, and is told only the code.
  const isTold = (phone) => unseated.includes(phone) && phone.lookout.elsewhere === code;
  await storm.playUntil(
    () => phones.filter(isKnown).every((phone) => phone.code === code || isTold(phone)),
    'the phones following',
  );
  // What a phone did at the old table may be lost, if that phone had no part in the change.
  for (const phone of unheard) for (const tag of phone.tags.splice(0)) storm.excused.add(tag);
  if (returned) storm.close(returned);
  town.leave(old.code);
  // Whoever came too late for the copy scans the new code.
  for (const phone of phones) if (phone.code !== code) storm.scan(phone);
  // None of those who agreed may have seen the match begin.
  const log = await storm.settled(disk.store().log(storm.room.id, storm.matches[0]));
  if (log.length === 0 && ['lobby', 'intro'].includes(storm.room.view.phase)) await storm.begin();
  return true;
}

async function handOver(storm, _willing, store) {
  const { room, town, listings, random } = storm;
  const asker = noting(storm, store, town.ask({ code: room.code, store, listings, random }));
  const offer = await storm.settled(room.succession.visit(town.dial(room.code)));
  await storm.settled(offer.accept());
  return asker;
}

async function takeOver(storm, willing, store) {
  const { chance, town, listings, random, faults } = storm;
  const { code } = storm.room;
  const ask = () => {
    const { token, name, copy } = chance.pick(willing);
    const own = chance.happens(0.7) && { token, phone: { name, roll: copy.roll } };
    return noting(storm, store, town.ask({ code, store, listings, random, ...own }));
  };
  const agreeSome = (some) => {
    for (const { lookout } of some) if (chance.happens(0.3)) lookout.agree();
  };
  await storm.playUntil(() => willing.some(({ lookout }) => lookout.tableIsGone), 'the silence');
  let asker = ask();
  if (chance.happens(0.25)) {
    faults.secondAskers++;
    assert.equal(ask(), null);
    await storm.idle(3000);
    agreeSome(willing.slice(0, majorityOf(storm.room.view.people.length) - 2));
    await storm.idle(1000);
    asker.close();
    town.leave(code);
    asker = ask();
  }
  if (chance.happens(0.2)) storm.reload(chance.pick(willing));
  await storm.playUntil(() => (agreeSome(willing), asker.carried || asker.failure), 'a majority');
  assert.equal(asker.failure, null);
  assert.deepEqual(
    asker.refused.filter(({ flaw }) => flaw !== 'stale-copy'),
    [],
  );
  return asker;
}

/** Too few agree, as the table plays on with the rest or restarts. Then they must all go back to it unasked. */
export async function falseAlarm(storm) {
  const { chance, phones, faults, room, disk, town, listings, random } = storm;
  const rolls = phones.map(({ copy }) => copy.roll && readRoll(copy.roll));
  if (rolls.some((roll) => roll?.code !== room.code)) return;
  const half = Math.floor(Math.min(...rolls.map(({ seats }) => seats.length)) / 2);
  if (half === 0 || phones.some(({ client }) => client.connection === 'closed')) return;
  const few = chance.shuffle(phones).slice(0, chance.between(1, half));
  const how = chance.pick(['minorities', 'comebacks']);
  faults[how]++;
  for (const rival of storm.rivals.splice(0)) rival.close();
  if (how === 'minorities') room.cutOff = phones.filter((phone) => !few.includes(phone));
  else (storm.close(room), disk.crash());
  for (const phone of how === 'minorities' ? few : phones) phone.wire?.cut();

  await storm.playUntil(() => few.every(({ lookout }) => lookout.tableIsGone), 'the silence');
  const [{ token, name, copy }] = few;
  const own = chance.happens(0.7) && { token, phone: { name, roll: copy.roll } };
  const store = new SlowDisk(storm.clock, chance).store();
  const asker = noting(
    storm,
    store,
    town.ask({ code: room.code, store, listings, random, ...own }),
  );
  const end = storm.clock.now() + 15_000;
  await storm.playUntil(() => {
    for (const { lookout } of few) lookout.agree();
    return storm.clock.now() > end;
  }, 'the few agreeing');

  if (how === 'minorities') room.cutOff = null;
  else storm.room = await storm.open(room.id);
  const isBack = ({ client }) => client.connection === 'online';
  await storm.playUntil(() => few.every(isBack), 'the few going back');
  assert.equal(asker.carried, null, 'a minority took the night');
  asker.close();
  town.leave(room.code);
}

/** From the moment that this asker has the night, no other device may go on with a majority. */
function noting(storm, store, asker) {
  asker?.changes.add(() => void (asker.carried && (storm.heir = store.database)));
  return asker;
}

/** A move that was made since the last change of table has been confirmed to this phone. */
export function noteMove({ heir, phones, forked }, { wire }, tag) {
  if (!heir || wire.room.disk === heir) return;
  const there = phones.filter(
    (phone) => phone.wire?.room === wire.room && phone.client.connection === 'online',
  );
  if (there.length > phones.length / 2) forked.push(tag);
}

export function expectOneMajority({ forked }) {
  assert.deepEqual(forked, [], 'the night has moved, and another table goes on with a majority');
}

import '@fontsource-variable/fredoka/wght.css';
import { games } from '../../components/catalogue.ts';
import { animationsIn, everythingIn } from '../../components/kit/deep.ts';
import { mute, soundIsOn, unlockSound } from '../../components/kit/speaker.ts';
import { installTheme } from '../../components/kit/theme.ts';
import { startLanguage } from '../../components/shell/device-language.ts';
import { fragmentOf } from '../../components/shell/route.ts';
import { BUILD } from '../../components/shell/setup.ts';
import { forRoom } from '../../components/shell/shelved-game.ts';
import '../../components/shell/table/table.ts';
import { surviveTranslators } from '../../components/shell/translator.ts';
import { memoryLinks } from '../../src/net/links/memory.ts';
import { listenForLinks } from '../../src/net/signalling/link-listener.ts';
import { detectNetwork } from '../../src/net/signalling/network-config.ts';
import { Store } from '../../src/room/storage/store.ts';
import { Client } from '../../src/room/client/client.ts';
import { Room } from '../../src/room/host/room.ts';
import { HeldCopy } from '../../src/room/spare/copy/held-copy.ts';
import { until } from '../ours.js';
import { HurriedClock } from './hurried-clock.js';
import { HurriedDatabase } from './hurried-database.js';
import { nextPaint } from './moments.js';

/** The real TV with its music and host, and a full table of bots on a clock that can be hurried. */

/** The games with no end of their own are searched for this long. */
const LONGEST_MS = 30 * 60_000;

const clock = new HurriedClock();
const database = new HurriedDatabase();
let room, guest, painted;

/** Opens the room to real phones too, and gives the fragment of their link. */
async function host() {
  installTheme();
  await Promise.all([startLanguage(games), unlockSound()]);
  if (!soundIsOn()) throw new Error('The TV has no sound');
  const store = new Store(database);
  const listings = games.map(forRoom);
  room = await Room.open({ listings, store, clock, build: BUILD, seed: 'bench' });
  const listener = listenForLinks(await detectNetwork(), room, (link) => room.accept(link));
  await new Promise((resolve) => listener.watch(({ status }) => status === 'open' && resolve()));
  return fragmentOf({ page: 'join', code: room.code, key: room.key });
}

/** Fills the table with bots, and starts the game. A phone that has joined plays for itself. */
async function begin(game) {
  const { maxPlayers } = games.find(({ about }) => about.id === game).about;
  guest = room.view.people[0]?.seat;
  const clients = [];
  while (room.view.people.length < maxPlayers) {
    const [near, far] = memoryLinks();
    room.accept(far);
    const phone = { token: `token of ${clients.length}`, key: room.key, spare: new HeldCopy() };
    clients.push(new Client({ dial: async () => near, clock, build: BUILD, ...phone }));
    await clients.at(-1).join(`Player ${clients.length}`);
    await room.saved();
  }
  await room.command({ type: 'pick', game });
  await room.command({ type: 'preset', preset: 'classic' });
  await room.command({ type: 'start' });
  await room.command({ type: 'begin' });
  await until(room, () => room.stage);
  for (const client of clients) {
    await room.command({ type: 'holdup', seat: client.seat, choice: 'stand-in' });
    // One phone stays, since bots wait when all are away.
    if (guest || client !== clients[0]) client.close();
  }
}

function show() {
  const table = Object.assign(document.createElement('parlour-table'), { room, games });
  table.style.cssText = 'position: fixed; inset: 0';
  surviveTranslators(document.body.appendChild(table));
}

/** Ends the animations that can end, and says how many there were of any kind. */
function finishAnimations() {
  const animations = animationsIn(document.body);
  for (const animation of animations) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  return animations.length;
}

async function step(limit = LONGEST_MS) {
  const stepped = room.view.phase === 'playing' && clock.jump(limit);
  await room.saved();
  return stepped;
}

async function playOutBeats() {
  while (room.stage.beat && (await step(Infinity)));
}

window.bench = {
  host,
  begin,
  show,
  finishAnimations,

  async saveForReal() {
    await database.goLive();
    if (!(await room.isStored())) throw new Error('The night is not being saved');
  },

  /** Plays the match out. Gives when it ends, and which `ms` have the most animations on the fullest screen. */
  async scout(ms) {
    mute(true);
    const frames = [];
    let shown;
    while (await step()) {
      if (room.stage === shown || room.view.phase !== 'playing') continue;
      shown = room.stage;
      await new Promise((resolve) => scheduler.postTask(resolve));
      const elements = everythingIn(document.body).length;
      frames.push({ at: clock.now(), work: elements * (1 + finishAnimations()) });
    }
    const workFrom = ({ at: from }) =>
      frames.reduce((sum, { at, work }) => (at >= from && at < from + ms ? sum + work : sum), 0);
    const windows = frames.map((frame) => ({ at: frame.at, work: workFrom(frame) }));
    const busiest = windows.reduce((most, next) => (next.work > most.work ? next : most)).at;
    return { busiest, end: clock.now(), endless: room.view.phase === 'playing' };
  },

  async hurryTo(time) {
    while (await step(time));
    clock.skipTo(time);
  },

  goLive: () => clock.goLive(),
  async end() {
    await room.command({ type: 'end' });
    await playOutBeats();
    clock.goLive();
  },
  playOutBeats,
  phase: () => room.view.phase,

  /**
   * Plays out the beats, after one more step if asked, and with `toTurn` plays on until the phone may
   * move. Says how things then stand.
   */
  async rest({ stepping, toTurn }) {
    const awaited = () => room.stage.waitingOn.includes(guest);
    const othersTurn = () => toTurn && !awaited() && room.stage.waitingOn.length > 0;
    const before = room.stage;
    while (stepping && room.stage === before && (await step()));
    while ((room.stage.beat || othersTurn()) && (await step()));
    finishAnimations();
    const { phase } = room.stage.view;
    return { over: room.view.phase !== 'playing', awaited: awaited(), phase: phase?.name ?? phase };
  },

  /** From now, `painted` gives when the next change of the stage was painted, if there is one. */
  expectChange() {
    const before = room.stage;
    painted = undefined;
    void until(room, () => room.stage !== before).then(() => (painted ??= nextPaint()));
  },
  painted: () => painted,
};

import { seedFrom } from '../src/engine/chance.ts';
import { Match } from '../src/engine/match.ts';
import { systemClock } from '../src/platform/clock.ts';
import { memoryLinks } from '../src/net/links/memory.ts';
import { Client } from '../src/room/client/client.ts';
import { Room } from '../src/room/host/room.ts';
import { HeldCopy } from '../src/room/spare/copy/held-copy.ts';
import { cards, listing, PLAYERS } from './game.ts';

const SEATS = Array.from({ length: PLAYERS }, (_, index) => `s${index + 1}`);

/** Gives a function that plays so many moves through a match: parsed, checked, and logged in memory. */
export function ourEngine() {
  const players = SEATS.map((seat) => ({ seat, name: seat }));
  const { match } = Match.start(cards, { seed: seedFrom('bench'), players }, { staged: true });
  const log = [];
  return (moves) => {
    for (let move = 0; move < moves; move++) {
      const { state, prompts } = match.snapshot;
      const seat = state.turn;
      const action = { type: 'play', card: state.hands[seat][0] };
      const input = { kind: 'action', seat, prompt: prompts[seat], action };
      const step = match.apply(input);
      if ('refused' in step) throw new Error(`Parlour refused a move: ${step.refused}`);
      log.push({ input, events: step.events });
    }
  };
}

export function until(viewpoint, done) {
  return new Promise((resolve) => {
    const look = () => {
      if (!done()) return;
      stop();
      resolve();
    };
    const stop = viewpoint.subscribe(look);
    look();
  });
}

/** The limit of 30 messages a second is lifted, since twelve players could then never show more than 360. */
export const UNLIMITED = { clock: systemClock, build: 'bench', messagesPerSecond: Infinity };

/** A real room and twelve real clients on memory links. `heard` is given all that the first is sent. */
export async function ourParty({ store, heard }) {
  const room = await Room.open({
    ...UNLIMITED,
    listings: [listing],
    store,
    pace: 0,
    seed: 'bench',
  });
  const [copies, lines] = [[], []];
  const connect = (index) => {
    const dial = async () => {
      const [near, far] = (lines[index] = memoryLinks());
      const { send } = far;
      if (heard && index === 0) far.send = (bytes) => (heard(bytes), send(bytes));
      room.accept(far);
      return near;
    };
    const spare = (copies[index] ??= new HeldCopy());
    return new Client({ ...UNLIMITED, dial, token: `token of ${index}`, key: room.key, spare });
  };
  const clients = SEATS.map((_, index) => connect(index));
  for (const [index, client] of clients.entries()) await client.join(`Player ${index + 1}`);
  await room.command({ type: 'pick', game: 'cards' });
  await room.command({ type: 'start' });
  await Promise.all(clients.map((client) => until(client, () => client.hand)));

  let played = 0;
  return {
    room,
    /** For each client, its end of its link and the table's. */
    lines,
    async play(moves) {
      for (let move = 0; move < moves; move++) {
        const mover = clients[played++ % PLAYERS];
        const refusal = await mover.act({ type: 'play', card: mover.hand.hand[0] });
        const next = clients[played % PLAYERS].seat;
        if (refusal || clients.some((client) => client.hand.waitingOn[0] !== next)) {
          throw new Error(`A Parlour client was not updated (${refusal})`);
        }
      }
    },
    async rejoin() {
      clients[0].close();
      await until(room, () => room.view.people[0].presence === 'away');
      const client = (clients[0] = connect(0));
      await until(client, () => client.hand);
      await room.saved();
    },
    close() {
      for (const each of [room, ...clients]) each.close();
    },
  };
}

/**
 * Gives a function that opens a table whose phones are only links: it is sent the messages of a
 * party that was played once with real clients, and what it sends back is dropped.
 */
export async function ourTables(moves, newStore) {
  const script = [];
  const played = await ourParty({ store: newStore() });
  played.lines.forEach(([near], from) => {
    const { send } = near;
    near.send = (bytes) => (script.push({ from, bytes }), send(bytes));
  });
  await played.play(moves);
  const ending = JSON.stringify(played.room.stage.view);
  played.close();

  return async () => {
    const { room, lines, close } = await ourParty({ store: newStore() });
    let [sent, allTold] = [0, null];
    for (const [, far] of lines) far.send = () => ++sent % PLAYERS === 0 && allTold();
    const play = async () => {
      for (const { from, bytes } of script) {
        await new Promise((resolve) => ((allTold = resolve), lines[from][1].onMessage(bytes)));
      }
      if (JSON.stringify(room.stage.view) !== ending) throw new Error('The table went astray');
    };
    return { play, close };
  };
}

import { createRequire } from 'node:module';

// boardgame.io's entry points are folders, which only `require` can open.
const require = createRequire(import.meta.url);
const { INVALID_MOVE } = require('boardgame.io/core');
const { Client } = require('boardgame.io/client');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
const { getFilterPlayerView } = require('boardgame.io/internal');
const { Master } = require('boardgame.io/master');
const { Local } = require('boardgame.io/multiplayer');

const PLAYERS = 12;

/** The game of `game.ts` for boardgame.io, with undo off since that only slows it. */
const cards = (settings) => ({
  name: 'cards',
  disableUndo: true,
  ...settings,
  setup({ random }) {
    const pile = random.Shuffle(Array.from({ length: 60 }, (_, card) => card));
    return { hands: Array.from({ length: PLAYERS }, () => pile.splice(-4)), pile, discards: [] };
  },
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: {
      client: false,
      move({ G, playerID, random }, card) {
        const hand = G.hands[playerID];
        if (!hand.includes(card)) return INVALID_MOVE;
        hand.splice(hand.indexOf(card), 1);
        G.discards.push(card);
        if (G.pile.length === 0) [G.pile, G.discards] = [random.Shuffle(G.discards), []];
        hand.push(G.pile.pop());
      },
    },
  },
  playerView: ({ G, playerID }) => ({
    pile: G.pile.length,
    discards: G.discards,
    hand: G.hands?.[playerID],
  }),
});

/** Gives a function that plays so many moves through the bare reducer. */
export function rivalEngine() {
  const game = ProcessGameConfig(cards());
  const reduce = CreateGameReducer({ game });
  let state = InitializeGame({ game, numPlayers: PLAYERS });
  return (moves) => {
    const target = state._stateID + moves;
    for (let move = 0; move < moves; move++) {
      const playerID = state.ctx.currentPlayer;
      const payload = { type: 'play', args: [state.G.hands[playerID][0]], playerID };
      state = reduce(state, { type: 'MAKE_MOVE', payload });
    }
    if (state._stateID !== target) throw new Error('boardgame.io refused a move');
  };
}

/** Twelve clients on `Local()`. `heard` is given all that the first is sent, as a socket would carry it. */
export function rivalParty({ deltaState = false, heard } = {}) {
  const game = cards({ deltaState });
  const multiplayer = Local();
  const connect = (seat) => {
    const client = Client({
      game,
      multiplayer,
      numPlayers: PLAYERS,
      playerID: `${seat}`,
      debug: false,
    });
    if (heard && seat === 0) {
      const notify = client.transport.notifyClient.bind(client.transport);
      client.transport.notifyClient = (data) => (
        heard(Buffer.from(JSON.stringify(data))),
        notify(data)
      );
    }
    client.start();
    return client;
  };
  const clients = Array.from({ length: PLAYERS }, (_, seat) => connect(seat));
  let played = 0;
  return {
    play(moves) {
      for (let move = 0; move < moves; move++) {
        const mover = clients[played++ % PLAYERS];
        mover.moves.play(mover.getState().G.hand[0]);
        if (clients.some((client) => client.getState()._stateID !== played)) {
          throw new Error('A boardgame.io client was not updated');
        }
      }
    },
    rejoin() {
      clients[0].stop();
      clients[0] = connect(0);
    },
  };
}

/** Its master, on the storage of `Local()`. Each client's message is made as its socket would, and dropped. */
export async function rivalTable() {
  const game = ProcessGameConfig(cards());
  const client = Client({
    game,
    multiplayer: Local(),
    numPlayers: PLAYERS,
    playerID: '0',
    debug: false,
  });
  const { storageAPI: storage } = client.transport.master;
  const viewOf = getFilterPlayerView(game);
  let sent = 0;
  const sendAll = (message) => {
    for (let seat = 0; seat < PLAYERS; seat++)
      sent += Math.sign(JSON.stringify(viewOf(`${seat}`, message)).length);
  };
  const master = new Master(game, storage, { send() {}, sendAll });
  await master.onSync('bench', '0', undefined, PLAYERS);
  return {
    async play(moves) {
      for (let move = 0; move < moves; move++) {
        const { G, ctx, _stateID } = storage.fetch('bench', { state: true }).state;
        const playerID = ctx.currentPlayer;
        const payload = { type: 'play', args: [G.hands[playerID][0]], playerID };
        await master.onUpdate({ type: 'MAKE_MOVE', payload }, _stateID, 'bench', playerID);
      }
      if (sent !== moves * PLAYERS) throw new Error('boardgame.io refused a move');
    },
  };
}

import * as v from 'valibot';
import { highestWins, must, range, ready, refuse, rulebook } from '../../engine/index.ts';
import { sum, undecided, unseal, whole } from '../../engine/index.ts';
import type { ActionIn, Seat, Table } from '../../engine/index.ts';
import { about } from './about.ts';
import { bots, legal } from './bots.ts';
import type { Event, HandView, Round, State, TableView } from './types.ts';

const POCKET = 12;
const PALM = 4;
const RECENT = 8;

const { action, game } = rulebook<State, Event>();

const actions = {
  pick: action({ parity: v.picklist(['odd', 'even']) }, (state, { seat, parity }, table) => {
    if (state.phase.name !== 'picking') return refuse('already-picked');
    const odd = parity === 'odd' ? seat : rival(state, seat);
    state.phase = { name: 'showing', odd, counts: {} };
    table.remember({ odd });
    table.announce({ type: 'picked', seat, parity });
  }),

  lock: action(
    { count: whole(0, PALM) },
    (state, { seat, count }, table) => {
      if (state.phase.name !== 'showing') return refuse('not-yet');
      if (count > must(state.pockets[seat])) return refuse('not-that-many');
      if (!countsFor(state, seat).includes(count)) return refuse('nothing-twice');
      state.phase.counts[seat] = count;
      table.announce({ type: 'locked', seat });
      const shown = unseal(state.phase.counts, state.players);
      if (shown) playRound(state, state.phase.odd, shown, table);
    },
    'open',
  ),
};

export type RocksAction = ActionIn<typeof actions>;

function rival(state: State, seat: Seat): Seat {
  return must(state.players.find((other) => other !== seat));
}

function countsFor(state: State, seat: Seat): number[] {
  const pocket = must(state.pockets[seat]);
  const mustShow = state.fairPlay && pocket > 0 && state.recent.at(-1)?.shown[seat] === 0;
  return range(mustShow ? 1 : 0, Math.min(PALM, pocket));
}

function playRound(state: State, odd: Seat, shown: Round['shown'], table: Table<Event>): void {
  const even = rival(state, odd);
  const [odds, evens] = [must(shown[odd]), must(shown[even])];
  const stones = odds + evens;
  const give = (seat: Seat, count: number): void => {
    state.pockets[seat] = must(state.pockets[seat]) + count;
  };

  table.announce({ type: 'counting' });
  give(odd, -odds);
  give(even, -evens);
  table.announce({ type: 'shown', shown });

  const round: Round = { shown, taker: null, potTaker: null };
  if (odds === evens) {
    state.pot += stones;
    table.announce({ type: 'potted', stones });
  } else {
    round.taker = stones % 2 === 1 ? odd : even;
    give(round.taker, stones);
    table.announce({ type: 'taken', seat: round.taker, stones });
    const { pot } = state;
    if (pot > 0) {
      round.potTaker = odds < evens ? odd : even;
      give(round.potTaker, pot);
      state.pot = 0;
      table.announce({ type: 'pot-taken', seat: round.potTaker, stones: pot });
    }
  }

  state.recent = [...state.recent, round].slice(-RECENT);
  state.phase = { name: 'showing', odd: state.fairPlay ? even : odd, counts: {} };
  const allInOnePlace = [state.pot, ...Object.values(state.pockets)].includes(2 * POCKET);
  if (allInOnePlace || state.round === state.limit) table.finish();
  else state.round++;
}

export default game({
  ...about,

  setup(table, { options, memory }) {
    const players = [...table.seats];
    const state: State = {
      phase: { name: 'picking', picker: table.chance.pick(players) },
      players,
      pockets: table.each(() => POCKET),
      pot: 0,
      round: 1,
      recent: [],
      fairPlay: options.fairPlay,
      limit: options.rounds,
    };
    if (v.is(v.object({ odd: v.picklist(players) }), memory)) {
      state.phase = { name: 'showing', odd: rival(state, memory.odd), counts: {} };
      table.remember({ odd: state.phase.odd });
    }
    return state;
  },

  actions,
  beats: {
    picked: 1400,
    counting: 1800,
    shown: 1500,
    taken: 1100,
    potted: 1100,
    'pot-taken': 1300,
  },

  waitingOn: ({ phase, players }) =>
    phase.name === 'picking' ? [phase.picker] : undecided(phase.counts, players),

  tableView: ({ phase, ...open }): TableView => ({
    ...open,
    phase:
      phase.name === 'picking'
        ? phase
        : { name: 'showing', odd: phase.odd, ready: ready(phase.counts, open.players) },
  }),

  handView: (state, seat): HandView => ({
    locked: state.phase.name === 'showing' ? (state.phase.counts[seat] ?? null) : null,
    counts: countsFor(state, seat),
  }),

  result(state) {
    const result = highestWins(state.pockets);
    return result.winners.length > 1 ? { ...result, winners: [] } : result;
  },

  bots,
  legal,
  invariants: ({ pockets, pot }) => ({
    'pockets and pot hold 24': sum(Object.values(pockets)) + pot === 2 * POCKET,
  }),
  secrets: { count: { chosenBy: 'lock', revealedBy: ['shown'] } },
});

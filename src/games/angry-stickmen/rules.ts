import * as v from 'valibot';
import { ready, refuse, rulebook, seatField, sum, undecided } from '../../engine/index.ts';
import { whole, yetToAnswer, type ActionIn, type Seat } from '../../engine/index.ts';
import { about } from './about.ts';
import { bidders, eldest, openIfReady, startDuel } from './bids.ts';
import { audience } from './audience.ts';
import { bots, legal } from './bots.ts';
import { canBecome, finishedAs, SLOTS, withSticks } from './forms.ts';
import { result, scorable, stats } from './result.ts';
import { endAction, knockOut, passTurn, pay, rest, stillIn, type StickTable } from './turns.ts';
import type { Event, HandView, State, TableView, Timer } from './types.ts';
import { MOST_PLACED, mostToPlace, newVillage, priceOf, STICKS_EACH } from './village.ts';
import { sticksIn, targetsOf, villageOf } from './village.ts';

const ALL_STICKS = STICKS_EACH * about.maxPlayers;

const { action, game } = rulebook<State, Event, Timer>();
const placing = v.object({ site: whole(0, ALL_STICKS), slot: v.picklist(SLOTS) });

const actions = {
  bid: action(
    { sticks: whole(0, ALL_STICKS) },
    (state, { seat, sticks }, table) => {
      const { phase } = state;
      if (!('bids' in phase) || !bidders(state).includes(seat)) return refuse('not-bidding');
      if (sticks > villageOf(state, seat).loose) return refuse('not-that-many');
      if (phase.bids[seat] === undefined) table.announce({ type: 'sealed', seat });
      phase.bids[seat] = sticks;
      openIfReady(state, table);
    },
    'open',
  ),

  answer: eldest.answer,

  build: action(
    { sticks: v.pipe(v.array(placing), v.minLength(1), v.maxLength(MOST_PLACED)) },
    (state, { seat, sticks }, table) => {
      if (state.phase.name !== 'turn') return refuse('not-now');
      const village = villageOf(state, seat);
      const placed = sticks.length;
      if (placed > mostToPlace(village.loose)) return refuse('cannot-pay');
      const sites = withSticks(village.sites, sticks);
      if (!sites) return refuse('does-not-fit');

      const price = priceOf(placed, state.middle);
      pay(state, seat, price);
      village.loose -= placed;
      village.sites = sites.filter((site) => !finishedAs(site));
      const finished = sites.flatMap((site) => finishedAs(site) ?? []);
      for (const form of finished) village[form]++;
      table.announce({ type: 'built', seat, placed, price, finished });
      endAction(state, state.phase.turn, table);
    },
  ),

  rest: action({}, (state, _move, table) => {
    if (state.phase.name !== 'turn') return refuse('not-now');
    rest(state, state.phase.turn, table);
  }),

  attack: action({ target: seatField() }, (state, { seat, target }, table) => {
    if (state.phase.name !== 'turn') return refuse('not-now');
    if (!targetsOf(state, seat).includes(target)) return refuse('no-stickman');
    startDuel(state, state.phase.turn, target, table);
  }),
};

export type StickAction = ActionIn<typeof actions>;

/** A leaver is out. A duel of theirs is called off, and an attacker who stays keeps the action. */
function leave(state: State, seat: Seat, table: StickTable): void {
  if (state.out.includes(seat)) return;
  const { phase } = state;
  const duelling = phase.name === 'duel' && bidders(state).includes(seat);
  if (duelling) state.phase = { name: 'turn', turn: phase.turn };
  knockOut(state, seat, table);

  if (stillIn(state).length === 1) table.finish();
  else if (phase.name === 'auction') openIfReady(state, table);
  else if (phase.name === 'asking') eldest.excuse(state, table, seat);
  else if (phase.turn.seat === seat) passTurn(state, seat, table);
}

export default game({
  ...about,

  setup: (table, { options }) => ({
    phase: { name: 'auction', bids: {} },
    players: [...table.seats],
    villages: table.each(newVillage),
    middle: 0,
    out: [],
    leader: null,
    round: 1,
    limit: options.rounds,
    stayIn: options.stayIn,
    question: null,
    captures: table.each(() => 0),
  }),

  actions,
  timers: { question: eldest.timer },
  leave,

  beats: {
    auctioned: 2600,
    led: 1500,
    built: ({ finished }) => (finished.length > 0 ? 1600 : 1100),
    rested: 900,
    attacked: 900,
    clashing: 1400,
    fought: 2300,
    traded: 900,
    captured: 1900,
    out: 2200,
  },

  waitingOn(state) {
    const { phase, question } = state;
    if (question) return yetToAnswer(question);
    if ('bids' in phase) return undecided(phase.bids, bidders(state));
    return phase.name === 'turn' ? [phase.turn.seat] : [];
  },

  tableView(state): TableView {
    const { phase, players, villages, middle, out, leader, round, limit, stayIn, question } = state;
    const known = { players, villages, middle, out, leader, round, limit, stayIn, question };
    if (!('bids' in phase)) return { ...known, phase };
    const { bids, ...open } = phase;
    return { ...known, phase: { ...open, ready: ready(bids, bidders(state)) } };
  },

  handView: ({ phase }, seat): HandView => ({
    bid: 'bids' in phase ? (phase.bids[seat] ?? null) : null,
  }),

  scorable,
  result,
  audience,
  bots,
  legal,
  stats,
  longEnough: ({ stayIn, limit, round }) => stayIn && limit === 0 && round > 30,
  invariants(state) {
    const villages = Object.values(state.villages);
    const sticks = state.middle + sum(villages.map(sticksIn));
    return {
      'there are 30 sticks a player': sticks === STICKS_EACH * state.players.length,
      'nobody owes sticks': state.middle >= 0 && villages.every(({ loose }) => loose >= 0),
      'every site is an unfinished form': villages
        .flatMap(({ sites }) => sites)
        .every((site) => site.length > 0 && canBecome(site).length > 0 && !finishedAs(site)),
    };
  },
  secrets: {
    bid: {
      chosenBy: 'bid',
      revealedBy: { auctioned: ['bids'], fought: ['attacker', 'defender', 'winner'] },
    },
  },

  version: 4,
  // Version 3 added an option. The others changed only the rules.
  migrate: (saved, from) =>
    from === 2 ? { ...(saved as State), stayIn: false } : (saved as State),
});

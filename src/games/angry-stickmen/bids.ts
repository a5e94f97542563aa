import { highest, must, questions, unseal, type Seat } from '../../engine/index.ts';
import { endAction, pay, startTurn, stillIn, type StickTable } from './turns.ts';
import type { Event, Fighter, State, Timer, Turn } from './types.ts';
import { bonusOf, villageOf } from './village.ts';

/** What the eldest pays for the lead when nobody bids. */
const UNBID_PRICE = 1;

export const eldest = questions<State, Event, Timer>((state, { seat }, table) => {
  if (state.phase.name !== 'asking') return;
  const { price } = state.phase;
  state.leader = seat;
  pay(state, seat, price);
  table.announce({ type: 'led', seat, price });
  startTurn(state, seat, table);
});

/** Who has a fist to fill just now. */
export function bidders(state: State): Seat[] {
  const { phase } = state;
  if (phase.name === 'duel') return [phase.turn.seat, phase.defender];
  return phase.name === 'auction' ? stillIn(state) : [];
}

/** Without any, strength alone decides a duel, and there is no suspense to build. */
function hasSticksInPlay(state: State): boolean {
  return bidders(state).some((seat) => villageOf(state, seat).loose > 0);
}

export function startDuel(state: State, turn: Turn, defender: Seat, table: StickTable): void {
  state.phase = { name: 'duel', turn, defender, bids: {} };
  for (const seat of bidders(state)) {
    if (villageOf(state, seat).loose === 0) state.phase.bids[seat] = 0;
  }
  if (hasSticksInPlay(state)) table.announce({ type: 'attacked', seat: turn.seat, defender });
  openIfReady(state, table);
}

/** Opens the fists, once all of them are closed. */
export function openIfReady(state: State, table: StickTable): void {
  const { phase } = state;
  const bids = 'bids' in phase && unseal(phase.bids, bidders(state));
  if (!bids) return;
  if (phase.name === 'auction') return settleAuction(state, bids, table);
  const fighter = (seat: Seat): Fighter => ({
    seat,
    bid: must(bids[seat]),
    bonus: bonusOf(villageOf(state, seat)),
  });
  fight(state, fighter(phase.turn.seat), fighter(phase.defender), table);
  endAction(state, phase.turn, table);
}

function settleAuction(state: State, bids: Record<Seat, number>, table: StickTable): void {
  table.announce({ type: 'auctioned', bids });
  const among = highest(stillIn(state), (seat) => must(bids[seat]));
  const top = must(bids[must(among[0])]);
  state.phase = { name: 'asking', price: top || UNBID_PRICE };
  if (among.length > 1) table.announce({ type: 'asked', among, tied: top > 0 });
  eldest.ask(state, table, 'eldest', among);
}

function fight(state: State, attacker: Fighter, defender: Fighter, table: StickTable): void {
  const won = attacker.bid + attacker.bonus >= defender.bid + defender.bonus;
  const [winner, loser] = won ? [attacker.seat, defender.seat] : [defender.seat, attacker.seat];
  const [home, away] = [villageOf(state, attacker.seat), villageOf(state, defender.seat)];

  if (hasSticksInPlay(state)) table.announce({ type: 'clashing' });
  home.loose -= attacker.bid;
  away.loose -= defender.bid;
  table.announce({ type: 'fought', attacker, defender, winner });
  home.loose += defender.bid;
  away.loose += attacker.bid;
  if (attacker.bid + defender.bid > 0)
    table.announce({ type: 'traded', attacker, defender, winner });

  if (villageOf(state, loser).stickman === 0) return;
  // While the TV shows him walking across, he is in neither village.
  villageOf(state, loser).stickman--;
  table.announce({ type: 'captured', winner, loser });
  villageOf(state, winner).stickman++;
  state.captures[winner] = must(state.captures[winner]) + 1;
}

import { highest, must, same, undecided, type Circle, type Seat, type Table } from 'parlour-kit';
import { multiplierOf, POINTS } from '../points.ts';
import { ODD } from '../types.ts';
import type { Event, FeatName, Outcome, Round, State, Timer, Wash } from '../types.ts';
import { deal } from './deal.ts';

type Laundry = Table<Event, Timer>;

/** Time to type a label. */
const LABEL_MS = 20_000;

function washOf(number: number, rounds: number): Wash {
  if (number === rounds) return 'drum';
  return number % 3 === 2 ? 'quick' : 'line';
}

export function drawingMs(wash: Wash, seconds: number, labelled: boolean): number {
  return seconds * (wash === 'quick' ? 500 : 1000) + (labelled ? LABEL_MS : 0);
}

export function newRound(
  number: number,
  rounds: number,
  seen: State['seen'],
  table: Laundry,
): Round {
  return {
    number,
    wash: washOf(number, rounds),
    phase: 'drawing',
    artists: [...table.seats],
    cards: deal(seen, table),
    sketches: table.each(() => ({})),
    labels: {},
    typed: {},
    picks: {},
    order: [],
    shown: [],
    gained: {},
  };
}

export function begin({ round, seconds, labelled, seen }: State, table: Laundry): void {
  table.remember(seen);
  table.announce({ type: 'dealt', number: round.number, wash: round.wash });
  table.startTimer('drawing', drawingMs(round.wash, seconds, labelled));
  table.newPrompt();
}

export function awaited({ round }: State, { seats }: Circle): Seat[] {
  const here = round.artists.filter((seat) => seats.includes(seat));
  if (round.phase === 'drawing') return undecided(round.labels, here);
  return round.phase === 'picking' ? undecided(round.picks, here) : [];
}

/** Goes on to the next part of the round, if nobody is left to wait for. */
export function moveOn(state: State, table: Laundry): void {
  if (awaited(state, table).length > 0) return;
  if (state.round.phase === 'drawing') pegOut(state, table);
  else reveal(state, table);
}

export function pegOut(state: State, table: Laundry): void {
  const { round } = state;
  table.stopTimer('drawing');
  round.labels = { ...round.typed, ...round.labels };
  round.phase = 'picking';
  table.announce({ type: 'pegged', wash: round.wash });
  table.startTimer('picking', 25_000 + 1500 * round.artists.length);
  table.newPrompt();
  moveOn(state, table);
}

function twinOf({ artists, cards }: Round, seat: Seat): Seat | undefined {
  return artists.find((other) => other !== seat && same(cards[other], cards[seat]));
}

function isRight(round: Round, seat: Seat): boolean {
  return round.picks[seat] === (twinOf(round, seat) ?? ODD);
}

/** Scores one player's round. */
function settle(state: State, seat: Seat): Outcome {
  const { round, scores, feats } = state;
  const twin = twinOf(round, seat);
  const pick = round.picks[seat] ?? null;
  const right = isRight(round, seat);
  const sharpest = seat === round.order.find((one) => isRight(round, one));
  let points = 0;
  const earn = (feat: FeatName, worth: number): void => {
    feats[feat][seat] = (feats[feat][seat] ?? 0) + 1;
    points += worth * multiplierOf(round.wash);
  };
  if (right && twin) earn('pairs-found', POINTS.finding);
  if (right && !twin) earn('odd-and-proud', POINTS.knowingOdd);
  if (twin && round.picks[twin] === seat) earn('recognised', POINTS.beingFound);
  if (sharpest) earn('sharp-eyed', POINTS.sharpest);
  round.gained[seat] = points;
  scores[seat] = must(scores[seat]) + points;
  return { seat, card: must(round.cards[seat]), pick, right, sharpest, points };
}

/** The odd socks come first, since after the pairs they would be no surprise. */
export function reveal(state: State, table: Laundry): void {
  const { round } = state;
  const { artists } = round;
  table.stopTimer('picking');
  round.phase = 'showing';
  round.shown = artists.filter((seat) => !twinOf(round, seat));
  const among = (artists.length - round.shown.length) / 2;
  table.announce({ type: 'odd-socks', socks: round.shown.map((seat) => settle(state, seat)) });
  for (const seat of artists) {
    const twin = twinOf(round, seat);
    if (!twin || seat in round.gained) continue;
    round.shown = [seat, twin];
    table.announce({ type: 'paired', socks: [settle(state, seat), settle(state, twin)], among });
  }
  round.phase = 'scored';
  round.shown = [];
  const best = highest(artists, (seat) => must(round.gained[seat]));
  table.announce({ type: 'scored', best, points: round.gained[best[0] ?? ''] ?? 0 });
  if (round.number === state.rounds) return table.finish();
  state.round = newRound(round.number + 1, state.rounds, state.seen, table);
  begin(state, table);
}

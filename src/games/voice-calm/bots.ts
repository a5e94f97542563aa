import { must, type Bots, type Chance, type Sight } from '../../engine/index.ts';
import { HANDFUL, holderOf, missing, otherSide, SIDES } from './row.ts';
import type { CalmAction } from './rules.ts';
import type { HandView, Side, TableView } from './types.ts';

type CalmSight = Sight<TableView, HandView>;

/** It takes this many turns, this nearly all alike, before the good bot calls it a habit. */
const EVIDENCE = 3;
const ONE_SIDED = 0.85;
/** How often the good bot asks to hear it again. It learns nothing, but it rattles people. */
const DOUBT = 0.12;

export function legal({ seat, table, awaited }: CalmSight): CalmAction[] {
  if (!awaited) return [];
  switch (table.phase.name) {
    case 'calling':
      return missing(must(table.rows[seat])).map((set) => ({ type: 'call', set }));
    case 'hiding':
      return SIDES.map((side) => ({ type: 'hide', side }));
    case 'claiming':
      return SIDES.map((side) => ({ type: 'claim', side }));
    case 'picking':
      return [...SIDES.map((side) => ({ type: 'pick', side }) as const), { type: 'ask' }];
  }
}

/** Plays blind. It calls first the pairs of which either fist fills a marker, then its lowest gap. */
function random(sight: CalmSight, chance: Chance): CalmAction | null {
  if (!sight.awaited) return null;
  const { name } = sight.table.phase;
  if (name === 'picking') return { type: 'pick', side: chance.pick(SIDES) };
  if (name !== 'calling') return chance.pick(legal(sight));
  const gaps = missing(must(sight.table.rows[sight.seat]));
  const sure = gaps.filter((set) => gaps.includes(HANDFUL - set));
  return { type: 'call', set: sure.length > 0 ? chance.pick(sure) : must(gaps[0]) };
}

/** A coin cannot be read, so it plays by one until the rival shows a habit, and then plays on that. */
function good(sight: CalmSight, chance: Chance): CalmAction | null {
  const { seat, table, hand, awaited } = sight;
  const { phase } = table;
  if (!awaited) return null;

  if (phase.name === 'claiming') {
    if (phase.claim) return { type: 'claim', side: phase.claim };
    const truth: Side = must(hand.fists).left === phase.called ? 'left' : 'right';
    const { believed, held } = must(table.tells[seat]);
    const trusting = habit(believed, held);
    if (trusting !== null) return { type: 'claim', side: trusting ? otherSide(truth) : truth };
  }

  if (phase.name === 'picking') {
    if (phase.asked === 0 && chance.happens(DOUBT)) return { type: 'ask' };
    const { lied, hidLeft, held } = must(table.tells[holderOf(table)]);
    const [lies, left] = [habit(lied, held), habit(hidLeft, held)];
    if (lies !== null) return { type: 'pick', side: lies ? otherSide(phase.claim) : phase.claim };
    if (left !== null) return { type: 'pick', side: left ? 'left' : 'right' };
  }

  return random(sight, chance);
}

/** True for nearly always, false for nearly never, and null when there is no telling. */
function habit(times: number, turns: number): boolean | null {
  const oneSided = Math.max(times, turns - times) >= ONE_SIDED * turns;
  return turns >= EVIDENCE && oneSided ? times > turns / 2 : null;
}

export const bots: Bots<TableView, HandView, CalmAction> = { random, good };

import { highest, must, range } from '../../engine/index.ts';
import type { Bots, Chance, Seat, Sight } from '../../engine/index.ts';
import { canBecome, FORMS, toGo, type Form, type Placing } from './forms.ts';
import type { StickAction } from './rules.ts';
import type { HandView, TableView } from './types.ts';
import { bonusOf, MOST_PLACED, mostToPlace, REST, targetsOf, villageOf } from './village.ts';
import type { Village } from './village.ts';

type StickSight = Sight<TableView, HandView>;

/** What the good bot reckons a duel is worth, in sticks: a stickman won instead of one lost. */
const STAKE = 14;
/** What the lead is worth against one rival: in simulation, no other offer beats this one. */
const LEAD = 6;
/** It builds this many towers before its second house, and nothing but towers after. */
const TOWERS_FIRST = 2;
/** With this many loose sticks, it pays to place a fourth. */
const RICH = 9;

/** Every bid and attack, and of the builds those that go straight towards one form. */
export function legal({ seat, table, awaited }: StickSight): StickAction[] {
  if (!awaited) return [];
  const village = villageOf(table, seat);
  if (table.question) return [true, false].map((me) => ({ type: 'answer', me }));
  if (table.phase.name !== 'turn') {
    return range(0, village.loose).map((sticks) => ({ type: 'bid', sticks }));
  }
  const counts = range(1, mostToPlace(village.loose));
  return [
    { type: 'rest' },
    ...targetsOf(table, seat).map((target) => ({ type: 'attack', target }) as const),
    ...FORMS.flatMap((form) => {
      const plan = towards(village, form);
      return counts.filter((count) => count <= plan.length).map((n) => build(plan.slice(0, n)));
    }),
  ];
}

function build(sticks: Placing[]): StickAction {
  return { type: 'build', sticks };
}

/** The sticks that would finish this form soonest, on an old site or a new one. */
function towards({ sites }: Village, form: Form): Placing[] {
  const plans = [...sites, []].flatMap((site, index) =>
    canBecome(site).includes(form) ? [toGo(site, form).map((slot) => ({ site: index, slot }))] : [],
  );
  return must(highest(plans, (plan) => -plan.length)[0]);
}

/** Picks a kind of move first, or it would do little but build. */
function random(sight: StickSight, chance: Chance): StickAction | null {
  if (!sight.awaited) return null;
  // A bot has no age, and leaves the claim to the people at the table.
  if (sight.table.question) return { type: 'answer', me: false };
  const moves = legal(sight);
  const kind = chance.pick([...new Set(moves.map(({ type }) => type))]);
  return chance.pick(moves.filter(({ type }) => type === kind));
}

function good(sight: StickSight, chance: Chance): StickAction | null {
  const { seat, table, awaited } = sight;
  const { phase } = table;
  if (!awaited || phase.name === 'asking') return random(sight, chance);
  if (phase.name === 'auction') {
    // In a crowd, what the leader pays into the middle only feeds the others.
    return { type: 'bid', sticks: table.players.length === 2 ? LEAD : chance.between(0, 1) };
  }
  if (phase.name === 'turn') return takeAction(table, seat, chance);
  const attacking = phase.turn.seat === seat;
  const rival = villageOf(table, attacking ? phase.defender : phase.turn.seat);
  return { type: 'bid', sticks: bid(villageOf(table, seat), rival, attacking, chance) };
}

/**
 * A duel is an auction in which both pay, and the way to bid in one without being read is evenly,
 * from what just draws level up to what the prize is worth. Out of reach, it bids nothing.
 */
function bid(mine: Village, theirs: Village, attacking: boolean, chance: Chance): number {
  const level = bonusOf(theirs) - bonusOf(mine) + (attacking ? 0 : 1);
  const certain = level + theirs.loose;
  const lastChance = attacking && mine.stickman === 0;
  if (lastChance) return Math.max(0, Math.min(certain, mine.loose));
  const sticks = Math.max(0, Math.min(certain, level + chance.between(0, STAKE)));
  return sticks > Math.min(mine.loose, STAKE) ? 0 : sticks;
}

/** How far ahead a village would be if both bid all that a duel is worth. */
function edge(mine: Village, theirs: Village): number {
  const might = (village: Village): number => bonusOf(village) + Math.min(village.loose, STAKE);
  return might(mine) - might(theirs);
}

function takeAction(table: TableView, seat: Seat, chance: Chance): StickAction {
  const mine = villageOf(table, seat);
  const edgeOver = (target: Seat): number => edge(mine, villageOf(table, target));
  const weakest = highest(targetsOf(table, seat), edgeOver);
  const target = weakest.length > 0 ? chance.pick(weakest) : null;
  const affordable = mostToPlace(mine.loose);

  if (mine.stickman === 0) {
    const plan = towards(mine, 'stickman');
    if (plan.length <= affordable) return build(plan);
    if (target) return { type: 'attack', target };
  }
  const plan = towards(mine, mine.house === 1 && mine.tower >= TOWERS_FIRST ? 'house' : 'tower');
  if (plan.length <= affordable) return build(plan);
  if (target && edgeOver(target) >= chance.between(-1, 1)) return { type: 'attack', target };

  const count = Math.min(affordable, plan.length > MOST_PLACED && mine.loose >= RICH ? 4 : 3);
  const worthBuilding = mine.loose >= plan.length || table.middle < REST;
  return count > 0 && worthBuilding ? build(plan.slice(0, count)) : { type: 'rest' };
}

export const bots: Bots<TableView, HandView, StickAction> = { random, good };

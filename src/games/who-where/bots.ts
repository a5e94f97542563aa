import type { Bots, Chance, Seat, Sight } from '../../engine/index.ts';
import { WORDS } from './ideas.ts';
import { judgeOf, nearMisses, SLOTS } from './roles.ts';
import type { WhoWhereAction } from './rules.ts';
import type { HandView, Reveal, Slot, TableView } from './types.ts';

type StorySight = Sight<TableView, HandView>;

/** So few that random guesses are often right, and simulations reach every way of scoring. */
const FEW = 3;

export function legal({ seat, table, awaited }: StorySight): WhoWhereAction[] {
  if (!awaited) return [];
  const { phase, wordLanguage = 'en' } = table;
  const few = (slot: Slot): string[] => WORDS.in(wordLanguage)[slot].slice(0, FEW);
  switch (phase.name) {
    case 'supplying': {
      const words = few(table.authors.who === seat ? 'who' : 'where');
      return [{ type: 'idea' }, ...words.map((word) => ({ type: 'supply' as const, word }))];
    }
    case 'reading':
      return [{ type: 'begin' }];
    case 'telling':
      return [{ type: 'finish' }];
    case 'guessing': {
      const moves = few('who').flatMap((who) =>
        few('where').map((where): WhoWhereAction => ({ type: 'guess', who, where })),
      );
      const mayCall = table.listRule && !table.listCalls.includes(seat);
      return mayCall ? [...moves, { type: 'callList', agree: true }] : moves;
    }
    default:
      return SLOTS.filter(
        (slot) => judgeOf(table, slot) === seat && phase.reveals[slot].spoken === null,
      ).flatMap((slot) => rulings(slot, phase.reveals[slot], seat));
  }
}

function rulings(slot: Slot, reveal: Reveal, judge: Seat): WhoWhereAction[] {
  const rule = (guesser: Seat, accepted: boolean): WhoWhereAction => ({
    type: 'accept',
    slot,
    guesser,
    accepted,
  });
  const [near] = nearMisses(reveal, judge);
  if (near) return [rule(near.seat, true), rule(near.seat, false)];
  return [
    { type: 'judge', slot, spoken: true },
    { type: 'judge', slot, spoken: false },
    ...reveal.guesses
      .filter(({ seat, text, mark }) => seat !== judge && text !== '' && mark === 'wrong')
      .map(({ seat }) => rule(seat, true)),
  ];
}

function random(sight: StorySight, chance: Chance): WhoWhereAction | null {
  return sight.awaited ? chance.pick(legal(sight)) : null;
}

/** A stand-in cannot hear. It sends an idea, guesses blind, and gives the benefit of any doubt. */
function good(sight: StorySight, chance: Chance): WhoWhereAction | null {
  if (!sight.awaited) return null;
  const { table, hand } = sight;
  if (table.phase.name === 'supplying' && hand.idea) return { type: 'supply', word: hand.idea };
  if (table.phase.name === 'guessing') {
    const { who, where } = WORDS.in(table.wordLanguage ?? 'en');
    return { type: 'guess', who: chance.pick(who), where: chance.pick(where) };
  }
  return legal(sight)[0] ?? null;
}

/** Nor can it speak, and a story that nobody told must not be scored. */
function standIn({ table, awaited }: StorySight): WhoWhereAction | null {
  return awaited && table.phase.name === 'reading' ? { type: 'pass' } : null;
}

export const bots: Bots<TableView, HandView, WhoWhereAction> = { random, good, standIn };

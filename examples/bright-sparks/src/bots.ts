import { must, type Bots, type Chance, type Sight } from 'parlour-kit';
import { placeOf, STAKES } from './format.ts';
import type { SparksAction } from './rules.ts';
import type { HandView, TableView } from './types.ts';

type SparksSight = Sight<TableView, HandView>;

const SHRUGS = ['A banana', 'Tuesday', 'Seven', 'Belgium'];
const WORDLESS_SHRUGS = ['🍌', '42', '7', '?'];

export function legal({ table: { phase, wordLanguage }, awaited }: SparksSight): SparksAction[] {
  if (!awaited) return [];
  if (phase.name === 'picking') return phase.topics.map((_, topic) => ({ type: 'pick', topic }));
  if (phase.name === 'staking') return STAKES.map((stake) => ({ type: 'stake', stake }));
  return (
    phase.asked.choices?.map((_, choice) => ({ type: 'choose', choice })) ??
    (wordLanguage ? WORDLESS_SHRUGS : SHRUGS).map((text) => ({ type: 'write', text }))
  );
}

function random(sight: SparksSight, chance: Chance): SparksAction | null {
  return sight.awaited ? chance.pick(legal(sight)) : null;
}

/** It only guesses, because _Suggest a move_ asks it too. So it bets no more than it must to win. */
function good(sight: SparksSight, chance: Chance): SparksAction | null {
  const { seat, table, awaited } = sight;
  if (!awaited || table.phase.name !== 'staking') return random(sight, chance);
  if (placeOf(seat, table.scores) === 1) return { type: 'stake', stake: 'nothing' };
  const inReach = must(table.scores[seat]) * 1.5 > Math.max(...Object.values(table.scores));
  return { type: 'stake', stake: inReach ? 'half' : 'all' };
}

export const bots: Bots<TableView, HandView, SparksAction> = { random, good, pause: () => 3000 };

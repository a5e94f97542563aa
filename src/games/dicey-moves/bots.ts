import { highest, mean, must, type Bots, type Chance, type Sight } from '../../engine/index.ts';
import { allDice, coloursIn, knockable, mustGiveBack, outsOf, pairsIn } from './dice.ts';
import { pointsFor, pointsWith, VALUES, without } from './dice.ts';
import type { DiceyAction } from './rules.ts';
import type { Colour, Die, State } from './types.ts';

type DiceySight = Sight<State, Record<string, never>>;

function knocks({ table, seat }: DiceySight): DiceyAction[] {
  return pairsIn(must(table.trays[seat])).flatMap(([a, b]) =>
    knockable(table, seat).map(({ id }): DiceyAction => {
      return { type: 'knock', pay: [must(a).id, must(b).id], die: id };
    }),
  );
}

/** Every move but the knocks. */
function moves({ table, seat }: DiceySight): DiceyAction[] {
  const { phase } = table;
  const tray = must(table.trays[seat]);
  if (table.question) return [true, false].map((me) => ({ type: 'answer', me }));
  switch (phase.name) {
    case 'opening':
      return [{ type: 'roll' }];
    case 'leading':
      return coloursIn(table.centre).map((colour) => ({ type: 'lead', colour }));
    case 'rolling':
      return phase.back ? [{ type: 'roll' }, { type: 'return' }] : [{ type: 'roll' }];
    case 'kept':
      return (pointsFor(tray) ? [true, false] : [false]).map((cash) => ({ type: 'done', cash }));
    case 'choosing': {
      const choices = (owed: boolean): { giveBack?: number }[] =>
        owed ? tray.map(({ id }) => ({ giveBack: id })) : [{}];
      const keeps = choices(mustGiveBack(tray, phase.back)).flatMap((choice): DiceyAction[] => {
        const keep = { type: 'keep', ...choice } as const;
        const scores = pointsFor([...without(tray, choice.giveBack), phase.die]) > 0;
        return scores ? [{ ...keep, then: 'cash' }, keep] : [keep];
      });
      const passes = choices(phase.back && tray.length > 0);
      return [...keeps, ...passes.map((choice) => ({ type: 'pass', ...choice }) as const)];
    }
  }
}

export function legal(sight: DiceySight): DiceyAction[] {
  if (!sight.awaited) return [];
  return [...moves(sight), ...(sight.table.phase.name === 'opening' ? [] : knocks(sight))];
}

/** It takes points that fall in its lap, and seldom knocks, or its games would never end. */
function random(sight: DiceySight, chance: Chance): DiceyAction | null {
  if (!sight.awaited) return null;
  const open = moves(sight);
  const cash = open.find((move) => move.type === 'keep' && move.then === 'cash');
  return cash ?? chance.pick(chance.happens(0.03) ? legal(sight) : open);
}

/** Roughly what a tray will come to, in points: its dice, and the faces that would complete it. */
function promise(tray: readonly Die[], colours: readonly Colour[]): number {
  let points = 0;
  for (const colour of colours) {
    for (const value of VALUES) points += pointsWith(tray, { colour, value });
  }
  return 0.15 * tray.length + (0.45 * points) / colours.length;
}

/** The promise that a keep or a pass leaves, and the points that it scores. */
function worth(move: DiceyAction, sight: DiceySight, die: Die, colours: Colour[]): number {
  const { table, seat } = sight;
  const left = without(must(table.trays[seat]), 'giveBack' in move ? move.giveBack : undefined);
  // A pass gives everybody else a roll, so a keep that changes nothing is the better move.
  if (move.type !== 'keep') return promise(left, colours) - 0.1;
  if (move.then !== 'cash') return promise([...left, die], colours);
  const points = pointsFor([...left, die]);
  return must(table.scores[seat]) + points >= table.target ? Infinity : points + 0.4;
}

/** The knock that leaves a rival furthest from winning, if one could win with their next die. */
function spoiler(sight: DiceySight, colours: Colour[]): DiceyAction | undefined {
  const { table, seat } = sight;
  const danger = (gone?: number): number =>
    Object.entries(table.trays)
      .filter(([rival]) => rival !== seat)
      .flatMap(([rival, tray]) => {
        const short = table.target - must(table.scores[rival]);
        if (short > 6) return [];
        return outsOf(without(tray, gone), colours).filter(({ points }) => points >= short);
      }).length;
  const now = danger();
  if (now === 0 || outsOf(must(table.trays[seat]), colours).length > 0) return undefined;
  return knocks(sight).find((knock) => knock.type === 'knock' && danger(knock.die) < now);
}

function good(sight: DiceySight, chance: Chance): DiceyAction | null {
  if (!sight.awaited) return null;
  const { table, seat } = sight;
  const { phase } = table;
  const tray = must(table.trays[seat]);
  const colours = coloursIn(allDice(table));
  if (table.question) return { type: 'answer', me: false };
  switch (phase.name) {
    case 'opening':
      return { type: 'roll' };
    case 'kept':
      return { type: 'done', cash: pointsFor(tray) > 0 };
    case 'leading': {
      const hopes = (colour: Colour): number =>
        mean(VALUES.map((value) => pointsWith(tray, { colour, value }))) +
        0.01 * tray.filter((die) => die.colour === colour).length;
      const colour = chance.pick(highest(coloursIn(table.centre), hopes));
      return spoiler(sight, colours) ?? { type: 'lead', colour };
    }
    case 'rolling': {
      const hopeless = tray.length === 2 || outsOf(tray, [phase.die.colour]).length === 0;
      return { type: phase.back && tray.length > 0 && hopeless ? 'return' : 'roll' };
    }
    case 'choosing':
      return chance.pick(highest(moves(sight), (move) => worth(move, sight, phase.die, colours)));
  }
}

export const bots: Bots<State, Record<string, never>, DiceyAction> = {
  random,
  good,
  pause: () => 500,
};

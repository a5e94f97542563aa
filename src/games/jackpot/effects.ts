import { cardOf, type CardId, type Step } from './cards.ts';
import { chipsOf, JACKPOT, neighbour, others, POSITIONS } from './floor.ts';
import type { Colour, Floor, Holder, Position } from './floor.ts';

/** One way to play a card: an index into `waysOf`, and the position that it is aimed at. */
export interface Choice {
  way: number;
  target: Position | null;
}

export interface Transfer {
  colour: Colour;
  count: number;
  from: Holder;
  to: Holder;
}

export interface Outcome {
  floor: Floor;
  transfers: Transfer[];
}

/** A card's branches, with "blue or green" spelt out as two. */
export function waysOf(card: CardId): Step[][] {
  return cardOf(card).branches.flatMap((steps) => {
    const fixed = (second: boolean): Step[] =>
      steps.map((step) =>
        step.do === 'take' && step.orColour
          ? { ...step, colour: second ? step.orColour : step.colour, orColour: undefined }
          : step,
      );
    const forks = steps.some((step) => step.do === 'take' && step.orColour);
    return forks ? [fixed(false), fixed(true)] : [steps];
  });
}

export function isGamble(steps: readonly Step[]): boolean {
  return steps.some((step) => step.do === 'gamble');
}

/** The price of a way, if the position cannot pay it. */
export function unpaid(floor: Floor, position: Position, steps: readonly Step[]): Step | undefined {
  return steps.find(
    (step) => step.do === 'return' && chipsOf(floor, position)[step.colour] < step.count,
  );
}

function isAimed(step: Step): boolean {
  return step.do === 'swap' || step.do === 'give' || ('from' in step && step.from === 'another');
}

/** The ways to play a card that would change something. With none, it is played for no effect. */
export function choicesOf(floor: Floor, position: Position, card: CardId): Choice[] {
  return waysOf(card).flatMap((steps, way) => {
    if (unpaid(floor, position, steps)) return [];
    const changes = (tried: readonly Step[], target: Position | null): boolean =>
      [true, false].some((heads) => {
        const after = resolve(floor, position, tried, target, heads);
        return after.transfers.length > 0 || after.floor.marker !== floor.marker;
      });
    // A target is worth naming only if the aimed step itself does something to it.
    const upToAim = steps.slice(0, steps.findIndex(isAimed) + 1);
    const moved = (tried: readonly Step[], target: Position): number =>
      resolve(floor, position, tried, target).transfers.length;
    const targets = upToAim.length
      ? others(position).filter((at) => moved(upToAim, at) > moved(upToAim.slice(0, -1), at))
      : [];
    if (targets.length > 0) return targets.map((target): Choice => ({ way, target }));
    const gains = steps.filter((step) => step.do !== 'return');
    return changes(gains, null) ? [{ way, target: null }] : [];
  });
}

/** What comes of playing `steps`, each doing as much as it can. `before` is left as it was. */
export function resolve(
  before: Floor,
  position: Position,
  steps: readonly Step[],
  target: Position | null,
  heads = true,
): Outcome {
  const floor: Floor = {
    chips: before.chips.map((chips) => ({ ...chips })),
    pool: { ...before.pool },
    marker: before.marker,
  };
  const transfers: Transfer[] = [];
  if (unpaid(floor, position, steps)) return { floor, transfers };
  for (const step of steps) {
    if (step.do === 'marker') {
      floor.marker = Math.max(1, Math.min(JACKPOT, floor.marker + step.by));
      continue;
    }
    const { colour } = step;
    for (const [from, to, wanted] of movesOf(floor, position, step, target, heads)) {
      const count = Math.min(wanted, chipsOf(floor, from)[colour]);
      if (count === 0) continue;
      chipsOf(floor, from)[colour] -= count;
      chipsOf(floor, to)[colour] += count;
      transfers.push({ colour, count, from, to });
    }
  }
  return { floor, transfers };
}

/** The chips that a step wants moved, counted before any of them have. */
function movesOf(
  floor: Floor,
  me: Position,
  step: Exclude<Step, { do: 'marker' }>,
  target: Position | null,
  heads: boolean,
): [from: Holder, to: Holder, count: number][] {
  const held = (holder: Holder): number => chipsOf(floor, holder)[step.colour];
  const aimedAt = target === null ? [] : [target];
  const sources: Record<string, Holder[]> = {
    pool: ['pool'],
    another: aimedAt,
    others: others(me),
    left: [neighbour(me, 'left')],
    right: [neighbour(me, 'right')],
  };
  switch (step.do) {
    case 'take':
      return (sources[step.from] ?? []).map((from) => [from, me, step.count]);
    case 'evict':
      return (sources[step.from] ?? []).map((from) => [from, 'pool', step.count]);
    case 'return':
      return [[me, 'pool', step.count]];
    case 'give':
      return aimedAt.map((to) => [me, to, step.count]);
    case 'attract':
      return [['pool', me, chipsOf(floor, me)[step.per]]];
    case 'swap':
      return aimedAt.map((other) =>
        held(other) > held(me)
          ? [other, me, held(other) - held(me)]
          : [me, other, held(me) - held(other)],
      );
    case 'pass':
      return POSITIONS.map((from) => [from, neighbour(from, step.side), held(from)]);
    case 'gamble':
      return [heads ? ['pool', me, step.count] : [me, 'pool', held(me)]];
  }
}

import { freezeEntries, must, type Seat } from '../../../engine/index.ts';
import type { SkillId } from '../content/skills.ts';
import { levelOf, mend, partyHas } from './hero.ts';
import type { Deed, Member, Party, Phase, QuestTable, State } from '../types.ts';

export function memberAt(state: State, seat: Seat): Member {
  return must(state.members[seat], 'a party');
}

export function partiesOf(state: State): Party[] {
  return state.group.map((seat) => memberAt(state, seat).party);
}

export function groupHas(state: State, skill: SkillId): boolean {
  return partiesOf(state).some((party) => partyHas(party, skill));
}

/** The mean of the parties' levels. */
export function groupLevel(state: State): number {
  const levels = partiesOf(state).map(levelOf);
  return levels.length === 0 ? 1 : levels.reduce((a, b) => a + b) / levels.length;
}

export function mendGroup(state: State, life: number): void {
  for (const party of partiesOf(state)) for (const hero of party.heroes) mend(hero, life);
}

export function enter(state: State, phase: Phase, table: QuestTable): void {
  state.phase = phase;
  state.proposal = null;
  table.stopTimer('vote');
  table.newPrompt();
}

export function record(state: State, deed: Deed): void {
  state.world.chronicle.push({ ...deed, day: state.world.day });
  freezeEntries(state.world.chronicle);
}

/** Each party's share of gold that was reckoned for one party, with what the group adds to it. */
export function shareOf(state: State, gold: number, pooled = 0): number {
  const found = gold * (groupHas(state, 'treasure-hunter') ? 1.25 : 1);
  return Math.round(found + pooled / Math.max(1, state.group.length));
}

/** Pays every party in the group. `announce` tells of it, before any new level is told of. */
export function reward(
  state: State,
  { xp, gold }: { xp: number; gold: number },
  table: QuestTable,
  announce: () => void,
): void {
  const risen = new Map<number, Seat[]>();
  for (const seat of state.group) {
    const { party, gains } = memberAt(state, seat);
    const before = levelOf(party);
    for (const purse of [party, gains]) {
      purse.xp += xp;
      purse.gold += gold;
    }
    const level = levelOf(party);
    if (level > before) risen.set(level, [...(risen.get(level) ?? []), seat]);
  }
  announce();
  for (const [level, seats] of risen) {
    const parties = seats.map((seat) => memberAt(state, seat).party.name);
    record(state, { kind: 'level', parties, level });
    table.announce({ type: 'levelled', seats, level });
  }
}

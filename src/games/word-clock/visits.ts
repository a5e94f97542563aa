import { must, type Seat } from '../../engine/index.ts';
import { linesOf, MINUTE_MS } from './sheet.ts';
import type { ClockTable, Member, State } from './types.ts';

const LOST_MS = 2 * MINUTE_MS;

function playedBy({ played, since }: Member, now: number): number {
  return played + (since === null ? 0 : now - since);
}

/** All of a player's visits are added up first, and rounded down once. */
export function minutesOf(member: Member, now: number): number {
  return Math.floor(playedBy(member, now) / MINUTE_MS);
}

/** When each visit that is in progress began. */
export function visitsInProgress({ members }: State): Record<Seat, number> {
  const begun: Record<Seat, number> = {};
  for (const [seat, { since }] of Object.entries(members)) if (since !== null) begun[seat] = since;
  return begun;
}

/**
 * Makes a step of the match's next whole minute, so that the leaderboard ticks when nobody is
 * tapping. Every step is saved and sent, so the players share one tick, and an empty table has none.
 */
export function awaitMinute({ members }: State, table: ClockTable): void {
  if (Object.values(members).every(({ since }) => since === null)) table.stopTimer('minute');
  else if (!table.hasTimer('minute'))
    table.startTimer('minute', MINUTE_MS - (table.now % MINUTE_MS));
}

export function newMember(): Member {
  return { unlisted: null, wordPoints: 0, played: 0, since: null, lost: null };
}

/** Begins a visit. For a phone that is back within two minutes, the visit never stopped. */
export function enter(state: State, seat: Seat, table: ClockTable): void {
  const member = (state.members[seat] ??= newMember());
  member.lost = null;
  table.stopTimer('lost', seat);
  if (member.since !== null) return;
  member.since = table.now;
  awaitMinute(state, table);
  table.announce({ type: 'entered', seat });
}

export function loseTouch({ members, sheet }: State, seat: Seat, table: ClockTable): void {
  must(members[seat]).lost = { at: table.now, words: linesOf(sheet, 'word').length };
  table.startTimer('lost', LOST_MS, seat);
}

/** Ends a visit. For a lost phone it ended back then, so the words made since are taken off. */
export function exit(state: State, seat: Seat, table: ClockTable): void {
  const { members, sheet } = state;
  const member = must(members[seat]);
  const { since, lost } = member;
  if (since === null) return;
  for (const word of lost ? linesOf(sheet, 'word').slice(lost.words) : []) {
    const scorers = word.scorers.filter((scorer) => scorer !== seat);
    sheet[sheet.lastIndexOf(word)] = { ...word, scorers };
    member.wordPoints -= word.points;
  }
  const to = lost?.at ?? table.now;
  sheet.push({ kind: 'visit', seat, from: since, to });
  Object.assign(member, { played: playedBy(member, to), since: null, lost: null });
  table.stopTimer('lost', seat);
  awaitMinute(state, table);
  table.announce({ type: 'left', seat, minutes: minutesOf(member, to) });
}

/** At the end everybody leaves, and a phone lost for under two minutes was still there. */
export function everybodyLeaves({ members, sheet }: State, table: ClockTable): void {
  for (const [seat, member] of Object.entries(members)) {
    if (member.since === null) continue;
    sheet.push({ kind: 'visit', seat, from: member.since, to: table.now });
    Object.assign(member, { played: playedBy(member, table.now), since: null, lost: null });
  }
}

import type { Seat } from './circle.ts';

/** A show of hands. */
export interface Vote {
  yes: Seat[];
  no: Seat[];
}

export type Outcome = 'passed' | 'failed' | 'open';

/** A new vote, with its proposer in favour. */
export function newVote(proposer?: Seat): Vote {
  return { yes: proposer === undefined ? [] : [proposer], no: [] };
}

/** Casts a vote, or changes it. */
export function castVote(vote: Vote, seat: Seat, inFavour: boolean): void {
  vote.yes = vote.yes.filter((voter) => voter !== seat);
  vote.no = vote.no.filter((voter) => voter !== seat);
  vote[inFavour ? 'yes' : 'no'].push(seat);
}

export function yetToVote(vote: Vote, voters: readonly Seat[]): Seat[] {
  return voters.filter((seat) => !vote.yes.includes(seat) && !vote.no.includes(seat));
}

/** Where a vote stands among today's `voters`: the votes of any who have left do not count. */
export function voteOutcome(
  vote: Vote,
  voters: readonly Seat[],
  needs: 'majority' | 'all' = 'majority',
): Outcome {
  const needed = needs === 'all' ? Math.max(1, voters.length) : Math.floor(voters.length / 2) + 1;
  const count = (side: Seat[]): number => side.filter((seat) => voters.includes(seat)).length;
  if (count(vote.yes) >= needed) return 'passed';
  return voters.length - count(vote.no) < needed ? 'failed' : 'open';
}

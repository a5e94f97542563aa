import { must, type Circle, type Seat } from 'parlour-kit';
import { WATTS, wattsAt } from '../format.ts';
import { gistOf, isSameAnswer } from '../spelling.ts';
import type { Camp, Event, Kind, Phase, State, Surge, Verdict } from '../types.ts';
import { WORDS } from './deck.ts';

type Answering = Extract<Phase, { name: 'answering' }>;
type Shown = Extract<Phase, { name: 'shown' }>;

const toTens = (watts: number): number => Math.round(watts / 10) * 10;

function rightIn({ camps }: Verdict): Seat[] {
  return camps.flatMap(({ right, seats }) => (right ? seats : []));
}

function answeredIn({ camps }: Verdict): number {
  return camps.flatMap(({ seats }) => seats).length;
}

export function verdictOn(phase: Answering, kind: Kind, { seats, wordLanguage }: Circle): Verdict {
  const spelling = WORDS.in(wordLanguage);
  const { asked, answer, answers } = phase;
  const camps = new Map<string, Camp>(
    asked.choices?.map((text) => [
      text,
      { text, right: text === answer, arguable: false, seats: [] },
    ]),
  );
  for (const seat of seats) {
    const text = answers[seat]?.text;
    if (text === undefined) continue;
    const right = isSameAnswer(text, answer, wordLanguage, spelling);
    const key = asked.choices ? text : `${right} ${gistOf(text, wordLanguage, spelling)}`;
    const camp = camps.get(key) ?? { text, right, arguable: !right, seats: [] };
    camps.set(key, { ...camp, seats: [...camp.seats, seat] });
  }
  const verdict: Verdict = { answer, camps: [...camps.values()], gains: {}, behind: {} };
  if (!asked.choices) verdict.camps.sort((a, b) => b.seats.length - a.seats.length);
  rescore({ answers, verdict }, kind);
  return verdict;
}

/** Works out what a verdict is worth. The last question's worth is a secret until the stakes are shown. */
export function rescore(
  { answers, verdict }: Pick<Shown, 'answers' | 'verdict'>,
  kind: Kind,
): void {
  const right = kind === 'final' ? [] : rightIn(verdict);
  const times = right.map((seat) => must(answers[seat]).at);
  const rivals = answeredIn(verdict) - 1;
  [verdict.gains, verdict.behind] = [{}, {}];
  for (const seat of right) {
    const { at } = must(answers[seat]);
    let bonus = 0;
    if (kind === 'lonely' && rivals > 0) bonus = 1 - (right.length - 1) / rivals;
    if (kind === 'lightning') {
      const ahead = times.filter((time) => time < at).length;
      // In a crowd, the first still gets more than the second.
      bonus = ahead === 0 ? 1 : Math.min(0.8, 1 - ahead / right.length);
      verdict.behind[seat] = at - Math.min(...times);
    }
    verdict.gains[seat] = WATTS + toTens(WATTS * bonus);
  }
}

export function revealOf(verdict: Verdict): Event {
  const [first, second] = Object.entries(verdict.behind).sort((a, b) => a[1] - b[1]);
  return {
    type: 'revealed',
    answer: verdict.answer,
    right: rightIn(verdict),
    answered: answeredIn(verdict),
    first: first ? { seat: first[0], by: second?.[1] ?? null } : null,
  };
}

/** A score as it is shown. A verdict's gains are banked only once it can no longer be argued with. */
export function withGains({ scores, phase }: State, seat: Seat): number {
  return (scores[seat] ?? 0) + ((phase.name === 'shown' && phase.verdict.gains[seat]) || 0);
}

export function bank({ scores, tallies }: State, verdict: Verdict): void {
  const right = rightIn(verdict);
  for (const seat of right) {
    const tally = (tallies[seat] ??= { right: 0, quickest: 0, alone: 0 });
    tally.right++;
    if (verdict.behind[seat] === 0) tally.quickest++;
    if (right.length === 1 && answeredIn(verdict) > 2) tally.alone++;
    scores[seat] = must(scores[seat]) + (verdict.gains[seat] ?? 0);
  }
  verdict.gains = {};
}

/** A stake is won or lost by an answer. Somebody whose phone has dropped out loses nothing. */
export function settleStakes(state: State, verdict: Verdict, seats: readonly Seat[]): Surge[] {
  const surges = seats.map((seat) => {
    const before = must(state.scores[seat]);
    const camp = verdict.camps.find((one) => one.seats.includes(seat));
    const staked = camp ? wattsAt(state.stakes[seat] ?? 'nothing', before) : 0;
    const after = camp?.right ? before + staked + WATTS : before - staked;
    state.scores[seat] = after;
    return { seat, before, staked, after };
  });
  return surges.sort((a, b) => b.after - a.after);
}

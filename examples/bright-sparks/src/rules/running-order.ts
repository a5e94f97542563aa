// A question goes from reading to answering to shown. A topic is picked before each round of the
// built-in questions, and stakes are laid before the last.
import { highest, must, undecided, type Circle, type Seat, type Table } from 'parlour-kit';
import { PER_ROUND } from '../format.ts';
import type { Event, Kind, State, Timer } from '../types.ts';
import { dealTopic, draw, freshTopics, keepHistory } from './dealing.ts';
import { bank, revealOf, settleStakes, verdictOn } from './scoring.ts';

type Studio = Table<Event, Timer>;

const MS = { pick: 15_000, stake: 20_000, choose: 20_000, write: 40_000, next: 3500, appeal: 9000 };
const KINDS: Kind[] = ['steady', 'lonely', 'lightning'];

export function waitingOn({ phase, stakes, scores }: State, { present }: Circle): Seat[] {
  if (phase.name === 'picking') return present.filter((seat) => seat === phase.picker);
  if (phase.name === 'staking') return undecided(stakes, present).filter((seat) => scores[seat]);
  return phase.name === 'answering' ? undecided(phase.answers, present) : [];
}

export function nextQuestion(state: State, table: Studio): void {
  state.number++;
  if (state.number === state.total && state.total > 1) return openStakes(state, table);
  if ((state.number - 1) % PER_ROUND > 0) return ask(state, table);
  const kind = must(KINDS[(roundOf(state) - 1) % KINDS.length]);
  state.kind = kind === 'lightning' && !state.lightning ? 'steady' : kind;
  if (state.queue.length > 0) return beginRound(state, table);

  const topics = freshTopics(state, PER_ROUND, table).slice(0, 3);
  state.phase = { name: 'picking', picker: null, topics };
  state.topic = null;
  moveOnIfReady(state, table);
}

function roundOf({ number }: State): number {
  return Math.ceil(number / PER_ROUND);
}

export function playTopic(state: State, topic: string, table: Studio): void {
  table.stopTimer('pick');
  dealTopic(state, topic, PER_ROUND, table);
  beginRound(state, table);
}

function beginRound(state: State, table: Studio): void {
  // Only a built-in round is sure to keep to one topic.
  const topic = state.played.at(-1) ?? null;
  state.phase = { name: 'picking', picker: null, topics: [] };
  table.announce({ type: 'round', kind: state.kind, round: roundOf(state), topic });
  ask(state, table);
}

function openStakes(state: State, table: Studio): void {
  if (state.queue.length === 0) dealTopic(state, must(freshTopics(state, 1, table)[0]), 1, table);
  state.kind = 'final';
  state.topic = must(state.queue[0]).topic ?? null;
  state.phase = { name: 'staking' };
  table.announce({ type: 'round', kind: 'final', round: roundOf(state), topic: state.topic });
  moveOnIfReady(state, table);
}

/** A kanji or a kana takes about as long to read as two or three letters. */
function lettersIn(text: string): number {
  return text.length + Math.round(1.5 * (text.match(/[\u3040-\u9fff]/g)?.length ?? 0));
}

/** The answers are held back while the question is read, so that a race starts level. */
function ask(state: State, table: Studio): void {
  state.topic = must(state.queue[0]).topic ?? null;
  const { asked, answer } = draw(state, table.chance);
  state.phase = { name: 'reading', asked, answer };
  table.announce({ type: 'asked', number: state.number, text: asked.text });
  table.startTimer('read', 1500 + 45 * lettersIn(asked.text) + (asked.picture ? 2000 : 0));
}

export function openAnswers(state: State, table: Studio): void {
  if (state.phase.name !== 'reading') return;
  state.phase = { ...state.phase, name: 'answering', answers: {} };
  table.announce({ type: 'opened', choices: state.phase.asked.choices });
  moveOnIfReady(state, table);
}

/** After anybody has answered, come or gone. An empty room uses up no questions. */
export function moveOnIfReady(state: State, table: Studio): void {
  const { phase } = state;
  if (table.present.length === 0 || phase.name === 'reading' || phase.name === 'shown') return;
  const isWaiting = waitingOn(state, table).length > 0;
  if (phase.name === 'picking' && !isWaiting) {
    const last = highest(table.present, (seat) => -must(state.scores[seat]));
    phase.picker = table.chance.pick(last);
    table.announce({ type: 'offered', seat: phase.picker });
    return table.startTimer('pick', MS.pick);
  }
  if (!isWaiting) return timeUp(state, table);
  const [timer, ms]: [Timer, number] =
    phase.name === 'answering'
      ? ['answer', phase.asked.choices ? MS.choose : MS.write]
      : phase.name === 'staking'
        ? ['stake', MS.stake]
        : ['pick', MS.pick];
  if (!table.hasTimer(timer)) table.startTimer(timer, ms);
}

export function timeUp(state: State, table: Studio): void {
  const { phase } = state;
  if (table.present.length === 0) return;
  if (phase.name === 'picking') return playTopic(state, table.chance.pick(phase.topics), table);
  if (phase.name === 'staking') {
    table.stopTimer('stake');
    return ask(state, table);
  }
  if (phase.name !== 'answering') return;

  table.stopTimer('answer');
  table.announce({ type: 'closed' });
  const { asked, answers } = phase;
  const verdict = verdictOn(phase, state.kind, table);
  state.phase = { name: 'shown', asked, answers, verdict };
  table.announce(revealOf(verdict));
  if (verdict.camps.some(({ arguable }) => arguable)) hearAppeals(table);
  else table.startTimer('next', MS.next);
}

export function hearAppeals(table: Studio): void {
  table.startTimer('appeal', MS.appeal);
}

export function leaveVerdict(state: State, table: Studio): void {
  if (state.phase.name !== 'shown') return;
  const { verdict } = state.phase;
  const surges = state.kind === 'final' && settleStakes(state, verdict, table.seats);
  bank(state, verdict);
  if (state.number < state.total) return nextQuestion(state, table);
  if (surges) table.announce({ type: 'surged', surges });
  keepHistory(state, table);
  table.finish();
}

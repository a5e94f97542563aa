import { freezeEntries, voteOutcome, type Seat } from '../../engine/index.ts';
import { alphabetOf } from './alphabets.ts';
import { hourOf, MINUTE_MS, QUORUM, unspaced, isRepeat } from './sheet.ts';
import { HOURS, potOf, spellerOf, valueOf, without } from './tiles.ts';
import type { Board, ClockTable, Proposal, State, Word } from './types.ts';
import { everybodyLeaves } from './visits.ts';

/** Every phone holds the master sheet, so it must have an end. This is some 100 full boards. */
export const SHEET_LINES = 2500;

export function newBoard(number: number): Board {
  return { number, words: [], pot: '', given: {}, stranded: '' };
}

export function mayClear({ board, stuck }: State): boolean {
  const begun = Object.keys(board.given).length > 0 || board.words.length > 0;
  return begun && (stuck || board.pot.length < hourOf(board));
}

export function beginHour(state: State, table: ClockTable): void {
  for (const proposal of state.proposals) withdraw(state, proposal.by, table);
  Object.assign(state, { clearing: null, stuck: false, hint: null });
  table.startTimer('stuck', MINUTE_MS);
}

export function withdraw(state: State, seat: Seat, table: ClockTable): void {
  state.proposals = state.proposals.filter(({ by }) => by !== seat);
  table.stopTimer('proposal', seat);
}

/** Acts on every proposal and vote that is now decided, whatever it was that changed. */
export function settle(state: State, table: ClockTable): void {
  const voters = table.present;
  const canSpell = spellerOf(state.board.pot);
  for (const proposal of state.proposals) {
    const outcome = canSpell(unspaced(proposal.text)) ? outcomeOf(proposal, voters) : 'failed';
    if (outcome === 'passed') return fillHour(state, proposal, table);
    if (outcome === 'open') continue;
    withdraw(state, proposal.by, table);
    table.announce({ type: 'dropped', text: proposal.text });
  }
  const clearing = state.clearing && mayClear(state) && voteOutcome(state.clearing, voters);
  if (clearing === 'passed') clearBoard(state, table);
  else if (clearing !== 'open') state.clearing = null;
  finishIfSheetIsFull(state, table);
}

function outcomeOf({ by, listed, vote }: Proposal, voters: Seat[]): 'passed' | 'failed' | 'open' {
  if (!listed) return voteOutcome(vote, voters);
  const others = voters.filter((seat) => seat !== by);
  if (vote.yes.length > 1) return 'passed';
  if (others.length === 0) return vote.no.length === 0 ? 'passed' : 'failed';
  return others.every((seat) => vote.no.includes(seat)) ? 'failed' : 'open';
}

export function fillHour(state: State, { by, text, listed }: Proposal, table: ClockTable): void {
  const { board, sheet } = state;
  const letters = unspaced(text);
  const vouched = listed || alphabetOf(table.wordLanguage).byVote || table.present.length >= QUORUM;
  const why = isRepeat(sheet, letters) ? 'repeat' : vouched ? null : 'unlisted';
  const word: Word = {
    text,
    by,
    points: why ? 0 : valueOf(letters, table.wordLanguage),
    void: why,
  };
  const active = Object.entries(state.members).filter(([, { since }]) => since !== null);
  for (const [, member] of active) member.wordPoints += word.points;
  const scorers = active.map(([seat]) => seat);
  sheet.push({ kind: 'word', board: board.number, at: table.now, scorers, ...word });
  freezeEntries(sheet);
  board.words.push(word);
  if (!state.smallParty) board.pot = without(board.pot, letters);
  beginHour(state, table);
  table.announce({ type: 'filled', hour: letters.length, ...word });
  if (letters.length === HOURS) clearBoard(state, table);
  finishIfSheetIsFull(state, table);
}

function clearBoard(state: State, table: ClockTable): void {
  const { number, words } = state.board;
  table.announce({ type: 'cleared', board: number, full: words.length === HOURS });
  state.board = newBoard(number + 1);
  beginHour(state, table);
  table.announce({ type: 'new-board', board: number + 1 });
}

function finishIfSheetIsFull(state: State, table: ClockTable): void {
  if (state.sheet.length < SHEET_LINES) return;
  everybodyLeaves(state, table);
  table.finish();
}

/** Changes the tiles that a seat gave for others. Those that are on the clock count among the new. */
export function exchange(board: Board, seat: Seat, letters: string): void {
  const given = board.given[seat] ?? '';
  const onClock = without(given, board.pot);
  board.stranded = potOf(board.stranded, without(onClock, letters));
  board.pot = potOf(without(board.pot, given), without(letters, onClock));
  board.given[seat] = letters;
}

/** Takes a name's tiles back out of the pot. Those that are on the clock stay there. */
export function takeBack(board: Board, seat: Seat): void {
  const given = board.given[seat] ?? '';
  board.stranded = potOf(board.stranded, without(given, board.pot));
  board.pot = without(board.pot, given);
  delete board.given[seat];
}

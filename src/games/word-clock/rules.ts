import * as v from 'valibot';
import { castVote, featsOf, highestWins, mean, must, newVote } from '../../engine/index.ts';
import { refuse, rulebook, seatField, share, sum, whole, words } from '../../engine/index.ts';
import type { ActionIn, Circle, Seat } from '../../engine/index.ts';
import { about, hoursFeat } from './about.ts';
import { alphabetOf } from './alphabets.ts';
import { bots, legal } from './bots.ts';
import { beginHour, exchange, fillHour, mayClear, newBoard, settle } from './clock.ts';
import { takeBack, withdraw } from './clock.ts';
import { isListed, WORDS, wordsToHintAt } from './dictionary.ts';
import { hourOf, linesOf, MINUTE_MS, spellingsOf, totalOf, unspaced, usedOn } from './sheet.ts';
import { faultInName, HOURS, lettersOf, MAX_NAME_LENGTH, potOf, spellerOf } from './tiles.ts';
import { valueOf } from './tiles.ts';
import type { ClockTable, Event, HandView, Proposal, Score, State } from './types.ts';
import type { TableView, Timer } from './types.ts';
import { awaitMinute, enter, everybodyLeaves, exit, loseTouch } from './visits.ts';
import { minutesOf, newMember, visitsInProgress } from './visits.ts';

const UNOPPOSED_MS = 10_000;

const { action, timer, game } = rulebook<State, Event, Timer>();

const tiles = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH), v.regex(/^[A-ZÑ\u0621-\u064a]+$/));
const phrase = v.pipe(words(2 * HOURS), v.regex(/^[A-ZÑ\u0621-\u064a ]+$/));

const actions = {
  sign: action(
    { name: words(MAX_NAME_LENGTH) },
    (state, { seat, name }, table) => {
      const fault = faultInName(name, table.wordLanguage);
      if (fault) return refuse(fault);
      if (linesOf(state.sheet, 'name').some((line) => line.seat === seat))
        return refuse('name-given');
      state.fullNames[seat] = name;
      table.remember(state.fullNames);
    },
    'anytime',
  ),

  give: action(
    { letters: tiles },
    (state, { seat, letters }, table) => {
      const { board } = state;
      const name = state.fullNames[seat];
      if (name === undefined) return refuse('name-first');
      if (board.given[seat] !== undefined) return refuse('already-given');
      if (!spellerOf(lettersOf(name, table.wordLanguage))(letters))
        return refuse('not-your-letters');
      board.given[seat] = letters;
      board.pot = potOf(board.pot, letters);
      const spells = spellingsOf(name, table.wordLanguage);
      state.sheet.push({ kind: 'name', board: board.number, at: table.now, seat, name, spells });
      state.hint = null;
      table.announce({ type: 'gave', seat, letters });
      settle(state, table);
    },
    'anytime',
  ),

  correct: action(
    { name: words(MAX_NAME_LENGTH), letters: v.optional(tiles) },
    (state, { seat, name, letters }, table) => {
      const fault = faultInName(name, table.wordLanguage);
      if (fault) return refuse(fault);
      const lines = linesOf(state.sheet, 'name').filter((line) => line.seat === seat);
      if (lines.length === 0) return refuse('name-first');
      if (state.board.given[seat] !== undefined) {
        if (!letters || !spellerOf(lettersOf(name, table.wordLanguage))(letters))
          return refuse('not-your-letters');
        exchange(state.board, seat, letters);
      }
      const spells = spellingsOf(name, table.wordLanguage);
      for (const line of lines) state.sheet[state.sheet.indexOf(line)] = { ...line, name, spells };
      state.fullNames[seat] = name;
      state.hint = null;
      table.remember(state.fullNames);
      table.announce({ type: 'corrected', seat, name });
      settle(state, table);
    },
    'anytime',
  ),

  turnDown: action(
    { player: seatField() },
    (state, { seat, player }, table) => {
      if (seat !== table.captain) return refuse('not-the-captain');
      if (!state.fullNames[player]) return refuse('no-such-name');
      delete state.fullNames[player];
      state.sheet = state.sheet.filter((line) => line.kind !== 'name' || line.seat !== player);
      takeBack(state.board, player);
      state.hint = null;
      table.remember(state.fullNames);
      table.announce({ type: 'turned-down', seat: player });
      settle(state, table);
    },
    'anytime',
  ),

  propose: action(
    { text: phrase, anyway: v.optional(v.boolean()) },
    (state, { seat, text, anyway }, table) => {
      const letters = unspaced(text);
      if (letters.length !== hourOf(state.board)) return refuse('wrong-length');
      if (!spellerOf(state.board.pot)(letters)) return refuse('not-in-the-pot');
      const twin = state.proposals.find((proposal) => proposal.text === text);
      if (twin) return voteOn(state, twin, seat, true, table);
      const listed = isListed(text, table.wordLanguage);
      const isDoubtful = !listed && !alphabetOf(table.wordLanguage).byVote;
      // Only the table has the list, so this is how a phone finds out, before the others are asked.
      if (isDoubtful && !anyway) return void (must(state.members[seat]).unlisted = text);
      withdraw(state, seat, table);
      state.proposals.push({ id: ++state.proposed, by: seat, text, listed, vote: newVote(seat) });
      if (listed) table.startTimer('proposal', UNOPPOSED_MS, seat);
      table.announce({ type: 'proposed', seat, text, listed });
      settle(state, table);
    },
    'anytime',
  ),

  vote: action(
    { id: whole(1, Number.MAX_SAFE_INTEGER), agree: v.boolean() },
    (state, { seat, id, agree }, table) => {
      const proposal = state.proposals.find((other) => other.id === id);
      return proposal ? voteOn(state, proposal, seat, agree, table) : refuse('no-such-proposal');
    },
    'anytime',
  ),

  clear: action(
    { agree: v.boolean() },
    (state, { seat, agree }, table) => {
      if (!mayClear(state)) return refuse('not-stuck');
      castVote((state.clearing ??= newVote()), seat, agree);
      if (state.clearing.yes.length === 0) state.clearing = null;
      table.announce({ type: 'clearing', seat, agree });
      settle(state, table);
    },
    'anytime',
  ),

  hint: action(
    {},
    (state, _, table) => {
      if (!state.hints) return refuse('no-hints');
      if (state.hint && (!state.hint.exists || state.hint.firstLetter))
        return refuse('no-more-hints');
      const hour = hourOf(state.board);
      const found = wordsToHintAt(state.board.pot, hour, usedOn(state.sheet), table.wordLanguage);
      const firstLetter = state.hint ? table.chance.pick(found).charAt(0) : null;
      state.hint = { exists: found.length > 0, firstLetter };
      table.announce({ type: 'hinted', hour, hint: state.hint });
    },
    'anytime',
  ),
};

export type WordClockAction = ActionIn<typeof actions>;

/** A proposer's own "no" takes the proposal back. */
function voteOn(
  state: State,
  proposal: Proposal,
  seat: Seat,
  agree: boolean,
  table: ClockTable,
): void {
  const { by, text, vote } = proposal;
  castVote(vote, seat, agree);
  if (!agree && seat === by) {
    withdraw(state, by, table);
    table.announce({ type: 'dropped', text });
  } else if (!agree) {
    table.stopTimer('proposal', by);
    table.announce({ type: 'opposed', seat, text });
  }
  settle(state, table);
}

function scoresOf({ members }: State, { now }: Circle): Record<Seat, Score> {
  const scores: Record<Seat, Score> = {};
  for (const [seat, member] of Object.entries(members)) {
    const { wordPoints, since } = member;
    scores[seat] = { wordPoints, minutes: minutesOf(member, now), active: since !== null };
  }
  return scores;
}

/** The full names that these seats have given, and nobody else's. */
function namesOf(seats: readonly Seat[], names: unknown): State['fullNames'] {
  if (!v.is(v.record(v.string(), v.string()), names)) return {};
  return Object.fromEntries(Object.entries(names).filter(([seat]) => seats.includes(seat)));
}

export default game({
  ...about,
  fetchWords: WORDS.fetch,

  setup(table, { options: { endAfter, ...options }, memory }) {
    const state: State = {
      ...options,
      hints: options.hints && !alphabetOf(table.wordLanguage).byVote,
      members: table.each(() => ({ ...newMember(), since: table.now })),
      fullNames: namesOf(table.seats, memory),
      board: newBoard(1),
      sheet: [],
      proposals: [],
      proposed: 0,
      clearing: null,
      stuck: false,
      hint: null,
    };
    awaitMinute(state, table);
    beginHour(state, table);
    if (endAfter > 0) table.startTimer('end', endAfter * MINUTE_MS);
    table.announce({ type: 'new-board', board: 1 });
    return state;
  },

  actions,
  timers: {
    proposal: timer('grace', (state, table, seat) =>
      fillHour(state, must(state.proposals.find(({ by }) => by === seat)), table),
    ),
    stuck: timer('clock', (state) => (state.stuck = true)),
    lost: timer('clock', (state, table, seat) => exit(state, seat, table)),
    minute: timer('clock', awaitMinute),
    end: timer('clock', (state, table) => {
      everybodyLeaves(state, table);
      table.finish();
    }),
  },
  beats: { filled: 1900, cleared: ({ full }) => (full ? 4500 : 1200) },

  join(state, seat, table, fullName) {
    if (typeof fullName === 'string') state.fullNames[seat] ??= fullName;
    enter(state, seat, table);
  },
  leave(state, seat, table) {
    withdraw(state, seat, table);
    exit(state, seat, table);
    settle(state, table);
  },
  presence(state, seat, table) {
    if (table.away.includes(seat)) loseTouch(state, seat, table);
    else enter(state, seat, table);
    settle(state, table);
  },
  end: everybodyLeaves,

  waitingOn: (_, circle) => circle.present,

  tableView(state, circle): TableView {
    const { board, sheet, proposals, clearing, hint, smallParty, hints } = state;
    const { present: voters, captain, wordLanguage } = circle;
    const worked = { scores: scoresOf(state, circle), mayClear: mayClear(state) };
    return {
      board,
      sheet,
      proposals,
      clearing,
      hint,
      smallParty,
      hints,
      voters,
      captain,
      visiting: visitsInProgress(state),
      ...worked,
      ...(wordLanguage !== 'en' && { wordLanguage }),
    };
  },

  handView: ({ members, fullNames }, seat): HandView => ({
    fullName: fullNames[seat] ?? null,
    unlisted: members[seat]?.unlisted ?? null,
  }),

  scorable: ({ sheet }) => linesOf(sheet, 'word').length > 0,
  result(state, circle) {
    const totals: Record<Seat, number> = {};
    const found: Record<Seat, number> = {};
    for (const [seat, score] of Object.entries(scoresOf(state, circle)))
      totals[seat] = totalOf(score);
    for (const { by } of linesOf(state.sheet, 'word')) found[by] = (found[by] ?? 0) + 1;
    const { winners, standings } = highestWins(totals);
    const feats = featsOf(hoursFeat(circle.wordLanguage), found);
    const earned = feats.length > 0 && standings.some(({ score }) => score > 0);
    return { winners: earned ? winners : [], standings, feats };
  },

  bots,
  legal,
  // Its bots already take as long over a word as people do.
  thinkingTime: (sight) => bots.pause?.(sight),
  longEnough: ({ board }, actions) => board.number > 2 || actions >= 300,
  invariants({ board, sheet, members, smallParty }, { wordLanguage }) {
    const onClock = smallParty ? [] : board.words.map(({ text }) => unspaced(text));
    const given = Object.values(board.given).join('');
    const made = linesOf(sheet, 'word');
    return {
      'tiles are conserved': potOf(board.pot, ...onClock) === potOf(given, board.stranded),
      'each hour has as many letters': board.words.every(
        ({ text }, at) => unspaced(text).length === at + 1,
      ),
      'a word scores its tiles or nothing': made.every(({ text, points }) =>
        [0, valueOf(text, wordLanguage)].includes(points),
      ),
      'scores agree with the sheet': Object.entries(members).every(
        ([seat, { wordPoints }]) =>
          wordPoints ===
          sum(made.map(({ scorers, points }) => (scorers.includes(seat) ? points : 0))),
      ),
    };
  },
  stats(matches) {
    const events = matches.flatMap((match) => match.events);
    const boards = events.filter((event) => event.type === 'cleared');
    const made = events.filter((event) => event.type === 'filled');
    return {
      hoursPerBoard: made.length / Math.max(1, boards.length),
      fullBoards: share(boards, ({ full }) => full),
      pointsPerWord: mean(made.map(({ points }) => points)),
      repeats: share(made, (word) => word.void === 'repeat'),
    };
  },

  version: 3,
  // Version 1 held the names of everybody who had played that night. Version 3 added an action.
  migrate(saved) {
    const state = saved as State;
    return { ...state, fullNames: namesOf(Object.keys(state.members), state.fullNames) };
  },
});

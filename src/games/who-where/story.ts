import { must, undecided, type Seat, type Table } from '../../engine/index.ts';
import { markGuess } from '../../packs/guesses/index.ts';
import { about } from './about.ts';
import { callsNeeded, guessersOf, SLOTS } from './roles.ts';
import { guesserPoints, isRight, tellerPoints, wordsFound, wordsHidden } from './scoring.ts';
import type { Event, Pair, Reveal, Slot, State, Story, Timer } from './types.ts';

export type StoryTable = Table<Event, Timer>;

export function neighboursIn(listeners: readonly Seat[]): Pair<Seat> {
  return { who: must(listeners[0]), where: must(listeners.at(-1)) };
}

/** The parts of the state that each story starts afresh. */
export function freshStory(
  number: number,
  teller: Seat,
  table: StoryTable,
): Pick<State, 'story' | 'words' | 'guesses' | 'offered'> {
  const listeners = table.from(teller).slice(1);
  const authors = neighboursIn(listeners);
  table.stopTimer('story');
  table.newPrompt();
  return {
    story: { number, teller, listeners, authors, listCalls: [], phase: { name: 'supplying' } },
    words: { who: null, where: null },
    guesses: {},
    offered: { who: null, where: null },
  };
}

export function announceTeller({ teller, authors }: Story, table: StoryTable): void {
  table.announce({ type: 'spotlight', teller, authors });
}

/** Gives the spotlight to `teller`, or ends the match if there is nobody to tell or to listen. */
export function beginStory(
  state: State,
  number: number,
  teller: Seat | undefined,
  table: StoryTable,
): void {
  if (teller === undefined || table.seats.length < about.minPlayers) return table.finish();
  Object.assign(state, freshStory(number, teller, table));
  announceTeller(state.story, table);
}

export function nextTeller({ story, owed }: State, table: StoryTable): Seat | undefined {
  return table.after(story.teller, (seat) => must(owed[seat]) > 0);
}

export function endTelling(state: State, early: boolean, table: StoryTable): void {
  table.stopTimer('story');
  state.story.phase = { name: 'guessing' };
  table.announce({ type: 'ended', early });
}

export function revealIfAllGuessed(state: State, table: StoryTable): void {
  const { story } = state;
  if (story.phase.name !== 'guessing' || undecided(state.guesses, story.listeners).length) return;
  const blank = (): Reveal => ({ guesses: [], word: null, spoken: null });
  const reveals = { who: blank(), where: blank() };
  story.phase = { name: 'judging', reveals };
  table.newPrompt();
  for (const slot of SLOTS) reveal(state, slot, reveals[slot], table);
}

function reveal(state: State, slot: Slot, shown: Reveal, table: StoryTable): void {
  table.announce({ type: 'revealing', slot });
  const guessers = guessersOf(state.story, slot);
  for (const seat of guessers) {
    const text = must(state.guesses[seat])[slot];
    shown.guesses.push({ seat, text, mark: null });
    table.announce({ type: 'guess-shown', slot, seat, text, among: guessers.length });
  }
  const word = must(state.words[slot]);
  shown.word = word;
  for (const guess of shown.guesses) guess.mark = markGuess(guess.text, word, table.wordLanguage);
  const right = shown.guesses.filter(isRight).map(({ seat }) => seat);
  const near = shown.guesses.filter(({ mark }) => mark === 'near').map(({ seat }) => seat);
  table.announce({ type: 'word-shown', slot, word, right, near });
}

export function scoreStory(state: State, reveals: Pair<Reveal>, table: StoryTable): void {
  const { story } = state;
  const { teller } = story;
  const wasList = story.listCalls.length >= callsNeeded(story);
  const points = { [teller]: tellerPoints(reveals, wasList) };
  for (const seat of story.listeners) {
    points[seat] = guesserPoints(reveals, seat);
    add(state.found, seat, wordsFound(reveals, seat));
  }
  for (const [seat, earned] of Object.entries(points)) add(state.scores, seat, earned);
  if (!wasList) add(state.hidden, teller, wordsHidden(reveals));
  add(state.owed, teller, -1);
  story.phase = { name: 'scoring', reveals, points, wasList };
  table.announce({ type: 'scored', teller, points, wasList });
  beginStory(state, story.number + 1, nextTeller(state, table), table);
}

function add(tally: Record<Seat, number>, seat: Seat, count: number): void {
  tally[seat] = (tally[seat] ?? 0) + count;
}

import * as v from 'valibot';
import { featsOf, highestWins, must, ready, refuse, rulebook } from '../../engine/index.ts';
import { seatField, sum, undecided, words } from '../../engine/index.ts';
import type { ActionIn, Seat } from '../../engine/index.ts';
import { markGuess } from '../../packs/guesses/index.ts';
import { drawIdea, MAX_ENTRY_LENGTH, newIdeas, pickedPack, type Ideas } from '../../packs/index.ts';
import { WHO_WHERE_PACKS } from './pack-kind.ts';
import { about } from './about.ts';
import { audience } from './audience.ts';
import { bots, legal } from './bots.ts';
import { decoysFor, WORDS } from './ideas.ts';
import { callsNeeded, judgeOf, nearMisses, slotOf, SLOTS } from './roles.ts';
import { announceTeller, beginStory, endTelling, freshStory, neighboursIn } from './story.ts';
import { nextTeller, revealIfAllGuessed, scoreStory } from './story.ts';
import type { Event, HandView, Reveal, Slot, State, TableView, Timer } from './types.ts';

const { action, timer, game } = rulebook<State, Event, Timer>();

const slot = v.picklist(SLOTS);
const guessField = words(MAX_ENTRY_LENGTH, 0);

const actions = {
  idea: action(
    {},
    ({ story, ideas, offered }, { seat }, table) => {
      const slot = slotOf(story, seat);
      if (story.phase.name !== 'supplying' || !slot) return refuse('not-supplying');
      offered[slot] = drawIdea(ideas[slot], WORDS.in(table.wordLanguage)[slot], table.chance);
      table.remember({ who: ideas.who.seen, where: ideas.where.seen });
    },
    'anytime',
  ),

  supply: action(
    { word: words(MAX_ENTRY_LENGTH) },
    ({ story, words }, { seat, word }, table) => {
      const slot = slotOf(story, seat);
      if (story.phase.name !== 'supplying' || !slot) return refuse('not-supplying');
      const isChange = words[slot] !== null;
      words[slot] = word;
      if (isChange) return;
      table.announce({ type: 'supplied', seat, slot });
      if (words.who === null || words.where === null) return;
      story.phase = { name: 'reading' };
      table.announce({ type: 'words-ready', teller: story.teller });
    },
    'open',
  ),

  begin: action({}, ({ story, seconds }, _, table) => {
    if (story.phase.name !== 'reading') return refuse('not-now');
    story.phase = { name: 'telling' };
    table.startTimer('story', seconds * 1000);
    table.announce({ type: 'begun', teller: story.teller });
  }),

  pass: action({}, (state, { seat }, table) => {
    const { story, owed } = state;
    if (story.phase.name !== 'reading') return refuse('not-now');
    table.announce({ type: 'void', teller: seat });
    owed[seat] = must(owed[seat]) - 1;
    beginStory(state, story.number, nextTeller(state, table), table);
  }),

  finish: action({}, (state, _, table) => {
    if (state.story.phase.name !== 'telling') return refuse('not-now');
    endTelling(state, true, table);
  }),

  guess: action(
    { who: guessField, where: guessField },
    (state, { seat, who, where }, table) => {
      if (state.story.phase.name !== 'guessing') return refuse('not-now');
      if (!state.story.listeners.includes(seat)) return refuse('not-listening');
      const guess = { who, where };
      const own = slotOf(state.story, seat);
      if (own) guess[own] = '';
      const isChange = state.guesses[seat] !== undefined;
      state.guesses[seat] = guess;
      if (isChange) return;
      table.announce({ type: 'guessed', seat });
      revealIfAllGuessed(state, table);
    },
    'open',
  ),

  callList: action(
    { agree: v.boolean() },
    ({ story, listRule }, { seat, agree }, table) => {
      if (!listRule) return refuse('lists-allowed');
      if (!story.listeners.includes(seat)) return refuse('not-listening');
      if (['supplying', 'reading'].includes(story.phase.name)) return refuse('not-now');
      if (story.listCalls.includes(seat) === agree) return;
      story.listCalls = story.listCalls.filter((other) => other !== seat).concat(agree ? seat : []);
      const calls = story.listCalls.length;
      table.announce({ type: 'list-called', seat, agree, calls, needed: callsNeeded(story) });
    },
    'anytime',
  ),

  accept: action(
    { slot, guesser: seatField(), accepted: v.boolean() },
    ({ story }, { seat, slot, guesser, accepted }, table) => {
      if (story.phase.name !== 'judging') return refuse('not-now');
      if (seat !== judgeOf(story, slot)) return refuse('not-your-word');
      if (guesser === seat) return refuse('own-guess');
      const guess = story.phase.reveals[slot].guesses.find((shown) => shown.seat === guesser);
      if (!guess?.text || guess.mark === 'match') return refuse('nothing-to-accept');
      const wasNear = guess.mark === 'near';
      guess.mark = accepted ? 'accepted' : 'wrong';
      table.announce({ type: 'accepted', seat: guesser, text: guess.text, accepted, wasNear });
    },
    'anytime',
  ),

  judge: action(
    { slot, spoken: v.boolean() },
    (state, { seat, slot, spoken }, table) => {
      const { phase } = state.story;
      if (phase.name !== 'judging') return refuse('not-now');
      if (seat !== judgeOf(state.story, slot)) return refuse('not-your-word');
      if (nearMisses(phase.reveals[slot], seat).length > 0) return refuse('near-miss-first');
      phase.reveals[slot].spoken = spoken;
      table.announce({ type: 'judged', seat, word: must(state.words[slot]), spoken });
      if (awaited(state).length === 0) scoreStory(state, phase.reveals, table);
    },
    'open',
  ),
};

export type WhoWhereAction = ActionIn<typeof actions>;

function awaited({ story, words, guesses }: State): Seat[] {
  const { phase } = story;
  switch (phase.name) {
    case 'supplying':
      return SLOTS.filter((slot) => words[slot] === null).map((slot) => story.authors[slot]);
    case 'guessing':
      return undecided(guesses, story.listeners);
    case 'judging': {
      const open = SLOTS.filter((slot) => phase.reveals[slot].spoken === null);
      return [...new Set(open.map((slot) => judgeOf(story, slot)))];
    }
    default:
      return [story.teller];
  }
}

export default game({
  ...about,
  fetchWords: WORDS.fetch,

  setup(table, { options, memory, kept }) {
    const pack = pickedPack(kept, WHO_WHERE_PACKS, options.pack);
    const seen = v.is(v.record(slot, v.unknown()), memory) ? memory : {};
    const ideasFor = (slot: Slot): Ideas => newIdeas(pack[slot] ?? [], seen[slot], table.chance);
    const first = freshStory(1, table.chance.pick(table.seats), table);
    announceTeller(first.story, table);
    return {
      ...first,
      ideas: { who: ideasFor('who'), where: ideasFor('where') },
      scores: table.each(() => 0),
      owed: table.each(() => options.stories),
      found: {},
      hidden: {},
      seconds: options.seconds,
      listRule: options.listRule,
    };
  },

  actions,
  timers: { story: timer('limit', (state, table) => endTelling(state, false, table)) },
  beats: {
    spotlight: 1500,
    revealing: 1100,
    'guess-shown': ({ text, among }) => (text === '' ? 400 : among > 5 ? 750 : 1200),
    'word-shown': 4000,
    scored: 5000,
    void: 2200,
  },

  join({ scores, owed }, seat, table) {
    const others = table.seats.flatMap((other) => owed[other] ?? []);
    scores[seat] ??= 0;
    owed[seat] ??= Math.max(1, Math.min(...others));
  },

  leave(state, seat, table) {
    const { story } = state;
    const supplying = story.phase.name === 'supplying';
    const own = slotOf(story, seat);
    story.listeners = story.listeners.filter((other) => other !== seat);
    story.listCalls = story.listCalls.filter((other) => other !== seat);
    if (seat === story.teller || story.listeners.length < (supplying ? 2 : 1)) {
      table.announce({ type: 'void', teller: story.teller });
      const teller = seat === story.teller ? nextTeller(state, table) : story.teller;
      return beginStory(state, story.number, teller, table);
    }
    if (supplying && own) {
      story.authors = neighboursIn(story.listeners);
      state.words[own] = state.offered[own] = null;
    }
    revealIfAllGuessed(state, table);
  },

  waitingOn: awaited,

  tableView: ({ story, words, guesses, scores, owed, seconds, listRule }, circle): TableView => ({
    ...story,
    stories:
      story.number -
      Number(story.phase.name !== 'scoring') +
      sum(circle.seats.map((seat) => must(owed[seat]))),
    supplied: { who: words.who !== null, where: words.where !== null },
    ready: ready(guesses, story.listeners),
    scores,
    seconds,
    listRule,
    ...(circle.wordLanguage !== 'en' && { wordLanguage: circle.wordLanguage }),
  }),

  handView({ story, words, offered, guesses }, seat, { wordLanguage }): HandView {
    const own = slotOf(story, seat);
    const telling = seat === story.teller && story.phase.name !== 'supplying';
    const known = (slot: Slot): string | null => (telling || slot === own ? words[slot] : null);
    return {
      words: { who: known('who'), where: known('where') },
      idea: own ? offered[own] : null,
      guess: guesses[seat] ?? null,
      ...(telling && { decoys: decoysFor(words, wordLanguage) }),
    };
  },

  scorable: ({ story }) => story.number > 1 || story.phase.name === 'scoring',
  result({ scores, found, hidden }) {
    const { winners, standings } = highestWins(scores);
    const feats = [...featsOf('words-found', found), ...featsOf('words-hidden', hidden)];
    return { winners: winners.filter((seat) => must(scores[seat]) > 0), standings, feats };
  },

  audience,
  bots,
  legal,
  thinkingTime({ table: { phase, seconds } }) {
    // A story takes all the time that it is given.
    if (phase.name === 'telling') return 2000 * seconds;
    return phase.name === 'supplying' || phase.name === 'guessing' ? 15_000 : undefined;
  },
  invariants: ({ story, owed, scores }, { seats }) => ({
    'the teller is no listener': !story.listeners.includes(story.teller),
    'two people supply the words': story.authors.who !== story.authors.where,
    'every listener has a seat': story.listeners.every((seat) => seats.includes(seat)),
    'only listeners call a list': story.listCalls.every((seat) => story.listeners.includes(seat)),
    'nobody tells too many stories': Object.values(owed).every((stories) => stories >= 0),
    'everybody has a score': seats.every((seat) => Number.isInteger(scores[seat])),
  }),
  secrets: {
    word: {
      chosenBy: 'supply',
      alsoKnownTo: ({ story }) => [story.teller],
      revealedBy: { 'word-shown': ['word', 'right', 'near'] },
    },
    guess: { chosenBy: 'guess', revealedBy: { 'guess-shown': ['seat', 'text'] } },
  },
  stats: (matches) => ({
    storiesPerGame:
      sum(matches.map(({ events }) => events.filter(({ type }) => type === 'scored').length)) /
      matches.length,
  }),

  version: 3,
  // Earlier versions marked more guesses wrong. Those of a word that is still open are marked again.
  migrate(saved) {
    const state = saved as State;
    const { phase } = state.story;
    if (phase.name !== 'judging') return state;
    const remarked = ({ guesses, word, spoken }: Reveal): Reveal => ({
      guesses: guesses.map((guess) =>
        guess.mark === 'wrong' && word !== null && spoken === null
          ? { ...guess, mark: markGuess(guess.text, word, 'en') }
          : guess,
      ),
      word,
      spoken,
    });
    const reveals = { who: remarked(phase.reveals.who), where: remarked(phase.reveals.where) };
    return { ...state, story: { ...state.story, phase: { ...phase, reveals } } };
  },
});

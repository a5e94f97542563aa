import * as v from 'valibot';
import { addLines, editSketch, featsOf, highestWins, linesOf, mainColour, mean } from 'parlour-kit';
import { must, ready, refuse, rulebook, seatField, share, sketchFields } from 'parlour-kit';
import { whole, words, type ActionIn } from 'parlour-kit';
import { about } from './about.ts';
import { bots, legal } from './bots.ts';
import { LONGEST_LABEL } from './cards.ts';
import { givesAway, WORDS } from './rules/content.ts';
import { awaited, begin, drawingMs, moveOn, newRound, pegOut, reveal } from './rules/round.ts';
import { ODD } from './types.ts';
import type { BoardView, Event, HandView, State, TableView, Timer } from './types.ts';

const { action, stream, timer, game } = rulebook<State, Event, Timer>();

const Seen = v.object({ things: v.array(v.string()), doings: v.array(v.string()) });

const actions = {
  // Ink is still taken while the picking goes on, for what a phone drew while its link was down.
  ink: stream({ round: whole(1, 99), ...sketchFields }, ({ round }, move) => {
    const sketch = round.sketches[move.seat];
    return sketch && move.round === round.number ? editSketch(sketch, move) : refuse('not-now');
  }),

  typing: stream({ round: whole(1, 99), label: words(LONGEST_LABEL, 0) }, (state, move) => {
    const { number, phase, cards, typed } = state.round;
    const card = cards[move.seat];
    if (!state.labelled || !card || move.round !== number || phase !== 'drawing')
      return refuse('not-now');
    typed[move.seat] = givesAway(move.label, card, state.wordLanguage) ? '' : move.label;
  }),

  done: action({ label: words(LONGEST_LABEL, 0) }, (state, { seat, label }, table) => {
    const { round } = state;
    if (round.phase !== 'drawing') return refuse('not-now');
    if (state.labelled && givesAway(label, must(round.cards[seat]), state.wordLanguage))
      return refuse('on-your-card');
    round.labels[seat] = state.labelled ? label : '';
    table.announce({ type: 'done', seat });
    moveOn(state, table);
  }),

  pick: action(
    { pick: v.union([v.literal(ODD), seatField()]) },
    (state, { seat, pick }, table) => {
      const { phase, artists, picks, order } = state.round;
      if (phase !== 'picking' || !artists.includes(seat)) return refuse('not-now');
      if (pick === seat || !(pick === ODD || artists.includes(pick))) return refuse('no-such-sock');
      if (picks[seat] === pick) return;
      const isChange = seat in picks;
      picks[seat] = pick;
      state.round.order = [...order.filter((other) => other !== seat), seat];
      if (isChange) return;
      table.announce({ type: 'picked', seat });
      moveOn(state, table);
    },
    'open',
  ),
};

export type OddSocksAction = ActionIn<typeof actions>;

export default game({
  ...about,
  fetchWords: WORDS.fetch,

  setup(table, { options: { rounds, seconds, labels }, memory }) {
    const seen = v.is(Seen, memory) ? memory : { things: [], doings: [] };
    const state: State = {
      round: newRound(1, rounds, seen, table),
      rounds,
      seconds,
      labelled: labels,
      scores: table.each(() => 0),
      feats: { 'pairs-found': {}, recognised: {}, 'odd-and-proud': {}, 'sharp-eyed': {} },
      seen,
      ...(table.wordLanguage !== 'en' && { wordLanguage: table.wordLanguage }),
    };
    begin(state, table);
    return state;
  },

  actions,
  timers: { drawing: timer('limit', pegOut), picking: timer('limit', reveal) },
  beats: {
    dealt: 3000,
    pegged: 2000,
    'odd-socks': 7500,
    paired: ({ among }) => (among > 5 ? 4000 : 5500),
    scored: 4500,
  },

  join({ scores }, seat) {
    scores[seat] ??= 0;
  },

  leave(state, seat, table) {
    const { round } = state;
    if (table.seats.length < about.minPlayers) return table.finish();
    // Half a picture is no use to its pair, who becomes an odd sock.
    if (round.phase === 'drawing') {
      round.artists = round.artists.filter((other) => other !== seat);
      for (const theirs of [round.cards, round.sketches, round.labels, round.typed])
        delete theirs[seat];
    } else if (seat in round.sketches) {
      // They may have been removed for what they drew. Picks of it still count.
      [round.sketches[seat], round.labels[seat]] = [{}, ''];
    }
    moveOn(state, table);
  },

  waitingOn: awaited,

  tableView({ round, rounds, labelled, seconds, scores }): TableView {
    const { number, wash, phase, artists, gained } = round;
    const pegs = artists.map((seat) => ({
      seat,
      colour: phase === 'picking' ? mainColour(linesOf(must(round.sketches[seat]))) : null,
      label: phase === 'drawing' ? '' : (round.labels[seat] ?? ''),
    }));
    const done = ready(phase === 'drawing' ? round.labels : round.picks, artists);
    return { number, rounds, wash, phase, labelled, seconds, pegs, ready: done, scores, gained };
  },

  boardView({ round: { phase, wash, sketches, shown } }): BoardView {
    if (phase === 'drawing' && wash === 'drum') return {};
    if (phase === 'drawing' || phase === 'picking') return sketches;
    return Object.fromEntries(shown.map((seat) => [seat, must(sketches[seat])]));
  },

  handView: ({ round: { cards, sketches, picks } }, seat): HandView => ({
    card: cards[seat] ?? null,
    sketch: sketches[seat] ?? {},
    pick: picks[seat] ?? null,
  }),

  scorable: ({ round }) => round.number > 1,
  result({ scores, feats }) {
    const { winners, standings } = highestWins(scores);
    return {
      winners: winners.filter((seat) => must(scores[seat]) > 0),
      standings,
      feats: Object.entries(feats).flatMap(([feat, counts]) => featsOf(feat, counts)),
    };
  },

  audience: {
    polls: {
      odd: {
        ask: ({ phase, number, pegs }) =>
          phase === 'picking'
            ? { key: number, choices: [...pegs.map(({ seat }) => seat), 'nobody'] }
            : null,
        answer: (event) =>
          event.type === 'odd-socks'
            ? event.socks.map(({ seat }) => seat).join() || 'nobody'
            : null,
        matches: (given, answer) => answer.split(',').includes(given),
      },
    },
    waits: ({ pegs }, seat) => pegs.every((peg) => peg.seat !== seat),
    wideOpen: ({ number }) => number === 1,
  },

  bots,
  legal,
  thinkingTime({ table: { phase, wash, seconds, labelled, pegs } }) {
    // A picture takes all the time that it is given, and a bot makes four moves of one.
    return phase === 'drawing' ? drawingMs(wash, seconds, labelled) / 4 : 9000 + 800 * pegs.length;
  },
  invariants: ({ round: { artists, cards, sketches }, scores }, { seats }) => ({
    'every artist has a card and paper': artists.every((seat) => seat in cards && seat in sketches),
    'everybody has a score': seats.every((seat) => Number.isInteger(scores[seat])),
  }),
  secrets: {
    card: {
      revealedBy: ['odd-socks'],
      vary({ round }, chance, { wordLanguage }) {
        if (round.artists.length === 0) return null;
        const seat = chance.pick(round.artists);
        const dealt = Object.values(round.cards).map(({ thing }) => thing);
        const { things } = WORDS.in(wordLanguage);
        must(round.cards[seat]).thing = chance.pick(things.filter((one) => !dealt.includes(one)));
        return [seat];
      },
    },
    'picture in the drum': {
      revealedBy: ['pegged'],
      vary({ round }, chance) {
        if (round.phase !== 'drawing' || round.wash !== 'drum') return null;
        const seat = chance.pick(round.artists);
        const sketch = must(round.sketches[seat]);
        editSketch(sketch, addLines(sketch, [{ colour: 'red', size: 2, points: [[9, 9]] }]));
        return [seat];
      },
    },
    pick: { chosenBy: 'pick', revealedBy: ['odd-socks'] },
  },
  stats: (matches) => ({
    pairsFound: mean(
      matches.map(({ events }) =>
        share(
          events.flatMap((event) => (event.type === 'paired' ? event.socks : [])),
          ({ right }) => right,
        ),
      ),
    ),
  }),
});

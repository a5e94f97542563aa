import { featsOf, highestWins, must, refuse, rulebook, whole, words } from 'parlour-kit';
import type { ActionIn, Seat, Table } from 'parlour-kit';
import * as v from 'valibot';
import { about } from './about.ts';
import { bots, legal } from './bots.ts';
import { LONGEST_ANSWER, STAKES } from './format.ts';
import { audience } from './rules/audience.ts';
import { dealPack, keepHistory } from './rules/dealing.ts';
import { WORDS } from './rules/deck.ts';
import * as show from './rules/running-order.ts';
import { rescore, withGains } from './rules/scoring.ts';
import type { Event, HandView, Phase, State, TableView, Timer } from './types.ts';

const { during, timer, game } = rulebook<State, Event, Timer>();

const actions = {
  pick: during('picking')({ topic: whole(0, 2) }, (state, { topic }, table, { topics }) =>
    show.playTopic(state, must(topics[topic]), table),
  ),

  stake: during('staking')(
    { stake: v.picklist(STAKES) },
    (state, { seat, stake }, table) => {
      state.stakes[seat] = stake;
      show.moveOnIfReady(state, table);
    },
    'open',
  ),

  choose: during('answering')(
    { choice: whole(0, 5) },
    (state, { seat, choice }, table, phase) => {
      const text = phase.asked.choices?.[choice];
      if (text === undefined) return refuse('no-such-answer');
      give(state, phase, seat, text, table);
    },
    'open',
  ),

  write: during('answering')(
    { text: words(LONGEST_ANSWER) },
    (state, { seat, text }, table, phase) => {
      if (phase.asked.choices) return refuse('no-such-answer');
      give(state, phase, seat, text, table);
    },
    'open',
  ),

  rule: during('shown')(
    { text: v.string(), counts: v.boolean() },
    (state, { seat, text, counts }, table, phase) => {
      if (seat !== table.captain) return refuse('not-the-captain');
      const camp = phase.verdict.camps.find((one) => one.arguable && one.text === text);
      if (!camp || camp.right === counts) return refuse('nothing-to-rule');
      camp.right = counts;
      rescore(phase, state.kind);
      table.announce({ type: 'ruled', text, counts });
      show.hearAppeals(table);
    },
    'anytime',
  ),

  next: during('shown')(
    {},
    (state, { seat }, table) => {
      if (seat !== table.captain) return refuse('not-the-captain');
      if (!table.hasTimer('appeal')) return refuse('nothing-to-rule');
      table.stopTimer('appeal');
      show.leaveVerdict(state, table);
    },
    'anytime',
  ),
};

export type SparksAction = ActionIn<typeof actions>;

/** A change of mind is nobody else's business, but in a race it goes to the back of the queue. */
function give(
  state: State,
  { answers }: Extract<Phase, { name: 'answering' }>,
  seat: Seat,
  text: string,
  table: Table<Event, Timer>,
): void {
  if (answers[seat]?.text !== text) answers[seat] = { text, at: table.now };
  show.moveOnIfReady(state, table);
}

function publicPart(phase: Phase, judge: Seat | null): TableView['phase'] {
  if (phase.name === 'picking' || phase.name === 'staking') return phase;
  const { name, asked } = phase;
  return name === 'shown' ? { name, asked, verdict: phase.verdict, judge } : { name, asked };
}

export default game({
  ...about,
  fetchWords: WORDS.fetch,

  setup(table, { options, kept }) {
    const state: State = {
      ...dealPack(kept, options),
      phase: { name: 'staking' },
      number: 0,
      kind: 'steady',
      topic: null,
      lightning: options.lightning,
      played: [],
      scores: table.each(() => 0),
      stakes: {},
      tallies: {},
    };
    show.nextQuestion(state, table);
    return state;
  },

  actions,
  races: ['choose', 'write'],
  timers: {
    pick: timer('limit', show.timeUp),
    stake: timer('limit', show.timeUp),
    answer: timer('limit', show.timeUp),
    read: timer('beat', show.openAnswers),
    next: timer('beat', show.leaveVerdict),
    appeal: timer('grace', show.leaveVerdict),
  },
  beats: { round: 3500, closed: 900, revealed: 2400, surged: 9000 },

  join(state, seat, table) {
    state.scores[seat] ??= 0;
    show.moveOnIfReady(state, table);
  },
  leave: (state, _seat, table) => show.moveOnIfReady(state, table),
  presence: (state, _seat, table) => show.moveOnIfReady(state, table),
  end: keepHistory,

  waitingOn: show.waitingOn,

  tableView: (state, circle): TableView => {
    const { phase, number, total, kind, topic } = state;
    const scores = circle.each((seat) => withGains(state, seat));
    const { captain, wordLanguage } = circle;
    return {
      number,
      total,
      kind,
      topic,
      scores,
      phase: publicPart(phase, captain),
      ...(wordLanguage !== 'en' && { wordLanguage }),
    };
  },

  handView: ({ phase, stakes }, seat): HandView => ({
    answer: ('answers' in phase && phase.answers[seat]?.text) || null,
    stake: stakes[seat] ?? null,
  }),

  scorable: ({ number, phase }) => number > 1 || phase.name === 'shown',
  result(state, circle) {
    const { winners, standings } = highestWins(circle.each((seat) => withGains(state, seat)));
    const feats = (['right', 'quickest', 'alone'] as const).flatMap((feat) =>
      featsOf(
        feat,
        circle.each((seat) => state.tallies[seat]?.[feat] ?? 0),
      ),
    );
    return { winners: standings[0]?.score ? winners : [], standings, feats };
  },

  audience,
  bots,
  legal,
  thinkingTime: ({ table: { phase } }) =>
    phase.name !== 'answering' ? 5000 : phase.asked.choices ? 7000 : 15_000,
  invariants: ({ scores, number, total }) => ({
    'nobody has less than nothing': Object.values(scores).every((score) => score >= 0),
    'the quiz keeps to its length': number <= total,
  }),
  secrets: {
    choice: { chosenBy: 'choose', revealedBy: ['revealed'] },
    stake: { chosenBy: 'stake', revealedBy: ['surged'] },
    answer: {
      revealedBy: ['revealed'],
      vary({ phase }, chance) {
        if (!('answer' in phase)) return null;
        phase.answer = chance.pick(phase.asked.choices ?? ['something else']);
        return [];
      },
    },
    questions: {
      revealedBy: ['asked'],
      vary(state, chance) {
        state.queue = chance.shuffle(state.queue);
        return state.queue.length > 1 ? [] : null;
      },
    },
  },
});

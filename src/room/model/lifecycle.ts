import { withoutPictures } from '../../engine/shelf/pictures.ts';
import type { About } from '../../engine/about.ts';
import type { Seat } from '../../engine/circle.ts';
import { isRecord } from '../../engine/json.ts';
import type { Result } from '../../engine/result.ts';
import { lasting } from '../../engine/shelf/lengths.ts';
import { wordLanguageOf } from '../../engine/word-language.ts';
import type { MatchStatus } from '../match/progress.ts';
import type { Bout, Knockout } from '../protocol/views.ts';
import { rightBackers } from './backing.ts';
import { hold } from './keeping/holdings.ts';
import type { MatchStart } from './inputs.ts';
import { newWriter, plainKeepsake } from './keeping/keepsakes.ts';
import { advance, callBouts, entrantsOf, readyBouts, walkover } from './knockout.ts';
import { candidates, lineupFor } from './lineup.ts';
import { newcomersTo, notePlayed } from './newcomers.ts';
import {
  hasMatch,
  matchesIn,
  memberAt,
  setupOf,
  type MatchSetup,
  type Night,
  type Phase,
  type Playing,
} from './night.ts';
import { keptAmong, keptFor, keptOptions, minutesOfPack, optionsFor } from './choosing/options.ts';
import { lengthOf } from './scoreboard.ts';
import { newSeed, sealOf, seedOf } from './seed.ts';
import { announce, gameOf, type RoomDraft } from './state.ts';

/** How a night moves on: lobby, how-to-play, match, results, and round again. */

const INTRO_MS = 27_000;
const INTRO_STRETCH = { normal: 1, double: 2, off: 20 };

/** Leaves the phase in hand. A knockout that the next does not go on with is kept for later. */
export function enter(draft: RoomDraft, phase: Phase): void {
  const { night, session, effects } = draft;
  const left = setupOf(night);
  if (left?.knockout?.champion === null) night.knockouts[left.game] = left.knockout;
  night.phase = phase;
  const taken = phase.name === 'champion' ? phase : setupOf(night);
  if (taken?.knockout) delete night.knockouts[taken.game];
  Object.assign(session, { intro: null, failed: null, regathering: null, waitedSince: {} });
  if (left && phase.name !== 'results') effects.push({ type: 'stop-matches' });
}

/** Takes up a night, new or saved, in whatever phase it is. */
export function reopen(draft: RoomDraft): void {
  const { night, session, context } = draft;
  const { phase } = night;
  if (context.seed !== undefined || night.nextSeed.fixed) {
    night.nextSeed = newSeed(context.random, context.seed, night.matchesBegun + 1);
  }
  if (phase.name === 'intro') openIntro(draft, phase.setup, INTRO_MS);
  if (phase.name === 'intro' || phase.name === 'playing')
    session.regathering = { missing: [], since: null };
}

/** Announces a match. It begins after the how-to-play, which a rematch spares those who know it. */
export function introduce(
  draft: RoomDraft,
  about: About,
  lineup: Seat[],
  { rematch = false, knockout = null }: { rematch?: boolean; knockout?: Knockout | null } = {},
): void {
  const { night } = draft;
  const spared = rematch && !newcomersTo(draft, about.id).some((seat) => lineup.includes(seat));
  const wordLanguage = wordLanguageOf(about, night.settings.wordLanguage ?? 'en');
  const setup: MatchSetup = {
    number: night.matchesBegun + 1,
    game: about.id,
    options: optionsFor(draft, about, peopleAt(draft, about, knockout)),
    ...(wordLanguage && { wordLanguage }),
    lineup,
    predictions: {},
    knockout,
  };
  enter(draft, { name: 'intro', setup, ready: [] });
  night.votes = {};
  openIntro(draft, setup, spared ? 0 : INTRO_MS);
}

/** Whom *Party* is to suit: all who could play, as in the lobby, or all who entered the knockout. */
function peopleAt(draft: RoomDraft, about: About, knockout: Knockout | null): number {
  return entrantsOf(knockout) ?? candidates(draft, about).length;
}

/** Announces a knockout's next bouts, or its champion if walkovers settle all that was left. */
export function introduceBouts(draft: RoomDraft, about: About, knockout: Knockout): void {
  const { night } = draft;
  const pairs = callBouts(knockout, (seat) => absenceOf(night, seat));
  if (pairs.length > 0)
    return introduce(draft, about, takeTurns(night, about) ? pairs.slice(0, 2) : pairs, {
      knockout,
    });
  enter(draft, { name: 'champion', game: about.id, knockout });
  crown(night, knockout);
}

/** Calls a round again, for a walkover. It must cost the others neither their time nor their bets. */
export function recallBouts(draft: RoomDraft, about: About, knockout: Knockout): void {
  const { night, session } = draft;
  const [before, { intro, regathering }] = [night.phase, session];
  introduceBouts(draft, about, knockout);
  const { phase } = night;
  if (before.name !== 'intro' || phase.name !== 'intro') return;
  const { lineup } = phase.setup;
  const bets = Object.entries(before.setup.predictions).filter(([, on]) => lineup.includes(on));
  phase.setup.predictions = Object.fromEntries(bets);
  phase.ready = before.ready;
  // A pair that the walkover has brought together has had no warning.
  if (intro && lineup.every((seat) => before.setup.lineup.includes(seat)))
    session.intro = { ...intro, loaded: false };
  session.regathering = regathering;
}

/** Bouts cannot share one device, nor a keepsake that each of them might write. */
function takeTurns({ hosting }: Night, about: About): boolean {
  const keeps = about.keeps ?? about.belongings ?? keptOptions(about)[0];
  return hosting === 'round' || keeps !== undefined;
}

function absenceOf({ members }: Night, seat: Seat): number {
  const member = members.find((one) => one.seat === seat);
  if (!member || member.gone === 'removed') return 3;
  return member.gone ? 2 : member.sittingOut ? 1 : 0;
}

function crown(night: Night, { champion }: Knockout): void {
  if (champion !== null) night.champions.push(champion);
}

function openIntro(
  { night, session, context, effects }: RoomDraft,
  setup: MatchSetup,
  fullMs: number,
): void {
  const ms = fullMs * context.pace * INTRO_STRETCH[night.settings.timers];
  session.intro = { ms, until: context.now + ms, loaded: false, waitsForNewcomers: ms > 0 };
  const { game, number: match, wordLanguage } = setup;
  effects.push({ type: 'load', game, match, wordLanguage });
}

export function begin(draft: RoomDraft, about: About, setup: MatchSetup): void {
  const { night, session, context } = draft;
  // People come and go during the how-to-play.
  const lineup = setup.knockout ? setup.lineup : lineupFor(draft, about, setup.lineup);
  if (lineup.length < about.minPlayers) return enter(draft, { name: 'lobby', pick: about.id });
  const options = {
    ...optionsFor(draft, about, peopleAt(draft, about, setup.knockout)),
    ...keptAmong(about, setup.options),
  };
  const sealed = night.nextSeed;
  const phase: Playing = {
    name: 'playing',
    setup: { ...setup, lineup, options },
    seal: sealOf(sealed),
    players: [...lineup],
    paused: false,
    standIns: [],
    holdings: [],
    over: [],
    ballots: [],
    tallies: {},
  };
  enter(draft, phase);
  const matches = matchesIn(phase.setup).map(({ number, lineup }): MatchStart => {
    const players = lineup.map((seat) => {
      const { name = '', team } = memberAt(night, seat) ?? {};
      return { seat, name, ...(about.teams && team !== undefined && { team }) };
    });
    // One seal binds all the bouts, and each has a seed of its own by way of its players.
    const names = Object.fromEntries(players.map(({ seat, name }) => [seat, name]));
    const parts = sealed.fixed
      ? newSeed(context.random, context.seed, number)
      : { ...sealed, names };
    const kept = keptFor(draft.keepsakes, about, options, lineup.length);
    for (const keepsake of kept) hold(night, phase, keepsake);
    const start = {
      seed: seedOf(parts),
      players,
      captain: session.acting,
      options,
      ...(setup.wordLanguage && { wordLanguage: setup.wordLanguage }),
      memory: memoryFor(night, about, lineup),
      kept: kept.map(plainKeepsake).map(withoutPictures),
    };
    return { number, start, parts };
  });
  night.matchesBegun = setup.number + matches.length - 1;
  night.nextSeed = newSeed(context.random, context.seed, night.matchesBegun + 1);
  session.writer = newWriter(context.random);
  draft.effects.push({ type: 'start-matches', game: about.id, matches });
}

function memoryFor(night: Night, about: About, seats: readonly Seat[]): unknown {
  const memory = night.memories[about.id] ?? null;
  if (!about.remembersBySeat || !isRecord(memory)) return memory;
  return Object.fromEntries(Object.entries(memory).filter(([seat]) => seats.includes(seat)));
}

/** Scores a match, once the TV has shown how it ended. Nothing else gives points. */
export function score(draft: RoomDraft, phase: Playing, match: MatchStatus, ended: Result): void {
  const { night } = draft;
  const { number, ring: seated } = match;
  const { game, predictions, knockout } = phase.setup;
  const counts = (seat: Seat): boolean =>
    night.members.some((member) => member.seat === seat && member.gone !== 'removed');
  const result: Result = {
    winners: ended.winners.filter(counts),
    ...(ended.team !== undefined && { team: ended.team }),
    standings: ended.standings.filter(({ seat }) => counts(seat)),
    feats: (ended.feats ?? []).filter(({ seat }) => counts(seat)),
  };
  const outright = result.winners.length === 1 ? result.winners[0] : undefined;
  if (knockout && outright) advance(knockout, outright);
  const rightTips = rightBackers(predictions, result).filter(counts);
  const tallies = Object.entries(phase.tallies[number] ?? {}).filter(([seat]) => counts(seat));
  const { games, date } = draft.context;
  const [about, { options }] = [gameOf(games, game), phase.setup];
  const timed = about && lasting(about, minutesOfPack(draft.keepsakes, about, options));
  const length = lengthOf(match.playedMs, timed, seated.length, options);
  const stamp = { seal: phase.seal, at: date, ...length };
  night.records = [
    ...night.records,
    {
      number,
      game,
      players: seated.filter(counts),
      result,
      rightTips,
      ...(tallies.length > 0 && { playedAlong: Object.fromEntries(tallies) }),
      ...stamp,
    },
  ];
  phase.over.push(number);
  notePlayed(draft, game, seated);
}

/** Ends a match with no win, point, award or record. In a knockout, a leaver gives a walkover. */
export function callOff({ night, effects }: RoomDraft, phase: Playing, match: MatchStatus): void {
  const { knockout } = phase.setup;
  const through = knockout && walkover(match.ring, (seat) => absenceOf(night, seat));
  if (knockout && through) advance(knockout, through);
  phase.over.push(match.number);
  effects.push({ type: 'stop-match', match: match.number });
}

/** Moves on, when the last of the matches that began together is over. */
export function conclude(draft: RoomDraft, { setup, seal, players }: Playing): void {
  const { night, context } = draft;
  const { game, knockout } = setup;
  const about = gameOf(context.games, game);
  if (night.records.some(({ number }) => hasMatch(setup, number))) {
    enter(draft, { name: 'results', setup, seal, players });
    if (knockout) crown(night, knockout);
  } else {
    const due = knockout ? readyBouts(knockout) : [];
    const walkedOver = !due.some((bout) => isAmong(setup, bout));
    if (about && knockout && walkedOver) introduceBouts(draft, about, knockout);
    else enter(draft, { name: 'lobby', pick: game });
    announce(draft, { kind: 'called-off', game });
  }
  endSittingOut(night);
}

function isAmong(setup: MatchSetup, { players }: Bout): boolean {
  return matchesIn(setup).some(({ lineup }) => lineup.every((seat) => players.includes(seat)));
}

function endSittingOut(night: Night): void {
  for (const member of night.members) member.sittingOut = false;
}

/** The rules of this match could not be fetched, or could not set it up. */
export function fail(draft: RoomDraft, match: number): void {
  const setup = setupOf(draft.night);
  if (setup?.number !== match) return;
  enter(draft, { name: 'lobby', pick: setup.game });
  draft.session.failed = setup.game;
}

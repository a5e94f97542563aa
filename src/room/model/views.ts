import type { About } from '../../engine/about.ts';
import type { Seat } from '../../engine/circle.ts';
import type { BotLevel } from '../../engine/game.ts';
import { USUAL_PARTY } from '../../engine/shelf/suitability.ts';
import type { MatchControls } from '../match/progress.ts';
import type {
  Finished,
  MatchView,
  MemberView,
  Pick,
  Porch,
  RoomView,
  SeatView,
} from '../protocol/views.ts';
import { claimable, formerSeat, seatLeft } from './admission.ts';
import { belongingsFor } from './keeping/belongings.ts';
import { awardsOf } from './closing/awards.ts';
import { reelView } from './closing/reel.ts';
import { clubOf } from './club/views.ts';
import { eveningView } from './choosing/evening.ts';
import { candidates, headCount, lineupFor, placeInLine } from './lineup.ts';
import {
  knockoutOf,
  matchesIn,
  membersOf,
  rememberedSeats,
  setupOf,
  type MatchRecord,
  type Member,
} from './night.ts';
import { newcomersTo } from './newcomers.ts';
import { choicesFor, minutesFor, minutesOfPack } from './choosing/options.ts';
import { optionsView } from './choosing/presets.ts';
import { playedAlongBy, sharpestOf } from './play-along.ts';
import { requestsFor } from './requests.ts';
import { scoresOf } from './scoreboard.ts';
import { sealOf } from './seed.ts';
import { gameOf, isOnline, type Phone, type RoomState, type Session } from './state.ts';

/** What is made known of a room, and to whom. Each field is named here: nothing is public by default. */

const FINISHED_SHOWN = 12;

function memberView(
  session: Session,
  { seat, name, look, bot, sittingOut, team }: Member,
): MemberView {
  const presence = bot || isOnline(session, seat) ? 'online' : 'away';
  return {
    seat,
    name,
    look,
    presence,
    bot: bot !== null,
    sittingOut,
    ...(team !== undefined && { team }),
  };
}

/** What everybody may know. */
export function roomView(state: RoomState, games: readonly About[]): RoomView {
  const { night, session } = state;
  const { phase } = night;
  const remembered = rememberedSeats(night);
  const removed = night.members.filter(({ gone }) => gone === 'removed').map(({ seat }) => seat);
  const scores = scoresOf(night.records).filter(({ seat }) => !removed.includes(seat));
  const scorers = scores.map(({ seat }) => seat);
  return {
    phase: phase.name,
    hosting: night.hosting ?? 'table',
    people: membersOf(night).map((member) => memberView(session, member)),
    gone: night.members
      .filter(({ seat, gone }) => gone && remembered.has(seat))
      .map((member) => memberView(session, member)),
    captain: session.acting,
    settings: night.settings,
    volumes: session.volumes,
    pick: pickView(state, games),
    lengths: phase.name === 'lobby' ? lengthsView(state, games) : {},
    evening: phase.name === 'playing' ? null : eveningView(state, games),
    votes: night.votes,
    match: matchView(state),
    knockout: knockoutOf(night),
    knockoutGame: phase.name === 'champion' ? phase.game : null,
    unfinished: night.knockouts,
    setAside: night.setAside.map(({ phase: { setup }, why, cause }) => ({
      game: setup.game,
      why,
      cause,
    })),
    scores,
    club: clubOf(state, games).view,
    awards: phase.name === 'closing' ? awardsOf(night, scorers, games) : [],
    reel: reelView(state),
    finished: night.records
      .slice(-Math.max(FINISHED_SHOWN, (setupOf(night)?.lineup.length ?? 0) / 2))
      .map(finishedView),
    news: session.news.map(({ item }) => item),
    nextSeal: sealOf(night.nextSeed),
    fixedSeed: night.nextSeed.fixed ?? false,
    galleryLink: session.galleryLink,
    ...(session.added.length > 0 && { added: session.added }),
    failed: session.failed,
    storage: session.storage,
  };
}

function lengthsView(state: RoomState, games: readonly About[]): RoomView['lengths'] {
  const people = headCount(state) || USUAL_PARTY;
  const timed = games.filter(({ minutes }) => typeof minutes === 'function');
  return Object.fromEntries(
    timed.map((about) => {
      const minutes = minutesFor(state, about, people);
      return [about.id, minutes ? Math.round(minutes * 10) / 10 : null];
    }),
  );
}

function finishedView(record: MatchRecord): Finished {
  const { number, game, result, minutes = null, weight = 1, rightTips: backers } = record;
  return {
    number,
    game,
    winners: result.winners,
    minutes,
    weight,
    backers,
    sharpest: sharpestOf(record),
  };
}

function pickView(state: RoomState, games: readonly About[]): Pick | null {
  const { phase } = state.night;
  const about = phase.name === 'lobby' ? gameOf(games, phase.pick) : undefined;
  if (!about) return null;
  const entrants = candidates(state, about).length;
  const chosen = optionsView(state, about, entrants);
  const packMinutes = minutesOfPack(state.keepsakes, about, chosen.options);
  return {
    game: about.id,
    ...chosen,
    ...(packMinutes !== undefined && { packMinutes }),
    lineup: lineupFor(state, about),
    entrants,
    kept: choicesFor(state.keepsakes, about).map(({ shelf, key, title }) => ({
      shelf,
      key,
      title,
    })),
  };
}

function matchView(state: RoomState): MatchView | null {
  const { night, session } = state;
  const { phase } = night;
  if (!('setup' in phase)) return null;
  const { number, game, options, lineup, predictions } = phase.setup;
  const playing = phase.name === 'playing' ? phase : null;
  const here = new Set(membersOf(night).map(({ seat }) => seat));
  const bets = Object.entries(predictions).filter(([seat]) => here.has(seat));
  return {
    number,
    game,
    options,
    lineup,
    bouts: matchesIn(phase.setup).map((bout) => ({
      ...bout,
      over: playing ? playing.over.includes(bout.number) : phase.name === 'results',
      backing: session.backing.includes(bout.number),
    })),
    ready: phase.name === 'intro' ? phase.ready : [],
    newcomers: newcomersTo(state, game),
    introMs: session.intro?.ms ?? 0,
    paused: playing?.paused ?? false,
    holdups: session.holdups,
    missing: session.regathering?.missing ?? [],
    stuck: session.stuck,
    standIns: playing?.standIns ?? [],
    predictions: Object.fromEntries(bets),
    verdicts: session.verdicts.map(({ verdict }) => verdict),
    seal: phase.name === 'intro' ? sealOf(night.nextSeed) : phase.seal,
  };
}

/** What one seat alone may know. */
export function seatView(state: RoomState, games: readonly About[], seat: Seat): SeatView {
  return {
    requests: requestsFor(state, seat),
    belongings: belongingsFor(state, games, seat),
    career: clubOf(state, games).careerOf(seat),
    part: { ...playedAlongBy(state, seat), place: placeInLine(state, seat) },
  };
}

/** What a phone with no seat may know. */
export function porchView(state: RoomState, phone: Phone): Porch {
  const { night, session } = state;
  const former = formerSeat(night, phone);
  const away = phone.invited ? claimable(state).filter((member) => member !== former) : [];
  return {
    locked: night.settings.locked,
    away: away.map((member) => memberView(session, member)),
    yours: former ? memberView(session, former) : null,
    removed: seatLeft(night, phone)?.gone === 'removed',
  };
}

/** What the running match needs to know of the room. */
export function matchControls(
  { night, session }: RoomState,
  games: readonly About[],
): MatchControls {
  const playing = night.phase.name === 'playing' ? night.phase : null;
  const standIns = playing?.standIns ?? [];
  const bots: Record<Seat, BotLevel> = {};
  for (const { seat, bot } of membersOf(night))
    if (bot || standIns.includes(seat)) bots[seat] = bot ?? 'good';
  // A drop-in game waits for nobody, so its bots would play on all night in an empty room.
  const deserted =
    gameOf(games, setupOf(night)?.game ?? null)?.joins === 'any-time' &&
    night.members.some(({ bot }) => !bot) &&
    session.phones.every(({ seat }) => seat === null);
  return {
    paused: (playing?.paused ?? false) || session.regathering !== null,
    timers: night.settings.timers,
    bots: deserted ? {} : bots,
    absent: standIns.filter((seat) => !isOnline(session, seat)),
  };
}

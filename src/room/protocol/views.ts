import type { Seat } from '../../engine/circle.ts';
import type { OptionValues } from '../../engine/options.ts';
import type { Preset } from '../../engine/shelf/presets.ts';
import type { Result } from '../../engine/result.ts';
import type { Belonging, GameEvent } from '../../engine/table.ts';
import type { CrowdVerdict, OwnPart } from './audience.ts';
import type { CareerView, ClubView } from './club.ts';
import type { EveningView } from './evening.ts';
import type { ReelView } from './reel.ts';

export interface MemberView {
  seat: Seat;
  name: string;
  /** 0 to 99: a colour and a shape. */
  look: number;
  presence: 'online' | 'away';
  bot: boolean;
  /** Has left the match, or wants to miss the next one. It is cleared when a match ends. */
  sittingOut: boolean;
  team?: number;
}

export interface Settings {
  /** Nobody new gets in. */
  locked: boolean;
  /** Everybody new needs the captain's yes. */
  approval: boolean;
  hideCode: boolean;
  rudeFilter: boolean;
  /** Watchers may follow the board from a link. */
  gallery: boolean;
  /** Switches _Suggest a move_ off. */
  noSuggestions?: boolean;
  timers: 'normal' | 'double' | 'off';
  /** What the word games are played in; English unless given. */
  wordLanguage?: string;
}

/** Where a table's screen is: on a TV, on a phone that plays too, or on one device for all. */
export type Hosting = 'table' | 'host' | 'round';

/**
 * `intro` is the how-to-play, before the match begins. `champion` ends a knockout whose last bout
 * was a walkover. `closing` is the night's last picture.
 */
type Phase = 'lobby' | 'intro' | 'playing' | 'results' | 'champion' | 'closing';

/** The game that the captain has taken off the shelf. */
export interface Pick {
  game: string;
  options: OptionValues;
  /** What those options come to. */
  preset: Preset | 'own';
  /** The host's own mix of options, if there is one that is neither preset. */
  own: OptionValues | null;
  /** Who would play if it started now, clockwise. */
  lineup: Seat[];
  /** How many could play, were there seats for all. */
  entrants: number;
  /** What its `kept` options can choose from. */
  kept: { shelf: string; key: string; title: string }[];
  /** A match's length, where that is up to the pack that is picked. */
  packMinutes?: number;
}

/** One of the matches that are played at once. Outside a knockout there is just one. */
export interface BoutView {
  number: number;
  lineup: Seat[];
  /** It has been scored, or called off. */
  over: boolean;
  /** The audience may still back a winner. */
  backing: boolean;
}

/**
 * The match that is being introduced or played, or has just ended. Of several, `number` and `lineup`
 * are those of the one on this screen's stage; while there is none, the first's, and everybody.
 */
export interface MatchView {
  /** Counts from 1 through the night. */
  number: number;
  game: string;
  options: OptionValues;
  /** Who it began with. The stage has who is in it now. */
  lineup: Seat[];
  bouts: BoutView[];
  /** Who has finished reading the how-to-play. */
  ready: Seat[];
  /** Everybody here who has never finished this game. The how-to-play waits for those who play. */
  newcomers: Seat[];
  /** How long the how-to-play lasts if nobody skips it, and no newcomer needs longer. */
  introMs: number;
  paused: boolean;
  /** Away players who have been waited for long enough: ask what to do, with `holdup`. */
  holdups: Seat[];
  /** The night was resumed, and stands still until these players are back, or `go-on`. */
  missing: Seat[];
  /** A rule that no player set off has thrown, so the match may not move on by itself: see `go-on`. */
  stuck: boolean;
  /** Players for whom a bot is standing in. */
  standIns: Seat[];
  /** Whom each of the audience is backing. */
  predictions: Record<Seat, Seat>;
  /** The latest, oldest first. */
  verdicts: CrowdVerdict[];
  /** The hash that the table was bound to before the match: see the replays page. */
  seal: string;
}

export interface Bout {
  /** Null is a place that an earlier bout has yet to fill, or in the first round a bye. */
  players: [Seat | null, Seat | null];
  winner: Seat | null;
}

export interface Knockout {
  /** The last round is the final. */
  rounds: Bout[][];
  champion: Seat | null;
}

/** A line of the night's scoreboard: see `POINTS`. */
export interface Score {
  seat: Seat;
  points: number;
  played: number;
  wins: number;
}

export interface Award {
  /** Null for the night's own awards. Otherwise, that game's `awards` have the words. */
  game: string | null;
  /** The night's own are `wins`, `streak`, `variety`, `predictions` and `knockouts`. */
  feat: string;
  seats: Seat[];
  count: number;
}

export interface Finished {
  /** Those of the audience who earned a point: by backing a winner, and by playing along best. */
  backers: Seat[];
  sharpest: Seat[];
  number: number;
  game: string;
  winners: Seat[];
  /** Whole minutes of play, if it was timed, and what its points were multiplied by. */
  minutes: number | null;
  weight: number;
}

/** Something that the whole room is told for a while. */
export type News =
  | { kind: 'seat-moved' | 'seat-reclaimed'; seat: Seat }
  /** It is now this seat's. */
  | { kind: 'belonging-moved'; seat: Seat; title: string }
  /** The host's had moved on, so this line of play is kept beside it. */
  | { kind: 'kept-beside'; title: string }
  /** A few of the party have carried the night on at another table. */
  | { kind: 'forked' }
  /** `keepsake-missing`: the world or pack that it was played with is not on this host. */
  | { kind: 'called-off' | 'keepsake-missing'; game: string }
  | ({ kind: 'stopped' } & Stopped);

/** An added game that has run out of what it is allowed. */
export interface Stopped {
  game: string;
  cause: 'time' | 'memory' | 'crash';
}

export type NewsItem = News & { id: number };

/** All that is public about the room. The code and the key are not in it. */
export interface RoomView {
  phase: Phase;
  hosting: Hosting;
  /** Clockwise. */
  people: MemberView[];
  /** Those who played tonight and have since gone, for their names. */
  gone: MemberView[];
  captain: Seat | null;
  settings: Settings;
  /** The TV's, each from 0 to 10. Null until it has said. */
  volumes: Record<'music' | 'effects' | 'voice', number> | null;
  pick: Pick | null;
  /** In the lobby, the minutes that these people would take over each game that has been timed. Null is no end. */
  lengths: Record<string, number | null>;
  /** Null during a match, too. */
  evening: EveningView | null;
  /** Each guest's vote for the next game. */
  votes: Record<Seat, string>;
  /** Null unless the phase is `intro`, `playing` or `results`. */
  match: MatchView | null;
  knockout: Knockout | null;
  /** In the phase `champion`, the game that the knockout was of. */
  knockoutGame: string | null;
  /** By game, a knockout that `carry-on` resumes. */
  unfinished: Record<string, Knockout>;
  /** Saved matches that could not be opened. */
  setAside: ({ game: string } & Hindrance)[];
  /** Best first. */
  scores: Score[];
  club: ClubView;
  /** Empty until the close. */
  awards: Award[];
  /** Null until the close. */
  reel: ReelView | null;
  /** The latest matches, oldest first. */
  finished: Finished[];
  /** Oldest first. */
  news: NewsItem[];
  /** The hash of the table's part of the next match's seed. */
  nextSeal: string;
  /** The table was opened with a seed, so its chance is not fair and phones add nothing to it. */
  fixedSeed: boolean;
  /** Where watchers can follow, while the gallery is open. On a LAN it is the fragment alone. */
  galleryLink: string | null;
  /** For each game that the host has added as a file, the hash of its card: see `pieces.ts`. */
  added?: readonly string[];
  /** A game that could not be loaded or set up just now, which put the room back in the lobby. */
  failed: string | null;
  /** Whether the night is being saved. Play goes on regardless. */
  storage: 'fine' | 'full' | 'unavailable';
}

/** Something that waits for a yes or a no. Only the table, and those who may answer it, see it. */
export type Request = { id: number } & (
  | { kind: 'join'; name: string; rude: boolean }
  /** `backedBy` is an acting captain who has said yes, which takes a second yes. */
  | { kind: 'claim'; seat: Seat; backedBy: Seat | null }
  /** `seat` asks for it. `owner` is a name, or null for the host. */
  | { kind: 'belonging'; seat: Seat; title: string; owner: string | null }
  | { kind: 'word'; seat: Seat; text: string }
);

/** What one seat alone is told of the room. */
export interface SeatView {
  requests: Request[];
  belongings: Belonging[];
  part: OwnPart;
  career: CareerView;
}

/** A match as the TV shows it at one moment. */
export interface Frame {
  match: number;
  game: string;
  view: unknown;
  /** The board view, if the game has one. */
  board?: unknown;
  seats: readonly Seat[];
  waitingOn: readonly Seat[];
  result: Result | null;
}

/** What every phone is sent of a frame. Whose move it is changes too often, so that goes in the cue. */
export interface SharedFrame extends Omit<Frame, 'waitingOn' | 'board'> {
  hasBoard?: true;
}

/** The frame that is on the TV now. */
export interface Stage extends Frame {
  /** On a phone: the game has a board view, and this phone does not. See `showBoard`. */
  lacksBoard?: boolean;
  /** The event that the TV is holding. */
  beat: { event: GameEvent; ms: number; id: number } | null;
  /** Milliseconds of play, as of the last step that the TV showed. */
  now: number;
}

/** A seat's own screen. It stays as it was while the TV plays its beats. */
export interface HandStage extends Stage {
  hand: unknown;
  prompt: number;
}

export interface Countdown {
  remaining: number;
  total: number;
  paused: boolean;
}

export interface HistoryPage {
  /** Oldest first. */
  events: GameEvent[];
  /** Pass this to `history` for the page before; null at the start of the match. */
  earlier: number | null;
}

/** What a phone without a seat is told. */
export interface Porch {
  locked: boolean;
  /** Seats that it may ask for. */
  away: MemberView[];
  /** The seat that this phone held until it was given to another. `claim` takes it back. */
  yours: MemberView | null;
  /** The captain has removed this phone's player. */
  removed: boolean;
}

/** Why a saved match cannot be opened. */
export interface Hindrance {
  /** Its game is not here or does not start, is of another version, or cannot read it. */
  why: 'missing' | 'broken' | 'newer' | 'older' | 'damaged';
  /** Whatever the game threw. */
  cause?: string;
}

import type { Seat } from '../../engine/circle.ts';
import type { BotLevel } from '../../engine/game.ts';
import type { OptionValues } from '../../engine/options.ts';
import type { Preset } from '../../engine/shelf/presets.ts';
import type { Result } from '../../engine/result.ts';
import type { KeepsakeId } from '../../engine/table.ts';
import type { Progresses } from '../match/progress.ts';
import type { Wishes } from '../protocol/evening.ts';
import type { Tally } from '../protocol/audience.ts';
import type { Hindrance, Hosting, Knockout, Settings } from '../protocol/views.ts';
import type { Revision } from './keeping/keepsakes.ts';
import type { PersonId } from './people.ts';
import type { SeedParts } from './seed.ts';

/** What is stored of a night. Any change to these types needs a new version and a migration. */
export const NIGHT_VERSION = 2;

/** A person's place in one night, or a bot's. It outlasts their leaving, and so do its points. */
export interface Member {
  seat: Seat;
  /** Null for a bot. */
  person: PersonId | null;
  name: string;
  look: number;
  /**
   * Hashes. The last phone holds the seat, and an earlier one may take it back. The person's id
   * stands first for a phone of theirs that has yet to show its token.
   */
  tokens: string[];
  /** Of the phone that holds the seat, once that has been at this table. It never leaves the table. */
  shareKey?: string;
  bot: BotLevel | null;
  sittingOut: boolean;
  /** The side that they last picked, by its place among a game's `teams`. */
  team?: number;
  /** `lapsed` is somebody long away, whose place went to a newcomer when the room was full. */
  gone: 'left' | 'removed' | 'lapsed' | null;
  /** How often they have been let back in after being removed. */
  readmitted?: number;
}

/** A match as the lobby set it up, or the bouts of a knockout that are played at once: see `matchesIn`. */
export interface MatchSetup {
  /** Of the first match. */
  number: number;
  game: string;
  options: OptionValues;
  /** In a word game. */
  wordLanguage?: string;
  /** In a knockout, two by two. */
  lineup: Seat[];
  predictions: Record<Seat, Seat>;
  /** The bracket, if these are its bouts. */
  knockout: Knockout | null;
}

/** A keepsake that the match in hand has read or written, under the key that its rules use. */
export interface Holding extends KeepsakeId {
  /** Differs from `key` once this line of play has become a copy. */
  storedAs: string;
  /** What its next write begins from. */
  revision: Revision;
  owner: PersonId | null;
}

/** The audience's answers to one question, which are secret until it is settled. */
export interface Ballot {
  match: number;
  poll: string;
  key: string;
  said: Record<Seat, string>;
}

interface Begun {
  setup: MatchSetup;
  seal: string;
  /** Everybody who has had a seat in it. */
  players: Seat[];
}

export interface Playing extends Begun {
  name: 'playing';
  paused: boolean;
  standIns: Seat[];
  holdings: Holding[];
  /** The matches that have been scored or called off. The phase lasts until all have. */
  over: number[];
  ballots: Ballot[];
  /** By match, how the audience has done so far. */
  tallies: Record<number, Record<Seat, Tally>>;
}

export type Phase =
  | { name: 'lobby'; pick: string | null }
  | { name: 'intro'; setup: MatchSetup; ready: Seat[] }
  | Playing
  | ({ name: 'results' } & Begun)
  /** A knockout whose last bout was a walkover. */
  | { name: 'champion'; game: string; knockout: Knockout }
  | { name: 'closing' };

/** A match that was scored. One that is called off leaves no record. */
export interface MatchRecord {
  number: number;
  game: string;
  /** Everybody who scores for having played it. */
  players: Seat[];
  result: Result;
  rightTips: Seat[];
  /** How the audience did at playing along, if anybody did. */
  playedAlong?: Record<Seat, Tally>;
  // A match that version 1 scored has no more than `at`, and weighs 1.
  seal?: string;
  /** When it ended, in milliseconds since 1970. */
  at?: number;
  /** Whole minutes of play, and what they multiply its points by. */
  minutes?: number;
  weight?: number;
}

/** A saved match that today's rules cannot open. It is tried again whenever the night is opened. */
export interface SetAside {
  phase: Playing;
  matches: Progresses;
  why: Hindrance['why'];
  cause: string;
}

/** The playlist. A game of it has been played once a match after the number `since` is scored. */
export interface Evening extends Wishes {
  games: string[];
  since: number;
}

export interface Identity {
  id: string;
  code: string;
  /** In the QR code. It lets a phone in without approval. */
  key: string;
  /** Proves to the signalling server that this table owns the code. */
  secret: string;
}

/** A table that had this night before, and what shows it that it has been replaced. */
export interface FormerTable {
  code: string;
  salt: string;
  need: number;
  seats: Seat[];
  warrant: string;
}

export interface Night extends Identity {
  version: typeof NIGHT_VERSION;
  /** Once it has been in a file, what the hall of fame knows it by in place of its id. */
  origin?: string;
  /** Null until a night from version 1 is opened. */
  hosting: Hosting | null;
  /** Clockwise. */
  members: Member[];
  seatsGiven: number;
  /** Somebody else acts for them while they are away. */
  captain: Seat | null;
  settings: Settings;
  /** Texts that the captain has let past the rude-word filter. */
  allowed: string[];
  phase: Phase;
  /** By game, the options that were set by hand, and the preset under them: *Party* unless given. */
  options: Record<string, OptionValues>;
  presets?: Record<string, Preset>;
  evening?: Evening | null;
  votes: Record<Seat, string>;
  matchesBegun: number;
  /** By game, a knockout that was left unfinished. */
  knockouts: Record<string, Knockout>;
  /** Whoever won each of tonight's knockouts. */
  champions: Seat[];
  /** The keepsakes that tonight's matches have used, which its file therefore carries. */
  used: KeepsakeId[];
  nextSeed: SeedParts;
  /** The code of the table that has taken this one's place. Empty until that table has answered. */
  movedTo?: string;
  formerTables?: FormerTable[];
  /** The last step of a match before each change of table. */
  tableChanges?: { match: number; step: number }[];

  // These can be large, so they are replaced and never changed in place: see `draftOf`.
  records: readonly MatchRecord[];
  /** By game, what its rules asked to remember. */
  memories: Readonly<Record<string, unknown>>;
  setAside: readonly SetAside[];
}

/** Gives 64 random hex digits. */
export type RandomHex = () => string;

export const DEFAULT_SETTINGS: Settings = {
  locked: false,
  approval: false,
  hideCode: false,
  rudeFilter: true,
  gallery: false,
  timers: 'normal',
};

/** No vowels, so that no code is a word. */
const CODE_LETTERS = 'BCDFGHJKLMNPQRSTVWXZ';

export function newCode(random: RandomHex): string {
  const pairs = random().slice(0, 16).match(/..../g) ?? [];
  return pairs.map((hex) => CODE_LETTERS[parseInt(hex, 16) % CODE_LETTERS.length]).join('');
}

export function newId(random: RandomHex): string {
  return random().slice(0, 16);
}

export function newIdentity(random: RandomHex): Identity {
  const [id, key] = [newId(random), newId(random)];
  return { id, code: newCode(random), key, secret: random().slice(0, 32) };
}

export function newNight(random: RandomHex): Night {
  return {
    version: NIGHT_VERSION,
    ...newIdentity(random),
    hosting: null,
    members: [],
    seatsGiven: 0,
    captain: null,
    settings: { ...DEFAULT_SETTINGS },
    allowed: [],
    phase: { name: 'lobby', pick: null },
    options: {},
    votes: {},
    matchesBegun: 0,
    knockouts: {},
    champions: [],
    used: [],
    nextSeed: { secret: random(), entropy: {} },
    records: [],
    memories: {},
    setAside: [],
  };
}

/** Everybody who is at the party, clockwise. */
export function membersOf(night: Night): Member[] {
  return night.members.filter(({ gone }) => !gone);
}

export function memberAt(night: Night, seat: Seat | null): Member | undefined {
  return night.members.find((member) => member.seat === seat && !member.gone);
}

/** Whether somebody is still at the party, and not sitting out. */
export function isWilling(night: Night, seat: Seat): boolean {
  return memberAt(night, seat)?.sittingOut === false;
}

/** The match that is being introduced or played, or has just been scored. */
export function setupOf({ phase }: Night): MatchSetup | null {
  return 'setup' in phase ? phase.setup : null;
}

/** The matches that begin together: one, or in a knockout one for each pair. */
export function matchesIn({
  number,
  lineup,
  knockout,
}: MatchSetup): { number: number; lineup: Seat[] }[] {
  if (!knockout) return [{ number, lineup }];
  return Array.from({ length: lineup.length / 2 }, (_, at) => ({
    number: number + at,
    lineup: lineup.slice(2 * at, 2 * at + 2),
  }));
}

export function hasMatch({ number, lineup, knockout }: MatchSetup, match: number): boolean {
  return match >= number && match < number + (knockout ? lineup.length / 2 : 1);
}

export function isUnderWay({ phase }: Night, match: number): boolean {
  return phase.name === 'playing' && hasMatch(phase.setup, match) && !phase.over.includes(match);
}

/** Bouts that began together share the secret behind their seal, so each keeps it until all are over. */
export function isSealed({ phase, setAside }: Night, match: number): boolean {
  return [phase, ...setAside.map((aside) => aside.phase)].some(
    (one) => one.name === 'playing' && hasMatch(one.setup, match),
  );
}

export function knockoutOf(night: Night): Knockout | null {
  return night.phase.name === 'champion'
    ? night.phase.knockout
    : (setupOf(night)?.knockout ?? null);
}

/** The seats that the night still has something to say of, even if they have gone. */
export function rememberedSeats(night: Night): Set<Seat | null> {
  const { phase, records, knockouts } = night;
  const brackets = [knockoutOf(night), ...Object.values(knockouts)];
  return new Set([
    ...records.flatMap(({ players, rightTips, playedAlong = {} }) => [
      ...players,
      ...rightTips,
      ...Object.keys(playedAlong),
    ]),
    ...('players' in phase ? phase.players : []),
    ...brackets.flatMap((bracket) => bracket?.rounds[0]?.flatMap(({ players }) => players) ?? []),
  ]);
}

import * as v from 'valibot';
import { languageField, seatField, whole, words } from '../../engine/action.ts';
import { PRESETS } from '../../engine/shelf/presets.ts';
import { LONGEST_ANSWER } from './audience.ts';
import { MOODS } from './evening.ts';
import { LIMITS } from './limits.ts';

const seat = seatField();
const id = v.pipe(v.string(), v.maxLength(200));
const text = v.pipe(v.string(), v.maxLength(2000));

function command<const Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Fields, undefined> {
  return v.object({ type: v.literal(type), ...fields });
}

/** What anybody with a seat may ask, for themselves. */
const guestCommands = v.variant('type', [
  command('rename', { name: text }),
  command('look', { look: whole(0, LIMITS.people - 1) }),
  /** Picks a side, by its place among a game's `teams`. */
  command('team', { team: whole(0, LIMITS.people - 1) }),
  command('vote', { game: v.nullable(id) }),
  /** Leaves the match or misses the next one; with `out: false`, comes back in. */
  command('sit-out', { out: v.boolean() }),
  /** Has read the how-to-play. */
  command('ready', {}),
  /** Backs a winner, from the audience. */
  command('predict', { winner: seat }),
  /** Answers a game's question to the audience, or changes that answer. */
  command('play-along', { match: v.number(), poll: id, key: id, text: words(LONGEST_ANSWER) }),
  /** Shows the captain the words that the filter last refused, so that they can be allowed. */
  command('appeal', {}),
  /** Leaves the party, and gives up the seat. */
  command('quit', {}),
  /** Asks for somebody else's belonging, or takes back one's own. */
  command('ask-for', { shelf: id, key: id }),
  /** Whose yes counts depends on the request: see `model/requests.ts`. */
  command('answer', { request: v.number(), allow: v.boolean() }),
  command('entropy', { seal: id, entropy: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)) }),
]);

/** What only the captain and the table may ask. */
const captainCommands = v.variant('type', [
  command('pick', { game: v.nullable(id) }),
  command('option', { key: id, value: v.union([v.boolean(), v.number(), id]) }),
  /** `own` is the last mix of options that was set by hand on this host. */
  command('preset', { preset: v.picklist([...PRESETS, 'own']) }),
  /** Makes a playlist, in place of any other. */
  command('plan', {
    people: whole(1, LIMITS.people),
    minutes: whole(5, 600),
    mood: v.picklist(MOODS),
  }),
  /** Changes the playlist. `next`, `swap` and `drop` are of a game in it. */
  command('replan', {
    change: v.picklist(['next', 'swap', 'drop', 'add', 'clear']),
    game: v.nullish(id),
  }),
  /** Moves a seat to an index of the circle. */
  command('move', { seat, to: whole(0, LIMITS.people - 1) }),
  /** Has somebody sit out, or come back in. */
  command('bench', { seat, out: v.boolean() }),
  command('add-bot', { level: v.optional(v.picklist(['good', 'random'])) }),
  /** Removes a bot, or a guest, which also switches on approval. */
  command('remove', { seat }),
  command('captain', { seat }),
  command('settings', {
    settings: v.object({
      locked: v.exactOptional(v.boolean()),
      approval: v.exactOptional(v.boolean()),
      hideCode: v.exactOptional(v.boolean()),
      rudeFilter: v.exactOptional(v.boolean()),
      gallery: v.exactOptional(v.boolean()),
      noSuggestions: v.exactOptional(v.boolean()),
      timers: v.exactOptional(v.picklist(['normal', 'double', 'off'])),
      wordLanguage: v.exactOptional(languageField()),
    }),
  }),
  /** Sets the TV's volumes. The TV itself says what they are at first, and remembers them. */
  command('volumes', {
    volumes: v.object({ music: whole(0, 10), effects: whole(0, 10), voice: whole(0, 10) }),
  }),
  /** Starts the pick; with `knockout`, a two-player game for everybody, bout by bout. */
  command('start', { knockout: v.optional(v.boolean()) }),
  /** Goes on with a knockout that was left unfinished. */
  command('carry-on', { game: id }),
  /** Skips the how-to-play. */
  command('begin', {}),
  command('pause', { paused: v.boolean() }),
  /** Ends the match, and scores it as it stands. Before its first round is over, that calls it off. */
  command('end', {}),
  /** Ends the match with no score. */
  command('call-off', {}),
  /** Stops waiting for those who are not back in a resumed night, or passes over a rule's fault. */
  command('go-on', {}),
  /** It works for any player in the match, so that one who is merely idle holds nobody up. */
  command('holdup', { seat, choice: v.picklist(['wait', 'stand-in', 'go-on']) }),
  /** From the results: the next bout of a knockout, or else the same game again. */
  command('again', { who: v.optional(v.picklist(['same', 'winner-stays', 'next-up'])) }),
  /** Back to the shelf, from the how-to-play, the results or the close. */
  command('lobby', {}),
  command('close', {}),
  /** At the close, goes to a highlight; with -1 to their title, and with null to the picture. */
  command('highlight', { at: v.nullable(whole(-1, 99)) }),
]);

export type GuestCommand = v.InferOutput<typeof guestCommands>;
export type CaptainCommand = v.InferOutput<typeof captainCommands>;
export type Command = GuestCommand | CaptainCommand;

export const CommandSchema = v.variant('type', [guestCommands, captainCommands]);

/** Which commands are about the match in hand. One that waited out a lost link must not land on the next. */
export const ABOUT_THE_MATCH: Record<Command['type'], boolean> = {
  'sit-out': true,
  predict: true,
  'play-along': true,
  begin: true,
  pause: true,
  end: true,
  'call-off': true,
  'go-on': true,
  holdup: true,
  again: true,
  lobby: true,
  close: true,
  rename: false,
  look: false,
  team: false,
  vote: false,
  ready: false,
  appeal: false,
  quit: false,
  'ask-for': false,
  answer: false,
  entropy: false,
  pick: false,
  option: false,
  preset: false,
  plan: false,
  replan: false,
  move: false,
  bench: false,
  'add-bot': false,
  remove: false,
  captain: false,
  settings: false,
  volumes: false,
  start: false,
  'carry-on': false,
  highlight: false,
};

export function isCaptainCommand(command: Command): command is CaptainCommand {
  return captainCommands.options.some(({ entries }) => entries.type.literal === command.type);
}

/** Why the room turns something down. A game's rules add codes of their own. */
export type RoomRefusal =
  // Joining and names
  | 'name-empty'
  | 'name-too-long'
  | 'name-taken'
  | 'name-rude'
  | 'room-full'
  | 'room-locked'
  | 'seat-not-free'
  | 'declined'
  | 'look-taken'
  // Commands
  | 'captain-only'
  | 'malformed-command'
  | 'not-now'
  | 'no-such-seat'
  | 'no-such-game'
  | 'no-such-option'
  | 'no-such-request'
  | 'no-such-keepsake'
  | 'too-few-players'
  | 'nothing-suits'
  | 'backing-closed'
  | 'poll-closed'
  // Actions, with the engine's own
  | 'paused'
  | 'rude-word'
  | 'wrong-phase'
  | 'too-late'
  | 'not-your-move'
  | 'not-seated'
  | 'match-over'
  | 'unknown-action'
  | 'malformed-action'
  | 'rules-failed'
  // From the phone itself
  | 'too-big'
  | 'disconnected';

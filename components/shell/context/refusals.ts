import { msg } from '../../../src/engine/message.ts';
import type { RoomRefusal } from '../../../src/room/protocol/commands.ts';
import { LIMITS } from '../../../src/room/protocol/limits.ts';
import { t } from '../messages.ts';

const GARBLED = msg('The table didn’t understand that. Reload this page and try again.');

const SENTENCES = new Map(
  Object.entries({
    'name-empty': msg('Type a name first.'),
    'name-too-long': msg('That name is too long. Keep it to {letters, number} characters.'),
    'name-taken': msg('Somebody here has that name. Add an initial, or pick another.'),
    'name-rude': msg('The word filter stopped that name. Try another.'),
    'room-full': msg(
      'This party is full: it holds {people, number}. Try again when somebody leaves.',
    ),
    'room-locked': msg('This party is locked. Ask the captain to unlock it.'),
    'seat-not-free': msg('That seat is in use again. Pick another, or use a new name.'),
    declined: msg('The captain said no. Have a word with them, then try again.'),
    'look-taken': msg('Somebody has just taken that one. Pick another.'),
    'captain-only': msg('Only the captain can do that.'),
    'malformed-command': GARBLED,
    'not-now': msg('That can’t be done just now.'),
    'no-such-seat': msg('That player has left.'),
    'no-such-game': msg('This table doesn’t have that game. Pick another.'),
    'no-such-option': msg('This game doesn’t have that option.'),
    'no-such-request': msg('That has been answered already.'),
    'no-such-keepsake': msg('That is no longer kept here.'),
    'nothing-suits': msg(
      'No other game on the shelf suits that. Try more people, or another sort of night.',
    ),
    'too-few-players': msg('This game needs more players. Invite a friend, or add a bot.'),
    'backing-closed': msg('Too late for that: the bets are closed.'),
    'poll-closed': msg('Too late: that question has closed.'),
    paused: msg('The game is paused. Try again when it resumes.'),
    'rude-word': msg('The word filter stopped that. Try other words.'),
    'too-late': msg('Too late: the game had moved on.'),
    'not-your-move': msg('It isn’t your move.'),
    'wrong-phase': msg('This isn’t the moment for that.'),
    'not-seated': msg('You are watching this one.'),
    'match-over': msg('The game is over.'),
    'unknown-action': GARBLED,
    'malformed-action': GARBLED,
    'rules-failed': msg('That move tripped the game up, so nothing changed. Try another.'),
    'too-big': msg('That is too long to send. Shorten it.'),
    disconnected: msg('This phone is not connected, so that didn’t count.'),
  } satisfies Record<RoomRefusal, string>),
);

export function refusalSentence(code: string, ofGame: Record<string, string> = {}): string {
  if (Object.hasOwn(ofGame, code)) return String(ofGame[code]);
  const known = SENTENCES.get(code);
  if (known) return t.of(known, { letters: LIMITS.name, people: LIMITS.people });
  // Translators: {code} is a game's own name for the fault, in English.
  return t('That isn’t allowed: {code}.', { code: code.replaceAll('-', ' ') });
}

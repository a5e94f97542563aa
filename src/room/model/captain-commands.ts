import type { Seat } from '../../engine/circle.ts';
import { allowsValue } from '../../engine/options.ts';
import type { CaptainCommand, RoomRefusal } from '../protocol/commands.ts';
import { namesTaken } from './admission.ts';
import { changePlan, planEvening } from './choosing/evening.ts';
import { showHighlight } from './closing/reel.ts';
import { newKnockout } from './knockout.ts';
import { enter, introduce, introduceBouts } from './lifecycle.ts';
import { candidates, lineupFor } from './lineup.ts';
import { botName } from './names.ts';
import { memberAt, membersOf, type Member, type Phase, type Playing } from './night.ts';
import { keptAmong, lacksKeepsake, optionsFor } from './choosing/options.ts';
import { chooseOption, choosePreset } from './choosing/presets.ts';
import { addBot, hasRoom, sendOff } from './seats.ts';
import { announce, gameOf, isOnline, matchesUnderWay, type RoomDraft } from './state.ts';

type CommandOf<Type extends CaptainCommand['type']> = Extract<CaptainCommand, { type: Type }>;
type Reply = RoomRefusal | null;

const BETWEEN_MATCHES: Phase['name'][] = ['lobby', 'results', 'champion', 'closing'];

/** Does what the captain asks, or with no seat the table, or says why not. */
export function obeyCaptain(draft: RoomDraft, from: Seat | null, command: CaptainCommand): Reply {
  const { night, session, context, effects } = draft;
  const { phase } = night;
  if ('seat' in command) {
    const member = memberAt(night, command.seat);
    return member ? obeyAbout(draft, from, member, command) : 'no-such-seat';
  }
  switch (command.type) {
    case 'add-bot':
      if (!hasRoom(draft)) return 'room-full';
      addBot(draft, botName(namesTaken(night)), command.level ?? 'good');
      return null;
    case 'settings':
      Object.assign(night.settings, command.settings);
      return null;
    case 'volumes':
      draft.session.volumes = command.volumes;
      return null;
    case 'pick':
      if (!BETWEEN_MATCHES.includes(phase.name)) return 'not-now';
      if (command.game !== null && !gameOf(context.games, command.game)) return 'no-such-game';
      enter(draft, { name: 'lobby', pick: command.game });
      if (command.game !== null) {
        const { wordLanguage } = night.settings;
        effects.push({ type: 'load', game: command.game, wordLanguage });
      }
      return null;
    case 'option':
      return phase.name === 'lobby' ? setOption(draft, phase.pick, command) : 'not-now';
    case 'preset': {
      const about = phase.name === 'lobby' && gameOf(context.games, phase.pick);
      if (!about) return 'not-now';
      choosePreset(draft, about, command.preset);
      return null;
    }
    case 'plan':
      return planEvening(draft, command);
    case 'replan':
      return changePlan(draft, command);
    case 'start':
      return phase.name === 'lobby' ? start(draft, phase.pick, command) : 'not-now';
    case 'carry-on':
      return phase.name === 'lobby' ? carryOn(draft, command) : 'not-now';
    case 'begin':
      if (!session.intro) return 'not-now';
      session.intro.until = context.now;
      session.intro.waitsForNewcomers = false;
      session.regathering = null;
      return null;
    case 'pause':
      if (phase.name !== 'playing') return 'not-now';
      phase.paused = command.paused;
      return null;
    case 'go-on':
      session.regathering = null;
      effects.push({ type: 'excuse-faults' });
      return null;
    case 'end':
    case 'call-off':
      if (phase.name !== 'playing') return 'not-now';
      for (const { number: match } of matchesUnderWay(draft)) {
        if (command.type === 'end') effects.push({ type: 'apply', match, input: { kind: 'end' } });
        else effects.push({ type: 'call-off', match });
      }
      return null;
    case 'again':
      return again(draft, command);
    case 'lobby':
      if (phase.name === 'playing') return 'not-now';
      // Backing out of a how-to-play keeps the pick, so that its options can be changed.
      enter(draft, { name: 'lobby', pick: phase.name === 'intro' ? phase.setup.game : null });
      return null;
    case 'close':
      if (!BETWEEN_MATCHES.includes(phase.name)) return 'not-now';
      if (phase.name !== 'closing' && context.pace > 0) showHighlight(draft, -1);
      enter(draft, { name: 'closing' });
      return null;
    case 'highlight':
      if (phase.name !== 'closing') return 'not-now';
      showHighlight(draft, command.at);
      return null;
  }
}

function obeyAbout(
  draft: RoomDraft,
  from: Seat | null,
  member: Member,
  command: Extract<CaptainCommand, { seat: string }>,
): Reply {
  const { night, session } = draft;
  const { phase } = night;
  switch (command.type) {
    case 'move': {
      if (phase.name !== 'lobby' && phase.name !== 'results') return 'not-now';
      const circle = membersOf(night).filter((other) => other !== member);
      circle.splice(command.to, 0, member);
      night.members = [...circle, ...night.members.filter(({ gone }) => gone)];
      return null;
    }
    case 'bench':
      member.sittingOut = command.out;
      return null;
    case 'remove':
      // Or whoever acts for the captain could take the role for good, and give seats away alone.
      if (member.seat === night.captain && from !== null && from !== night.captain)
        return 'captain-only';
      if (!member.bot) night.settings.approval = true;
      // A bot that makes way has done nothing wrong, and stays on the scoreboard.
      sendOff(draft, member, member.bot ? 'left' : 'removed');
      return null;
    case 'captain':
      if (member.bot) return 'no-such-seat';
      // Somebody who only acts for the captain can pass on no more than that.
      if (from === null || from === night.captain) night.captain = member.seat;
      session.acting = member.seat;
      return null;
    case 'holdup':
      return phase.name === 'playing' ? holdup(draft, phase, member, command) : 'not-now';
  }
}

function setOption(
  draft: RoomDraft,
  pick: string | null,
  { key, value }: CommandOf<'option'>,
): Reply {
  const about = gameOf(draft.context.games, pick);
  const option = Object.entries(about?.options ?? {}).find(([name]) => name === key)?.[1];
  if (!about || !option || !allowsValue(option, value)) return 'no-such-option';
  chooseOption(draft, about, candidates(draft, about).length, key, value);
  return null;
}

function start(draft: RoomDraft, pick: string | null, { knockout }: CommandOf<'start'>): Reply {
  const about = gameOf(draft.context.games, pick);
  if (!about) return 'no-such-game';
  const lineup = lineupFor(draft, about);
  if (lineup.length < about.minPlayers) return 'too-few-players';
  if (knockout && (about.minPlayers !== 2 || about.maxPlayers !== 2)) return 'not-now';
  // The world or pack that the lobby showed is now the night's, in place of any that has gone missing.
  const shown = keptAmong(about, optionsFor(draft, about, lineup.length));
  draft.night.options[about.id] = { ...draft.night.options[about.id], ...shown };
  if (knockout) introduceBouts(draft, about, newKnockout(candidates(draft, about)));
  else introduce(draft, about, lineup);
  return null;
}

function carryOn(draft: RoomDraft, { game }: CommandOf<'carry-on'>): Reply {
  const about = gameOf(draft.context.games, game);
  const knockout = about && draft.night.knockouts[about.id];
  if (!about || !knockout) return 'no-such-game';
  introduceBouts(draft, about, knockout);
  return null;
}

function again(draft: RoomDraft, { who = 'same' }: CommandOf<'again'>): Reply {
  const { phase, records } = draft.night;
  if (phase.name !== 'results' && phase.name !== 'champion') return 'not-now';
  const { game, knockout } = phase.name === 'results' ? phase.setup : phase;
  const about = gameOf(draft.context.games, game);
  if (!about) return 'no-such-game';
  if (knockout?.champion === null) {
    introduceBouts(draft, about, knockout);
  } else if (lacksKeepsake(draft, about)) {
    enter(draft, { name: 'lobby', pick: game });
    announce(draft, { kind: 'keepsake-missing', game });
  } else {
    const last = phase.name === 'results' ? records.at(-1) : undefined;
    const staying = { same: last?.players, 'winner-stays': last?.result.winners, 'next-up': [] };
    const lineup = lineupFor(draft, about, staying[who]);
    if (lineup.length < about.minPlayers) return 'too-few-players';
    introduce(draft, about, lineup, { rematch: true });
  }
  return null;
}

function holdup(
  draft: RoomDraft,
  phase: Playing,
  member: Member,
  { choice }: CommandOf<'holdup'>,
): Reply {
  const { session, effects } = draft;
  const { seat } = member;
  const match = matchesUnderWay(draft).find(({ seats }) => seats.includes(seat))?.number;
  if (match === undefined) return 'not-seated';
  phase.standIns = phase.standIns.filter((other) => other !== seat);
  delete session.waitedSince[seat];
  if (choice === 'stand-in') phase.standIns.push(seat);
  if (choice !== 'go-on') return null;
  // One who is here would be seated again at once, and a knockout would call the same bout again.
  if (member.bot || isOnline(session, seat) || phase.setup.knockout) member.sittingOut = true;
  else effects.push({ type: 'apply', match, input: { kind: 'leave', seat } });
  return null;
}

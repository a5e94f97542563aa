import type { Seat } from '../../../src/engine/circle.ts';
import type { About } from '../../../src/engine/about.ts';
import type { Knockout } from '../../../src/room/protocol/views.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { t } from '../messages.ts';

/** What somebody with no seat can truthfully be told of when they will have one. */

function inKnockout(room: LiveRoom, { rounds, champion }: Knockout, seat: Seat): string {
  const bout = rounds
    .flat()
    .filter(({ players }) => players.includes(seat))
    .at(-1);
  if (champion) return '';
  if (!bout) return t('This knockout began without you. You get a seat after it.');
  if (bout.winner) return t('You’re out of the knockout, and in the audience.');
  const rival = bout.players.find((other) => other !== seat);
  if (!rival) return t('You’re through. You play when your next rival is known.');
  const name = room.nameOf(rival);
  return room.view.phase === 'results'
    ? t('Your next bout is with {name}.', { name })
    : t('You play {name} after this.', { name });
}

function inLine(place: number, mostSeats: number): string {
  if (place === 1) return t('You’re first in line for a seat.');
  if (place > mostSeats)
    return t(
      'You’re {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in line, so you’ll be in the audience next game too.',
      { place },
    );
  return t(
    'You’re {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} in line: you’re in the next new game if it seats {place, number}.',
    { place },
  );
}

export function prospects(
  room: LiveRoom,
  games: readonly About[],
  { place, out }: { place: number | null; out: boolean },
): string {
  const { knockout, match, phase } = room.view;
  const seat = room.me?.seat ?? '';
  if (knockout) return inKnockout(room, knockout, seat);
  if (out) return t('You’re out of this one, and in the audience.');
  if (!place) return '';
  const line = inLine(place, Math.max(...games.map(({ maxPlayers }) => maxPlayers)));
  const joins = games.find(({ id }) => id === match?.game)?.joins ?? 'never';
  if (joins === 'never' || phase === 'results' || place > 1) return line;
  return t('You get the next seat that is free, or one in the next game.');
}

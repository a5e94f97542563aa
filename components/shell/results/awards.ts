import type { Award } from '../../../src/room/protocol/views.ts';
import type { GameUi } from '../../kit/game.ts';
import type { Player } from '../../kit/player.ts';
import type { Games } from '../context/games.ts';
import type { LiveRoom } from '../context/live-room.ts';
import { t } from '../messages.ts';

function nightAwards(): GameUi['awards'] {
  return {
    wins: {
      title: t('Trophy hunter'),
      line: (count) => t('Won {count, plural, one {# game} other {# games}}', { count }),
    },
    streak: {
      title: t('On a roll'),
      line: (count) => t('Won {count, number} in a row', { count }),
    },
    variety: {
      title: t('All-rounder'),
      line: (count) => t('Won at {count, number} different games', { count }),
    },
    predictions: {
      title: t('Fortune teller'),
      line: (count) => t('Called {count, plural, one {# winner} other {# winners}}', { count }),
    },
    knockouts: {
      title: t('Last one standing'),
      line: (count) => t('Won {count, plural, one {# knockout} other {# knockouts}}', { count }),
    },
  };
}

export interface Rosette {
  title: string;
  line: string;
  names: string;
  players: Player[];
}

/** The night's awards in words. Those of a game that has yet to load follow when it has. */
export function rosettes(room: LiveRoom, games: Games): Rosette[] {
  return inWords(room.view.awards, room, games);
}

/** The records that have just fallen, or at the close all tonight's that still stand. */
export function recordsBroken(room: LiveRoom, games: Games): Rosette[] {
  const { broken, records } = room.view.club;
  const standing = broken.filter(({ game, feat, count }) =>
    records.some((held) => held.game === game && held.feat === feat && held.count === count),
  );
  return inWords(
    standing.map(({ seat, ...feat }) => ({ ...feat, seats: [seat] })),
    room,
    games,
  );
}

function inWords(awards: Award[], room: LiveRoom, games: Games): Rosette[] {
  return awards.flatMap(({ game, feat, seats, count }) => {
    const shelved = games.find(game);
    const words = (shelved ? games.uiOf(shelved)?.awards : nightAwards())?.[feat];
    if (!words) return [];
    const players = seats.map((seat) => room.person(seat));
    return {
      title: words.title,
      line: words.line(count),
      names: t.list(seats.map(room.nameOf)),
      players,
    };
  });
}

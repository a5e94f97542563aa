import type { About } from '../../../src/engine/about.ts';
import { isKnockout } from '../../../src/engine/shelf/lengths.ts';
import type { RoomView } from '../../../src/room/protocol/views.ts';
import { t } from '../messages.ts';

/** How the picked game would divide the room. Empty if there is a seat for everybody. */
export function whoPlays({ pick, people }: RoomView, about: About): string {
  const seated = pick?.lineup ?? [];
  const rest = people.filter(
    ({ seat, bot, presence }) => !bot && presence === 'online' && !seated.includes(seat),
  ).length;
  if (rest === 0 || seated.length < about.maxPlayers) return '';
  const counts = { seated: seated.length, rest };
  return isKnockout(about, seated.length + rest)
    ? t(
        '2 play and {rest, plural, one {# plays} other {# play}} along. In a knockout, everybody plays.',
        { rest },
      )
    : t(
        '{seated, number} play and {rest, plural, one {# plays} other {# play}} along. Whoever has waited longest is seated first.',
        counts,
      );
}

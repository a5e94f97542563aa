import type { Result, Standing } from '../../../src/engine/result.ts';
import type { Games } from '../context/games.ts';
import type { LiveRoom } from '../context/live-room.ts';
import type { Rank } from './ranking.ts';
import { t } from '../messages.ts';

export function headline(
  room: LiveRoom,
  games: Games,
  { winners, standings, team }: Result,
): string {
  const champion = room.view.knockout?.champion;
  if (champion) return t('{name} is the champion!', { name: room.nameOf(champion) });
  if (games.current?.about.unranked) return t('Well played, everybody!');
  if (winners.length === 0) {
    const [first, second] = standings;
    return games.current?.about.maxPlayers === 2 && first?.score === second?.score
      ? t('It’s a draw!')
      : (games.ui?.noWinner ?? t('That’s the game!'));
  }
  if (team) return t('{team} win!', { team: teamName(games, team) });
  const [names, count] = [winners.map(room.nameOf), winners.length];
  if (count > 1 && count === standings.length) return t('Everybody wins!');
  if (count > 3) return t('{count, number} share the win!', { count });
  return t('{count, plural, one {{names} wins!} other {{names} win!}}', { names, count });
}

/** A result names its team as the rules do. */
function teamName({ current }: Games, team: string): string {
  return current?.messages?.of(team) ?? team;
}

/** Equal scores share a place, unless only one of them won or the game has given the places. */
export function placed({ winners, standings }: Result): (Standing & { place: number })[] {
  const level = (a: Standing, b: Standing): boolean =>
    a.score === b.score && winners.includes(a.seat) === winners.includes(b.seat);
  return standings.map((standing) => ({
    ...standing,
    place: standing.place ?? 1 + standings.findIndex((other) => level(other, standing)),
  }));
}

/** Everybody's line in the results. Where nobody wins, even the order must not hint at a ranking. */
export function resultRanks(room: LiveRoom, games: Games, result: Result): Rank[] {
  const ranks = placed(result).map((rank) => ({
    ...rank,
    text: scoreText(games, rank.score, room),
  }));
  if (!games.current?.about.unranked) return ranks;
  return ranks
    .map(({ seat, text }) => ({ seat, text }))
    .sort((a, b) => room.nameOf(a.seat).localeCompare(room.nameOf(b.seat)));
}

export function scoreText(games: Games, score: number, room: LiveRoom): string {
  return games.ui?.score?.(score, room.stage?.view) ?? t.number(score);
}

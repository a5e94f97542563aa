import type { Result, Standing } from '../../../src/engine/result.ts';
import { listOf } from '../../kit/game-screen.ts';
import type { Party } from '../party.ts';

export function headline(party: Party, { winners, standings }: Result): string {
  const champion = party.view.knockout?.champion;
  if (champion) return `${party.nameOf(champion)} is the champion!`;
  if (winners.length === 0) {
    const [first, second] = standings;
    return party.game?.about.maxPlayers === 2 && first?.score === second?.score
      ? 'It’s a draw!'
      : 'That’s the game!';
  }
  if (winners.length === 1) return `${winners.map(party.nameOf).join()} wins!`;
  if (winners.length === standings.length) return 'Everybody wins!';
  if (winners.length > 3) return `${winners.length} share the win!`;
  return `${listOf(winners.map(party.nameOf))} win!`;
}

/** Equal scores share a place, unless only one of them won. */
export function placed({ winners, standings }: Result): (Standing & { place: number })[] {
  const level = (a: Standing, b: Standing): boolean =>
    a.score === b.score && winners.includes(a.seat) === winners.includes(b.seat);
  return standings.map((standing) => ({
    ...standing,
    place: 1 + standings.findIndex((other) => level(other, standing)),
  }));
}

export function scoreText(party: Party, score: number): string {
  return party.ui?.score?.(score) ?? String(score);
}

import { readArguments } from './arguments.ts';
import { shelf } from './shelf.ts';

export async function run(args: string[]): Promise<void> {
  const { values } = readArguments(args, { json: { type: 'boolean' } });
  const games = (await shelf()).map(({ about: { id, title, minPlayers, maxPlayers } }) => ({
    id,
    title,
    minPlayers,
    maxPlayers,
  }));
  if (values.json) return console.log(JSON.stringify(games, null, 2));
  const widest = (key: 'id' | 'title'): number =>
    Math.max(...games.map((game) => game[key].length));
  for (const { id, title, minPlayers, maxPlayers } of games) {
    const players = minPlayers === maxPlayers ? minPlayers : `${minPlayers}–${maxPlayers}`;
    console.log(`${id.padEnd(widest('id'))}  ${title.padEnd(widest('title'))}  ${players} players`);
  }
}

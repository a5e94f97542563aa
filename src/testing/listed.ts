import type { About } from '../engine/about.ts';

const PARTS: Record<keyof About, true> = {
  id: true,
  title: true,
  blurb: true,
  minPlayers: true,
  maxPlayers: true,
  bestWith: true,
  minutes: true,
  difficulty: true,
  age: true,
  note: true,
  flavours: true,
  joins: true,
  seatsBots: true,
  teams: true,
  unranked: true,
  notable: true,
  wordLanguages: true,
  options: true,
  keeps: true,
  belongings: true,
  remembersBySeat: true,
};

const written = (part: unknown): string => typeof part + JSON.stringify(part);

/** The lobby reads only `about`, so an option or a team that only the rules have is never offered. */
export function expectListed(about: About, game: About): void {
  const stray = (Object.keys(PARTS) as (keyof About)[])
    .filter((part) => game[part] !== undefined && written(game[part]) !== written(about[part]))
    .map((part) => `\`${part}\``)
    .join(', ');
  if (!stray) return;
  throw new Error(
    `The rules of ${about.title} and its \`about\` differ in ${stray}, and the lobby reads only \`about\`. Say it there, and spread \`...about\` into the rules.`,
  );
}

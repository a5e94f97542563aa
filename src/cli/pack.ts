import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { sizeOf } from '../added/file.ts';
import type { Listing } from '../engine/index.ts';
import { listings as builtIn } from '../games/index.ts';
import { checkGame, describeFault, inEveryWordLanguage } from '../testing/check.ts';
import { readArguments } from './arguments.ts';
import { describeFindings, ownFindings } from './translate.ts';
import { findProject } from './project.ts';
import { rulesOf, shelf } from './shelf.ts';

export async function run(args: string[]): Promise<void> {
  const { values, words } = readArguments(args, { out: { type: 'string' } }, 1);
  const project = findProject();
  if (!project) throw new Error('Run this in a game’s project. `parlour new NAME` makes one.');
  const listing = chosen(await shelf(), words[0]);
  const { id, title } = listing.about;
  const out = values.out ?? `${id}.parlour`;
  if (existsSync(out) && !isGameFile(out)) {
    throw new Error(`${out} is there already and is no game file, so it is left as it is`);
  }

  const game = await rulesOf(listing);
  const { fault } = checkGame(game, await inEveryWordLanguage(game));
  if (fault)
    throw new Error(`${title} fails its checks, so it was not packed.\n${describeFault(fault)}`);
  const findings = await ownFindings();
  if (findings?.faults.length)
    throw new Error(
      `${title} has faults in its messages, so it was not packed.\n${describeFindings(findings)}`,
    );
  if (findings?.gaps.length) console.log(describeFindings(findings));
  const { packGame } = await import('./packing.ts').catch((cause: unknown) => {
    throw new Error('Packing needs Vite: run `npm install --save-dev vite`', { cause });
  });
  const { root, games, maker, edition } = project;
  const text = await packGame(
    { root, games: join(root, games), maker, edition },
    listing.about,
    game,
  );
  await writeFileAtomic(out, text).catch((cause: NodeJS.ErrnoException) => {
    throw new Error(`${out} cannot be written (${cause.code}). Is its folder there?`, { cause });
  });
  console.log(`Packed ${title} into ${out} (${sizeOf(Buffer.byteLength(text))}).`);
  console.log('To play it, press "Add a game" in any Parlour’s lobby.');
  if (!maker) console.log('It names no maker. To be named, give package.json an "author".');
}

/** The built-in games that a project carries are not its own to pack. */
function chosen(listings: readonly Listing[], id: string | undefined): Listing {
  const isBuiltIn = ({ about }: Listing): boolean =>
    builtIn.some((one) => one.about.id === about.id);
  const own = listings.filter((listing) => !isBuiltIn(listing));
  const ids = own.map(({ about }) => about.id).join(', ');
  const [named, other] = id === undefined ? own : listings.filter(({ about }) => about.id === id);
  if (other) throw new Error(`Name the game to pack: ${ids}`);
  if (named && !isBuiltIn(named)) return named;
  if (named || own.length === 0) {
    throw new Error('A game needs an id of its own to be packed, and not that of a built-in game');
  }
  throw new Error(`There is no game "${id}"; there are: ${ids}`);
}

function isGameFile(path: string): boolean {
  if (!statSync(path).isFile()) return false;
  const head = readFileSync(path).toString('utf8', 0, 100);
  return head === '' || head.includes('"parlour-game"');
}

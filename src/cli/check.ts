import { checkGame, describeFault, type CheckReport } from '../testing/check.ts';
import { readArguments } from './arguments.ts';
import { findGame, shelf } from './shelf.ts';

export async function run(args: string[]): Promise<void> {
  const { values, words } = readArguments(
    args,
    { seed: { type: 'string' }, full: { type: 'boolean' }, json: { type: 'boolean' } },
    1,
  );
  const games =
    words[0] === undefined
      ? await Promise.all((await shelf()).map((listing) => listing.load()))
      : [await findGame(words[0])];
  const reports = games.map((game) => {
    const report = checkGame(game, values);
    if (!values.json) console.log(inWords(report));
    return report;
  });
  if (values.json) console.log(JSON.stringify(reports, null, 2));
  if (reports.some(({ fault }) => fault)) process.exitCode = 1;
}

function inWords({ id, matches, steps, fault }: CheckReport): string {
  if (!fault) return `ok      ${id} (${matches} matches, ${steps} steps)`;
  return `FAILED  ${id}\n${describeFault(fault).replace(/^/gm, '  ')}`;
}

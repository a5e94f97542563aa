import { checkGame, describeFault, describePass, inEveryWordLanguage } from '../testing/check.ts';
import type { CheckReport, CheckSetup } from '../testing/check.ts';
import { readArguments } from './arguments.ts';
import { describeFindings, ownFindings } from './translate.ts';
import { findGame, rulesOf, shelf } from './shelf.ts';

export async function run(args: string[]): Promise<void> {
  const { values, words } = readArguments(
    args,
    { seed: { type: 'string' }, full: { type: 'boolean' }, json: { type: 'boolean' } },
    1,
  );
  const games =
    words[0] === undefined
      ? await Promise.all((await shelf()).map(rulesOf))
      : [await findGame(words[0])];
  const reports: CheckReport[] = [];
  for (const game of games) {
    const report = checkGame(game, await inEveryWordLanguage(game, values));
    if (!values.json) console.log(inWords(report, values));
    reports.push(report);
  }
  const findings = await ownFindings();
  // The JSON is a list of games, so this goes beside it.
  if (findings) console[values.json ? 'error' : 'log'](describeFindings(findings));
  if (values.json) console.log(JSON.stringify(reports, null, 2));
  if (reports.some(({ fault }) => fault) || findings?.faults.length) process.exitCode = 1;
}

function inWords(report: CheckReport, { seed, full }: CheckSetup): string {
  const { id, fault, warnings } = report;
  if (!fault) {
    const warned = warnings.map((warning) => `  warning: ${warning}`);
    return [`ok      ${id} (${describePass(report)})`, ...warned].join('\n');
  }
  const query = new URLSearchParams({
    check: id,
    ...(seed && { seed }),
    ...(full && { full: '1' }),
  });
  const lab = fault.match ? `\nTo step through it, run the lab and open lab.html?${query}` : '';
  return `FAILED  ${id}\n${(describeFault(fault) + lab).replace(/^/gm, '  ')}`;
}

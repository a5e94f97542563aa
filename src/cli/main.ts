import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeFailure } from './failure.ts';
import { KIT_ROOT } from './roots.ts';
import { SERVE_HELP } from './serve-help.ts';

interface Command {
  usage: string;
  does: string;
  /** Each is loaded only when called, so that listing the games does not start a web server. */
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

const COMMANDS: Record<string, Command> = {
  serve: { ...SERVE_HELP, load: () => import('./host.ts') },
  games: { usage: '[--json]', does: 'List the games.', load: () => import('./games.ts') },
  simulate: {
    usage:
      'ID --players N [--preset party|classic] [--games N] [--seed TEXT] [--bots good,random,…] [--option KEY=VALUE]… [--words LANGUAGE] [--json]',
    does: 'Play matches of bots, and count who wins. With --preset, time them at the pace of people.',
    load: () => import('./simulate.ts'),
  },
  check: {
    usage: '[ID or PATH] [--seed TEXT] [--full] [--json]',
    does: 'Look for leaks, deadlocks and other faults in a game, or in all.',
    load: () => import('./check.ts'),
  },
  messages: {
    usage: '[--add LANGUAGE]… [--check]',
    does: 'Bring your game’s translations into step with its code, or list what they lack.',
    load: () => import('./translate.ts'),
  },
  pack: {
    usage: '[ID] [--out FILE]',
    does: 'Check your game, and make it into one file that any Parlour can add.',
    load: () => import('./pack.ts'),
  },
  new: { usage: 'NAME', does: 'Start a game of your own.', load: () => import('./new.ts') },
  replay: { usage: 'FILE', does: 'Verify a saved replay.', load: () => import('./replay.ts') },
};

function help(names: string[]): string {
  return Object.entries(COMMANDS)
    .filter(([name]) => names.includes(name))
    .map(([name, { usage, does }]) => `parlour ${name} ${usage}\n    ${does}`)
    .join('\n');
}

async function main([name, ...args]: string[]): Promise<void> {
  const names = Object.keys(COMMANDS);
  const asksForHelp = (word: string): boolean => word === '--help' || word === '-h';
  if (name === undefined) throw new Error(`Name a command: ${names.join(', ')}; or try --help`);
  if (name === 'help' || asksForHelp(name)) return console.log(help(names));
  if (name === '--version') {
    const manifest = readFileSync(join(KIT_ROOT, 'package.json'), 'utf8');
    return console.log((JSON.parse(manifest) as { version: string }).version);
  }
  const command = names.includes(name) ? COMMANDS[name] : undefined;
  if (!command) throw new Error(`There is no command "${name}"; there are: ${names.join(', ')}`);
  if (args.some(asksForHelp)) return console.log(help([name]));
  await (await command.load()).run(args);
}

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(describeFailure(error));
  process.exitCode = 1;
});

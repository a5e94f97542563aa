import { existsSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { doorsOf, type Project } from '../build/messages/doors.ts';
import type { Findings } from '../build/messages/po-files.ts';
import { canonicalTag } from '../language/tags.ts';
import { readArguments } from './arguments.ts';
import { findProject } from './project.ts';

const GAPS_LISTED = 5;

const DOOR = `import { messages } from 'parlour-kit/kit/translate';

export const t = messages('en', {});
`;

const NEXT = `If the game is not written in English, change 'en' there. Then:
  write each text of its screens as t('…'), and each fixed one, such as those of about.ts, as msg('…');
  put \`messages: t\` in gameUi, and beside \`about\` in the list of games;
  run \`parlour messages\` again, and translate the .po files.
The kit's docs/languages.md says more.`;

export async function run(args: string[], project = ownProject()): Promise<void> {
  const { values } = readArguments(args, {
    add: { type: 'string', multiple: true },
    check: { type: 'boolean' },
  });
  if (!project) throw new Error('Run this in a game’s project. `parlour new NAME` makes one.');
  if (values.add && values.check) throw new Error('Give --add or --check, and not both');
  const added = (values.add ?? []).map(languageOf);
  const doors = doorsOf(project);
  const own = added.find((tag) => doors.length > 0 && doors.every(({ first }) => first === tag));
  if (own) throw new Error(`The messages are written in ${own}, so it needs no translation`);
  if (doors.length === 0) {
    if (added.length > 0) makeDoor(project);
    else
      throw new Error('There are no messages yet. `parlour messages --add de` begins with German.');
  }

  const { checkMessages, updateMessages } = await tools();
  if (values.check) {
    const { faults, gaps } = checkMessages(project);
    return report([...faults, ...gaps]);
  }
  const { left, faults } = updateMessages(project, added);
  for (const [language, count] of left) console.log(`${language}: ${count} to translate`);
  if (left.size === 0) console.log('There is no other language yet. `--add de` adds German.');
  report(faults);
}

/** Of the project that we are in. Null if it has no messages. */
export async function ownFindings(): Promise<Findings | null> {
  const project = ownProject();
  return project && doorsOf(project).length > 0 ? (await tools()).checkMessages(project) : null;
}

/** As `parlour check` lists them. A gap is only a warning, since its message falls back. */
export function describeFindings({ faults, gaps }: Findings): string {
  const more = gaps.length - GAPS_LISTED;
  const warnings = [
    ...gaps.slice(0, GAPS_LISTED),
    ...(more > 0 ? [`and ${more} more, which \`parlour messages --check\` lists`] : []),
  ];
  const lines = [...faults, ...warnings.map((gap) => `warning: ${gap}`)];
  return [`${faults.length > 0 ? 'FAILED' : 'ok    '}  messages`, ...lines].join('\n  ');
}

/** Its code is in the folder of its list of games. */
function ownProject(): Project | null {
  const project = findProject();
  return (
    project && {
      root: project.root,
      folders: [posix.join(project.games.replaceAll('\\', '/'), '..')],
    }
  );
}

function tools(): Promise<typeof import('../build/messages/project.ts')> {
  return import('../build/messages/project.ts').catch((cause: unknown) => {
    throw new Error('Reading messages needs Vite: run `npm install --save-dev vite`', { cause });
  });
}

function languageOf(given: string): string {
  const tag = canonicalTag(given);
  if (tag) return tag;
  throw new Error(
    `"${given}" is not a language that is known here. Give its tag, such as de or pt-BR`,
  );
}

function makeDoor({ root, folders: [folder = ''] }: Project): void {
  const door = posix.join(folder, 'messages.ts');
  const taken = [door, door.replace(/ts$/, 'js')].find((file) => existsSync(join(root, file)));
  if (taken) throw new Error(`${taken} opens no catalogue. Give it these lines:\n\n${DOOR}`);
  writeFileSync(join(root, door), DOOR);
  console.log(`Made ${door}. ${NEXT}`);
}

function report(faults: string[]): void {
  for (const fault of faults) console.log(fault);
  if (faults.length > 0) process.exitCode = 1;
}

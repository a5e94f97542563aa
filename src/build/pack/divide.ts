import { LARGEST_COVER, type Card } from '../../added/card.ts';
import type { GameFile } from '../../added/file.ts';
import { ENTRIES, withAssets } from '../../added/loader.ts';
import { Drawn } from '../../added/handles.ts';
import { Sandbox } from '../../added/sandbox.ts';
import { isRecord } from '../../engine/json.ts';
import { baseOf } from '../../language/tags.ts';
import type { Bundle } from './bundle.ts';

const HOW = 'In the list of games, import them on demand, as in';

/** Sorts a bundle into what phones get and what stays on the table, by seeing what each part loads. */
export async function divide(
  game: string,
  { modules, assets }: Bundle,
): Promise<Pick<GameFile, 'screens' | 'table' | 'catalogues'> & { cover: unknown }> {
  const reach = (from: Iterable<string>, next: (name: string) => string[]): Set<string> => {
    const found = new Set(from);
    for (const name of found) for (const other of next(name)) found.add(other);
    return found;
  };
  const needs = (name: string): string[] => modules.get(name)?.needs ?? [];
  const languageOf = (name: string): string | undefined =>
    /([\w-]+)\.po$/.exec(modules.get(name)?.source ?? '')?.[1];
  /** What these may load, besides catalogues, is the rules, the screens and other games. */
  const listed = reach([ENTRIES.shelf], needs);
  const whole = (from: string[], except: string[] = []): Set<string> =>
    reach([...from, ...Object.values(ENTRIES)], (name) => {
      const later = (modules.get(name)?.mayLoad ?? []).filter(
        (other) => !listed.has(name) || languageOf(other),
      );
      return [...needs(name), ...later.filter((other) => !except.includes(other))];
    });

  const rules = await traced(game, modules, listed);
  const [, ruleModules] = rules.watch(() => rules.sandbox.part('load'));
  const screens = await traced(game, modules, listed);
  const [ui, screenModules] = screens.watch(() => screens.sandbox.part('ui'));
  const [ownCover] = screens.watch(() => screens.sandbox.part('cover'));
  const { cover = ownCover, keepsakes, board, hand } = isRecord(ui) ? ui : {};
  if (!board || !hand)
    throw new Error('A game file needs a board and a hand. The lab’s plain ones are not packed.');
  const editorModules = screens.firstLoadOf(keepsakes);

  if (ruleModules.length === 0) {
    throw new Error(
      `Every phone would be sent the rules. ${HOW} \`load: async () => (await import('./rules.ts')).default\`, and give \`about\` a file of its own.`,
    );
  }
  if (screenModules.length === 0) {
    throw new Error(
      `The screens are not apart from the rest. ${HOW} \`ui: async () => (await import('./screens.ts')).default\`.`,
    );
  }
  const shared = whole(screenModules, editorModules);
  const rulesName = ruleModules[0] ?? '';
  const { source } = modules.get(rulesName) ?? {};
  if (
    [...shared].some(
      (name) => name === rulesName || modules.get(name)?.holds.includes(source ?? ''),
    )
  ) {
    throw new Error(
      'The screens import the file of the rules, so every phone would be sent it. Use `import type`, and move what both need to a file of its own.',
    );
  }
  const kept = [...whole([...ruleModules, ...editorModules])].filter((name) => !shared.has(name));
  const used = [...shared, ...kept].flatMap((name) => modules.get(name)?.assets ?? []);
  if (used.some((name) => name.endsWith('.css'))) {
    throw new Error(
      'A style sheet of the page cannot be packed. Put its rules in a screen’s `styles`.',
    );
  }
  const codeOf = (names: Iterable<string>): Record<string, string> =>
    Object.fromEntries([...names].sort().map((name) => [name, modules.get(name)?.code ?? '']));
  const catalogues: GameFile['catalogues'] = {};
  for (const name of shared) {
    const language = languageOf(name);
    if (language) Object.assign((catalogues[baseOf(language)] ??= {}), codeOf([name]));
  }
  return {
    catalogues,
    screens: {
      modules: codeOf([...shared].filter((name) => !languageOf(name))),
      assets: Object.fromEntries([...assets].filter(([name]) => used.includes(name))),
    },
    table: codeOf(kept),
    cover: plainCover(cover, assets),
  };
}

interface Traced {
  sandbox: Sandbox;
  /** What `work` gives, and the modules that it was the first to load. */
  watch(work: () => unknown): [unknown, string[]];
  /** The module that a part imports, if it is loaded on demand. It is not run, since it needs a page. */
  firstLoadOf(part: unknown): string[];
}

async function traced(
  game: string,
  modules: Bundle['modules'],
  listed: Set<string>,
): Promise<Traced> {
  let loaded: string[] = [];
  let runs = true;
  const sandbox = await Sandbox.open({
    game,
    sourceOf(name) {
      if (!listed.has(name)) loaded.push(name);
      return runs ? modules.get(name)?.code : '';
    },
  });
  const watch: Traced['watch'] = (work) => ((loaded = []), [work(), loaded]);
  return {
    sandbox,
    watch,
    firstLoadOf(part) {
      [runs, loaded] = [false, []];
      try {
        if (typeof part === 'function') part();
      } catch {
        // It is a class, and so is loaded already.
      }
      return loaded;
    },
  };
}

function plainCover(
  cover: unknown,
  assets: Bundle['assets'],
): Record<keyof NonNullable<Card['cover']>, unknown> | null {
  if (!isRecord(cover) || !(cover.picture instanceof Drawn)) return null;
  const picture = withAssets(cover.picture.markup, (name) => assets.get(name));
  if (picture.length > LARGEST_COVER) {
    throw new Error(
      `The cover is over ${LARGEST_COVER / 1000} kB, and every phone fetches it. Use a smaller picture.`,
    );
  }
  return { picture, palette: cover.palette };
}

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { aboutOf } from '../../src/added/card.ts';
import { readGameFile } from '../../src/added/file.ts';
import { confinedRules } from '../../src/added/rules.ts';
import { Sandbox } from '../../src/added/sandbox.ts';
import { withWords } from '../../src/engine/index.ts';
import { Trial } from '../../src/testing/index.ts';
import { Project } from './project.ts';

it.each([
  [
    'leaks',
    'src/rules.ts',
    'tableView: ({ scores }) => ({ scores })',
    'tableView: (state) => ({ ...state })',
    'fails its checks',
  ],
  [
    'has teams that the lobby would not offer',
    'src/rules.ts',
    '...about,',
    "...about, teams: ['Up', 'Down'],",
    'differ in `teams`',
  ],
  ['has a built-in’s id', 'src/about.ts', "'mine'", "'jackpot'", 'an id of its own'],
  [
    'keeps things on another’s shelf',
    'src/about.ts',
    'title',
    "keeps: ['packs'], title",
    'must begin with “mine/”',
  ],
  [
    'has screens that import its rules',
    'src/screens.ts',
    /import type (game .*)/,
    'import $1 globalThis.game = game;',
    'every phone would be sent it',
  ],
])('a game that %s is not packed, and its maker is told why', async (_, file, from, to, cause) => {
  const project = (await Project.make('mine')).edit(file, from, to);
  expect(project.parlour('pack')).toEqual({ status: 1, said: expect.stringContaining(cause) });
  expect(existsSync(join(project.folder, 'mine.parlour'))).toBe(false);
});

it('overwrites nothing but a game file', async () => {
  const project = await Project.make('mine');
  expect(project.parlour('pack', '--out', 'src/rules.ts').said).toContain('is no game file');
  expect(readFileSync(join(project.folder, 'src/rules.ts'), 'utf8')).toContain('rulebook');
});

it('sends phones nothing of a searcher’s copy of the rules, or of the built-in games beside it', async () => {
  const project = await Project.make('mine');
  project
    .edit('src/rules.ts', 'round: 1,', "round: 1, answer: 'ONLY-THE-TABLE-KNOWS',")
    .write(
      'src/search.ts',
      "import { serveSearch } from 'parlour-kit/search';\nimport game from './rules.ts';\nserveSearch(game);",
    )
    .edit(
      'src/games.ts',
      '    about,',
      "about, searcher: () => new Worker(new URL('./search.ts', import.meta.url), { type: 'module' }),",
    )
    .edit('src/games.ts', /^/, "import { wordClock } from 'parlour-kit/games';\n")
    .edit('src/games.ts', '= [', '= [wordClock,');
  const text = readFileSync(project.pack(), 'utf8');
  const { screens, table } = readGameFile(text, []);
  expect(screens.assets).toEqual({});
  expect(JSON.stringify(screens)).not.toContain('ONLY-THE-TABLE-KNOWS');
  expect(JSON.stringify([screens, table]).length).toBeLessThan(200_000);
});

it('packs a word game’s words for the table alone, and plays it in any of its languages', async () => {
  const project = await Project.make('mine');
  project
    .write('src/en.ts', "export default 'ENGLISH-WORD';")
    .write('src/de.ts', "export default 'DEUTSCHES-WORT';")
    .edit('src/about.ts', 'title', "wordLanguages: ['en', 'de'], title")
    .edit(
      'src/rules.ts',
      /^/,
      "import { wordStock } from 'parlour-kit';\nconst WORDS = wordStock({ en: () => import('./en.ts'), de: () => import('./de.ts') });\n",
    )
    .edit('src/rules.ts', '...about,', '...about, fetchWords: WORDS.fetch,')
    .edit('src/rules.ts', 'round: 1,', 'round: 1, word: WORDS.in(table.wordLanguage),')
    .edit('src/games.ts', /^/, "import { withWords } from 'parlour-kit';\n")
    .edit('src/games.ts', /load: async \(\) => (.*),/, 'load: async (tag) => withWords($1, tag),');
  const { card, screens, table } = readGameFile(readFileSync(project.pack(), 'utf8'), []);
  expect(JSON.stringify(screens)).not.toMatch(/ENGLISH-WORD|DEUTSCHES-WORT/);

  const modules = { ...screens.modules, ...table };
  const sandbox = await Sandbox.open({ game: 'mine', sourceOf: (name) => modules[name] });
  const rules = await withWords(confinedRules(aboutOf(card), sandbox), 'de');
  expect(new Trial(rules, { wordLanguage: 'de' }).state.word).toBe('DEUTSCHES-WORT');
});

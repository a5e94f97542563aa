import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Project } from './project.ts';

const TEXTS = [
  'Odd One',
  'Pick what nobody will',
  'You picked {number}',
  '{count, plural, one {# point} other {# points}}',
  '{names} showed.',
  'Pick alone.',
];

const TRANSLATIONS = {
  de: [
    'Einzelgänger',
    'Nimm, was keiner nimmt',
    'Du hast {number} gewählt',
    '{count, plural, one {# Punkt} other {# Punkte}}',
    'Aufgedeckt: {names}.',
    'Wähle allein.',
  ],
  ar: [
    'الوحيد',
    'اختر ما لن يختاره أحد',
    'اخترت {number}',
    '{count, plural, zero {لا نقاط} one {نقطة} two {نقطتان} few {# نقاط} many {# نقطة} other {# نقطة}}',
    'كشف {names}.',
    'اختر وحدك.',
  ],
  // The shell lacks this language, and this translation lacks a message.
  nl: ['Buitenbeentje', 'Kies wat niemand kiest'],
};

/** The template, translated by the steps that `parlour messages` gives. */
export async function translatedProject(): Promise<Project> {
  const project = await Project.make('odd-one');
  const imports = "import { t } from './messages.ts';\n";
  const ui = `messages: t,
    narrate: { shown: ({ picks }, name) => t('{names} showed.', { names: Object.keys(picks).map((seat) => name(seat)) }) },
    get howTo() {
      return [{ picture: svg\`<text y="99">\${t('Pick alone.')}</text>\`, caption: t('Pick alone.') }];
    },
    board:`;
  project
    .edit('src/about.ts', /^(.*)'Odd One'/, "import { msg } from 'parlour-kit';\n$1msg('Odd One')")
    .edit('src/games.ts', /^([^]*) about,/, `${imports}$1 about, messages: t,`)
    .edit('src/screens.ts', 'import { html }', `${imports}import { html, svg }`)
    .edit(
      'src/screens.ts',
      /`You picked.*will'/,
      "t('You picked {number}', { number: this.hand.picked }) : t('Pick what nobody will')",
    )
    .edit(
      'src/screens.ts',
      /\$\{(this.view.scores\[seat\])\} points/,
      `\${t('${TEXTS[3]}', { count: $1 ?? 0 })}`,
    )
    .edit('src/screens.ts', 'board:', ui);
  const added = project.parlour(
    'messages',
    ...Object.keys(TRANSLATIONS).map((tag) => `--add=${tag}`),
  );
  if (added.status !== 0) throw new Error(added.said);
  for (const [language, texts] of Object.entries(TRANSLATIONS)) {
    const file = `src/messages/${language}.po`;
    let po = readFileSync(join(project.folder, file), 'utf8');
    for (const [at, text] of texts.entries())
      po = po.replace(`msgid "${TEXTS[at]}"\nmsgstr ""`, `msgid "${TEXTS[at]}"\nmsgstr "${text}"`);
    project.write(file, po);
  }
  return project;
}

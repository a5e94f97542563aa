import type { About } from '../../../src/engine/about.ts';
import type { Option } from '../../../src/engine/options.ts';
import type { GameUi } from '../../kit/game.ts';
import type { Translator } from '../../kit/translate.ts';
import type { ShelvedGame } from '../shelved-game.ts';

/** A game's fixed texts, translated once for each language, so that no screen of the shell has to. */

const made = new WeakMap<object, { language: string; translated: object }>();

function once<Thing extends { messages?: Translator }>(
  thing: Thing,
  translate: (t: Translator) => Partial<Thing>,
): Thing {
  const t = thing.messages;
  if (!t) return thing;
  if (made.get(thing)?.language !== t.language) {
    made.set(thing, { language: t.language, translated: { ...thing, ...translate(t) } });
  }
  return made.get(thing)?.translated as Thing;
}

function each<Value>(
  record: Record<string, Value> | undefined,
  change: (value: Value) => Value,
): Record<string, Value> | undefined {
  return (
    record && Object.fromEntries(Object.entries(record).map(([key, one]) => [key, change(one)]))
  );
}

export function gameInLanguage(game: ShelvedGame): ShelvedGame {
  return once(game, (t) => ({ about: aboutIn(game.about, t) }));
}

export function aboutIn(about: About, t: Pick<Translator, 'of'>): About {
  const option = (own: Option): Option => ({
    ...own,
    label: t.of(own.label),
    hint: t.of(own.hint),
    ...(own.kind === 'kept' && { none: t.of(own.none) }),
    ...(own.kind === 'choice' && {
      choices: own.choices.map(({ value, label }) => ({ value, label: t.of(label) })),
    }),
  });
  return {
    ...about,
    title: t.of(about.title),
    blurb: about.blurb && t.of(about.blurb),
    note: about.note && t.of(about.note),
    teams: about.teams?.map((team) => t.of(team)),
    options: each(about.options, option),
  };
}

export function uiInLanguage(ui: GameUi): GameUi {
  return once(ui, (t) => ({
    howTo: ui.howTo?.map(({ picture, caption }) => ({ picture, caption: t.of(caption) })),
    rules: ui.rules?.map(({ heading, points }) => ({
      heading: t.of(heading),
      points: points.map((point) => t.of(point)),
    })),
    refusals: each(ui.refusals, (sentence) => t.of(sentence)),
    noWinner: ui.noWinner && t.of(ui.noWinner),
    awards: each(ui.awards, (award) => ({ ...award, title: t.of(award.title) })),
    playAlong: each(ui.playAlong, (poll) => ({
      ...poll,
      choices: each(poll.choices, (choice) => t.of(choice)),
    })),
  }));
}

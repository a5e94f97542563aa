import type { WorkedStep } from '../../../src/engine/example.ts';
import type { Lesson } from '../../kit/lesson.ts';
import type { Translator } from '../../kit/translate.ts';
import type { RoomScreen } from '../context/room-screen.ts';

type Screen = Pick<RoomScreen, 'room' | 'games' | 'loader'>;

const NO_LESSON: Lesson = {};

/** The current game's lesson, once it has loaded. Asking is what fetches it. */
export function lessonOf({ games: { ui }, loader }: Screen): Lesson | undefined {
  return ui && (ui.lesson ? loader.loaded(ui.lesson)?.default : NO_LESSON);
}

/** The current game's worked turn: undefined until the table has sent it, and null if it has none. */
export function workedTurnOf(screen: Screen): WorkedStep[] | null | undefined {
  const { room, games, loader } = screen;
  const { about } = games.current ?? {};
  const lesson = lessonOf(screen);
  if (!about || !lesson) return undefined;
  if (!lesson.example) return null;
  const steps = loader.loaded(() => room.workedTurn(about.id), lesson.example);
  const t = games.ui?.messages;
  return steps && t && lesson.samples ? withSamples(steps, lesson.samples, t) : steps;
}

const translated = new WeakMap<WorkedStep[], { language: string; steps: WorkedStep[] }>();

function withSamples(steps: WorkedStep[], samples: readonly string[], t: Translator): WorkedStep[] {
  let known = translated.get(steps);
  if (known?.language !== t.language) {
    const text = JSON.stringify(steps, (_, value) =>
      samples.includes(value) ? t.of(value) : value,
    );
    known = { language: t.language, steps: JSON.parse(text) as WorkedStep[] };
    translated.set(steps, known);
  }
  return known.steps;
}

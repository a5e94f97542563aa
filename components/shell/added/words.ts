import * as v from 'valibot';
import { languages, spoken } from '../../../src/added/catalogues.ts';
import type { Screens } from '../../../src/added/file.ts';
import { withAssets } from '../../../src/added/loader.ts';
import { Drawn, Lent } from '../../../src/added/handles.ts';
import {
  amount,
  answers,
  checked,
  key,
  line,
  seat,
  seats,
  type Call,
  type Shape,
} from '../../../src/added/shapes.ts';
import { whole } from '../../../src/engine/action.ts';
import type { Demo } from '../../../src/engine/example.ts';
import type { Quote } from '../../../src/engine/result.ts';
import type { GameUi, HowToStep, PollWords } from '../../kit/game.ts';
import type { Advice, Lesson, LessonStep, Tip } from '../../kit/lesson.ts';
import type { Call as Remark, Commentary } from '../../kit/show/commentary.ts';
import type { Backing, Music } from '../../kit/show/music.ts';
import { RECIPES } from '../../kit/sound-recipes.ts';
import type { ScreenName } from '../../frame/messages.ts';
import type { Translator } from '../../kit/translate.ts';

/** How all that an added game says, and is heard to play, is checked on its way out of the sandbox. */

/** The bots of a worked turn play on within the script's own call. */
const SCRIPT_MS = 10_000;

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(amount, v.minValue(low), v.maxValue(high));
const truth = v.pipe(v.unknown(), v.transform(Boolean));
const trim = v.optional(between(-60, 12));

/** The shell asks these while it draws, so one that throws gives `otherwise`. */
function says<Answer>(
  answer: v.GenericSchema<unknown, Answer>,
  otherwise: Answer,
): v.GenericSchema<unknown, Call<Answer>> {
  return v.pipe(
    answers(answer, (given) => given),
    v.transform((ask): Call<Answer> => (...given) => {
      try {
        return ask(...given);
      } catch (error) {
        console.error(error);
        return otherwise;
      }
    }),
  );
}

/** A module that is loaded on demand. One that is no good has no default, as if it were still loading. */
function imports<Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema {
  return v.pipe(
    says<{ default?: Value }>(v.object({ default: value }), {}),
    v.transform((load) => async () => load()),
  );
}

const sentence = says(line, '');
/** A line that lacks a value throws, as a built-in game's does, and the host passes it over. */
const translates = v.pipe(
  answers(line, (given) => given),
  v.transform((ask): Call<string> => (text, values) => {
    try {
      return values ? ask(text, values) : ask(text);
    } catch (error) {
      if (values) throw error;
      console.error(error);
      return String(text);
    }
  }),
);
const perEvent = <Value>(value: v.GenericSchema<unknown, Value>): v.GenericSchema =>
  v.optional(v.record(key, v.optional(value)));

function lendDemo(given: unknown): Lent {
  const demo = given as Demo;
  const uses =
    (name: keyof Demo): Call =>
    (...things) =>
      (demo[name] as Call)(...things);
  const getters = {
    view: () => demo.view,
    waitingOn: () => demo.waitingOn,
    wordLanguage: () => demo.wordLanguage,
  };
  const methods: Record<Exclude<keyof Demo, keyof typeof getters>, Call> = {
    hand: uses('hand'),
    act: uses('act'),
    bot: uses('bot'),
    until: uses('until'),
    timer: uses('timer'),
    luck: uses('luck'),
  };
  return new Lent('object', { getters, methods, patience: SCRIPT_MS });
}

const script = v.optional(answers(v.unknown(), lendDemo));
const tip = v.object({
  say: line,
  at: line,
  when: v.optional(line),
  id: v.optional(line),
} satisfies Shape<Tip>);
const advice = v.object({
  move: line,
  why: v.optional(line),
  at: v.optional(line),
  byHand: v.optional(v.boolean()),
} satisfies Shape<Advice>);

const step = v.object({
  skip: script,
  play: script,
  hold: v.optional(key),
  phone: v.optional(seat),
  say: v.union([line, sentence]),
  at: v.optional(line),
} satisfies Shape<LessonStep>);

const lesson = v.object({
  example: v.optional(
    v.object({
      players: v.optional(whole(1, 6)),
      seed: v.optional(line),
      options: v.optional(v.record(key, v.union([v.boolean(), amount, line]))),
      kept: v.optional(
        v.array(v.object({ shelf: line, key: line, title: line, value: v.unknown() })),
      ),
      wordLanguages: v.optional(v.array(line)),
      luck: v.optional(v.array(v.union([amount, line]))),
      steps: v.pipe(v.array(step), v.maxLength(50)),
    } satisfies Shape<NonNullable<Lesson['example']>>),
  ),
  samples: v.optional(v.array(line)),
  coach: v.optional(says(v.array(v.fallback(v.nullable(tip), null)), [])),
  turn: v.optional(says(v.union([line, amount]), '')),
  advise: v.optional(says(v.optional(advice), undefined)),
} satisfies Shape<Lesson>);

const remark = v.object({
  say: key,
  name: v.nullish(seat),
  other: v.nullish(seat),
  count: v.optional(amount),
  text: v.optional(line),
} satisfies Shape<Remark>);

const commentary = v.object({
  lines: v.record(key, v.array(line)),
  calls: perEvent(says(v.nullish(remark), null)),
  scores: v.optional(says(v.record(seat, amount), {})),
  farBehind: v.optional(amount),
  matchPoint: v.optional(says(seats, [])),
  progress: v.optional(says(amount, 0)),
  hush: v.optional(says(truth, false)),
} satisfies Shape<Commentary>);

const few = <Item>(
  item: v.GenericSchema<unknown, Item>,
  most: number,
): v.GenericSchema<unknown, Item[]> => v.pipe(v.array(item), v.maxLength(most));

const backing = v.object({
  instrument: key,
  pattern: line,
  level: v.optional(between(0, 4)),
  from: v.optional(amount),
} satisfies Shape<Backing>);

const tune = v.object({
  tempo: between(20, 400),
  beats: whole(1, 16),
  swing: v.optional(between(0.1, 0.9)),
  sections: v.record(key, v.object({ chords: line, tune: line })),
  form: few(v.tuple([key, v.nullish(key)]), 64),
  band: few(backing, 24),
  trim,
} satisfies Shape<Music>);

/** Only what is in the game's own file can be played. Any other address would be fetched. */
function recording(assets: Screens['assets']): v.GenericSchema {
  const file = v.pipe(
    v.string(),
    v.transform((address) => withAssets(address, (name) => assets[name])),
    v.startsWith('data:'),
  );
  return v.object({ file, trim });
}

export function soundSchema(assets: Screens['assets']): v.GenericSchema {
  const hertz = between(1, 24_000);
  const wave = v.picklist(['sine', 'triangle', 'square', 'sawtooth', 'noise']);
  const voice = v.tuple([
    wave,
    between(0, 30),
    between(0, 30),
    between(0, 2),
    hertz,
    v.nullish(hertz),
  ]);
  return v.union([
    v.picklist(Object.keys(RECIPES)),
    v.object({ voices: few(voice, 200) }),
    recording(assets),
  ]);
}

export interface Parts {
  assets: Screens['assets'];
  screen(name: ScreenName): unknown;
  picture(markup: string): HowToStep['picture'];
}

/** A game's `GameUi`, from what the sandbox has described of it. */
export function confinedUi(described: unknown, { assets, screen, picture }: Parts): GameUi {
  const framed = (name: ScreenName): v.GenericSchema =>
    v.pipe(
      v.function(),
      v.transform(() => screen(name)),
    );
  const sound = soundSchema(assets);
  const drawn = v.pipe(
    v.instance(Drawn),
    v.transform(({ markup }) => picture(markup)),
  );
  const poll = v.object({
    question: sentence,
    choices: v.optional(v.record(key, line)),
  } satisfies Shape<PollWords>);
  const quote = v.object({ seat, feat: key, count: amount, text: line } satisfies Shape<Quote>);
  const share = v.union([amount, says(v.nullish(amount), null)]);
  const schema = v.object({
    messages: v.optional(
      v.object({ of: translates, language: spoken, languages } satisfies Shape<Translator>),
    ),
    // The card has it.
    cover: v.optional(
      v.pipe(
        v.unknown(),
        v.transform(() => undefined),
      ),
    ),
    board: v.optional(framed('board')),
    hand: v.optional(framed('hand')),
    finale: v.optional(framed('finale')),
    keepsakes: v.optional(framed('keepsakes')),
    peak: v.optional(
      v.object({ screen: framed('peak'), buildUp: v.record(key, v.optional(share)) }),
    ),
    playAlong: v.optional(v.record(key, poll)),
    howTo: v.optional(
      few(v.object({ picture: drawn, caption: line } satisfies Shape<HowToStep>), 10),
    ),
    lesson: v.optional(imports(lesson)),
    upNext: v.optional(v.union([v.literal('clockwise'), says(v.nullish(seat), null)])),
    mayMove: v.optional(says(truth, false)),
    rules: v.optional(v.array(v.object({ heading: line, points: v.array(line) }))),
    recap: v.optional(sentence),
    narrate: perEvent(says(v.nullish(line), null)),
    sounds: perEvent(v.union([sound, says(v.nullish(sound), null)])),
    music: v.optional(imports(v.union([tune, recording(assets)]))),
    commentary: v.optional(imports(commentary)),
    refusals: v.optional(v.record(key, line)),
    score: v.optional(sentence),
    keptTitle: v.optional(sentence),
    noWinner: v.optional(line),
    awards: v.optional(v.record(key, v.object({ title: line, line: sentence }))),
    quotes: perEvent(says(v.array(quote), [])),
  } satisfies Shape<GameUi>);
  return checked(schema, described) as GameUi;
}

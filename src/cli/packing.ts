import { aboutOf, CardSchema, plainAbout, type Card } from '../added/card.ts';
import { readGameFile, writeGameFile, type GameFile } from '../added/file.ts';
import { confinedRules } from '../added/rules.ts';
import { Sandbox } from '../added/sandbox.ts';
import { checked } from '../added/shapes.ts';
import { bundle } from '../build/pack/bundle.ts';
import { divide } from '../build/pack/divide.ts';
import { Chance, seedFrom } from '../engine/chance.ts';
import type { About, Game } from '../engine/index.ts';
import { same } from '../engine/json.ts';
import { Match } from '../engine/match.ts';
import { Autoplay, describeInput, playersAt } from '../testing/autoplay.ts';

const STEPS_TRIED = 200;
const BOT_MOVES_TRIED = 5;
/** A picture's address is a file's when the rules are run from their source. */
const ADDRESS = /(file:\/\/|parlour-asset:)[^"]*/g;

export interface Source {
  root: string;
  /** The module that exports `games`. */
  games: string;
  maker: string;
  edition: string;
}

/** The text of a game's file, once that has been opened again and tried as a table would run it. */
export async function packGame(
  { root, games, maker, edition }: Source,
  about: About,
  game: Game,
): Promise<string> {
  const { cover, ...parts } = await divide(about.id, await bundle(root, games));
  const messages = await tryWords(about, parts);
  const card = checked(CardSchema, { about: plainAbout(about), maker, edition, messages, cover });
  const text = writeGameFile({ card, ...parts });
  const file = readGameFile(text, []);
  await tryRules(file, game);

  return text;
}

/** Plays the start of a match by the source and by the file, which must agree at every step. */
async function tryRules({ card, screens, table }: GameFile, game: Game): Promise<void> {
  const sourceOf = (name: string): string | undefined => table[name] ?? screens.modules[name];
  const packed = confinedRules(
    aboutOf(card),
    await Sandbox.open({ game: card.about.id, sourceOf }),
  );
  const start = {
    seed: seedFrom('pack'),
    players: playersAt(Math.min(game.minPlayers + 1, game.maxPlayers)),
  };
  const [direct, confined] = [Match.start(game, start).match, Match.start(packed, start).match];
  const bots = new Autoplay(direct, () => 'random', 'pack');
  const sight = (match: Match): unknown => {
    const seen = [
      match.snapshot,
      match.boardView(),
      match.snapshot.seats.map((seat) => match.sight(seat)),
    ];
    return JSON.parse(JSON.stringify(seen).replace(ADDRESS, ''));
  };
  let after = 'the opening';
  for (let step = 0; ; step++) {
    if (!same(sight(direct), sight(confined))) {
      throw new Error(
        `Packed, the rules play differently after ${after}. Do they pass on something that is not JSON?`,
      );
    }
    const move = step < STEPS_TRIED && !direct.snapshot.result && bots.next();
    if (!move) return;
    const { input, now } = move;
    if (input.kind === 'action' && step < BOT_MOVES_TRIED) {
      confined.botAction(input.seat, 'good', new Chance(start.seed));
    }
    after = describeInput(input);
    direct.apply(input, now);
    const outcome = confined.apply(input, now);
    if ('error' in outcome)
      throw new Error(`Packed, the rules fail at ${after}: ${String(outcome.error)}`);
  }
}

/** Opens the screens' words in each of the game's languages, and gives the card's texts in them. */
async function tryWords(
  about: About,
  { screens: { modules, assets }, catalogues }: Omit<GameFile, 'card'>,
): Promise<Card['messages']> {
  // All that the command takes from the screens' side. It checks, and draws nothing.
  const [{ confinedUi }, { aboutIn }] = await Promise.all([
    import('../../components/shell/added/words.ts'),
    import('../../components/shell/context/in-language.ts'),
  ]);
  const all = Object.assign({}, modules, ...Object.values(catalogues)) as typeof modules;
  const sandbox = await Sandbox.open({ game: about.id, sourceOf: (name) => all[name] });
  const uiIn = (language?: string): ReturnType<typeof confinedUi> =>
    confinedUi(sandbox.part('ui', language), {
      assets,
      screen: () => null,
      picture: () => null as never,
    });
  const ui = uiIn();
  for (const name of ['lesson', 'music', 'commentary'] as const) {
    // The cause has been printed.
    if (ui[name] && !(await ui[name]()).default)
      throw new Error(`The game’s ${name} cannot be packed.`);
  }
  if (!ui.messages) return undefined;
  const texts = new Set<string>();
  aboutIn(about, { of: (text) => (texts.add(text), text) });
  const languages = [...ui.messages.languages];
  const translations = languages.slice(1).map((language) => {
    const { messages } = uiIn(language);
    return [language, [...texts].map((text) => [text, messages?.of(text)])];
  });
  return { languages, translations: Object.fromEntries(translations) };
}

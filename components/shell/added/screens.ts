import { fromBase64 } from 'lib0/buffer';
import type { LitElement } from 'lit';
import * as v from 'valibot';
import { ownsShelf, type Card } from '../../../src/added/card.ts';
import type { GameFile, Screens } from '../../../src/added/file.ts';
import { ownKeepsake, ownShelf } from '../../../src/added/lend.ts';
import { withAssets } from '../../../src/added/loader.ts';
import { Sandbox } from '../../../src/added/sandbox.ts';
import { checked, line } from '../../../src/added/shapes.ts';
import type { ScreenName } from '../../frame/messages.ts';
import { GameBoard, GameHand, KeepsakeEditor, type GameUi } from '../../kit/game.ts';
import { GamePeak } from '../../kit/peak.ts';
import { play, type Sound } from '../../kit/sound.ts';
import { framedScreen, type FramedSetup } from './framed-screen.ts';
import { inertPicture, loadFonts } from './pictures.ts';
import { cardTranslator, Tongue, type FetchCatalogues } from './tongue.ts';
import { confinedUi, soundSchema } from './words.ts';

const BASES = {
  board: GameBoard,
  finale: GameBoard,
  peak: GamePeak,
  hand: GameHand,
  keepsakes: KeepsakeEditor,
};

/** An added game's screens, each in a frame, and its words, from a sandbox. Only the table has `table`. */
export async function addedUi(
  card: Card,
  { modules, assets }: Screens,
  catalogues: FetchCatalogues,
  table: GameFile['table'] = {},
): Promise<GameUi> {
  const { id: game, title } = card.about;
  const [fonts, tongue] = await Promise.all([loadFonts(), Tongue.open(catalogues)]);
  const messages = cardTranslator(card);
  const files = Object.fromEntries(
    Object.entries(assets).map(([name, url]) => [name, blobOf(url)]),
  );
  const sound = soundSchema(assets);
  const screen = (name: ScreenName): unknown =>
    framedScreen(BASES[name], {
      title: () => messages?.of(title) ?? title,
      tongue,
      opening: {
        game,
        screen: name,
        fonts,
        assets: files,
        modules: name === 'keepsakes' ? { ...modules, ...table } : modules,
      },
      confine:
        name === 'keepsakes' ? ownShelves(game) : name === 'hand' ? ownBelongings(game) : undefined,
      play(given) {
        const { success, output } = v.safeParse(sound, given);
        if (success) play(output as Sound);
      },
    });
  const picture = (markup: string): ReturnType<typeof inertPicture> =>
    inertPicture(
      withAssets(markup, (name) => assets[name]),
      fonts,
      card.cover?.palette,
    );
  try {
    const sourceOf = (name: string): string | undefined =>
      modules[name] ?? tongue.speech.modules[name];
    const sandbox = await Sandbox.open({ game, sourceOf });
    return following(tongue, (language) =>
      confinedUi(sandbox.part('ui', language), { assets, screen, picture }),
    );
  } catch (error) {
    // An iPhone in Lockdown Mode has no WebAssembly. It can still play, without the game's sentences.
    console.error(error);
    return { messages, board: screen('board'), hand: screen('hand') } as GameUi;
  }
}

/** A game may make these afresh in each language. All the rest stays the very same, and so stays loaded. */
const WORDED = [
  'messages',
  'howTo',
  'rules',
  'refusals',
  'noWinner',
  'awards',
  'playAlong',
] as const;

function following(tongue: Tongue, uiIn: (language: string) => GameUi): GameUi {
  let { language } = tongue.speech;
  let ui = uiIn(language);
  const latest = (): GameUi => {
    try {
      if (language !== tongue.speech.language) ui = uiIn((language = tongue.speech.language));
    } catch (error) {
      console.error(error);
    }
    return ui;
  };
  const getters = WORDED.map((name) => [name, { get: () => latest()[name], enumerable: true }]);
  return Object.defineProperties({ ...ui }, Object.fromEntries(getters));
}

/** The shell gives an editor all of the host's keepsakes, and this leaves it the game's own. */
function ownShelves(game: string): FramedSetup['confine'] {
  return (properties) => {
    const { kept, keep, forget } = properties as unknown as KeepsakeEditor;
    return {
      kept: kept
        .filter(({ shelf }) => ownsShelf(game, shelf))
        .map(({ shelf, key, title, value }) => ({ shelf, key, title, value })),
      keep: (keepsake: unknown) => keep(checked(ownKeepsake(game), keepsake)),
      forget: (shelf: unknown, key: unknown) =>
        forget(checked(ownShelf(game), shelf), checked(line, key)),
    } satisfies Omit<Record<keyof KeepsakeEditor, unknown>, keyof LitElement>;
  };
}

function ownBelongings(game: string): FramedSetup['confine'] {
  const belonging = v.object({ shelf: ownShelf(game), key: line });
  return (properties) => {
    const { askFor } = properties as unknown as GameHand;
    return { ...properties, askFor: (one: unknown) => askFor(checked(belonging, one)) };
  };
}

function blobOf(url: string): Blob {
  const [head = '', data = ''] = url.split(',');
  return new Blob([fromBase64(data)], { type: head.slice('data:'.length, -';base64'.length) });
}

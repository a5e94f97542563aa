import type { GameEvent } from '../../../src/engine/table.ts';
import type { Stage } from '../../../src/room/protocol/views.ts';
import { loadPart, type GameUi, type Part, type Scene } from '../../kit/game.ts';
import { tongueOf } from '../../kit/page-language.ts';
import type { Games } from '../context/games.ts';
import type { LiveRoom } from '../context/live-room.ts';
import type { Loader } from '../context/loader.ts';

export function sceneOf(room: LiveRoom, stage: Stage): Scene<unknown, GameEvent> {
  const { people, gone, match } = room.view;
  const { view, board, beat, seats, waitingOn, now, result } = stage;
  return {
    id: `${match?.number}-${match?.seal}`,
    view,
    board,
    beat,
    seats,
    waitingOn,
    now,
    result,
    players: Object.fromEntries([...gone, ...people].map((person) => [person.seat, person])),
    paused: match?.paused ?? false,
    timer: room.timer,
  };
}

/** The class of one of the current game's screens, once it has loaded. */
export function loadedPart<Screen extends HTMLElement>(
  games: Games,
  loader: Loader,
  name: string,
  part: Part<Screen> | undefined,
): (new () => Screen) | undefined {
  const tag = `parlour-${games.current?.about.id}-${name}`;
  return part && loader.loaded(() => loadPart(part, tag), part);
}

/** Gives a hand its game's language, and that language's direction. */
export function speakAsHand(screen: HTMLElement | undefined, ui: GameUi | undefined): void {
  const tongue = tongueOf(ui);
  if (screen && screen.lang !== tongue.lang) Object.assign(screen, tongue);
}

/** The same for a board, which never mirrors: only its texts take that direction. */
export function speakAsBoard(screen: HTMLElement | undefined, ui: GameUi | undefined): void {
  const { lang, dir } = tongueOf(ui);
  if (!screen || screen.lang === lang) return;
  Object.assign(screen, { lang, dir: 'ltr' });
  screen.style.setProperty('--own-way', dir === 'rtl' ? 'plaintext' : null);
}

/** Holds the element of one of a game's parts, and makes a new one for each `owner`. */
export class Mount<Screen extends HTMLElement> {
  #element?: Screen;
  #owner?: string;

  of(Made: (new () => Screen) | undefined, owner = ''): Screen | undefined {
    if (!Made) return undefined;
    if (this.#element?.constructor !== Made || this.#owner !== owner) this.#element = new Made();
    this.#owner = owner;
    return this.#element;
  }
}

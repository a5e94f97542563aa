import { LitElement, type SVGTemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { EventOf, Game, Keepsake, Seat, TableViewOf } from '../../src/engine/index.ts';
import type { HandViewOf, RefusalOf, Sight } from '../../src/engine/index.ts';
import type { Quote } from '../../src/engine/result.ts';
import { closedUp } from '../../src/language/format.ts';
import { messagesArrived } from '../../src/language/catalogue.ts';
import type { GameBoard, GameHand } from './game-screen.ts';
import type { Lesson } from './lesson.ts';
import type { GamePeak } from './peak.ts';
import type { Commentary } from './show/commentary.ts';
import type { Music } from './show/music.ts';
import type { Recording } from './show/recording.ts';
import type { Sound } from './sound.ts';
import type { Translator } from './translate.ts';

export * from './game-screen.ts';
export * from './words.ts';

/** An element's class, or a function that imports a module with the class as its default. */
export type Part<Element> = (new () => Element) | (() => Promise<{ default: new () => Element }>);

/** A game's face on the shelf. It is a file of its own, so that the shelf loads little. */
export interface Cover {
  /** Drawn in a 400 by 300 box, without the title. */
  picture: SVGTemplateResult;
  /** These override the theme's `--accent`, `--on-accent` and `--surface` during the game. */
  palette: { accent: string; onAccent: string; surface: string };
}

export interface HowToStep {
  /** Drawn in a 400 by 300 box. */
  picture: SVGTemplateResult;
  caption: string;
}

/** Gives a seat's name to a sentence. */
export type NameOf = (seat: Seat) => string;

type PerEvent<Event extends { type: string }, Value, Given extends unknown[] = []> = {
  [Type in Event['type']]?: {
    of(event: Extract<Event, { type: Type }>, ...given: Given): Value;
  }['of'];
};

/** The shell has words for these, which a game may replace. */
type Usual =
  | 'wrong-phase'
  | 'not-your-move'
  | 'too-late'
  | 'not-seated'
  | 'match-over'
  | 'rude-word'
  | 'malformed-action';

type Refusals<Code extends string> = Record<Exclude<Code, Usual>, string> &
  Partial<Record<Usual, string>>;

/** How a poll is put to the audience. */
export interface PollWords<View = unknown> {
  question(view: View, name: NameOf): string;
  /** A label for each choice. One that is a seat needs none: it is drawn as that player. */
  choices?: Record<string, string>;
}

/** All that is drawn, said and heard of one game. */
export interface GameUi<G extends Game = Game> {
  /** Its `t`. The shell translates the fixed texts here with it, and the lesson's and the host's. */
  messages?: Translator;
  cover?: Cover;
  /** Without a board or a hand, the lab shows the views and the legal actions instead. */
  board?: Part<GameBoard<G>>;
  hand?: Part<GameHand<G>>;
  /** Takes the place of the shell's podium on the TV: a front page, a receipt. It has a board's box. */
  finale?: Part<GameBoard<G>>;
  /** The game's big moment, which takes the whole screen. */
  peak?: {
    screen: Part<GamePeak<G>>;
    /**
     * The events whose beats it covers, each with the share of the beat that comes before the
     * payoff: 1 for all build-up, 0 for all payoff. A function may give null for "not this time".
     */
    buildUp: {
      [Type in EventOf<G>['type']]?:
        number | PerEvent<EventOf<G>, number | null, [view: TableViewOf<G>]>[Type];
    };
  };
  /** Words for each of the polls in the rules' `audience`. */
  playAlong?: Record<string, PollWords<TableViewOf<G>>>;
  /** Lets the host add to what the game's `kept` options offer. It opens on the table. */
  keepsakes?: Part<KeepsakeEditor>;
  /** A keepsake's stored title in the device's language, where the rules made it up. */
  keptTitle?: (title: string) => string;

  /** Three pictures at most. */
  howTo?: HowToStep[];
  /** Imports the module whose default is its `lesson`: a worked turn, tips, and reasons for moves. */
  lesson?: () => Promise<{ default: Lesson }>;
  /** Whose turn comes after this one, so that their phone can say so. */
  upNext?:
    | 'clockwise'
    | { of(view: TableViewOf<G>, seats: readonly Seat[]): Seat | null | undefined }['of'];
  /** When _Suggest a move_ is offered, if not just while the seat is waited on. */
  mayMove?(sight: Sight<TableViewOf<G>, HandViewOf<G>>): boolean;
  /** The whole rules, a tap away all game. */
  rules?: { heading: string; points: string[] }[];
  /** For a newcomer: what is going on right now, in a sentence or two. */
  recap?(view: TableViewOf<G>, name: NameOf): string;
  /** A sentence for each kind of event. Together they are enough to follow the game unseen. */
  narrate?: PerEvent<EventOf<G>, string | null, [name: NameOf]>;
  sounds?: {
    [Type in EventOf<G>['type']]?: Sound | PerEvent<EventOf<G>, Sound | null>[Type];
  };
  /** Its theme, and its part of the host's script. Only a screen that plays them fetches them. */
  music?: () => Promise<{ default: Music | Recording }>;
  commentary?: () => Promise<{ default: Commentary<G> }>;
  /** A sentence for each code that the rules refuse with. */
  refusals?: Refusals<RefusalOf<G>>;
  /** A score in the game's own terms: "14 stones", "$50". The results give it the last `view` too. */
  score?(score: number, view?: TableViewOf<G>): string;
  /** The results' headline when no player has won: "The house wins!". */
  noWinner?: string;
  /** For each feat in the result, the award for having done the most of it tonight. */
  awards?: Record<string, { title: string; line(count: number): string }>;
  /**
   * For the night's highlights: what a player wrote or said, in a public event. The highest `count`
   * of each `feat` is shown, with the words that `awards` has for that feat.
   */
  quotes?: PerEvent<EventOf<G>, Quote[], [view: TableViewOf<G>]>;
}

/** A screen on the table for adding word packs, opening worlds and the like. */
export abstract class KeepsakeEditor extends LitElement {
  /** What the host has on this game's shelves. */
  @property({ attribute: false }) kept: readonly Keepsake[] = [];
  /** Stores one. It rejects if the browser's storage will not take it. */
  @property({ attribute: false }) keep!: (keepsake: Keepsake) => Promise<void>;
  @property({ attribute: false }) forget!: (shelf: string, key: string) => Promise<void>;
}

const defined = new WeakSet<CustomElementConstructor>();

/** Loads a part and defines it, under a tag of its own, so that `new` makes one. */
export async function loadPart<Element extends HTMLElement>(
  part: Part<Element>,
  tag: string,
): Promise<new () => Element> {
  const made =
    part.prototype instanceof HTMLElement
      ? (part as new () => Element)
      : (await (part as () => Promise<{ default: new () => Element }>)()).default;
  await messagesArrived();
  if (!defined.has(made)) {
    // Hot reloading brings a new class, and a tag can be defined only once.
    let free = tag;
    for (let serial = 2; customElements.get(free); serial++) free = `${tag}-${serial}`;
    customElements.define(free, made);
    defined.add(made);
  }
  return made;
}

/** The sentence for an event, or null if it has none. */
export function narration(ui: GameUi, event: { type: string }, name: NameOf): string | null {
  const say = ui.narrate?.[event.type] as ((of: unknown, name: NameOf) => string) | undefined;
  const said = say?.(event, name) ?? null;
  return said && closedUp(said);
}

export function soundOf(ui: GameUi, event: { type: string }): Sound | null {
  const sound = ui.sounds?.[event.type] as Sound | ((of: unknown) => Sound | null) | undefined;
  return typeof sound === 'function' ? sound(event) : (sound ?? null);
}

/** Checks a game's screens and sentences against its types, which the shell has no use for. */
export function gameUi<G extends Game>(ui: GameUi<G>): GameUi {
  return ui as unknown as GameUi;
}

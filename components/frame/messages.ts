import type { Patch } from '../../src/net/sync/patch.ts';

/** What passes between the app and the frame that holds one screen of an added game. */

export type ScreenName = 'board' | 'hand' | 'finale' | 'peak' | 'keepsakes';

/** The first message, which comes with the port for the rest. */
export interface Opening {
  game: string;
  screen: ScreenName;
  /** The device's. `modules` has its catalogues, and no other's. */
  language: string;
  modules: Record<string, string>;
  assets: Record<string, Blob>;
  fonts: { face: ArrayBuffer; range: string }[];
  /** What this game's screens have kept on this device. */
  pocketed: Record<string, string>;
}

/** All that a screen is drawn from. */
export interface Showing {
  properties: Record<string, unknown>;
  /** The properties that are functions. */
  calls: string[];
  /** The scene's functions, and what they gave for each `Reading` so far, by its JSON. */
  reads: string[];
  read: Record<string, unknown>;
  attributes: Record<string, string>;
  style: Record<string, string>;
  rootFontSize: string;
}

export type Reading = [name: string, ...given: unknown[]];
export type Box = [left: number, top: number, width: number, height: number, radius: number];

export type ToFrame =
  | { type: 'show'; patches: Patch[] }
  | { type: 'settled'; id: number; value?: unknown; error?: string }
  | { type: 'speak'; language: string; modules: Record<string, string> }
  | { type: 'find'; selector: string }
  | { type: 'ping' | 'back' | 'freeze' };

export type FromFrame =
  | { type: 'pong' | 'leave' | 'stuck' }
  | { type: 'broken'; cause: string }
  | { type: 'call'; id: number; name: string; given: unknown[] }
  | { type: 'read'; reading: Reading }
  | { type: 'pocketed'; all: Record<string, string> }
  | { type: 'save'; name: string; file: Blob }
  | { type: 'sound'; sound: unknown }
  /** Where the selectors match, and whether there is a sheet for Back to close. */
  | { type: 'layout'; found: Record<string, Box>; open: boolean };

/** What the frame's own first script hands to a game file's code. */
export type Handover = Opening & { port: MessagePort };

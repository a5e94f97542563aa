import type { Seat } from '../../engine/circle.ts';
import type { Input, Start, Step } from '../../engine/snapshot.ts';
import type { Keepsake, KeepsakeId } from '../../engine/table.ts';
import type { LinkKind } from '../../net/links/link.ts';
import type { Command } from '../protocol/commands.ts';
import type { MessageOf } from '../protocol/messages.ts';
import type { Farewell, Notice } from '../protocol/sections.ts';
import type { Hosting, RoomView, Stopped } from '../protocol/views.ts';
import type { Found } from './closing/reel.ts';
import type { StoredKeepsake } from './keeping/keepsakes.ts';
import type { Person } from './people.ts';
import type { SeedParts } from './seed.ts';

/** Everything that can happen to a room. `phone` is the id of a connection. */
export type RoomInput =
  | { type: 'opened' }
  | { type: 'time' }
  // Phones
  | { type: 'hello'; phone: number; link: LinkKind; outside?: boolean; hello: MessageOf<'hello'> }
  | { type: 'join'; phone: number; name: string }
  | { type: 'claim'; phone: number; seat: Seat }
  | { type: 'hung-up'; phone: number }
  /** `from` is null for the table. `match` is the one that the phone was showing. */
  | { type: 'command'; from: Seat | null; command: Command; match?: number }
  /** Some of these words were refused, and the seat may appeal. */
  | { type: 'filtered'; seat: Seat; typed: readonly string[] }
  // The match
  | { type: 'loaded' | 'failed'; match: number }
  /** Its status has changed, in these steps if any. `by` is the player whose phone made a move. */
  | { type: 'match'; match: number; steps: readonly Step[]; by?: Seat }
  /** The TV has shown a poll's `answer`. `right` has those of the audience's that its rule takes. */
  | { type: 'verdict'; match: number; poll: string; answer: string; right: readonly string[] }
  // The host's device
  | { type: 'highlights'; edition: string; found: readonly Found[] }
  | { type: 'keep'; keepsake: Keepsake }
  | { type: 'discard'; keepsake: KeepsakeId }
  /** What the store holds, which another tab may have changed. */
  | { type: 'shelves'; stored: readonly StoredKeepsake[] }
  /** Records of people whom the host has merged or forgotten, here or in another tab. */
  | { type: 'people'; records: readonly Person[] }
  | { type: 'storage'; status: RoomView['storage'] }
  | { type: 'gallery'; link: string | null }
  /** The games have changed. These are the hashes of the added ones' cards. */
  | { type: 'games'; added: readonly string[] }
  | ({ type: 'stopped' } & Stopped)
  | { type: 'hosting'; hosting: Hosting }
  | { type: 'new-code' }
  /** The night is at the table with this code; with none, it is here after all. */
  | { type: 'moved'; to: string | undefined }
  /** Some of its people are playing on at another table, and too few to take this one's place. */
  | { type: 'forked' };

export interface MatchStart {
  number: number;
  start: Start;
  parts: SeedParts;
}

/** Everything that the model can have done. A changed night is always saved, and then shown. */
export type Effect =
  // Phones, once the night is saved
  | { type: 'welcome'; phone: number; seat: Seat; pass: string | null }
  | { type: 'notify'; phone: number; notice: Notice }
  /** With no reason, the phone calls again. */
  | { type: 'hang-up'; phone: number; reason: Farewell | null }
  // The match
  /** Fetches the rules and the host's keepsakes. With `match`, it answers `loaded` or `failed`. */
  | { type: 'load'; game: string; match?: number; wordLanguage?: string }
  | { type: 'start-matches'; game: string; matches: MatchStart[] }
  | { type: 'apply'; match: number; input: Input }
  | { type: 'call-off' | 'stop-match'; match: number }
  | { type: 'excuse-faults' | 'stop-matches' }
  /** Reads the night's logs, and answers `highlights`. */
  | { type: 'find-highlights' }
  // The store, together with the night
  | { type: 'keep' | 'discard'; keepsake: StoredKeepsake }
  | { type: 'remember'; person: Person }
  /** Asks for a `time` input, in place of any that was asked for before. */
  | { type: 'wake'; at: number };

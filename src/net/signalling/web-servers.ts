import { sentence, type Sentence } from '../../language/sentence.ts';
import { Pocket } from '../../platform/pocket.ts';
import { ICE_HOST } from '../wire.ts';

/** The servers that a party uses when the app comes from a static host. Each may be empty. */
export interface WebServers {
  /** A PeerServer, such as `https://broker.example/path`. */
  broker: string;
  stun: string;
  turn: string;
  turnUser: string;
  turnPassword: string;
  /** A y-webrtc signalling server. */
  gallery: string;
}

export const PUBLIC_BROKER = 'https://0.peerjs.com/';

const pocket = new Pocket('parlour');
const STORAGE_KEY = 'servers';
const CONSENT_KEY = 'public-broker';
const VERSION = 1;

const NONE: WebServers = {
  broker: '',
  stun: '',
  turn: '',
  turnUser: '',
  turnPassword: '',
  gallery: '',
};
const FIELDS = Object.keys(NONE) as (keyof WebServers)[];
/** What a phone must share with its table. TURN is needed at one end only, so its password stays home. */
const SHARED = ['broker', 'stun', 'gallery'] as const;

const SHAPES: Partial<Record<keyof WebServers, { pattern: RegExp; example: string }>> = {
  broker: { pattern: /^https?:\/\/[^\s?#@]+$/i, example: 'https://broker.example/' },
  stun: { pattern: new RegExp(`^stuns?:${ICE_HOST}$`, 'i'), example: 'stun:stun.example:3478' },
  turn: {
    pattern: new RegExp(`^turns?:${ICE_HOST}(\\?transport=(udp|tcp))?$`, 'i'),
    example: 'turn:turn.example:3478',
  },
  gallery: { pattern: /^wss?:\/\/[^\s#@]+$/i, example: 'wss://gallery.example/' },
};

export type ServerFaults = Partial<Record<keyof WebServers, Sentence>>;

/** A sentence for each field that a page on this protocol could not use. */
export function serverFaults(servers: WebServers, pageProtocol: string): ServerFaults {
  const faults: ServerFaults = {};
  for (const field of FIELDS) {
    const value = servers[field];
    const shape = SHAPES[field];
    if (!value || !shape) continue;
    if (!shape.pattern.test(value) || !isUrl(value)) {
      faults[field] = sentence('This should look like {example}', { example: shape.example });
    } else if (pageProtocol === 'https:' && /^(http|ws):\/\/(?!localhost[:/])/i.test(value)) {
      faults[field] = sentence('An https page can only use a secure address, like {example}', {
        example: shape.example,
      });
    }
  }
  if (servers.turn && !(servers.turnUser && servers.turnPassword)) {
    faults.turn ??= sentence('A TURN server needs a user name and a password.');
  }
  return faults;
}

function isUrl(text: string): boolean {
  try {
    return Boolean(new URL(text));
  } catch {
    return false;
  }
}

export function builtInServers(): WebServers {
  const env: Record<string, string | undefined> = import.meta.env ?? {};
  return {
    broker: env.VITE_BROKER ?? '',
    stun: env.VITE_STUN ?? '',
    turn: env.VITE_TURN ?? '',
    turnUser: env.VITE_TURN_USER ?? '',
    turnPassword: env.VITE_TURN_PASSWORD ?? '',
    gallery: env.VITE_GALLERY ?? '',
  };
}

/** Reads what `saveServers` wrote. Anything else counts as no settings. */
export function parseServers(text: string | null): WebServers | undefined {
  try {
    const stored = JSON.parse(text ?? '') as Record<string, unknown>;
    if (stored.version !== VERSION) return undefined;
    const servers = { ...NONE };
    for (const field of FIELDS) {
      const value = stored[field];
      if (typeof value !== 'string') return undefined;
      servers[field] = value;
    }
    return servers;
  } catch {
    return undefined;
  }
}

/** This device's settings, or else the build's. */
export function ownServers(): WebServers {
  return parseServers(pocket.get(STORAGE_KEY) ?? null) ?? builtInServers();
}

export function saveServers(servers: WebServers): void {
  pocket.set(STORAGE_KEY, JSON.stringify({ version: VERSION, ...servers }));
}

/** Whether this device's owner has been told what the public broker sees, and said yes. */
export function allowsPublicBroker(): boolean {
  return pocket.get(CONSENT_KEY) !== undefined;
}

export function allowPublicBroker(allow: boolean): void {
  if (allow) pocket.set(CONSENT_KEY, 'yes');
  else pocket.forget(CONSENT_KEY);
}

export function isPublicBroker(broker: string): boolean {
  return /^https?:\/\/([^/]*\.)?peerjs\.com\.?(:|\/|$)/i.test(broker);
}

/**
 * A TURN server answers STUN too, and asks no password for that. Without it a phone has only a
 * `.local` candidate, which libwebrtc will not pair with the table's relay.
 */
export function stunAt(turn: string): string {
  // The port of `turns:` is one for TLS, so STUN is tried on its usual one.
  const plain = /^turns:/i.test(turn) ? turn.replace(/:\d+(\?.*)?$/, '') : turn;
  return plain.replace(/^turns?:/i, 'stun:').replace(/\?.*/, '');
}

/** The query that tells a phone where its table's servers differ from the build's. */
export function serversQuery(own: WebServers): string {
  const servers = { ...own, stun: own.stun || stunAt(own.turn) };
  const builtIn = builtInServers();
  const differing = SHARED.filter((field) => servers[field] && servers[field] !== builtIn[field]);
  // Naming the broker every time keeps a phone's own settings from sending it elsewhere.
  const fields = new Set(['broker' as const, ...differing]);
  return `?${new URLSearchParams([...fields].map((field) => [field, servers[field]]))}`;
}

/** Lays the usable servers that a link names over this device's own. */
export function withLinkedServers(own: WebServers, page: URL): WebServers {
  const servers = { ...own };
  for (const field of SHARED) {
    const value = page.searchParams.get(field);
    if (value && !serverFaults({ ...NONE, [field]: value }, page.protocol)[field]) {
      servers[field] = value;
    }
  }
  return servers;
}

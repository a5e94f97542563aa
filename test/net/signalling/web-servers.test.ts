import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inEnglish } from '../../../src/language/worded-error.ts';
import { iceServers } from '../../../src/net/signalling/network-config.ts';
import {
  builtInServers,
  parseServers,
  serverFaults,
  serversQuery,
  withLinkedServers,
} from '../../../src/net/signalling/web-servers.ts';

const stored = readFileSync(new URL('../fixtures/servers-v1.json', import.meta.url), 'utf8');
const servers = parseServers(stored)!;
const none = builtInServers();

test('settings of version 1 still open', () => {
  expect(servers.broker).toBe('https://broker.example/party');
  expect(serverFaults(servers, 'https:')).toEqual({});
  expect(iceServers({ kind: 'web', base: '', servers })).toEqual([
    { urls: 'stun:stun.example:3478' },
    { urls: 'turn:turn.example:3478?transport=tcp', username: 'sofa', credential: 'cushion' },
  ]);
});

test.each([null, '', 'null', '{"version":1}', stored.slice(0, 40), stored.replace('1', '2')])(
  'damaged or newer settings count as none: %s',
  (text) => expect(parseServers(text)).toBeUndefined(),
);

test('a build names no server unless it is given one', () => {
  expect(Object.values(none).join('')).toBe('');
  vi.stubEnv('VITE_BROKER', 'https://built.example/');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(builtInServers().broker).toBe('https://built.example/');
});

test.each([
  ['broker', 'broker.example', 'should look like'],
  ['broker', 'https://[', 'should look like'],
  ['broker', 'http://broker.example/', 'secure address'],
  ['stun', 'stun://stun.example', 'should look like'],
  ['stun', 'stun:stun.example:70000', 'should look like'],
  ['turn', 'turn:turn.example', 'user name and a password'],
  ['gallery', 'ws://gallery.example', 'secure address'],
] as const)('%s "%s" is refused with a reason', (field, value, reason) => {
  expect(inEnglish(serverFaults({ ...none, [field]: value }, 'https:')[field])).toContain(reason);
});

test("a link takes a phone to its table's servers, and leaves the TURN password at home", () => {
  const link = new URL(`https://app.example/sub/${serversQuery(servers)}`);
  const own = { ...none, broker: 'https://elsewhere.example/' };
  const { broker, stun, gallery } = servers;
  expect(withLinkedServers(own, link)).toEqual({ ...none, broker, stun, gallery });
  expect(link.href).not.toContain('cushion');
});

test('a link that names an unusable server is not followed', () => {
  const link = new URL('https://app.example/?broker=javascript:1&stun=x');
  expect(withLinkedServers(none, link)).toEqual(none);
});

test('a table on localhost asks STUN at its LAN address, and a phone where it found the app', () => {
  const addresses = ['http://10.0.0.5:7275/'];
  const info = { app: 'parlour' as const, build: '', addresses, stunPort: 7300, visited: false };
  const at = (base: string) => iceServers({ kind: 'lan', base, info });
  expect(at('http://localhost:7275/')).toEqual([{ urls: 'stun:10.0.0.5:7300' }]);
  expect(at('http://sofa.test:7275/')).toEqual([{ urls: 'stun:sofa.test:7300' }]);
});

test.each([
  ['turn:turn.example:3478', 'stun:turn.example:3478'],
  ['turn:turn.example?transport=tcp', 'stun:turn.example'],
  ['turns:turn.example:5349?transport=tcp', 'stun:turn.example'],
])('with only %s set, a phone is sent to %s', (turn, urls) => {
  const link = new URL(`https://app.example/${serversQuery({ ...servers, stun: '', turn })}`);
  const linked = withLinkedServers(none, link);
  expect(iceServers({ kind: 'web', base: '', servers: linked })).toEqual([{ urls }]);
});

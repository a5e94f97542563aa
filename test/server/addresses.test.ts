import { expect, test } from 'vitest';
import { rankAddresses, type Adapters } from '../../src/server/addresses.ts';

const REAL = 'a4:83:e7:10:20:30';
const NO_MAC = '00:00:00:00:00:00';

function adapters(...rows: [name: string, address: string, mac?: string][]): Adapters {
  return Object.fromEntries(
    rows.map(([name, address, mac = REAL]) => [
      name,
      [
        {
          address,
          mac,
          family: 'IPv4',
          netmask: '255.255.255.0',
          internal: name === 'lo',
          cidr: null,
        },
      ],
    ]),
  );
}

test.each([
  [
    'Linux',
    adapters(
      ['docker0', '172.17.0.1'],
      ['virbr0', '192.168.122.1'],
      ['tun0', '192.168.9.6', NO_MAC],
      ['wlp3s0', '10.0.0.23'],
    ),
  ],
  [
    'macOS',
    adapters(
      ['bridge100', '192.168.64.1'],
      ['utun4', '100.64.0.7', NO_MAC],
      ['en5', '169.254.3.3'],
      ['en0', '10.0.0.23'],
    ),
  ],
  [
    'Windows',
    adapters(
      ['vEthernet (WSL)', '192.168.80.1'],
      ['Ethernet 2', '192.168.56.1', '0a:00:27:00:00:0c'],
      ['WLAN', '10.0.0.23'],
    ),
  ],
  [
    'a wired desktop',
    adapters(
      ['wg0', '192.168.2.2', NO_MAC],
      ['br-1a2b', '192.168.16.1'],
      ['enp0s31f6', '10.0.0.23'],
    ),
  ],
])('on %s the real network beats virtual adapters on 192.168', (_, found) => {
  const ranked = rankAddresses(found);
  expect(ranked[0]).toBe('10.0.0.23');
  expect(ranked).toHaveLength(Object.keys(found).length);
});

test('a laptop on no network has no address to offer', () => {
  expect(rankAddresses(adapters(['lo', '127.0.0.1']))).toEqual([]);
});

import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import QRCode from 'qrcode';
import { expect, test } from 'vitest';
import { readSdp, writeSdp } from '../../../src/net/pairing/sdp.ts';
import {
  PairingError,
  readTicket,
  writeTicket,
  type Ticket,
} from '../../../src/net/pairing/ticket.ts';

const bytes = (length: number) => fc.uint8Array({ minLength: length, maxLength: length });
const port = fc.integer({ min: 1, max: 65535 });
const candidate = fc.oneof(
  fc.record({ family: fc.constant('ipv4' as const), address: bytes(4), port }),
  fc.record({
    family: fc.constantFrom('ipv6' as const, 'mdns' as const),
    address: bytes(16),
    port,
  }),
);
/** Chromium's credentials are 4 and 24 characters long, and Firefox's 8 and 32. */
const tickets: fc.Arbitrary<Ticket> = fc.record({
  role: fc.constantFrom('offer' as const, 'answer' as const),
  code: fc.stringMatching(/^[A-Z]{4}$/),
  serial: fc.nat(65535),
  ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4,8}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{24,32}$/),
  fingerprint: bytes(32),
  candidates: fc.uniqueArray(candidate, {
    minLength: 1,
    maxLength: 6,
    selector: (c) => String(c.address),
  }),
});
const appUrls = fc.option(
  fc.nat(90).map((length) => `https://a.example/${'x'.repeat(length)}/`),
  { nil: undefined },
);

function troubleWith(text: string) {
  try {
    readTicket(text);
    return 'none';
  } catch (error) {
    if (error instanceof PairingError) return error.trouble;
    throw error;
  }
}

test('every ticket fits a version 8 QR code, and reads back with its best candidates', () => {
  fc.assert(
    fc.property(tickets, appUrls, (ticket, appUrl) => {
      const text = writeTicket(ticket, appUrl);
      const read = readTicket(text);
      expect(QRCode.create(text, { errorCorrectionLevel: 'L' }).version).toBeLessThanOrEqual(8);
      expect(read.candidates.length).toBeGreaterThanOrEqual(Math.min(3, ticket.candidates.length));
      expect(read).toEqual({
        ...ticket,
        candidates: ticket.candidates.slice(0, read.candidates.length),
      });
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a description that is rebuilt from a ticket says all that the ticket did', () => {
  fc.assert(
    fc.property(tickets, (ticket) => {
      const read = readSdp(writeSdp(ticket).sdp!);
      expect(new Set(read.candidates)).toEqual(new Set(ticket.candidates));
      expect(ticket).toMatchObject({ ...read, candidates: ticket.candidates });
    }),
    { seed: 1 },
  );
});

test('a code that is cut short or has a wrong letter is called damaged', () => {
  fc.assert(
    fc.property(tickets, fc.nat(), (ticket, pick) => {
      const text = writeTicket(ticket);
      const at = 8 + (pick % (text.length - 9));
      const wrong = text[at] === 'A' ? 'B' : 'A';
      expect(troubleWith(text.slice(0, at))).toBe('damaged');
      expect(troubleWith(text.slice(0, at) + wrong + text.slice(at + 1))).toBe('damaged');
    }),
    { seed: 1 },
  );
});

test('any other text is not ours', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: 'binary' }), fc.webUrl()), (text) => {
      expect(troubleWith(text)).toBe('not-ours');
    }),
    { seed: 1 },
  );
});

test('a ticket cannot add lines to a session description', () => {
  const [ticket] = fc.sample(tickets, { seed: 1, numRuns: 1 });
  expect(troubleWith(writeTicket({ ...ticket!, ufrag: 'abcd\r\na=x' }))).toBe('damaged');
});

test('an offer of version 1 still reads, even after a chat app has wrapped it', () => {
  const text = readFileSync(new URL('../fixtures/offer-v1.txt', import.meta.url), 'utf8');
  const offer = readTicket(text.replace(/.{40}/g, '$& \n'));
  expect(offer).toMatchObject({ role: 'offer', code: 'SOFA' });
  expect(writeSdp(offer).sdp).toContain('a=setup:active');
});

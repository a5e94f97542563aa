import fc from 'fast-check';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { answerStun, startStun } from '../../src/server/stun.ts';

const request = (id: Uint8Array) => Buffer.concat([Buffer.from('000100002112a442', 'hex'), id]);
const transactionId = fc.uint8Array({ minLength: 12, maxLength: 12 });

function mapped(answer: Buffer) {
  const plain = answer.subarray(28).map((byte, index) => byte ^ answer[4 + index]!);
  return { address: plain.join('.'), port: answer.readUInt16BE(26) ^ 0x2112 };
}

test('192.0.2.1:32853 is encoded as in the test vectors of RFC 5769', () => {
  const answer = answerStun(request(new Uint8Array(12)), '192.0.2.1', 32853)!;
  expect(answer.subarray(20).toString('hex')).toBe('002000080001a147e112a643');
});

test('every request is told its own address, under its own transaction id', () => {
  fc.assert(
    fc.property(
      transactionId,
      fc.ipV4(),
      fc.integer({ min: 1, max: 65535 }),
      (id, address, port) => {
        const answer = answerStun(request(id), address, port)!;
        expect(answer.subarray(0, 20)).toEqual(
          Buffer.concat([Buffer.from('0101000c2112a442', 'hex'), id]),
        );
        expect(mapped(answer)).toEqual({ address, port });
      },
    ),
    { seed: 1 },
  );
});

test('random bytes, cut requests and requests with a damaged header get no answer', () => {
  const cut = fc.tuple(transactionId, fc.nat(19)).map(([id, end]) => request(id).subarray(0, end));
  const damaged = fc.tuple(transactionId, fc.nat(7), fc.nat(7)).map(([id, byte, bit]) => {
    const packet = request(id);
    packet[byte]! ^= 1 << bit;
    return packet;
  });
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array({ maxLength: 64, size: 'max' }), cut, damaged), (packet) => {
      expect(answerStun(Buffer.from(packet), '10.0.0.1', 1)).toBeUndefined();
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('STUN moves over when its port is taken, and answers after junk', async () => {
  const first = await startStun(0);
  const second = await startStun(first.address().port);
  const client = createSocket('udp4');
  onTestFinished(() => [first, second, client].forEach((socket) => socket.close()));

  for (const packet of [Buffer.alloc(0), Buffer.from('junk'), request(new Uint8Array(12))]) {
    client.send(packet, second.address().port, '127.0.0.1');
  }
  const [answer] = await once(client, 'message');
  expect(mapped(answer)).toEqual({ address: '127.0.0.1', port: client.address().port });
});

import { createSocket, type Socket } from 'node:dgram';

/** The part of RFC 8489 that tells a browser its own address. */
const HEADER_BYTES = 20;
const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
const MAGIC_COOKIE = 0x2112a442;
const XOR_MAPPED_ADDRESS = 0x0020;
const IPV4 = 0x0001;

/** The answer to a binding request from this IPv4 address, or nothing for any other packet. */
export function answerStun(packet: Buffer, address: string, port: number): Buffer | undefined {
  const isRequest =
    packet.length >= HEADER_BYTES &&
    packet.length % 4 === 0 &&
    packet.readUInt16BE(0) === BINDING_REQUEST &&
    packet.readUInt16BE(2) === packet.length - HEADER_BYTES &&
    packet.readUInt32BE(4) === MAGIC_COOKIE;
  if (!isRequest) return undefined;

  const answer = Buffer.alloc(HEADER_BYTES + 12);
  answer.writeUInt16BE(BINDING_SUCCESS, 0);
  answer.writeUInt16BE(12, 2);
  packet.copy(answer, 4, 4, HEADER_BYTES);
  answer.writeUInt16BE(XOR_MAPPED_ADDRESS, 20);
  answer.writeUInt16BE(8, 22);
  answer.writeUInt16BE(IPV4, 24);
  answer.writeUInt16BE(port ^ (MAGIC_COOKIE >>> 16), 26);
  const numeric = address.split('.').reduce((sum, part) => (sum << 8) | Number(part), 0);
  answer.writeInt32BE(numeric ^ MAGIC_COOKIE, 28);
  return answer;
}

/** Answers on this UDP port if it is free, and on any other if not. */
export function startStun(port: number): Promise<Socket> {
  return new Promise((resolve, reject) => {
    const socket = createSocket('udp4');
    socket.on('message', (packet, from) => {
      // Sending to port 0 throws.
      const answer = from.port > 0 && answerStun(packet, from.address, from.port);
      if (answer) socket.send(answer, from.port, from.address, () => undefined);
    });
    socket.once('error', (error) => {
      socket.close();
      if (port === 0) reject(error);
      else resolve(startStun(0));
    });
    socket.bind(port, () => {
      socket.removeAllListeners('error').on('error', () => undefined);
      resolve(socket);
    });
  });
}

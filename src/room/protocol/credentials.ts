import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * A phone has two kinds of secret. Its *token*, which it draws for each room, holds its seat. A
 * *pass*, which a host gives it, makes it the same person on that host's later nights.
 */

function hashOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** All that a table stores of a token, so that a stored night cannot pose as a phone. */
export function hashOfToken(token: string): string {
  return hashOf(`token ${token}`).slice(0, 32);
}

/** What a phone shows of a pass. It is good in one room, so no other host can make use of it. */
export function proofOf(pass: string, code: string): string {
  return hashOf(`pass ${code} ${pass}`).slice(0, 32);
}

/** Tells the server that a phone has the room's key, which itself never leaves the fragment. */
export function ticketOf(key: string, code: string): string {
  return hashOf(`ticket ${code} ${key}`).slice(0, 32);
}

/** Names a table in the rolls of its spare copy, without giving its secret away. */
export function tagOfTable(secret: string): string {
  return hashOf(`table ${secret}`).slice(0, 16);
}

/** What one table covers a phone's shares with. No other can work it out from the token's hash. */
export function shareKeyOf(token: string, tableTag: string): string {
  return hashOf(`share ${tableTag} ${token}`).slice(0, 32);
}

import { ed25519 } from '@noble/curves/ed25519.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

const SIGNATURE_BYTES = 64;

/** Keys are 32 bytes in hex. The public one is in the gallery's link, and names its room. */
export function publicKeyOf(secretKey: string): string {
  return bytesToHex(ed25519.getPublicKey(hexToBytes(secretKey)));
}

export function isKey(text: unknown): text is string {
  return typeof text === 'string' && /^[0-9a-f]{64}$/.test(text);
}

/** The text, with the table's signature in front. */
export function seal(text: string, secretKey: string): Uint8Array {
  const body = utf8ToBytes(text);
  return concatBytes(ed25519.sign(body, hexToBytes(secretKey)), body);
}

/** The text, if the table signed it. */
export function unseal(sealed: unknown, publicKey: string): string | undefined {
  if (!(sealed instanceof Uint8Array) || sealed.length < SIGNATURE_BYTES) return undefined;
  const body = sealed.subarray(SIGNATURE_BYTES);
  const signature = sealed.subarray(0, SIGNATURE_BYTES);
  const genuine = ed25519.verify(signature, body, hexToBytes(publicKey), { zip215: false });
  return genuine ? new TextDecoder().decode(body) : undefined;
}

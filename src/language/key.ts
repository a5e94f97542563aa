/**
 * What a message is filed under in a built catalogue, so that a translation does not carry the
 * original a second time. It is the 32-bit FNV-1a hash; the build fails if two in a catalogue share one.
 */
export function keyOf(text: string, context = ''): string {
  const whole = `${context}\u0004${text}`;
  let hash = 0x811c9dc5;
  for (let at = 0; at < whole.length; at++)
    hash = Math.imul(hash ^ whole.charCodeAt(at), 0x1000193);
  return (hash >>> 0).toString(36);
}

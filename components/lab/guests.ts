const SHORT = 'Ann Bo Cyrus Dee Emeka Fay Gus Hana Ivo Jo Kit Lena Milo Nia Omar Pia'.split(' ');

/** Names at or near the limit, in wide letters and other scripts, which is where layouts break. */
const LONG = [
  'Wilhelmina Wollstonecroft',
  'Maximilian Montgomery II',
  'Bartholomew Featherstone',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
  'عبد الرحمن بن خلدون',
  'Александра Вячеславовна',
  'Jo',
  'María de los Ángeles 🎉',
].map((name) => [...name].slice(0, 24).join(''));

/** The name of the lab's guest with this index, counting from 0. No two are the same. */
export function guestName(index: number, long = false): string {
  const short = SHORT[index] ?? `Guest ${index + 1}`;
  return long ? (LONG[index] ?? `${short} Cholmondeley-Brown`.slice(0, 24)) : short;
}

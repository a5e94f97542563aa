const PLAIN = 'aeiouyAEIOUY';
const ACCENTED = 'áéíöüýÁÉÍÖÜÝ';
const LONGER_BY = 0.4;

/** Text in the pseudo-language: "Roll again" is "Rööll áágááíín". Its words grow, as German's do. */
export function stretch(text: string): string {
  const vowels = [...text].filter((letter) => PLAIN.includes(letter)).length;
  const added = (nth: number): number => Math.ceil((text.length * LONGER_BY * nth) / vowels);
  let seen = 0;
  return text.replace(/[aeiouy]/gi, (vowel) => {
    seen++;
    return ACCENTED.charAt(PLAIN.indexOf(vowel)).repeat(1 + added(seen) - added(seen - 1));
  });
}

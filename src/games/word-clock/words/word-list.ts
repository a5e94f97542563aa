import list from './word-list.json' with { type: 'json' };

/** `all` is what the rules accept. The other two are inoffensive, and have no word in common. */
export type Tier = 'all' | 'everyday' | 'familiar';

const unpacked = new Map<string, string[]>();

/** In capitals, and sorted. `scripts/word-list.js` makes the list, and says how it is packed. */
export function wordsOfLength(tier: Tier, length: number): readonly string[] {
  const key = `${tier} ${length}`;
  let words = unpacked.get(key);
  if (!words) {
    let word = '';
    const endings = list[tier][length - 1]?.match(/[A-Z][a-z]*/g) ?? [];
    words = endings.map(
      (ending) => (word = word.slice(0, length - ending.length) + ending.toUpperCase()),
    );
    unpacked.set(key, words);
  }
  return words;
}

export function isWord(word: string): boolean {
  const words = wordsOfLength('all', word.length);
  let [low, high] = [0, words.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((words[middle] as string) < word) low = middle + 1;
    else high = middle;
  }
  return words[low] === word;
}

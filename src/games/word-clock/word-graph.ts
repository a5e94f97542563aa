interface Node {
  isEnd: boolean;
  edges: [letter: string, node: number][];
}

/** A list of words, read where it lies. `scripts/word-lists/graph.js` says how it is packed. */
export class WordGraph {
  readonly #packed: string[];
  readonly #nodes = new Map<number, Node>();
  readonly #byLength = new Map<number, string[]>();

  constructor(packed: string) {
    this.#packed = packed.split(' ');
  }

  has(word: string): boolean {
    let node = this.#node();
    for (const wanted of word) {
      const edge = node.edges.find(([letter]) => letter === wanted);
      if (!edge) return false;
      node = this.#node(edge[1]);
    }
    return node.isEnd;
  }

  /** Sorted. They are kept, so this is for the short lists. */
  ofLength(length: number): readonly string[] {
    const words = this.#byLength.get(length) ?? [...this.search(length, () => true)];
    this.#byLength.set(length, words);
    return words;
  }

  /** The words of this length, in order, of which every beginning is `allowed`. */
  *search(
    length: number,
    allowed: (start: string) => boolean,
    start = '',
    at?: number,
  ): Generator<string> {
    const { isEnd, edges } = this.#node(at);
    if (start.length === length) {
      if (isEnd) yield start;
      return;
    }
    for (const [letter, next] of edges) {
      if (allowed(start + letter)) yield* this.search(length, allowed, start + letter, next);
    }
  }

  #node(at = this.#packed.length - 1): Node {
    let node = this.#nodes.get(at);
    if (!node) {
      const text = this.#packed[at] ?? '';
      const edges = text.match(/[^-.\da-z][-\da-z]+/g) ?? [];
      node = {
        isEnd: text.startsWith('.'),
        edges: edges.map((edge) => {
          const number = parseInt(edge.slice(1), 36);
          return [edge.charAt(0), number < 0 ? at + number : number];
        }),
      };
      this.#nodes.set(at, node);
    }
    return node;
  }
}

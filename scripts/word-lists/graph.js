/**
 * Packs words as a graph in which equal endings are written once. Its nodes are set apart by spaces,
 * and the last is where every word starts. A node is "." if a word may end there, and then each
 * letter that may come next, with the number of the node that it leads to, in base 36. A negative
 * number counts back from this node.
 */
export function packed(words) {
  const sorted = [...new Set(words)].sort();
  const nodes = new Map();
  const nodeFor = (from, to, depth) => {
    const isEnd = sorted[from]?.length === depth;
    const edges = [];
    for (let first = from + Number(isEnd), next = first; first < to; first = next) {
      const letter = sorted[first][depth];
      while (next < to && sorted[next][depth] === letter) next++;
      edges.push([letter, nodeFor(first, next, depth + 1)]);
    }
    const key = `${isEnd} ${edges.map(([letter, { id }]) => letter + id)}`;
    if (!nodes.has(key)) {
      nodes.set(key, { id: nodes.size, isEnd, edges, uses: 0 });
      for (const [, node] of edges) node.uses++;
    }
    return nodes.get(key);
  };
  nodeFor(0, sorted.length, 0);

  // The most used get the shortest numbers. Nothing leads to the start, so it comes last.
  const order = [...nodes.values()].sort((a, b) => Math.min(b.uses, 50) - Math.min(a.uses, 50));
  const places = new Map(order.map((node, at) => [node, at]));
  const written = ({ isEnd, edges }, at) =>
    (isEnd ? '.' : '') +
    edges
      .map(([letter, node]) => {
        const place = places.get(node);
        return letter + (node.uses === 1 && place < at ? place - at : place).toString(36);
      })
      .join('');
  return order.map(written).join(' ');
}

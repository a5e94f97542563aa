import { Breach } from './breach.ts';

/**
 * Runs `work` with the machine's own chance and time taken away. A use of either is a breach even
 * if the game catches the error, and even inside a library, where no linter looks.
 */
export function purely<T>(work: () => T): T {
  let breach: Breach | undefined;
  const forbid = (what: string, instead: string) => (): never => {
    breach ??= new Breach('purity', `the game uses ${what}; use ${instead}`, new Error(what));
    throw breach;
  };
  const timeless = new Proxy(Date, {
    apply: forbid('Date()', 'table.now'),
    construct: (target, given) =>
      given.length > 0 ? Reflect.construct(target, given) : forbid('new Date()', 'table.now')(),
  });
  const restorers = [
    replace(Math, 'random', forbid('Math.random', 'table.chance')),
    replace(crypto, 'getRandomValues', forbid('crypto.getRandomValues', 'table.chance')),
    replace(crypto, 'randomUUID', forbid('crypto.randomUUID', 'table.chance')),
    replace(performance, 'now', forbid('performance.now', 'table.now')),
    replace(Date, 'now', forbid('Date.now', 'table.now')),
    replace(globalThis, 'Date', timeless),
    replace(globalThis, 'setTimeout', forbid('setTimeout', 'table.startTimer')),
  ];
  try {
    const result = work();
    if (breach) throw breach;
    return result;
  } finally {
    for (const restore of restorers) restore();
  }
}

function replace(owner: object, key: string, value: unknown): () => void {
  const original = Object.getOwnPropertyDescriptor(owner, key);
  Object.defineProperty(owner, key, { value, configurable: true, writable: true });
  return () =>
    original ? Object.defineProperty(owner, key, original) : Reflect.deleteProperty(owner, key);
}

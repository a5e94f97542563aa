type Reach = 'device' | 'tab';

/** Small things that a device remembers. Where storage is barred, they last as long as the page. */
export class Pocket {
  static readonly #fallback = new Map<string, string>();

  constructor(
    readonly prefix: string,
    readonly reach: Reach = 'device',
  ) {}

  get(name: string): string | undefined {
    const key = `${this.prefix}.${name}`;
    try {
      return this.#storage.getItem(key) ?? Pocket.#fallback.get(this.reach + key);
    } catch {
      return Pocket.#fallback.get(this.reach + key);
    }
  }

  set(name: string, value: string): string {
    const key = `${this.prefix}.${name}`;
    try {
      this.#storage.setItem(key, value);
    } catch {
      Pocket.#fallback.set(this.reach + key, value);
    }
    return value;
  }

  get #storage(): Storage {
    return this.reach === 'device' ? localStorage : sessionStorage;
  }
}

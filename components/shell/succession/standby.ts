import type { LitElement } from 'lit';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import type { NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import type { Client } from '../../../src/room/client/client.ts';
import { HeldCopy } from '../../../src/room/spare/copy/held-copy.ts';
import type { CopyStore } from '../../../src/room/spare/copy/copy-store.ts';
import type { Address } from '../../../src/room/spare/handover/address.ts';
import { fragmentOf } from '../route.ts';
import type { Setup } from '../setup.ts';
import type { Deputy } from './deputy.ts';

/** The rest is fetched once the lobby is drawn, so that it is here if the server goes away. */
const FETCH_AFTER_MS = 3000;
/** Safari has been known never to open a database, and the table can send the copy again. */
const RESTORE_MS = 2000;

export interface StandbyOptions {
  page: LitElement;
  setup: Setup;
  token: string;
  /** The night is at another table, whose code and key the page must now use. */
  follow(address: Address): void;
}

/** All of a phone's part in a change of table that is in its first download: it takes the spare copy. */
export class Standby {
  readonly copy = new HeldCopy();
  deputy?: Deputy;
  readonly #options: StandbyOptions;
  #early: Parameters<HeldCopy['onTaken']>[] = [];
  #fetched?: Promise<[typeof Deputy, CopyStore] | undefined>;
  #closed = false;
  #asksTheWay = false;

  constructor(options: StandbyOptions) {
    this.#options = options;
    this.copy.onTaken = (...taken) => this.#early.push(taken);
  }

  /** Reads what this seat's earlier pages stored. It comes before the client. */
  async restore(): Promise<void> {
    const stored = await Promise.race([
      this.#fetch().then((fetched) => fetched?.[1].read()),
      new Promise<undefined>((resolve) => setTimeout(resolve, RESTORE_MS)),
    ]);
    try {
      for (const bytes of stored ?? []) this.copy.take(bytes);
    } catch {
      // Of a copy that it does not know, the table sends the whole.
      this.copy.volume = 0;
    }
    this.#early = [];
  }

  attend(
    client: Client,
    network: NetworkConfig,
    { code, key }: { code: string; key?: string },
  ): void {
    // From outside the LAN, a mistyped code would count as two guesses.
    const mayBeOld = key || network.kind !== 'lan' || !network.info?.far;
    client.subscribe(() => {
      const isStranger = (client.seat ?? this.copy.seat) === null;
      if (mayBeOld && isStranger && client.trouble === 'no-such-room')
        void this.#findRoom(network, code);
    });
    let started = false;
    const start = async (): Promise<void> => {
      if (started) return;
      started = true;
      const [Deputy, store] = (await this.#fetch()) ?? [];
      // In English, it is still better than none.
      await messagesArrived().catch(() => undefined);
      const { copy } = this;
      if (!Deputy || !store) return void (copy.onTaken = () => undefined);
      if (this.#closed) return;
      copy.onTaken = (bytes, fresh) => store.add(bytes, fresh);
      for (const taken of this.#early.splice(0)) store.add(...taken);
      this.deputy = new Deputy({ ...this.#options, client, copy, store, network, code });
    };
    if (this.#fetched) return void start();
    let timer: unknown;
    client.subscribe(() => {
      if (!client.view) return;
      if (client.view.match || client.connection !== 'online') void start();
      timer ??= setTimeout(() => void start(), FETCH_AFTER_MS);
    });
  }

  close(): void {
    this.#closed = true;
    this.deputy?.close();
    this.deputy = undefined;
  }

  /** Somebody with no seat may have come by a link or a code from before a change of table. */
  async #findRoom(network: NetworkConfig, old: string): Promise<void> {
    if (this.#asksTheWay) return;
    this.#asksTheWay = true;
    const fetched = await import('./old-code.ts').catch(() => undefined);
    const code = await fetched?.codeAfter(network, old);
    this.#asksTheWay = false;
    if (code && !this.#closed) location.replace(fragmentOf({ page: 'join', code }));
  }

  #fetch(): Promise<[typeof Deputy, CopyStore] | undefined> {
    const { setup, token } = this.#options;
    return (this.#fetched ??= import('./deputy.ts').then(
      ({ Deputy, storeFor }) => [Deputy, storeFor(setup, token)],
      () => undefined,
    ));
  }
}

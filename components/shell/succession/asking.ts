import { listenForLinks, type LinkListener } from '../../../src/net/signalling/link-listener.ts';
import type { NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import { meetingCode } from '../../../src/net/wire.ts';
import { Pocket } from '../../../src/platform/pocket.ts';
import { wakefulClock } from '../../../src/platform/wakeful-clock.ts';
import { Asker, type AskerOptions, type Carried } from '../../../src/room/spare/handover/asker.ts';
import { TabClaim } from '../connect/tab-claim.ts';
import { storeOf } from '../host/stores.ts';
import { go } from '../route.ts';
import type { Setup } from '../setup.ts';
import { adopt } from './arrival.ts';
import './asking-panel.ts';
import { refusalsOnArrival } from './refusals.ts';

interface AskingOptions extends Pick<AskerOptions, 'code' | 'token' | 'phone'> {
  setup: Setup;
  network: NetworkConfig;
  changed(): void;
}

/** Listens at a room's meeting place until it is given the night, and then opens that on this page. */
export class Asking {
  readonly asker: Asker;
  readonly #options: AskingOptions;
  readonly #listener: LinkListener;
  #arrived = false;

  constructor(options: AskingOptions) {
    const { setup, network, code, token, phone, changed } = (this.#options = options);
    const asker = (this.asker = new Asker({
      ...{ code, token, phone, clock: wakefulClock, store: storeOf(setup) },
      listings: (attached) => adopt(setup, attached),
    }));
    // With the new table's own secret, so that it can go on listening here.
    const claim = { code: meetingCode(code), secret: asker.identity.secret };
    this.#listener = listenForLinks(network, claim, (link) => asker.accept(link));
    this.#listener.watch(changed);
    asker.changes.add(() => {
      if (asker.failure) this.#listener.close();
      if (asker.carried && !this.#arrived) void this.#arrive(asker.carried);
      changed();
    });
    // Fetched while people agree. If that fails, the page says so when it is needed.
    import('../host/host-page.ts').catch(() => undefined);
  }

  get status(): LinkListener['state']['status'] {
    return this.#listener.state.status;
  }

  /** Whether only asking afresh can get anywhere. */
  get isOver(): boolean {
    return !!this.asker.failure || this.status === 'taken' || this.status === 'replaced';
  }

  close(): void {
    this.#listener.close();
    this.asker.close();
  }

  async #arrive({ id, hosting }: Carried): Promise<void> {
    const { setup, token, phone } = this.#options;
    this.#arrived = true;
    refusalsOnArrival.set(id, [...this.asker.refused]);
    if (hosting === 'host' && token) {
      const pocket = new Pocket(setup.storage);
      pocket.set(`locals.${id}`, token);
      pocket.set('last-party', '');
      if (!phone) await takeSeatFromOtherTab(token);
    }
    go({ page: 'host', hosting, night: id });
  }
}

/** A guest who scans the code gets a new tab. The old one would follow the night, and fight for the seat. */
async function takeSeatFromOtherTab(token: string): Promise<void> {
  const claim = new TabClaim(`hand.${token}`, () => undefined);
  await claim.take();
  claim.close();
}

import type { LitElement } from 'lit';
import { messagesArrived } from '../../../src/language/catalogue.ts';
import type { Sentence } from '../../../src/language/sentence.ts';
import { sentenceOf } from '../../../src/language/worded-error.ts';
import { detectNetwork, type NetworkConfig } from '../../../src/net/signalling/network-config.ts';
import type { Cancel } from '../../../src/platform/clock.ts';
import { wakefulClock } from '../../../src/platform/wakeful-clock.ts';
import { Room } from '../../../src/room/host/room.ts';
import type { Hosting } from '../../../src/room/protocol/views.ts';
import { addedShelfOf } from '../added/added-shelf.ts';
import { replaceAddress } from '../back-button.ts';
import { TabClaim } from '../connect/tab-claim.ts';
import { TableConnections } from '../connect/table-connections.ts';
import { fragmentOf, type Route } from '../route.ts';
import { BUILD, type Setup } from '../setup.ts';
import { forRoom } from '../shelved-game.ts';
import { TableChange } from '../succession/table-change.ts';
import { language } from '../../../src/language/catalogue.ts';
import { laptopOf } from './laptop.ts';
import { storeOf } from './stores.ts';

async function loadScreens(hosting: Hosting): Promise<void> {
  await (hosting === 'table' ? import('../table/table.ts') : import('./no-tv.ts'));
  await messagesArrived();
}

function askFirst(event: BeforeUnloadEvent): void {
  event.preventDefault();
  // Chromium before 119 asks only if this is set.
  event.returnValue = true;
}

/**
 * Opens a night's room, listens for phones, and keeps both to one tab. `?pace=` scales the pauses and
 * `?seed=` fixes chance, for tests.
 */
export class HostedNight {
  room?: Room;
  connections?: TableConnections;
  change?: TableChange;
  /** Another tab has the night. */
  elsewhere = false;
  /** The room that gave way to that tab, if it has play that storage never took. */
  unsaved?: Room;
  failure?: Sentence;
  changedWay = false;
  #claim?: TabClaim;
  #listeningFor?: Room;
  #moved = false;
  #cancels: Cancel[] = [];

  constructor(
    private readonly page: LitElement,
    private readonly setup: Setup,
    public route: Extract<Route, { page: 'host' }>,
  ) {}

  /** With `insist`, it takes the night from any tab that has it, as that tab was playing it. */
  open({ insist = false } = {}): void {
    Object.assign(this, { elsewhere: false, failure: undefined, changedWay: false });
    this.#changed();
    this.#open(insist).catch((error: unknown) => {
      this.failure = sentenceOf(error);
      this.close();
    });
  }

  /** As far as is known: a write may still be on its way. */
  get hasUnsavedPlay(): boolean {
    return !!this.unsaved || (!!this.room && this.room.view.storage !== 'fine');
  }

  /** Whether closing would lose nothing. */
  async isSafe(): Promise<boolean> {
    const stored = await this.room?.isStored();
    // It may have given way to another tab meanwhile.
    return this.room ? stored === true : !this.unsaved;
  }

  async changeWay(hosting: Hosting): Promise<void> {
    await loadScreens(hosting);
    this.changedWay = true;
    this.room?.setHosting(hosting);
    if (hosting !== 'round') await this.listen();
  }

  /** One device needs no network, so it does not listen unless somebody has a phone. */
  async listen(known?: NetworkConfig): Promise<void> {
    const { room, page } = this;
    if (!room || room === this.#listeningFor || room.succession.movedTo) return;
    this.#listeningFor = room;
    const network = known ?? (await detectNetwork());
    if (room !== this.room || room !== this.#listeningFor) return;
    const onReplaced = (): void => this.#standDown();
    this.connections = new TableConnections({
      ...{ page, room, network, onReplaced },
      onMove: (offer) => void this.change?.move(offer),
    });
    this.#changed();
  }

  close(): void {
    this.#claim?.close();
    for (const cancel of this.#cancels.splice(0)) cancel();
    this.connections?.close();
    this.room?.close();
    void laptopOf(this.setup).send();
    this.room = this.connections = this.change = this.unsaved = undefined;
    this.#changed();
  }

  async #open(insist: boolean): Promise<void> {
    const { hosting, night } = this.route;
    const [network] = await Promise.all([
      hosting === 'round' ? undefined : detectNetwork(),
      loadScreens(hosting),
      laptopOf(this.setup).catchUp({ nights: !!night }),
    ]);
    if (night && !(await this.#claimNight(night, insist))) return this.#standDown();

    const query = new URLSearchParams(location.search);
    const pace = Number(query.get('pace') ?? 1);
    const room = await Room.open({
      listings: (await addedShelfOf(this.setup).refresh()).map(forRoom),
      store: storeOf(this.setup),
      clock: wakefulClock,
      build: BUILD,
      resume: night,
      wordLanguage: language().replace(/^en-X.$/, 'en'),
      hosting: insist ? undefined : hosting,
      pace: pace >= 0 && pace < Infinity ? pace : 1,
      seed: query.get('seed') ?? undefined,
      codeIsEnough: network?.kind === 'lan',
    });
    await loadScreens(room.view.hosting).catch((error: unknown) => {
      room.close();
      throw error;
    });
    if (!this.page.isConnected || this.elsewhere) {
      room.close();
      return this.close();
    }
    if (!night) void this.#claimNight(room.id, true);
    this.room = room;
    this.change = new TableChange(room, this.setup, () => this.#changed());
    room.subscribe(() => this.#follow(room));
    this.#followShelf(room);
    this.#follow(room);
    if (room.view.hosting !== 'round') await this.listen(network);
  }

  async #claimNight(night: string, insist: boolean): Promise<boolean> {
    this.#claim?.close();
    this.#claim = new TabClaim(`table.${night}`, () => this.#standDown());
    return insist ? this.#claim.take().then(() => true) : this.#claim.request();
  }

  #followShelf(room: Room): void {
    const shelf = addedShelfOf(this.setup);
    const restock = async (): Promise<void> => {
      const { added: before = [], setAside } = room.view;
      const fresh = shelf.games.filter(({ file }) => file && !before.includes(file.card));
      room.shelve(shelf.games.map(forRoom));
      // A match that was set aside is tried again only as its night opens.
      const mayFit = setAside.some(({ game }) => fresh.some(({ about }) => about.id === game));
      if (!mayFit || !(await room.isStored()) || room !== this.room) return;
      this.close();
      this.open({ insist: true });
    };
    this.#cancels = [
      shelf.changes.add(() => void restock()),
      shelf.stops.add((game, cause) => room.stopGame(game, cause)),
    ];
  }

  #follow(room: Room): void {
    if (room !== this.room) return;
    if (room.superseded) return this.#standDown();
    this.#followMove(room);
    const { hosting } = room.view;
    if (room.id !== this.route.night || hosting !== this.route.hosting) {
      this.route = { page: 'host', hosting, night: room.id };
      replaceAddress(fragmentOf(this.route));
    }
    this.#changed();
  }

  /** A table whose night has gone elsewhere lets go of its code. If it plays on, it has another. */
  #followMove(room: Room): void {
    const moved = !!room.succession.movedTo;
    if (moved === this.#moved) return;
    this.#moved = moved;
    this.connections?.close();
    this.connections = this.#listeningFor = undefined;
    if (!moved && room.view.hosting !== 'round') void this.listen();
  }

  #standDown(): void {
    const { room } = this;
    // While storage works, nothing is shown before it is saved.
    const unsaved = room && room.view.storage !== 'fine' ? room : this.unsaved;
    this.close();
    Object.assign(this, { elsewhere: true, unsaved });
    this.#changed();
  }

  #changed(): void {
    // Firefox keeps a page that listens for this out of its back-forward cache.
    if (this.hasUnsavedPlay) {
      addEventListener('beforeunload', askFirst);
    } else {
      removeEventListener('beforeunload', askFirst);
    }
    this.page.requestUpdate();
  }
}

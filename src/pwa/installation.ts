import type { Reply, Summons } from './messages.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** This device's copy of the app. It fires `change`. */
class Installation extends EventTarget {
  /** `unavailable` on plain http, which has no service workers, and where storage is refused. */
  offline: 'unavailable' | 'saving' | 'ready' = 'unavailable';
  /** `blocked` when it was asked for while the app was open in another tab. */
  update: 'none' | 'ready' | 'blocked' = 'none';
  #offer: InstallPrompt | null = null;
  #registration: ServiceWorkerRegistration | undefined;

  /** Whether `install` will bring up the browser's own dialogue. */
  get installable(): boolean {
    return this.#offer !== null;
  }

  /** Starts saving the app for use offline, where the browser allows it. */
  async start(): Promise<void> {
    if (!('serviceWorker' in navigator) || !import.meta.env.PARLOUR_BUILD) return;
    addEventListener('beforeinstallprompt', (event) => {
      // Left alone, Chrome on Android slides its own banner over the bottom of a hand.
      event.preventDefault();
      this.#offer = event as InstallPrompt;
      this.#changed();
    });
    const registration = await navigator.serviceWorker.register('worker.js').catch(() => undefined);
    if (!registration) return;
    this.#registration = registration;
    const follow = (): void => {
      registration.installing?.addEventListener('statechange', () => void this.#review());
      void this.#review();
    };
    registration.addEventListener('updatefound', follow);
    follow();
  }

  async install(): Promise<void> {
    const offer = this.#offer;
    this.#offer = null;
    this.#changed();
    await offer?.prompt();
  }

  /** Looks for a new build, and fetches it in the background if there is one. */
  async lookForUpdate(): Promise<void> {
    await this.#registration?.update().catch(() => undefined);
  }

  /** Reloads the page, into the newest build that can be had. Nothing else here ever reloads. */
  async reload(): Promise<void> {
    if (!this.#registration?.waiting) await this.lookForUpdate();
    const { installing } = this.#registration ?? {};
    if (installing) await leaves(installing, 'installing');
    const worker = this.#registration?.waiting;
    const reply = worker && (await summon(worker, true));
    if (reply === 'other-tabs') {
      this.update = 'blocked';
      return this.#changed();
    }
    if (worker && reply === 'taking-over') await leaves(worker, 'installed');
    location.reload();
  }

  async #review(): Promise<void> {
    const { active, installing, waiting } = this.#registration ?? {};
    this.offline = active ? 'ready' : (installing ?? waiting) ? 'saving' : 'unavailable';
    const newer = active && waiting && (await summon(waiting, false)) === 'newer';
    this.update = newer ? 'ready' : 'none';
    this.#changed();
  }

  #changed(): void {
    this.dispatchEvent(new Event('change'));
  }
}

function summon(worker: ServiceWorker, asked: boolean): Promise<Reply> {
  const summons: Summons = { build: import.meta.env.PARLOUR_BUILD as string, asked };
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(summons, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data as Reply)));
}

async function leaves(worker: ServiceWorker, state: ServiceWorkerState): Promise<void> {
  if (worker.state !== state) return;
  await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
}

export const installation = new Installation();

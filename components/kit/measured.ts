import type { ReactiveController, ReactiveElement } from 'lit';

/** Keeps an element's own size, in unscaled pixels, and redraws it when that changes. */
export class Measured implements ReactiveController {
  width = 0;
  height = 0;
  readonly #host: ReactiveElement;
  readonly #observer = new ResizeObserver(() => this.#measure());

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  #measure(): void {
    this.width = this.#host.clientWidth;
    this.height = this.#host.clientHeight;
    this.#host.requestUpdate();
  }
}

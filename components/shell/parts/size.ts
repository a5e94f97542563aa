import type { ReactiveElement } from 'lit';

export interface Size {
  width: number;
  height: number;
}

/** Keeps the host's size, and redraws it on a change. Our browsers lack container queries. */
export function watchSize(host: ReactiveElement): Size {
  const size = { width: 0, height: 0 };
  const measure = (): void => {
    size.width = host.clientWidth;
    size.height = host.clientHeight;
    host.requestUpdate();
  };
  const observer = new ResizeObserver(measure);
  host.addController({
    hostConnected: () => observer.observe(host),
    hostDisconnected: () => observer.disconnect(),
  });
  return size;
}

import '@fontsource-variable/fredoka';
import { guardInput } from '../kit/input/guard.ts';
import { installTheme } from '../kit/theme.ts';
import { startLanguage } from '../shell/device-language.ts';
import type { ShelvedGame } from '../shell/shelved-game.ts';
import { ParlourLab } from './lab.ts';
import { withPlainScreens } from './plain-screens.ts';
import { Studio } from './studio.ts';

/** Fills the page with the lab. With `?studio` in its address, it waits for a script instead. */
export function startLab({ games }: { games: readonly ShelvedGame[] }): void {
  installTheme();
  guardInput();
  const playable = games.map(withPlainScreens);
  void startLanguage(games).then(() => show(playable));
}

function show(playable: ShelvedGame[]): void {
  if (new URLSearchParams(location.search).has('studio')) {
    Object.assign(window, { studio: new Studio(playable), setImmediate: quickTasks() });
  } else {
    document.body.append(Object.assign(new ParlourLab(), { games: playable }));
  }
}

/** A manual clock yields after every alarm. Nested timeouts take 4 ms each; messages take none. */
function quickTasks(): (run: () => void) => void {
  const waiting: (() => void)[] = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => waiting.shift()?.();
  return (run) => {
    waiting.push(run);
    port2.postMessage(null);
  };
}

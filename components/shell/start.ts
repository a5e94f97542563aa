import '@fontsource-variable/fredoka/wght.css';
import { installation } from '../../src/pwa/installation.ts';
import { followWithManifest } from '../../src/pwa/manifest-link.ts';
import { guardInput } from '../kit/input/guard.ts';
import { installTheme } from '../kit/theme.ts';
import { ParlourApp } from './app.ts';
import { webkitClip } from './awake/stay-awake.ts';
import { startLanguage } from './device-language.ts';
import { routeOf } from './route.ts';
import type { Setup } from './setup.ts';
import { surviveTranslators } from './translator.ts';

export type { ShelvedGame } from './shelved-game.ts';

/** A phone that is joining has better things to do than draw its tab's icon. */
const JOINING_MS = 5000;

interface Offline {
  /** Whether a phone that only joins or watches saves the whole app too, rules and answers included. */
  guestsSave: boolean;
}

/** Fills the page with the whole app: the home page, tables and hands, for these games. */
export function startParlour(setup: Partial<Setup & Offline> & Pick<Setup, 'games'>): void {
  // eslint-disable-next-line parlour/screen-text -- a name
  const { games, title = 'Parlour', storage = 'parlour', guestsSave = false } = setup;
  installTheme();
  guardInput();
  document.title = title;
  const app = new ParlourApp();
  app.setup = { games, title, storage };
  followWithManifest();
  void startLanguage(games).then(() => document.body.append(app));
  webkitClip();
  surviveTranslators(app);
  saveApp(guestsSave);
  setTimeout(showIcon, routeOf(location.hash).page === 'join' ? JOINING_MS : 0);
}

/** A device that has a copy already must still follow its updates. */
function saveApp(guestsSave: boolean): void {
  const isGuest = ['join', 'watch'].includes(routeOf(location.hash).page);
  if (guestsSave || !isGuest || navigator.serviceWorker?.controller) void installation.start();
  else addEventListener('hashchange', () => saveApp(guestsSave), { once: true });
}

function showIcon(): void {
  document.querySelector('link[rel="icon"][href="data:,"]')?.setAttribute('href', 'icon.svg');
}

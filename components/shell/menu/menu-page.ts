import type { Games } from '../context/games.ts';
import type { HostControls } from '../context/host-controls.ts';
import { t } from '../messages.ts';

export type MenuPage =
  | 'menu'
  | 'rules'
  | 'history'
  | 'people'
  | 'house-rules'
  | 'options'
  | 'evening'
  | 'keepsakes'
  | 'add'
  | 'scores'
  | 'hall'
  | 'replays'
  | 'invite'
  | 'gallery'
  | 'newcomer'
  | 'profile'
  | 'comfort'
  | 'end'
  | 'call-off'
  | 'leave-knockout'
  | 'new-knockout'
  | 'sit-out'
  | 'quit';

/** A click handler that opens a page of the menu, on whichever screen the button is. */
export function opens(page: MenuPage): (event: Event) => void {
  return ({ target }) =>
    target?.dispatchEvent(new CustomEvent('menu', { detail: page, bubbles: true, composed: true }));
}

/** The name of the game's keepsake screen, on the one device that can open it. */
export function keepsakesLabel({ ui, current }: Games, host?: HostControls): string | undefined {
  if (!host || !ui?.keepsakes) return undefined;
  const kept = Object.values(current?.about.options ?? {}).find(({ kind }) => kind === 'kept');
  return `${kept?.label ?? t('Saved things')}…`;
}

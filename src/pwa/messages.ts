/** What a page says to the service worker that is waiting to take over. */
export interface Summons {
  /** The page's own build. */
  build: string;
  /** True when somebody has asked for the update, and the page is ready to reload. */
  asked: boolean;
}

export type Reply =
  /** The page runs this worker's build already, having had it from the LAN server. */
  | 'current'
  | 'newer'
  | 'taking-over'
  /** Another tab may be in mid-game, and would lose its build's files. */
  | 'other-tabs';

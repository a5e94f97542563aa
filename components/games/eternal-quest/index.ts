import type quest from '../../../src/games/eternal-quest/rules.ts';
import { countOf, gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { t } from './messages.ts';
import { howTo, rules } from './text/guide.ts';
import { narrate, recap, sounds } from './text/narration.ts';
import { refusals } from './text/refusals.ts';

export default gameUi<typeof quest>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  lesson: () => import('./lesson.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./finale.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: { room: ({ room }) => (room === 'boss' ? 0.45 : null), 'quest-done': 0.35 },
  },
  keepsakes: () => import('./keepsakes.ts'),
  howTo,
  rules,
  recap,
  narrate,
  sounds,
  refusals,
  score: (xp) => `${xp} experience`,
  awards: {
    damage: { title: 'Monsters’ Bane', line: (count) => `Dealt ${count} damage` },
    parleys: { title: 'Silver Tongue', line: (count) => `Won ${countOf(count, 'parley')}` },
  },
});

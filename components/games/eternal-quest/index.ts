import { msg } from '../../../src/engine/index.ts';
import type quest from '../../../src/games/eternal-quest/rules.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { t } from './messages.ts';
import { howTo, rules } from './text/guide.ts';
import { keptTitle } from './text/names.ts';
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
  keptTitle,
  howTo,
  rules,
  recap,
  narrate,
  sounds,
  refusals,
  score: (xp) => t('{xp, number} experience', { xp }),
  awards: {
    damage: {
      title: msg('Monsters’ Bane'),
      line: (count) => t('Dealt {count, number} damage', { count }),
    },
    parleys: {
      title: msg('Silver Tongue'),
      line: (count) => t('Won {count, plural, one {# parley} other {# parleys}}', { count }),
    },
  },
});

import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import { countOf, gameUi } from '../../kit/game.ts';
import cover from './cover.ts';

export default gameUi<typeof rocks>({
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  narrate: {
    taken: ({ seat, stones }, name) => `${name(seat)} takes ${countOf(stones, 'stone')}.`,
  },
  sounds: { counting: 'drumroll', taken: ({ stones }) => (stones > 4 ? 'good' : 'stone') },
  refusals: { 'nothing-twice': 'You showed nothing last round, so show at least one stone.' },
  score: (stones) => countOf(stones, 'stone'),
});

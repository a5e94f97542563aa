import { msg } from '../../../src/engine/index.ts';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './guide.ts';
import { t } from './messages.ts';
import { narrate } from './narration.ts';

export default gameUi<typeof supplyLines>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  lesson: () => import('./lesson.ts'),
  upNext({ phase, lastTurns, companies }, seats) {
    if (lastTurns) return lastTurns[1] ?? null;
    if (phase.name === 'idle') return null;
    const playing = seats.filter((seat) => companies[seat]?.outUntil === 0);
    return playing[(playing.indexOf(phase.seat) + 1) % playing.length] ?? null;
  },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./board.ts'),
  peak: { screen: () => import('./peak.ts'), buildUp: { delivery: 0.5 } },
  get howTo() {
    return howTo();
  },
  rules,
  recap: ({ laid, goal }) =>
    t(
      'The map has grown by {laid, plural, one {# tile} other {# tiles}}, and the goal is {goal, number}. Put workers where roads, rivers and rails bring what the tile needs.',
      { laid, goal },
    ),
  narrate,
  sounds: {
    drawing: 'card',
    laid: ({ swings }) => (Object.values(swings).some((swing) => swing > 0) ? 'good' : 'stone'),
    meeple: ({ worth }) => (worth > 0 ? 'coin' : 'step'),
    connected: 'magic',
    delivery: 'till',
    hazard: ({ hazard }) =>
      (({ landslide: 'crash', strike: 'siren', flood: 'whoosh' }) as const)[hazard],
    closing: 'bell',
  },
  refusals: {
    'not-now': msg('You cannot do that at this point in the game.'),
    'bag-empty': msg('No tile in the bag fits anywhere.'),
    'does-not-fit': msg('The tile has to match on every side that it touches.'),
    'no-meeples': msg('All five of your workers are out. Shift one instead.'),
    'not-free': msg('A worker needs a tile with nobody on it.'),
    'not-your-meeple': msg('That is not your worker.'),
    'no-tokens': msg('You have spent all three connections.'),
    'no-gap': msg('A connection needs a tile with two dead ends.'),
    'not-loose': msg('A landslide takes an outer tile with no worker, and never splits the map.'),
    'said-so': msg('That has been counted already.'),
  },
  noWinner: msg('The game wins!'),
  score: (count) => t('{count, plural, one {# point} other {# points}}', { count }),
  awards: {
    built: {
      title: msg('Town Planner'),
      line: (count) => t('Laid {count, plural, one {# tile} other {# tiles}}', { count }),
    },
    bridged: {
      title: msg('Bridge Builder'),
      line: (count) =>
        t('Built {count, plural, one {# connection} other {# connections}}', { count }),
    },
  },
});

import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import { countOf, gameUi } from '../../kit/game.ts';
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
  howTo,
  rules,
  recap: ({ laid, goal }) =>
    `The map has grown by ${countOf(laid, 'tile')}, and the goal is ${goal}. Put workers where roads, rivers and rails bring what the tile needs.`,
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
    'not-now': 'You cannot do that at this point in the game.',
    'bag-empty': 'No tile in the bag fits anywhere.',
    'does-not-fit': 'The tile has to match on every side that it touches.',
    'no-meeples': 'All five of your workers are out. Shift one instead.',
    'not-free': 'A worker needs a tile with nobody on it.',
    'not-your-meeple': 'That is not your worker.',
    'no-tokens': 'You have spent all three connections.',
    'no-gap': 'A connection needs a tile with two dead ends.',
    'not-loose': 'A landslide takes an outer tile with no worker, and never splits the map.',
    'said-so': 'That has been counted already.',
  },
  noWinner: 'The game wins!',
  score: (points) => countOf(points, 'point'),
  awards: {
    built: { title: 'Town Planner', line: (count) => `Laid ${countOf(count, 'tile')}` },
    bridged: { title: 'Bridge Builder', line: (count) => `Built ${countOf(count, 'connection')}` },
  },
});

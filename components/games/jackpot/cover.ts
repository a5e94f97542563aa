import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { card, felt, lights, stack, star } from './pictures.ts';

export default {
  picture: svg`${felt}${lights(9)}
    ${card('blue', 122, 158, -18)}${card('green', 278, 158, 18)}${card('gold', 200, 138, 0)}
    ${stack('red', 6, 52, 232)}${stack('white', 3, 120, 246)}${stack('blue', 2, 282, 246)}${stack('gold', 5, 350, 232)}
    ${star(200, 244, 88)}`,
  palette: { accent: '#ffd34d', onAccent: '#25122b', surface: '#0b4234' },
} satisfies Cover;

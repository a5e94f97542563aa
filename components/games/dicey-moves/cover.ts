import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { dieAt, FELT } from './art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill=${FELT} />
    <circle cx="200" cy="150" r="170" fill="#13675d" />
    <rect x="24" y="34" width="352" height="232" rx="116" fill="none" stroke="#ffd98a" stroke-width="5" stroke-dasharray="1 16" stroke-linecap="round" />
    <path d="M186 20l22 14-22 14M214 252l-22 14 22 14" fill="none" stroke="#ffd98a" stroke-width="7" stroke-linecap="round" stroke-linejoin="round" />
    ${dieAt('purple', 2, [62, 62], 48, 24)}${dieAt('green', 3, [345, 238], 52, -20)}
    ${dieAt('blue', 4, [100, 172], 100, -16)}${dieAt('yellow', 6, [302, 134], 100, 18)}
    ${dieAt('red', 5, [200, 146], 122, -4)}`,
  palette: { accent: '#ffcf5c', onAccent: '#25122b', surface: '#0a3835' },
} satisfies Cover;

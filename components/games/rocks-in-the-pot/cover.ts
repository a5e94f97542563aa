import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';

export default {
  picture: svg`<rect width="400" height="300" fill="#3a2418" /><circle cx="200" cy="160" r="90" fill="#c9683c" />`,
  palette: { accent: '#f0a35e', onAccent: '#25122b', surface: '#3a2418' },
} satisfies Cover;

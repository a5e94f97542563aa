import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { token } from '../../kit/player.ts';
import { cueCard, theatre } from './art.ts';

export default {
  picture: svg`${theatre(400, 300, 220)}
    <path d="M186 18h28l58 232H128z" fill="#fff0c2" opacity=".26" />
    <ellipse cx="200" cy="250" rx="72" ry="17" fill="#ffe6a3" opacity=".8" />
    <g transform="translate(155 166) scale(.9)">${token({ look: 0 })}</g>
    ${cueCard('who', 'translate(98 124) rotate(-10) scale(1.08)')}
    ${cueCard('where', 'translate(302 124) rotate(10) scale(1.08)')}`,
  palette: { accent: '#ffc857', onAccent: '#25122b', surface: '#3d0f2b' },
} satisfies Cover;

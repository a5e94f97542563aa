import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { drawForm, FLAME, SLATE } from './art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill=${SLATE} />
    <path d="M200 20l26 62 58-40-14 66 70 2-54 44 54 44-72 2 14 60H118l14-60-72-2 54-44-54-44 70-2-14-66 58 40z" fill="#2b4c78" />
    <path d="M200 96l12 32 30-12-14 30 28 14-32 8 6 32-30-20-30 20 6-32-32-8 28-14-14-30 30 12z" fill=${FLAME} />
    <rect y="256" width="400" height="44" fill="#2f6b48" />
    ${drawForm('tower', 34, 260, 40, '#ff6b5e')}${drawForm('house', 366, 260, 40, '#5cc8ff')}
    <g transform="rotate(10 118 262)">${drawForm('stickman', 112, 268, 88)}</g>
    <g transform="rotate(-10 282 262)">${drawForm('stickman', 288, 268, 88)}</g>`,
  palette: { accent: FLAME, onAccent: '#25122b', surface: SLATE },
} satisfies Cover;

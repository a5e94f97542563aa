import { svg } from 'lit';
import { coinFace } from '../../kit/coin.ts';
import type { Cover } from '../../kit/game.ts';
import { car, CYAN, NIGHT, palm, PINK, sun } from './art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill="#43156b" />
    <g transform="translate(200 170) scale(1.35)">${sun}</g>
    <g transform="translate(42 172)">${palm}</g><g transform="translate(362 172) scale(-.8 .8)">${palm}</g>
    <rect y="170" width="400" height="130" fill=${NIGHT} />
    <path d="M0 171h400M0 192h400M0 226h400M0 276h400M200 170v130M150 170L70 300M250 170l80 130M100 170L-60 300M300 170l160 130" stroke=${PINK} stroke-width="2" opacity=".7" />
    <path d="M4 205h40M14 228h40M0 250h50" stroke=${CYAN} stroke-width="5" stroke-linecap="round" />
    <g transform="translate(46 152) scale(1.5)">${car({ look: 12 })}</g>
    <g transform="translate(268 22) rotate(14) scale(.85)">${coinFace('heads')}</g>`,
  palette: { accent: '#ff7ad2', onAccent: '#1b0630', surface: '#22104a' },
} satisfies Cover;

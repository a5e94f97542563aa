import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { penOnCushion, priceTag, shopFront } from './art.ts';

export default {
  picture: svg`${shopFront(400, 300, 240)}
    <circle cx="200" cy="150" r="104" fill="#fff0c2" opacity=".14" />
    <g transform="translate(20 76) scale(.9)">${penOnCushion}</g>
    ${priceTag('$0.01', 'translate(300 222) rotate(14) scale(1.1)')}`,
  palette: { accent: '#ffd166', onAccent: '#25122b', surface: '#123f3a' },
} satisfies Cover;

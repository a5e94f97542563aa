import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { backdrop, tileRow, watch } from './art.ts';

export default {
  picture: svg`${backdrop}<g transform="translate(200 140) scale(1.3)">${watch(11)}</g>
    ${tileRow('WORD', 'translate(132 186) rotate(-5) scale(1.15)')}
    ${tileRow('CLOCK', 'translate(84 248) rotate(-5) scale(1.45)')}`,
  palette: { accent: '#f2c661', onAccent: '#25122b', surface: '#16235a' },
} satisfies Cover;

import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { backdrop, BRASS, dial, tileRow } from './art.ts';

export default {
  picture: svg`${backdrop}
    <g transform="translate(200 150)">
      <g transform="scale(1.42)">${dial}</g>
      ${tileRow('WORD', 'rotate(30) translate(-112) scale(.68)')}
      ${tileRow('CLOCK', 'rotate(-30) translate(27) scale(.62)')}
      <path d="M-4 0l4 104L4 0z" fill="#ff8f85" /><circle r="11" fill=${BRASS} />
    </g>`,
  palette: { accent: '#f2c661', onAccent: '#25122b', surface: '#16235a' },
} satisfies Cover;

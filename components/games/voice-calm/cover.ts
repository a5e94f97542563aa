import { svg } from 'lit';
import { fist } from '../../kit/fist.ts';
import type { Cover } from '../../kit/game.ts';
import { arrow, bubble, DEEP, MINT, trace } from './art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill=${DEEP} />
    <circle cx="200" cy="200" r="165" fill="#17565a" />
    <g transform="translate(0 165)" color=${MINT}>${trace(400, 1.3)}</g>
    <g transform="translate(118 212) rotate(8) scale(.78)">${fist({ colour: '#a98bff', mirrored: true })}</g>
    <g transform="translate(282 212) rotate(-8) scale(.78)">${fist({ colour: '#a98bff' })}</g>
    ${bubble('3')}
    <g transform="translate(146 58)" color="#25122b">${arrow('left')}</g>
    <g transform="translate(254 58)" fill="none" stroke="#25122b" stroke-width="4" stroke-linecap="round">
      <circle cy="6" r="20" /><path d="M-8 0v2m16-2v2M-9 12q9 8 18 0" /><ellipse cy="-22" rx="15" ry="5" stroke="#d99a14" />
    </g>`,
  palette: { accent: MINT, onAccent: '#0b2427', surface: DEEP },
} satisfies Cover;

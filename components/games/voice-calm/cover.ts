import { svg } from 'lit';
import { fist } from '../../kit/fist.ts';
import type { Cover } from '../../kit/game.ts';
import { bubble, DEEP, MINT, trace } from './art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill=${DEEP} />
    <circle cx="200" cy="200" r="165" fill="#17565a" />
    <g transform="translate(0 165) scale(1 1.3)" color=${MINT}>${trace(400)}</g>
    <g transform="translate(118 212) rotate(8) scale(.78)">${fist({ colour: '#a98bff', mirrored: true })}</g>
    <g transform="translate(282 212) rotate(-8) scale(.78)">${fist({ colour: '#a98bff' })}</g>
    ${bubble('Left. Honest!')}`,
  palette: { accent: MINT, onAccent: '#0b2427', surface: DEEP },
} satisfies Cover;

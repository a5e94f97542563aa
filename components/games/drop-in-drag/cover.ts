import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { flame, vehicle } from './vehicle-art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill="#ff9d4d" /><circle cx="310" cy="70" r="46" fill="#ffe08a" />
    <path d="M0 110V70h30l10-26h60l14 46h90l12-22h36l10 42z" fill="#b8492e" />
    <rect y="108" width="400" height="192" fill="#35303f" />
    <path d="M0 112h400M0 190h400" stroke="#fff4e0" stroke-width="5" stroke-dasharray="34 20" />
    <g transform="translate(176 78)">${flame}${vehicle('duck', { look: 1 }, ['sail'])}</g>
    <g transform="translate(52 150) scale(1.5)">${flame}${vehicle('bathtub', { look: 0 })}</g>`,
  palette: { accent: '#ffa03d', onAccent: '#25122b', surface: '#2b2634' },
} satisfies Cover;

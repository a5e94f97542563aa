import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { heroShape } from './art/heroes.ts';
import { landmark, tile } from './art/land.ts';

const ROWS = ['fmmhd', 'ffphs', 'wppps'] as const;

export default {
  picture: svg`<rect width="400" height="300" fill="#f0dfb4" />
    ${ROWS.map((row, down) =>
      ([...row] as Parameters<typeof tile>[0][]).map(
        (terrain, across) =>
          svg`<g transform="translate(${across * 86.6 + (down % 2) * 43.3 + 5} ${down * 75 + 30})">${tile(terrain)}</g>`,
      ),
    )}
    <path d="M200 190Q150 120 221 105T330 50" fill="none" stroke="#9c2a22" stroke-width="6" stroke-linecap="round" stroke-dasharray="0 13" />
    <g transform="translate(350 40) scale(1.1)">${landmark('lair')}</g>
    <g transform="translate(48 92) scale(1.1)">${landmark('city')}</g>
    <path d="M0 262Q200 225 400 262v38H0z" fill="#3c2a1c" />
    <g transform="translate(2 138) scale(1.2)">${heroShape({ race: 'elf', class: 'adventurer' })}</g>
    <g transform="translate(278 138) scale(1.2)">${heroShape({ race: 'half-orc', class: 'paladin' })}</g>
    <g transform="translate(178 122) scale(1.4)">${heroShape({ race: 'gnome', class: 'mage' })}</g>
    <g transform="translate(84 132) scale(1.35)">${heroShape({ race: 'dwarf', class: 'soldier' })}</g>`,
  palette: { accent: '#f5bd3c', onAccent: '#2b1a12', surface: '#2e2016' },
} satisfies Cover;

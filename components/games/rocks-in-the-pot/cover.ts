import { svg } from 'lit';
import { fist } from '../../kit/fist.ts';
import type { Cover } from '../../kit/game.ts';
import { handful, stones } from '../../kit/stone.ts';
import { EARTH, inPot, pot } from './art.ts';

export default {
  picture: svg`<rect width="400" height="300" fill=${EARTH} />
    <circle cx="200" cy="170" r="170" fill="#6b3420" />
    <circle cx="200" cy="170" r="118" fill="#f0a35e" />
    <g transform="translate(200 128) scale(.55)">${pot()}${stones(inPot(16, 0, 0, 1.25).reverse())}</g>
    <g transform="translate(62 112) rotate(50) scale(.5)">
      ${fist({ colour: '#ff6b5e', open: true, reach: 330 })}${stones(handful(3, 0, 4, 1.2))}
    </g>
    <g transform="translate(342 104) rotate(-50) scale(.52)">
      ${fist({ colour: '#5cc8ff', mirrored: true, reach: 330 })}
    </g>`,
  palette: { accent: '#ffb066', onAccent: '#25122b', surface: EARTH },
} satisfies Cover;

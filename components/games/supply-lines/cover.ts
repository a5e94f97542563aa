import { svg } from 'lit';
import type { Cover } from '../../kit/game.ts';
import { madeMark } from './marks.ts';
import { at, figure, sampleMap } from './pictures.ts';

export default {
  picture: svg`${sampleMap(() => true, false)}${figure(0, 250, 140, 2.1)}${figure(1, 140, 250, 1.3)}
    ${at(150, 150, madeMark('raw'), 1.3)}${at(90, 150, madeMark('food'), 1.3)}
    ${at(205, 50, madeMark('wood'), 1.3)}${at(325, 250, madeMark('equipment'), 1.3)}`,
  palette: { accent: '#ffd34d', onAccent: '#1c1a26', surface: '#143441' },
} satisfies Cover;

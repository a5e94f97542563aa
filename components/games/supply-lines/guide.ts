import { svg } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import { fit } from '../../kit/fit.ts';
import type { GameUi, HowToStep } from '../../kit/game.ts';
import { madeMark, neededMark, tag } from './marks.ts';
import { t } from './messages.ts';
import { at, figure, sampleMap, sampleTile } from './pictures.ts';

const label = (x: number, y: number, text: string): unknown =>
  svg`<text x=${x} y=${y} text-anchor="middle" font-size="26" font-weight="650" fill="#fff4e0" ${fit(145)}>${text}</text>`;

export const howTo = (): HowToStep[] => [
  {
    picture: svg`${sampleMap((spot) => /^[01]/.test(spot) || spot === '2,0')}
      <rect x="205" y="105" width="90" height="90" rx="12" fill="none" stroke="#ffd34d" stroke-width="5" stroke-dasharray="14 9" />
      <g transform="rotate(12 320 220)">${at(265, 160, sampleTile('2,1'), 1.15)}</g>`,
    caption: t('Lay tiles so that every side matches: land, roads, rivers and rails.'),
  },
  {
    picture: svg`<rect width="400" height="300" fill="#143441" />
      ${at(20, 70, sampleTile('1,1'), 1.8)}${at(200, 70, sampleTile('2,1'), 1.8)}
      ${at(58, 108, madeMark('raw'), 2.1)}${at(342, 212, neededMark('raw'), 2.1)}
      ${figure(0, 290, 150, 1.7)}${at(335, 108, tag('+1'), 1.4)}
      ${label(76, 52, t('makes it'))}${label(322, 282, t('needs it'))}`,
    caption: t(
      'Stand a worker on a tile. Each linked tile that makes what it needs scores 1, or 2 by rail.',
    ),
  },
  {
    picture: svg`<rect width="400" height="300" fill="#143441" />
      ${[
        [0, 290, '#ff6b5e'],
        [1, 140, '#5cc8ff'],
      ].map(
        ([look, length, colour]) => svg`${figure(Number(look), 48, 125 + Number(look) * 90, 1.3)}
          <rect x="90" y=${103 + Number(look) * 90} width=${length} height="44" rx="22" fill=${colour} />`,
      )}
      <path d="M290 75v190" stroke="#ffd34d" stroke-width="7" stroke-dasharray="14 8" />${label(290, 56, t('goal'))}`,
    caption: t('Every tile raises the goal. At the end, the top score wins if it meets the goal.'),
  },
];

export const rules: GameUi['rules'] = [
  {
    heading: msg('On your turn, do one thing'),
    points: [
      msg(
        'Draw a tile and lay it beside the map, matching every side that it touches. Once you draw, you must lay it.',
      ),
      msg('Add one of your five workers to a free tile, or shift one to any free tile.'),
      msg(
        'Spend one of your three connections to join the two dead ends on a tile, for everybody.',
      ),
      msg('If nobody lays a tile in a round, the bag lays one.'),
    ],
  },
  {
    heading: msg('Scoring'),
    points: [
      msg('A tile’s bright disc is what it makes, and its dark bubble is what it needs.'),
      msg(
        'Cities make equipment from raw material, the country makes raw material from wood, and forests make wood with equipment. Some make or need food instead.',
      ),
      msg(
        'Each linked supplier of what a worker’s tile needs earns it 1 point, or 2 if the link is a railway. A route keeps to one kind of link.',
      ),
      msg('Your score is the map as it stands, so it can fall as well as rise.'),
      msg(
        'A city with a chimney stops its four neighbours from making anything. Other cities are immune.',
      ),
    ],
  },
  {
    heading: msg('Hazards'),
    points: [
      msg('A landslide removes an outer tile with no worker, chosen by whoever laid it.'),
      msg('A strike sends every player’s best worker home.'),
      msg('A flood removes the newest connection for good.'),
    ],
  },
  {
    heading: msg('The end'),
    points: [
      msg(
        'After a tile with a chequered flag, everybody has one more turn. You can also all agree to stop.',
      ),
      msg(
        'The top score wins if it meets the goal, which every tile raises. Otherwise the game wins.',
      ),
      msg(
        'A newcomer starts by placing workers until level with whoever has fewest out. A leaver may return after a full round.',
      ),
    ],
  },
];

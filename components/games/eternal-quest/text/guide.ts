import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../../src/engine/index.ts';
import { dieFace } from '../../../kit/die-face.ts';
import type { GameUi, HowToStep } from '../../../kit/game.ts';
import { heroShape } from '../art/heroes.ts';
import { landmark, tile } from '../art/land.ts';
import { monsterShape } from '../art/monsters.ts';

const PAGE = svg`<rect width="400" height="300" rx="18" fill="#f0dfb4" />`;

function at(x: number, y: number, scale: number, drawing: SVGTemplateResult): SVGTemplateResult {
  return svg`<g transform="translate(${x} ${y}) scale(${scale})">${drawing}</g>`;
}

export const howTo: HowToStep[] = [
  {
    caption: msg('Lead four heroes. One tap rolls a party, and it is yours for other nights too.'),
    picture: svg`${PAGE}
      ${at(4, 70, 1.15, heroShape({ race: 'human', class: 'soldier' }))}
      ${at(188, 70, 1.15, heroShape({ race: 'elf', class: 'warlock' }))}
      ${at(90, 110, 1.2, heroShape({ race: 'halfling', class: 'thief' }))}
      ${at(276, 110, 1.2, heroShape({ race: 'dwarf', class: 'cleric' }))}`,
  },
  {
    caption: msg(
      'Take a quest, and agree where to go. The map is made as you walk, and you name it.',
    ),
    picture: svg`${PAGE}
      ${at(157, 75, 1, tile('f'))}${at(243, 75, 1, tile('m'))}${at(113, 150, 1, tile('w'))}
      ${at(287, 150, 1, tile('h'))}${at(157, 225, 1, tile('s'))}${at(243, 225, 1, tile('d'))}
      ${at(200, 150, 1, tile('p', true))}${at(200, 155, 1, landmark('city'))}
      ${at(296, 140, 1.6, landmark('flag'))}${at(312, 212, 0.72, dieFace({ value: 9, sides: 12, colour: 'red' }))}`,
  },
  {
    caption: msg(
      'Talk to monsters, or fight them. Heroes roll a die for each life, so wounds hurt twice.',
    ),
    picture: svg`${PAGE}
      ${at(24, 24, 1.45, heroShape({ race: 'half-orc', class: 'paladin' }))}${at(204, 22, 1.5, monsterShape('troll'))}
      ${[6, 4, 5, 2, 1].map((value, index) => svg`<g opacity=${value > 3 ? 1 : 0.4}>${at(40 + 66 * index, 220, 0.56, dieFace({ value, colour: 'black' }))}</g>`)}`,
  },
];

export const rules: GameUi['rules'] = [
  {
    heading: msg('Your party'),
    points: [
      msg(
        'Everybody is on one side, and nobody wins. Come and go as you like: your party gains nothing while you are out.',
      ),
      msg(
        'A hero has 5 life and rolls one die for each. An attribute of 0 succeeds on a 6, 1 on 5 or more, 2 on 4 or more, and 3 on 3 or more.',
      ),
      msg('Physical is for strikes, Mental for spells and Social for parleys.'),
      msg(
        'Cities sell skills. A hero carries up to 5, and swaps them in any settlement. The group need not wait while you shop.',
      ),
      msg(
        'Your party is saved on this phone and on the host. Tap it to save it as a file for another host.',
      ),
    ],
  },
  {
    heading: msg('The map'),
    points: [
      msg(
        'Anybody proposes a move. It stands when all agree, or when nobody has said no for 5 seconds. Leaving town with no quest needs a real yes.',
      ),
      msg(
        'Each hex that you enter may hold monsters, a dungeon or, the first time, a settlement for you to name.',
      ),
      msg('Settlements heal everyone and offer quests. The group holds up to 3.'),
      msg('Camping gives everyone 2 life, but one camp in four is found by monsters.'),
    ],
  },
  {
    heading: msg('Monsters'),
    points: [
      msg('They are aggressive (and strike first), hostile, neutral, friendly or quest givers.'),
      msg(
        'One hero may parley. Every 2 successes improve the reaction a step, and none at all worsens it. Bosses and a quest’s quarry always fight.',
      ),
      msg(
        'In a round, all heroes act and then each monster attacks every party. A success is 1 damage, less armour.',
      ),
      msg(
        'A skill that is an order works once a fight, and more often at high levels. Its hero then goes back to attacking.',
      ),
      msg(
        'To flee, each party’s best runner rolls Physical, and the group needs 2 successes a party.',
      ),
      msg(
        'If everyone is down, you wake in the last settlement with half your gold and no quests.',
      ),
    ],
  },
];

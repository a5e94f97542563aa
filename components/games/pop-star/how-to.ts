import { svg } from 'lit';
import { PURSE } from '../../../src/games/pop-star/track.ts';
import { coinFace } from '../../kit/coin.ts';
import type { GameUi, HowToStep } from '../../kit/game.ts';
import { car, CYAN, mansion, NIGHT, policeCar } from './art.ts';
import { t } from './messages.ts';

/** These name sums of money, so they are made afresh for each language. */

const night = svg`<rect width="400" height="300" rx="20" fill=${NIGHT} />`;
const coin = (side: 'heads' | 'tails', x: number, y: number): unknown =>
  svg`<g transform="translate(${x} ${y}) scale(.8)">${coinFace(side)}</g>`;

export const howTo = (): HowToStep[] => [
  {
    picture: svg`${night}<g transform="translate(15 120) scale(1.5)">${mansion({ look: 1 }, 0)}</g>
      <g transform="translate(205 120) scale(1.5)">${mansion({ look: 2 }, 4)}</g>
      <text x="200" y="95" text-anchor="middle" font-size="84" font-weight="700" fill=${CYAN}>${t.money(PURSE)}</text>`,
    caption: t('You have {money}, and the richest star wins. Every racer pays into the pot.', {
      money: t.money(PURSE),
    }),
  },
  {
    picture: svg`${night}${coin('heads', 20, 45)}<g transform="translate(170 45)">${car({ look: 0 })}</g>
      ${coin('tails', 20, 175)}<g transform="translate(115 175)">${car({ look: 1 })}</g>
      <path d="M20 150h360" stroke=${CYAN} stroke-width="4" stroke-dasharray="24 16" />`,
    caption: t('Flip ten times. Every head moves you on, and the leader takes the pot.'),
  },
  {
    picture: svg`${night}${[0, 1, 2, 3].map((nth) => coin('tails', 25 + nth * 90, 35))}
      <g transform="translate(35 150) scale(1.5)">${policeCar}</g>`,
    caption: t('Four tails in a row brings the police. Their fine leaves you only {money}.', {
      money: t.money(1),
    }),
  },
];

export function rules(): GameUi['rules'] {
  const money = t.money(1);
  return [
    {
      heading: t('Calling a race'),
      points: [
        t('Everybody starts with {money}, and you take turns to call a race.', {
          money: t.money(PURSE),
        }),
        t('The caller names a stake. Whoever joins puts that much in the pot.'),
        t(
          'With no taker, the caller lowers it or passes. If nobody finds a race, everybody races for {money}.',
          { money },
        ),
        t('Before a race, {money} eggs a neighbour’s house. It achieves nothing.', { money }),
      ],
    },
    {
      heading: t('Racing'),
      points: [
        t('All racers flip together, ten times. Heads gains a quarter of a car length.'),
        t(
          'The leader takes the pot. Tied leaders flip on, and tails is out whenever somebody has heads.',
        ),
      ],
    },
    {
      heading: t('The police'),
      points: [
        t('Four tails in a row puts you out of the race, and you flip once more.'),
        t('Tails is speeding: you are left with {money}.', { money }),
        t(
          'Heads is a DUI, an arrest for drink-driving: the race is off, the game is over, and the richest star wins.',
        ),
      ],
    },
  ];
}

import { svg, type SVGTemplateResult } from 'lit';
import { msg, type Line } from 'parlour-kit';
import type { GameUi, HowToStep } from 'parlour-kit/kit';
import { inkLine, INKS } from 'parlour-kit/kit/sketch/picture';
import { t } from '../messages.ts';
import { POINTS } from '../points.ts';
import { clothesPeg, garden, hung } from './art.ts';
import { FISH, NEAT_SNAIL, WOBBLY_SNAIL } from './doodles.ts';

function paper(lines: Line[], x: number, size: number): SVGTemplateResult {
  return svg`<g transform="translate(${x} 56) scale(${size / 512})">
      <rect width="512" height="512" rx="20" fill=${INKS.white} />${lines.map(inkLine)}
    </g>
    ${clothesPeg(x + size / 2, 54, 0.8)}`;
}

const line = svg`${garden(400, 300)}<path d="M0 52h400" stroke=${INKS.white} stroke-width="3" />`;

export const howTo: HowToStep[] = [
  {
    picture: svg`${line}${paper(NEAT_SNAIL, 95, 210)}`,
    caption: msg('Draw what is on your secret card. No words!'),
  },
  {
    picture: svg`${line}${paper(NEAT_SNAIL, 18, 175)}${paper(WOBBLY_SNAIL, 207, 175)}`,
    caption: msg('Find who drew the same as you.'),
  },
  {
    picture: svg`${line}${paper(FISH, 40, 190)}${hung(320, 52, 1.3, INKS.yellow, INKS.purple)}`,
    caption: msg('Nobody did? Then say so: you are an odd sock.'),
  },
];

export const rules = (): GameUi['rules'] => [
  {
    heading: t('A wash'),
    points: [
      t('Everybody draws a secret card at once. Write no words, and do not say what it is.'),
      t(
        'Most cards are dealt to two players, who are a pair. A player whose card nobody shares is an odd sock.',
      ),
      t('The cards are mixed from the same few words, so look for both halves of yours.'),
      t('Then pick the picture that you think is your pair’s, or pick Nobody.'),
    ],
  },
  {
    heading: t('Points'),
    points: [
      t('Finding your pair: {points, number}.', { points: POINTS.finding }),
      t('Being found by your pair: {points, number}.', { points: POINTS.beingFound }),
      t('Picking Nobody when you are an odd sock: {points, number}.', {
        points: POINTS.knowingOdd,
      }),
      t(
        'Being the first to pick right: {points, number} more. A change of mind loses your place.',
        { points: POINTS.sharpest },
      ),
      t('After the last wash, most points wins.'),
    ],
  },
  {
    heading: t('Special washes'),
    points: [
      t('A quick wash gives half the time to draw.'),
      t(
        'The last is the spin cycle. The pictures are hidden until all are drawn, and points are doubled.',
      ),
    ],
  },
];

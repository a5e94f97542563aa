import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import { fit } from '../../kit/fit.ts';
import type { HowToStep } from '../../kit/game.ts';
import { token } from '../../kit/player.ts';
import { cueCard, theatre } from './art.ts';
import { t } from './messages.ts';
import { questionOf } from './wording.ts';

function guest(look: number, x: number, y: number, scale = 0.7): SVGTemplateResult {
  return svg`<g transform="translate(${x - 50 * scale} ${y}) scale(${scale})">${token({ look })}</g>`;
}

/** The sample story, a line at a time. */
function story(): SVGTemplateResult[] {
  // Translators: a speech bubble of three short lines, which | divides. Use your words for dentist, wolf, ferry and forest.
  const lines = t('“My dentist met a wolf|on the ferry, and they|fled to the forest…”').split('|');
  return lines.map(
    (line, at) => svg`<text x="200" y=${80 + 33 * at} ${fit(280)}>${picked(line)}</text>`,
  );
}

/** A line with the secret words in their colours. */
function picked(line: string): unknown {
  for (const [word, colour] of [
    [t('wolf'), '#00726b'],
    [t('forest'), '#a34d00'],
  ] as const) {
    const [before, after] = line.split(word);
    if (after !== undefined) return svg`${before}<tspan fill=${colour}>${word}</tspan>${after}`;
  }
  return line;
}

const stage = theatre(400, 300, 230);

export const howTo = (): HowToStep[] => [
  {
    picture: svg`${stage}${guest(1, 95, 205)}${guest(0, 200, 175, 1)}${guest(2, 305, 205)}
      ${cueCard('who', 'translate(112 118) rotate(8)', questionOf('who'), t('wolf'))}
      ${cueCard('where', 'translate(288 118) rotate(-8)', questionOf('where'), t('forest'))}`,
    caption: t('The storyteller’s neighbours secretly send a Who and a Where.'),
  },
  {
    picture: svg`${stage}${guest(0, 200, 195, 0.9)}
      <path d="M70 42h260q18 0 18 18v90q0 18-18 18H222l-22 24-14-24H70q-18 0-18-18V60q0-18 18-18z" fill="#fff4e0" />
      <g font-size="24" font-weight="600" text-anchor="middle" fill="#25122b">
        ${story()}
      </g>`,
    caption: t('Tell a story aloud with both words in it. Add decoys, but no lists!'),
  },
  {
    picture: svg`${stage}${[t('dentist'), t('wolf'), t('ferry')].map(
      (word, index) => svg`<g transform="translate(${92 + index * 108} ${index === 1 ? 0 : 26})">
        <rect x="-50" y="108" width="100" height="50" rx="16" fill=${index === 1 ? '#6fe3a1' : '#fff4e0'} />
        <text y="141" font-size="25" font-weight="600" text-anchor="middle" fill="#25122b" ${fit(90)}>${word}</text>
        ${guest(index + 3, 0, 170)}</g>`,
    )}
      <text x="200" y="92" font-size="52" font-weight="700" text-anchor="middle" fill="#6fe3a1">+1</text>`,
    caption: t(
      'Guess the words: 1 point for one, 3 for both. The storyteller scores what nobody finds.',
    ),
  },
];

export const rules = [
  {
    heading: msg('A story'),
    points: [
      msg(
        'The storyteller’s left neighbour sends a Who (any character), and the right neighbour a Where (any place).',
      ),
      msg('The storyteller starts the clock and tells a story aloud that has both words in it.'),
      msg(
        'Then everybody else guesses the words. A neighbour guesses only the one that they did not send.',
      ),
      msg('The spotlight moves left. When all the stories are told, the highest score wins.'),
    ],
  },
  {
    heading: msg('Points'),
    points: [
      msg('Guessing: 1 for one word, 3 for both.'),
      msg('Telling: 1 if one word is spoken and nobody guesses it, 3 if both are.'),
      msg('Leaving a word out costs the storyteller 1, and leaving both out costs 3.'),
    ],
  },
  {
    heading: msg('Fair play'),
    points: [
      msg(
        'Capitals, accents, spaces, plurals and little words such as “on the” make no difference to a guess.',
      ),
      msg(
        'A word’s author is asked about a near miss, can accept any other guess, and says whether the word was spoken.',
      ),
      msg(
        'With the list rule on, a storyteller earns nothing if over half of the listeners tap “That was a list”.',
      ),
    ],
  },
];

import { svg } from 'lit';
import { countOf, eitherOf, gameUi, listOf, type HowToStep } from 'parlour-kit/kit';
import type sparks from '../rules.ts';
import { t } from '../messages.ts';
import { bulb, GLOW, STUDIO } from './art.ts';
import cover from './cover.ts';
import { ROUNDS, seconds, watts } from './wording.ts';

const MOST_NAMES = 3;

function step(words: string, lit: boolean[], caption: string): HowToStep {
  const bulbs = lit.map(
    (on, at) => svg`<g transform="translate(${80 + 120 * at} 180) scale(.8)">${bulb(on)}</g>`,
  );
  const picture = svg`<rect width="400" height="300" fill=${STUDIO} />${bulbs}
    <text x="200" y="70" fill=${GLOW} font-size="44" font-weight="650" text-anchor="middle">${words}</text>`;
  return { picture, caption };
}

export default gameUi<typeof sparks>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  peak: { screen: () => import('./peak.ts'), buildUp: { surged: 0.55 } },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  lesson: () => import('./lesson.ts'),
  keepsakes: () => import('./packs.ts'),

  howTo: [
    step('A, B, C or D?', [false, false, false], 'Everybody answers at once, on their own phone.'),
    step('+100 watts', [true, false, true], 'A right answer lights you up. A wrong one is free.'),
    step('Bet it all?', [false, true, false], 'Bet on the last question. The most watts wins.'),
  ],
  rules: [
    {
      heading: 'A question',
      points: [
        'Everybody answers at once. You can change your answer until the last one is in.',
        'A right answer is worth 100 watts, and a wrong one costs nothing.',
        'If a question has no answers to choose from, type yours. The captain can count one that was close.',
      ],
    },
    {
      heading: 'The rounds',
      points: [
        'With the built-in questions, whoever is last picks each round’s topic.',
        'Lone spark: up to 100 more, the more of the others get it wrong.',
        'Lightning: 100 more for the first right answer, and less for each after it. Changing your answer starts your clock again.',
      ],
    },
    {
      heading: 'The big switch',
      points: [
        'Before the last question, secretly bet nothing, half your watts, or all of them.',
        'A right answer wins your bet and 100 more. A wrong one loses your bet.',
        'The most watts wins.',
      ],
    },
  ],
  recap: ({ number, total, kind }) =>
    `This is question ${number} of ${total}, and you are in. ${ROUNDS[kind].rule}`,
  playAlong: {
    answer: { question: ({ phase }) => ('asked' in phase ? phase.asked.text : 'Do you know it?') },
  },

  narrate: {
    offered: ({ seat }, name) => `${name(seat)} picks the next topic.`,
    round: ({ kind, topic }) =>
      `${ROUNDS[kind].title}${topic ? `: ${topic}` : ''}. ${ROUNDS[kind].rule}`,
    asked: ({ number, text }) => `Question ${number}. ${text}`,
    opened: ({ choices }) => (choices ? `${eitherOf(choices)}?` : 'Type your answer.'),
    revealed({ answer, right, first }, name) {
      const who =
        right.length > MOST_NAMES ? countOf(right.length, 'player') : listOf(right.map(name));
      const race = first?.by ? ` ${name(first.seat)} was first, by ${seconds(first.by)}.` : '';
      return `The answer: ${answer}. ${who || 'Nobody'} got it.${race}`;
    },
    ruled: ({ text, counts }) => `“${text}” ${counts ? 'counts' : 'does not count'}.`,
    surged: ({ surges }, name) =>
      `${listOf(surges.slice(0, MOST_NAMES).map(({ seat, after }) => `${name(seat)} ends on ${watts(after)}`))}.`,
  },
  sounds: {
    offered: 'turn',
    round: 'whoosh',
    asked: 'pop',
    opened: 'bell',
    // A heavy switch is thrown, and the mains hum.
    closed: {
      voices: [
        ['noise', 0, 0.06, 1, 900],
        ['sawtooth', 0.08, 0.8, 0.25, 50, 200],
      ],
    },
    revealed: ({ right }) => (right.length > 0 ? 'good' : 'bad'),
    ruled: ({ counts }) => (counts ? 'good' : 'tap'),
    surged: 'reveal',
  },
  refusals: {
    'no-such-answer': 'That is not one of this question’s answers.',
    'not-the-captain': 'That is for the captain to say.',
    'nothing-to-rule': 'That answer is settled already.',
  },
  score: watts,
  noWinner: 'A power cut!',
  awards: {
    right: { title: 'Brightest spark', line: (count) => `Got ${countOf(count, 'question')} right` },
    quickest: {
      title: 'Live wire',
      line: (count) => `Won ${countOf(count, 'race')} to the answer`,
    },
    alone: {
      title: 'Lighthouse',
      line: (count) => `Knew ${countOf(count, 'answer')} that nobody else did`,
    },
  },
});

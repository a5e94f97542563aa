import { svg } from 'lit';
import { msg } from 'parlour-kit';
import { fit, gameUi, type HowToStep } from 'parlour-kit/kit';
import type sparks from '../rules.ts';
import { t } from '../messages.ts';
import { bulb, GLOW, STUDIO } from './art.ts';
import cover from './cover.ts';
import { ROUNDS, seconds, topicName, watts } from './wording.ts';

const MOST_NAMES = 3;

function step(words: string, lit: boolean[], caption: string): HowToStep {
  const bulbs = lit.map(
    (on, at) => svg`<g transform="translate(${80 + 120 * at} 180) scale(.8)">${bulb(on)}</g>`,
  );
  const picture = svg`<rect width="400" height="300" fill=${STUDIO} />${bulbs}
    <text x="200" y="70" fill=${GLOW} font-size="44" font-weight="650" text-anchor="middle" ${fit(370)}>${words}</text>`;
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

  get howTo() {
    return [
      step(
        t('A, B, C or D?'),
        [false, false, false],
        t('Everybody answers at once, on their own phone.'),
      ),
      step(
        t('+100 watts'),
        [true, false, true],
        t('A right answer lights you up. A wrong one is free.'),
      ),
      step(
        t('Bet it all?'),
        [false, true, false],
        t('Bet on the last question. The most watts wins.'),
      ),
    ];
  },
  rules: [
    {
      heading: msg('A question'),
      points: [
        msg('Everybody answers at once. You can change your answer until the last one is in.'),
        msg('A right answer is worth 100 watts, and a wrong one costs nothing.'),
        msg(
          'If a question has no answers to choose from, type yours. The captain can count one that was close.',
        ),
      ],
    },
    {
      heading: msg('The rounds'),
      points: [
        msg('With the built-in questions, whoever is last picks each round’s topic.'),
        msg('Lone spark: up to 100 more, the more of the others get it wrong.'),
        msg(
          'Lightning: 100 more for the first right answer, and less for each after it. Changing your answer starts your clock again.',
        ),
      ],
    },
    {
      heading: msg('The big switch'),
      points: [
        msg('Before the last question, secretly bet nothing, half your watts, or all of them.'),
        msg('A right answer wins your bet and 100 more. A wrong one loses your bet.'),
        msg('The most watts wins.'),
      ],
    },
  ],
  recap: ({ number, total, kind }) =>
    `${t('This is question {number} of {total}, and you are in.', { number, total })} ${t.of(ROUNDS[kind].rule)}`,
  playAlong: {
    answer: {
      question: ({ phase }) => ('asked' in phase ? phase.asked.text : t('Do you know it?')),
    },
  },

  narrate: {
    offered: ({ seat }, name) => t('{name} picks the next topic.', { name: name(seat) }),
    round({ kind, topic }) {
      const round = t.of(ROUNDS[kind].title);
      const heading = topic
        ? t('{round}: {topic}.', { round, topic: topicName(topic) })
        : t('{round}.', { round });
      return `${heading} ${t.of(ROUNDS[kind].rule)}`;
    },
    asked: ({ number, text }) => t('Question {number}. {question}', { number, question: text }),
    opened: ({ choices }) =>
      choices ? t('{choices}?', { choices: t.either(choices) }) : t('Type your answer.'),
    revealed({ answer, right, first }, name) {
      const count = right.length;
      const who =
        count > MOST_NAMES
          ? t('{count, plural, one {# player} other {# players}} got it.', { count })
          : count > 0
            ? t('{count, plural, one {{names} got it.} other {{names} got it.}}', {
                count,
                names: right.map(name),
              })
            : t('Nobody got it.');
      const race = first?.by
        ? t('{name} was first, by {time}.', { name: name(first.seat), time: seconds(first.by) })
        : '';
      return `${t('The answer: {answer}.', { answer })} ${who} ${race}`.trim();
    },
    ruled: ({ text: answer, counts }) =>
      counts ? t('“{answer}” counts.', { answer }) : t('“{answer}” does not count.', { answer }),
    surged: ({ surges }, name) =>
      surges
        .slice(0, MOST_NAMES)
        .map(({ seat, after: count }) =>
          t('{name} ends on {count, plural, one {# watt} other {# watts}}.', {
            name: name(seat),
            count,
          }),
        )
        .join(' '),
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
    'no-such-answer': msg('That is not one of this question’s answers.'),
    'not-the-captain': msg('That is for the captain to say.'),
    'nothing-to-rule': msg('That answer is settled already.'),
  },
  score: watts,
  noWinner: msg('A power cut!'),
  awards: {
    right: {
      title: msg('Brightest spark'),
      line: (count) =>
        t('Got {count, plural, one {# question} other {# questions}} right', { count }),
    },
    quickest: {
      title: msg('Live wire'),
      line: (count) =>
        t('Won {count, plural, one {# race} other {# races}} to the answer', { count }),
    },
    alone: {
      title: msg('Lighthouse'),
      line: (count) =>
        t('Knew {count, plural, one {# answer} other {# answers}} that nobody else did', { count }),
    },
  },
});

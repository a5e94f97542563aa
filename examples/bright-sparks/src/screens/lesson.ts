import { msg } from 'parlour-kit';
import { lesson } from 'parlour-kit/kit/lesson';
import { packKeepsake } from 'parlour-kit/packs';
import { PACK_SHELF, placeOf } from '../format.ts';
import { t } from '../messages.ts';
import type sparks from '../rules.ts';
import { BETS, topicName } from './wording.ts';

// Phones are sent the worked turn, answers and all, so it has questions of its own.
const CARDS = [
  // Translators: the lesson’s practice questions, with their answers.
  {
    question: msg('Which of these says “moo”?'),
    answer: msg('A cow'),
    wrong: [msg('A duck'), msg('A bee'), msg('A sofa')],
  },
  {
    question: msg('Is ice cold?'),
    answer: msg('Yes'),
    wrong: [msg('No')],
    topic: msg('Chilly things'),
  },
];
const PACK = packKeepsake({ shelf: PACK_SHELF, lists: [] }, 'practice', CARDS);

export default lesson<typeof sparks>({
  samples: CARDS.flatMap((card) => Object.values(card).flat()),
  example: {
    kept: [PACK],
    options: { pack: PACK.key },
    steps: [
      {
        skip: (demo) => demo.timer('read'),
        phone: 'A',
        at: '.choices',
        say: msg('Everybody gets the same question, and taps an answer on their own phone.'),
      },
      {
        play(demo) {
          const { phase } = demo.view;
          const choices = ('asked' in phase && phase.asked.choices) || [];
          demo.act('A', { type: 'choose', choice: choices.indexOf('A cow') });
          demo.act('B', { type: 'choose', choice: choices.indexOf('A sofa') });
        },
        hold: 'revealed',
        say: msg(
          'Fox is right, and earns 100 watts. Owl is wrong, which costs nothing. Later rounds add bonuses.',
        ),
      },
      {
        skip: (demo) => demo.timer('next'),
        phone: 'A',
        at: '.bets',
        say: msg(
          'Before the last question, you can bet your watts on it. Whoever ends with the most wins.',
        ),
      },
    ],
  },

  turn: ({ table }) => table.number,

  coach({ table: { phase, kind }, awaited }) {
    if (!awaited) return [];
    if (phase.name === 'picking')
      return [
        { id: 'topic', at: '.choices', say: t('Pick what the next five questions are about.') },
      ];
    if (phase.name === 'staking')
      return [
        { at: '.bets', say: t('Get it right and you win your bet. Get it wrong and you lose it.') },
      ];
    return [
      kind === 'lightning' && {
        id: 'race',
        at: '.choices',
        say: t('Be quick: sooner is worth more.'),
      },
      kind !== 'final' && { at: '.choices', say: t('Not sure? Guess. It costs nothing.') },
    ];
  },

  advise(action, { table: { phase, scores }, seat }) {
    if (action.type === 'stake') {
      const why =
        placeOf(seat, scores) === 1
          ? t('You are in front.')
          : t('You have some catching up to do.');
      // Translators: {bet} is the label of a button, such as “Bet half”. This makes it a sentence.
      return { move: t('{bet}.', { bet: t.of(BETS[action.stake]) }), why };
    }
    if (action.type === 'pick' && phase.name === 'picking')
      return {
        move: t('Pick {topic}.', { topic: topicName(phase.topics[action.topic] ?? '') }),
        why: t('It is as good as any.'),
      };
    if (action.type !== 'choose' || !('asked' in phase))
      return { move: t('Type your best guess.'), byHand: true };
    return {
      move: t('Try “{answer}”.', { answer: phase.asked.choices?.[action.choice] ?? '' }),
      why: t('It is a pure guess: only the table knows the answer.'),
    };
  },
});

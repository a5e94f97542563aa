import { countOf, gameUi, listOf, wordFor } from 'parlour-kit/kit';
import { POINTS_FOR_A_WIN } from '../flock.ts';
import type game from '../rules.ts';
import { t } from '../messages.ts';
import cover from './cover.ts';
import { howTo } from './how-to.ts';

export default gameUi<typeof game>({
  messages: t,
  cover,
  howTo,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  lesson: () => import('./lesson.ts'),
  peak: { screen: () => import('./peak.ts'), buildUp: { sheared: 0.55, won: 0 } },

  rules: [
    {
      heading: 'Who is who',
      points: [
        'Most of you are sheep. A few are goats in disguise, who know each other.',
        'One sheep is really the sheepdog, and with the Guard llama another is a llama. Both are on the sheep’s side.',
        'Say whatever you like, true or not, but never show your phone.',
      ],
    },
    {
      heading: 'At night, everybody picks a name',
      points: [
        'Sheep dream of a suspect. Whoever is dreamt of most is named at dawn.',
        'The sheepdog sniffs somebody, and learns whether they are a goat.',
        'From the second night, the goats butt a sheep out of the pen, unless the llama guards that one.',
      ],
    },
    {
      heading: 'By day, talk and vote',
      points: [
        'Whoever has the most votes is sheared, which shows whether they are a goat. Chance settles a tie.',
        'With 10 in the pen two can be sheared, and with 15, three.',
        'The sheared and the butted go up the hill. They still talk, pick at night and win with their side, and their favourite gets one vote.',
      ],
    },
    {
      heading: 'Winning',
      points: [
        'The sheep win when every goat is sheared. The goats win when they are half of the pen.',
        `A win is ${POINTS_FOR_A_WIN} points. A sheep gets 1 for each dream of a real goat, and a goat 1 for each day unsheared. Over several rounds, the most points win.`,
      ],
    },
  ],

  recap({ phase, hiding, pen }) {
    const now = phase === 'day' ? 'Everybody is voting on whom to shear.' : 'It is night.';
    return `${countOf(hiding, 'goat')} ${wordFor(hiding, 'is', 'are')} hiding among the ${pen.length} in the pen. ${now}`;
  },

  playAlong: {
    butted: { question: () => 'Who will be butted tonight?', choices: { nobody: 'Nobody' } },
    fleece: {
      question: () => 'What will the shears find first today?',
      choices: { goat: 'A goat', sheep: 'No goat' },
    },
  },

  // The dog's `sniffed` has neither words nor a sound, which the neighbours would notice.
  narrate: {
    dealt: ({ goats }) => `The roles are dealt, with ${countOf(goats, 'goat')}.`,
    dusk: ({ day }) => `Night ${day} falls.`,
    dawn: ({ butted, dreamt }, name) =>
      `${butted ? `${name(butted)} was butted out of the pen.` : 'Nobody was butted.'}${dreamt ? ` The flock dreamt of ${name(dreamt)}.` : ''}`,
    counted: ({ chosen }, name) =>
      chosen.length > 0 ? `The vote is to shear ${listOf(chosen.map(name))}.` : 'Nobody voted.',
    sheared: ({ seat, goat }, name) =>
      `${name(seat)} is sheared, and is ${goat ? 'a' : 'no'} goat.`,
    strayed: ({ seat, goat }, name) => `${name(seat)} has left, and was ${goat ? 'a' : 'no'} goat.`,
    won: ({ team, goats }, name) =>
      `${team} win!${goats.length > 0 ? ` In disguise: ${listOf(goats.map(name))}.` : ''}`,
  },

  sounds: {
    dealt: 'shuffle',
    chose: 'ready',
    dusk: 'magic',
    dawn: ({ butted }) => (butted ? 'hit' : 'bell'),
    counted: 'drumroll',
    sheared: ({ goat }) => (goat ? 'good' : 'bad'),
    strayed: 'leave',
    won: 'fanfare',
  },

  refusals: {
    'not-in-the-pen': 'Choose somebody else who is still in the pen.',
    'own-kind': 'Choose somebody else.',
  },

  score: (points) => countOf(points, 'point'),
  noWinner: 'The farmer calls it a day',
  awards: {
    dreams: {
      title: 'Woolly oracle',
      line: (count) => `Dreamt of a real goat on ${countOf(count, 'night')}`,
    },
    escapes: {
      title: 'Best disguise',
      line: (count) => `Passed for a sheep for ${countOf(count, 'day')}`,
    },
  },
});

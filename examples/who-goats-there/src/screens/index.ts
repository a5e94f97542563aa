import { msg } from 'parlour-kit';
import { gameUi } from 'parlour-kit/kit';
import type game from '../rules.ts';
import { t } from '../messages.ts';
import cover from './cover.ts';
import { howTo } from './how-to.ts';
import { victoryOf } from './words.ts';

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
      heading: msg('Who is who'),
      points: [
        msg('Most of you are sheep. A few are goats in disguise, who know each other.'),
        msg(
          'One sheep is really the sheepdog, and with the Guard llama another is a llama. Both are on the sheep’s side.',
        ),
        msg('Say whatever you like, true or not, but never show your phone.'),
      ],
    },
    {
      heading: msg('At night, everybody picks a name'),
      points: [
        msg('Sheep dream of a suspect. Whoever is dreamt of most is named at dawn.'),
        msg('The sheepdog sniffs somebody, and learns whether they are a goat.'),
        msg(
          'From the second night, the goats butt a sheep out of the pen, unless the llama guards that one.',
        ),
      ],
    },
    {
      heading: msg('By day, talk and vote'),
      points: [
        msg(
          'Whoever has the most votes is sheared, which shows whether they are a goat. Chance settles a tie.',
        ),
        msg('With 10 in the pen two can be sheared, and with 15, three.'),
        msg(
          'The sheared and the butted go up the hill. They still talk, pick at night and win with their side, and their favourite gets one vote.',
        ),
      ],
    },
    {
      heading: msg('Winning'),
      points: [
        msg(
          'The sheep win when every goat is sheared. The goats win when they are half of the pen.',
        ),
        msg(
          'A win is 5 points. A sheep gets 1 for each dream of a real goat, and a goat 1 for each day unsheared. Over several rounds, the most points win.',
        ),
      ],
    },
  ],

  recap({ phase, hiding, pen }) {
    const now = phase === 'day' ? t('Everybody is voting on whom to shear.') : t('It is night.');
    const hidden = t(
      '{hiding, plural, one {# goat is} other {# goats are}} hiding among the {pen, number} in the pen.',
      { hiding, pen: pen.length },
    );
    return `${hidden} ${now}`;
  },

  playAlong: {
    butted: {
      question: () => t('Who will be butted tonight?'),
      choices: { nobody: msg('Nobody') },
    },
    fleece: {
      question: () => t('What will the shears find first today?'),
      choices: { goat: msg('A goat'), sheep: msg('No goat') },
    },
  },

  // The dog's `sniffed` has neither words nor a sound, which the neighbours would notice.
  narrate: {
    dealt: ({ goats }) =>
      t('The roles are dealt, with {goats, plural, one {# goat} other {# goats}}.', { goats }),
    dusk: ({ day }) => t('Night {day} falls.', { day }),
    dawn({ butted, dreamt }, name) {
      const news = butted
        ? t('{name} was butted out of the pen.', { name: name(butted) })
        : t('Nobody was butted.');
      return dreamt ? `${news} ${t('The flock dreamt of {name}.', { name: name(dreamt) })}` : news;
    },
    counted: ({ chosen }, name) =>
      chosen.length > 0
        ? t('The vote is to shear {names}.', { names: chosen.map(name) })
        : t('Nobody voted.'),
    sheared: ({ seat, goat }, name) =>
      goat
        ? t('{name} is sheared, and is a goat.', { name: name(seat) })
        : t('{name} is sheared, and is no goat.', { name: name(seat) }),
    strayed: ({ seat, goat }, name) =>
      goat
        ? t('{name} has left, and was a goat.', { name: name(seat) })
        : t('{name} has left, and was no goat.', { name: name(seat) }),
    won: ({ team, goats }, name) =>
      goats.length > 0
        ? `${victoryOf(team)} ${t('In disguise: {names}.', { names: goats.map(name) })}`
        : victoryOf(team),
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
    'not-in-the-pen': msg('Choose somebody else who is still in the pen.'),
    'own-kind': msg('Choose somebody else.'),
  },

  score: (points) => t('{points, plural, one {# point} other {# points}}', { points }),
  noWinner: msg('The farmer calls it a day'),
  awards: {
    dreams: {
      title: msg('Woolly oracle'),
      line: (count) =>
        t('Dreamt of a real goat on {count, plural, one {# night} other {# nights}}', { count }),
    },
    escapes: {
      title: msg('Best disguise'),
      line: (count) =>
        t('Passed for a sheep for {count, plural, one {# day} other {# days}}', { count }),
    },
  },
});

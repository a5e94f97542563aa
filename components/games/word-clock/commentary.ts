import { msg } from '../../../src/engine/index.ts';
import { HOURS } from '../../../src/games/word-clock/tiles.ts';
import type wordClock from '../../../src/games/word-clock/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Word Clock. At last, a use for your middle name.'),
    msg(
      'It’s Word Clock. Your parents chose those letters with love. Let’s break them up for parts.',
    ),
    msg('Word Clock, where we all work together, and blame whoever has no vowels.'),
  ],
  first: [
    msg('“{text}”. A whole letter, {name}. Do pace yourself.'),
    msg('One o’clock, and {name} has found “{text}”. The journey of a thousand miles.'),
    msg('{name} opens with “{text}”. I couldn’t put it down.'),
  ],
  short: [
    msg('“{text}”. Short, sturdy, gets the job done. Like a footstool.'),
    msg('{name} offers “{text}”. The great poets used it too.'),
    msg('“{text}” it is. Enjoy these easy hours; the afternoon is uphill.'),
  ],
  middling: [
    msg('“{text}”! And to think that was inside you all along.'),
    msg('{name} finds “{text}” down the back of somebody’s surname.'),
    msg('“{text}”. I’d have got that, {name}, given a week.'),
    msg('“{text}”, from {name}. The clock gives a small, approving tick.'),
    msg('{count} letters. {name} has been at the crosswords.'),
  ],
  long: [
    msg('“{text}”! {name} has swallowed a dictionary, and it suits you.'),
    msg('{count} letters. Somebody fetch {name} a glass of water.'),
    msg('“{text}”. I shall be working that into conversation all week.'),
    msg('{name} produces “{text}”, like a ladder out of a handbag.'),
    msg('{count} letters, {name}! That’s not a word, that’s a commute.'),
  ],
  repeat: [
    msg('“{text}” again. A classic, but we don’t pay for repeats.'),
    msg('We’ve had “{text}”. It was good then, too.'),
  ],
  unlisted: [
    msg('“{text}”. I’ll put it on the clock, {name}, but I won’t put it in a letter.'),
    msg('The dictionary has never met “{text}”, and is being very polite about it.'),
  ],
  noon: [
    msg('Twelve o’clock! I’d chime if I had the parts.'),
    msg('A full clock. Somewhere, your old English teacher feels a sudden peace.'),
    msg('All twelve hours. And they say nobody makes anything any more.'),
  ],
  wiped: [
    msg('A clean face. We shall say the clock was slow.'),
    msg('Board cleared. Those letters were never going to get along.'),
  ],
  win: [
    msg('{name} wins, by a mixture of vocabulary and not going home.'),
    msg('Time, please. {name} has the last word.'),
  ],
  shared: [msg('You all clock off together. That’s what I call a union.')],
  noWinner: [msg('No words to speak of. Sometimes it’s nice just to sit with the letters.')],
};

const commentary: Commentary<typeof wordClock, keyof typeof lines> = {
  lines,
  calls: {
    filled({ by, text, hour, void: why }) {
      const length = hour === 1 ? 'first' : hour <= 3 ? 'short' : hour <= 7 ? 'middling' : 'long';
      // A voice would spell out a word that is in capitals.
      return {
        say: why ?? length,
        name: by,
        count: hour,
        text: hour > 1 ? text.toLowerCase() : text,
      };
    },
    cleared: ({ full }) => ({ say: full ? 'noon' : 'wiped' }),
  },
  // Everybody scores every word, so there is no race to call.
  progress: ({ board }) => board.words.length / HOURS,
};

export default commentary;

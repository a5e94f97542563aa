import { msg } from 'parlour-kit';
import type { Commentary } from 'parlour-kit/kit';
import type sparks from '../rules.ts';

const lines = {
  intro: [
    msg('Bright Sparks. At last, a game about my own people.'),
    msg('It’s Bright Sparks, in which you are all light bulbs. Try to live up to it.'),
    msg('Bright Sparks: everything you learned at school, and where it has got to since.'),
  ],
  everybody: [
    msg('All of you! I shall have to ask the next one in a harder voice.'),
    msg('Every bulb lit. Think of the bill.'),
    msg('Right, right and right again. Who has been reading?'),
    msg('Unanimous. You should all be running something.'),
  ],
  nobody: [
    msg('Not a glimmer. Let us agree that the question was at fault.'),
    msg('Nobody. Well, now you all know, and it cost you nothing.'),
    msg('Total darkness. Very restful.'),
    msg('A clean miss all round. I do like to see people doing things together.'),
  ],
  alone: [
    msg('Only {name} knew that. We won’t ask how.'),
    msg('{name} shines alone, like the fridge at midnight.'),
    msg('One light on in the whole street, and it’s {name}’s.'),
    msg('{name}, and only {name}. Do look modest.'),
  ],
  photo: [
    msg('{name}, by the width of a filament.'),
    msg('{name} was first, by less than a blink. I checked, and I haven’t any eyelids.'),
    msg('A photo finish, and it’s {name}’s thumb in the picture.'),
  ],
  lightning: [
    msg('Lightning! Thumbs at the ready, and mind the furniture.'),
    msg('A race now. Think quickly, or failing that, just quickly.'),
  ],
  final: [
    msg('The big switch. Bet what you like: they’re only watts.'),
    msg('One question left, and a chance to undo all your good work.'),
  ],
  blown: [
    msg('{name} bet {count} and blew the fuse. Magnificent, in its way.'),
    msg('{count} watts gone in a puff. {name}, I have had evenings like that.'),
  ],
  lead: [
    msg('{name} is now the brightest thing in the room. Present company excepted.'),
    msg('{name} goes in front, humming faintly.'),
  ],
  comeback: [msg('{name} is one of those bulbs that take a while to warm up. And now look.')],
  streak: [msg('{count} running for {name}. Moths are gathering.')],
  win: [
    msg('{name} wins, and may be used for reading by.'),
    msg('{name} is the brightest spark. From a lamp, that is high praise.'),
  ],
  shared: [msg('A dead heat. You will make a lovely chandelier.')],
  noWinner: [msg('Not a watt between you. Has anybody got a candle?')],
};

const CLOSE_MS = 150;

const commentary: Commentary<typeof sparks, keyof typeof lines> = {
  lines,
  calls: {
    round: ({ kind }) => (kind === 'lightning' || kind === 'final' ? { say: kind } : null),
    revealed({ right, answered, first }) {
      if (first?.by && first.by < CLOSE_MS) return { say: 'photo', name: first.seat };
      if (right.length === 0) return { say: 'nobody' };
      if (answered < 3) return null;
      if (right.length === 1) return { say: 'alone', name: right[0] };
      return right.length === answered ? { say: 'everybody' } : null;
    },
    surged({ surges }) {
      const blown = surges.find(({ staked, after }) => after === 0 && staked >= 500);
      return blown ? { say: 'blown', name: blown.seat, count: blown.staked } : null;
    },
  },
  scores: ({ scores }) => scores,
  farBehind: 400,
  progress: ({ number, total }) => number / total,
};

export default commentary;

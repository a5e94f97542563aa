import { msg } from '../../../src/engine/index.ts';
import type supplyLines from '../../../src/games/supply-lines/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Supply Lines. All the romance of freight, from the comfort of a sofa.'),
    msg(
      'It’s Supply Lines. Somebody wants wood, somebody has wood, and there’s a river in the way.',
    ),
    msg('Supply Lines. Build a thriving region, and then watch a hill fall on it.'),
  ],
  boon: [
    msg('One tile, and {name} is {count} better off. That’s planning.'),
    msg('{name} lays that as if it had been ordered from a catalogue.'),
    msg('Up {count} for {name}. The goods are moving, and so am I.'),
  ],
  gift: [
    msg('{name} has just done {other} an enormous favour. Was that the idea?'),
    msg('A lovely tile from {name}. {other} will send a card.'),
    msg('{name} builds it, and {other} profits. Welcome to infrastructure.'),
  ],
  worker: [
    msg('A worker worth {count}. {name} knows where to stand somebody.'),
    msg('{name}’s worker earns {count} by standing quite still. I have made a career of it.'),
    msg('{count} from one worker. Give that person a hat, {name}.'),
  ],
  idle: [
    msg('{name} posts a worker to the middle of nowhere. It’s an investment.'),
    msg('Nothing there yet, {name}, but the air is wonderful.'),
  ],
  connected: [
    msg('{name} builds a connection, on time and on budget. Unheard of.'),
    msg('Two dead ends, introduced by {name}. I do love a wedding.'),
    msg('{name} bridges the gap. Somebody cut a ribbon.'),
  ],
  landslide: [
    msg('A landslide. The map has been edited for length.'),
    msg('And that tile is now underneath the scenery.'),
  ],
  strike: [
    msg('A strike! They want shorter hours and a face.'),
    msg('The best workers have walked out. Impressive, with those legs.'),
  ],
  flood: [
    msg('A flood. The connection is now a ferry service.'),
    msg('There goes the newest connection. The paint wasn’t dry, and now it never will be.'),
  ],
  missed: [msg('A disaster strikes nothing at all. My favourite kind.')],
  closing: [
    msg('Last turns, everybody. Whatever you’ve been meaning to do, mean it now.'),
    msg('The whistle has gone. One more turn each, and then the auditors.'),
  ],
  lead: [
    msg('{name} leads, and is starting to say things like “logistics”.'),
    msg('{name} overtakes {other}, on a single-track road.'),
  ],
  comeback: [msg('{name}’s delivery was delayed, but my word, it has arrived.')],
  streak: [msg('{name} keeps gaining. It’s like watching a very well-run canal.')],
  win: [
    msg('{name} wins. Signed for, and left with a neighbour.'),
    msg('{name} delivers. There will be a roundabout named after you.'),
  ],
  noWinner: [
    msg('The goal wins. Your supplies are important to us; please continue to hold.'),
    msg('We tried to deliver a victory, but you were out.'),
  ],
};

const commentary: Commentary<typeof supplyLines, keyof typeof lines> = {
  lines,
  calls: {
    laid({ seat, swings }) {
      const [best] = Object.entries(swings).sort((a, b) => b[1] - a[1]);
      if (!seat || !best || best[1] < 2) return null;
      return {
        say: best[0] === seat ? 'boon' : 'gift',
        name: seat,
        other: best[0],
        count: best[1],
      };
    },
    meeple({ seat, worth }) {
      if (worth === 0) return { say: 'idle', name: seat };
      return worth >= 3 ? { say: 'worker', name: seat, count: worth } : null;
    },
    connected: ({ seat }) => ({ say: 'connected', name: seat }),
    hazard: ({ hazard, spots }) => ({ say: spots.length > 0 ? hazard : 'missed' }),
    closing: () => ({ say: 'closing' }),
  },
  scores: ({ scores }) => scores,
  farBehind: 5,
  progress: ({ lastTurns, laid, closingFrom }) =>
    lastTurns ? 1 : Math.min(0.75, (0.7 * laid) / closingFrom),
};

export default commentary;

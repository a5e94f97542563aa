import { msg } from '../../../src/engine/index.ts';
import type rocks from '../../../src/games/rocks-in-the-pot/rules.ts';
import type { Commentary } from '../../kit/index.ts';

const lines = {
  intro: [
    msg('Rocks in the Pot. Two people, two fists, and a small quantity of driveway.'),
    msg('It’s Rocks in the Pot, the finest use yet found for gravel.'),
    msg('Rocks in the Pot: you know that they know that you know. Then you both pick three.'),
  ],
  nothing: [
    msg('Nothing, against nothing. I have seen livelier doormats.'),
    msg('Two empty hands. A bold day for minimalism.'),
    msg('You both brought nothing. It’s like a picnic with my relatives.'),
  ],
  same: [
    msg('The same again. Are you two sharing a brain? Whose turn is it?'),
    msg('Great minds think alike, and so, apparently, do these.'),
    msg('A perfect match. Into the pot with them.'),
    msg('Snap. Wrong game, but snap.'),
  ],
  fullPot: [
    msg('{count} stones in the pot. That’s very nearly a rockery.'),
    msg('The pot holds {count}. Remember, it goes to the modest. Do try.'),
    msg('{count} in the pot, and both of you pretending not to look at it.'),
  ],
  raid: [
    msg('{name} holds back and takes {count}. The meek shall inherit the gravel.'),
    msg('{count} stones to {name}, for doing less. There’s a lesson there, and I don’t like it.'),
    msg('{name} empties the pot and doesn’t even rinse it.'),
    msg('{name} pockets {count}. That will ruin the lining.'),
  ],
  haul: [
    msg('{name} scoops {count}. Geologists dream of days like this.'),
    msg('{count} at once for {name}, who will now walk with a slight lean.'),
    msg('A fistful for {name}. Arithmetic has its favourites.'),
  ],
  lead: [
    msg('{name} has the heavier pocket now. Avoid swimming.'),
    msg('{name} edges ahead, a pebble at a time. It’s how beaches happen.'),
  ],
  comeback: [
    msg('{name} was down to fluff and a bus ticket, and now look.'),
    msg('From rock bottom, {name} rises. I have waited all night to say that.'),
  ],
  streak: [msg('{count} in a row. {name} can evidently see through knuckles.')],
  matchPoint: [
    msg('{name} has nearly every stone. One good fist could end it.'),
    msg('{name} is a stone’s throw from winning. Please don’t throw it.'),
  ],
  win: [
    msg('{name} wins, and may keep the stones in spirit.'),
    msg('{name} takes it, leaving no stone unpocketed.'),
  ],
  noWinner: [msg('A draw. The stones, who have been around a while, are not surprised.')],
};

const commentary: Commentary<typeof rocks, keyof typeof lines> = {
  lines,
  calls: {
    potted({ stones, pot }) {
      if (stones === 0) return { say: 'nothing' };
      return pot >= 8 ? { say: 'fullPot', count: pot } : { say: 'same' };
    },
    'pot-taken': ({ seat, stones }) =>
      stones >= 4 ? { say: 'raid', name: seat, count: stones } : null,
    taken: ({ seat, stones }) => (stones >= 6 ? { say: 'haul', name: seat, count: stones } : null),
  },
  scores: ({ pockets }) => pockets,
  farBehind: 10,
  matchPoint: ({ players, pockets, pot }) =>
    players.filter((seat) =>
      players.every((rival) => rival === seat || (pockets[rival] ?? 0) + pot <= 3),
    ),
  progress: ({ round, limit }) => (limit > 0 ? round / limit : 0),
};

export default commentary;

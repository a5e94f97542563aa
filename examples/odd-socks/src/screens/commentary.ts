import { msg } from 'parlour-kit';
import type { Commentary } from 'parlour-kit/kit';
import type oddSocks from '../rules.ts';

const lines = {
  intro: [
    msg('Odd Socks. Two go into the wash, one comes out, and nobody knows why.'),
    msg('It’s Odd Socks. If you can’t draw, good news: nor can your pair.'),
    msg('Odd Socks. Somebody here is your perfect match, and you’ll know them by their walrus.'),
  ],
  line: [
    msg('A fresh load. Fingers ready, standards lowered.'),
    msg('Pegs out. If in doubt, give it legs.'),
    msg('Another basketful. I do love the smell of wet scribble.'),
  ],
  quick: [
    msg('Quick wash! There’s no time for talent.'),
    msg('Half the time. Leave out the eyelashes.'),
  ],
  drum: [
    msg('Spin cycle. No peeking, double points, and I may walk across the kitchen.'),
    msg('The last wash is a secret one. You’ll have to have your own ideas.'),
  ],
  pegged: [
    msg('Pens down. Well. Those are certainly all pictures.'),
    msg('What an exhibition. It may help to tilt your head.'),
    msg('Marvellous. I’d put every one on the fridge. Round the side.'),
    msg('Now find your pair. Squinting is within the rules.'),
  ],
  knewIt: [
    msg('{name} is an odd sock, and perfectly comfortable about it.'),
    msg('{name} looked at all those pictures and thought: no. Quite right.'),
    msg('One of a kind, {name}, and you knew it.'),
  ],
  hoped: [
    msg('{name} had no pair, but had such hopes of {other}.'),
    msg('Sorry, {name}. You were behind the radiator all along.'),
    msg('{name} went looking for a pair, and there wasn’t one. We’ve all had mornings like that.'),
  ],
  allPaired: [msg('Every sock has a pair. I’ve never seen it happen in a real house.')],
  perfect: [
    msg('{name} and {other}. Roll them up and put them in the drawer.'),
    msg('A match! It takes one great artist to know another.'),
    msg('They both saw {text} in that. I’m moved, and a little worried.'),
    msg('{name} and {other}, together again, and only slightly shrunk.'),
  ],
  half: [
    msg('{name} waved, and {other} walked straight past.'),
    msg('{name} knew at once. {other} needs more time.'),
    msg('Half a pair. That’s one warm foot, at least.'),
  ],
  lost: [
    msg('Both of those are {text}. I have it in writing.'),
    msg('The same card, I promise you. That’s art for you.'),
    msg('{name}, meet {other}. You have more in common than it appears.'),
  ],
  lead: [
    msg('{name} goes to the top of the basket.'),
    msg('{name} slips ahead of {other}, in stockinged feet.'),
  ],
  comeback: [msg('{name} was lost down the back of the sofa, and look at them now.')],
  win: [
    msg('{name} wins, and has knocked everybody’s socks off.'),
    msg('{name} wins. Washed, dried and folded.'),
  ],
  shared: [msg('A shared win. Well, it is a game about matching.')],
  noWinner: [msg('No winner. Everything has come out grey.')],
};

const commentary: Commentary<typeof oddSocks, keyof typeof lines> = {
  lines,
  calls: {
    dealt: ({ number, wash }) => (number > 1 ? { say: wash } : null),
    pegged: () => ({ say: 'pegged' }),
    'odd-socks'({ socks }, { pegs }) {
      const one = socks.find(({ right }) => right) ?? socks.find(({ pick }) => pick);
      if (!one) return socks.length === 0 ? { say: 'allPaired' } : null;
      const other = pegs.find(({ seat }) => seat === one.pick)?.seat;
      return { say: one.right ? 'knewIt' : 'hoped', name: one.seat, other };
    },
    paired({ socks: [one, two], among }) {
      // In a crowd the pairs go by too fast for a word on each.
      if (among > 5 && (one.right || two.right)) return null;
      const [name, other] = one.right ? [one.seat, two.seat] : [two.seat, one.seat];
      const say = one.right === two.right ? (one.right ? 'perfect' : 'lost') : 'half';
      return { say, name, other, text: one.card.thing };
    },
  },
  // Points go up pair by pair, and a lead in the middle of that is no lead.
  scores: ({ scores, gained, phase }) =>
    Object.fromEntries(
      Object.entries(scores).map(([seat, score]) => [
        seat,
        score - (phase === 'showing' ? (gained[seat] ?? 0) : 0),
      ]),
    ),
  farBehind: 4,
  progress: ({ number, rounds }) => (number - 0.5) / rounds,
};

export default commentary;

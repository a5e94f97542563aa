import { msg } from 'parlour-kit';
import type { Commentary } from 'parlour-kit/kit';
import type game from '../rules.ts';

const lines = {
  intro: [
    msg('Who Goats There? I counted the sheep twice, and dropped off both times.'),
    msg('Welcome to Who Goats There? Somebody in this room has eaten a washing line.'),
    msg('Who Goats There? Look at your friends. Now look at the tops of their heads.'),
  ],
  night: [
    msg('Night on the farm. If you hear a zip, that is not a sheep.'),
    msg('Lights out. No chewing the furniture.'),
    msg('Sleep tight. Count each other, if it helps.'),
  ],
  butted: [
    msg('{name} cleared that fence beautifully. Not by choice, but beautifully.'),
    msg('{name} has been relocated. Overnight, and by air.'),
    msg('Good morning to all but {name}, who has had a night.'),
    msg('{name} was no goat, then. What a way to prove it.'),
    msg('There is a {name}-shaped hole in the hedge.'),
  ],
  dreamt: [
    msg('They have all been dreaming of you, {name}. Not in the nice way.'),
    msg('{name} turned up in a lot of dreams. With a beard.'),
    msg('Dreams aren’t evidence, {name}. But do start talking.'),
  ],
  landslide: [
    msg('{count} votes for {name}. Well, they do say that sheep follow.'),
    msg('{count} votes, {name}. At least you bring people together.'),
  ],
  goat: [
    msg('A goat! And {name} had been saying baa with such feeling.'),
    msg('That fleece had a label in it, {name}. Hand wash only.'),
    msg('{name} is a goat. I did wonder where the gatepost went.'),
    msg('Horns, {name}. You told us that it was a hairstyle.'),
    msg('Got your goat. It was {name}.'),
  ],
  sheep: [
    msg('{name} was telling the truth. Somebody fetch a cardigan.'),
    msg('No goat. Just {name}, in a draught.'),
    msg('I hope that you all feel suitably sheepish. {name} certainly does.'),
    msg('It will grow back, {name}. The trust may take longer.'),
    msg('Three bags full, and not a horn in any of them. Sorry, {name}.'),
  ],
  sheepWin: [
    msg('Not a goat left. The grass is safe, and so are the hats.'),
    msg('The sheep have it. Thinking for themselves, all together.'),
  ],
  goatsWin: [
    msg('The goats have the pen. They have already started eating it.'),
    msg('Wool, pulled firmly over eyes. Well done, goats.'),
  ],
  shared: [
    msg('Winners, take a bow. The rest of you may bleat about it.'),
    msg('That’s the flock accounted for. Friendships resume in five minutes.'),
  ],
  noWinner: [msg('We’ll leave it there. Do check each other for horns on the way home.')],
};

const LANDSLIDE = 4;

const commentary: Commentary<typeof game, keyof typeof lines> = {
  lines,
  calls: {
    dusk: ({ day }) => (day === 1 ? { say: 'night' } : null),
    dawn: ({ butted, dreamt }) =>
      butted ? { say: 'butted', name: butted } : dreamt ? { say: 'dreamt', name: dreamt } : null,
    counted({ votes, hill, chosen: [name] }, { pen }) {
      const count = [...Object.values(votes), hill].filter((seat) => seat === name).length;
      return count >= Math.max(LANDSLIDE, 0.7 * pen.length)
        ? { say: 'landslide', name, count }
        : null;
    },
    sheared: ({ seat, goat }) => ({ say: goat ? 'goat' : 'sheep', name: seat }),
    won: ({ team }) => ({ say: team === 'The Goats' ? 'goatsWin' : 'sheepWin' }),
  },
  progress: ({ pen, hill }) =>
    Math.min(1, (1.5 * Object.keys(hill).length) / (pen.length + Object.keys(hill).length)),
};

export default commentary;

import { msg } from '../../../src/engine/index.ts';
import type quest from '../../../src/games/eternal-quest/rules.ts';
import type { Commentary } from '../../kit/index.ts';
import { bossCalled, heroCalled, placeCalled } from './text/names.ts';

const lines = {
  intro: [
    msg('Eternal Quest. The title is a warning, so do use the bathroom first.'),
    msg('It’s Eternal Quest. A whole world to explore, and you’ll argue about going left.'),
    msg('Eternal Quest. I’d come with you, but my cord only reaches the door.'),
  ],
  // Translators: {text} is a name: here a town's, in "dungeon" a villain's, and elsewhere a hero's, of any gender.
  town: [
    msg('{text}! Population: delighted to overcharge you.'),
    msg('You reach {text}. Wipe your feet; goodness knows what’s on them.'),
    msg('Welcome to {text}, twinned with nowhere, as nowhere else has been found.'),
  ],
  camp: [
    msg('A quiet night under the stars. Somebody snores. The chronicle won’t say who.'),
    msg('You camp. It’s beans again, heroically.'),
  ],
  disturbed: [
    msg('Something has found the camp. I said to put the sausages away.'),
    msg('Who was on watch? No, don’t all point at once.'),
  ],
  charmed: [
    msg('{text} talks them round. Think of the saving on bandages.'),
    msg('Diplomacy, from {text}! The swords look quite put out.'),
  ],
  helped: [
    msg('Helpful monsters. It makes you wonder about the ones you hit.'),
    msg('How kind. And with all those teeth.'),
  ],
  massacre: [
    msg('{count} in one go. Leave some for the sequel.'),
    msg('That’s {count} down. The bard is struggling to keep up.'),
  ],
  felled: [
    msg('{text} is having a short, involuntary rest.'),
    msg('Down goes {text}. It’s only a flesh wound, in most of the flesh.'),
  ],
  fled: [
    msg('You get away. In the ballad, this will be “advancing elsewhere”.'),
    msg('A magnificent retreat. Such knees!'),
  ],
  caught: [msg('You run, and so do they. Awkward.')],
  victory: [
    msg('Victory! Now go through their pockets, like the heroes you are.'),
    msg('They’re beaten. Strike a pose; somebody may be doing a tapestry.'),
  ],
  bossDown: [
    msg('The great terror is no more. It had only just done up the dungeon, too.'),
    msg('You’ve done it! They will sing of this, and get all your names wrong.'),
  ],
  wiped: [
    msg('Everybody is down. You wake up poorer, and agree never to discuss it.'),
    msg('A total defeat. Happily the quest is eternal, and so is the embarrassment.'),
  ],
  dungeon: [
    msg('A dungeon. Dark, damp, and crying out for a good lamp.'),
    msg('The home of {text}. There’s no doorbell, which tells you a lot.'),
  ],
  trap: [
    msg('A trap. The one clean flagstone, and somebody had to stand on it.'),
    msg('Click, went the floor. Floors shouldn’t.'),
  ],
  hoard: [msg('Treasure, just lying there. I’m sure it’s nobody’s.')],
  boss: [msg('The last door. Whoever lives here has heard you coming since room one.')],
  done: [
    msg('Quest complete. The villagers are grateful, and have thought of another thing.'),
    msg('That’s the job done. Put it in the chronicle, with adjectives.'),
  ],
  levelled: [
    msg('Level {count}. You look taller. Is it the boots?'),
    msg('Level {count}! Soon you’ll be turning down rats.'),
  ],
  noWinner: [
    msg('And there we leave our heroes, standing in a field until next time.'),
    msg('The world is saved. To disk, I mean. The other kind will take longer.'),
  ],
};

const commentary: Commentary<typeof quest, keyof typeof lines> = {
  lines,
  calls: {
    arrived: ({ place, first }) => (first ? { say: 'town', text: placeCalled(place.name) } : null),
    camped: ({ disturbed }) => ({ say: disturbed ? 'disturbed' : 'camp' }),
    parleyed: ({ speaker, to }) =>
      to === 'friendly' || to === 'quest-giver'
        ? { say: 'charmed', text: heroCalled(speaker) }
        : null,
    helped: () => ({ say: 'helped' }),
    volley: ({ slain }) => (slain.length >= 3 ? { say: 'massacre', count: slain.length } : null),
    assault: ({ felled: [hero] }) => (hero ? { say: 'felled', text: heroCalled(hero) } : null),
    ran: ({ got, needed }) => ({ say: got < needed ? 'caught' : 'fled' }),
    won: ({ boss }) => ({ say: boss ? 'bossDown' : 'victory' }),
    wiped: () => ({ say: 'wiped' }),
    'dungeon-found': ({ name }) => ({ say: 'dungeon', text: bossCalled(name) }),
    room: ({ room }) => (room === 'monsters' || room === 'shrine' ? null : { say: room }),
    'quest-done': () => ({ say: 'done' }),
    levelled: ({ level }) => ({ say: 'levelled', count: level }),
  },
  // It has no end, so the music tightens for danger instead.
  progress({ phase, dungeon }) {
    if (phase.name === 'fight') return dungeon?.rooms.at(-1) === 'boss' ? 1 : 0.8;
    return dungeon ? 0.67 : 0;
  },
};

export default commentary;

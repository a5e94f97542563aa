import { describeGame, msg, type Listing } from '../../engine/index.ts';

export const about = describeGame({
  id: 'voice-calm',
  title: msg('Keep Your Voice Calm'),
  blurb: msg('Two fists, one claim. Can you hear when your friend is lying?'),
  minPlayers: 2,
  maxPlayers: 2,
  difficulty: 'easy',
  age: 7,
  flavours: ['bluff', 'talk'],
  notable: { fooled: 3 },
  options: {
    evenGame: {
      kind: 'switch',
      label: msg('Even game'),
      hint: msg('Repeated sets return to the pile, and you each get the same number of turns.'),
      default: false,
      suggest: () => true,
    },
    headStart: {
      kind: 'switch',
      label: msg('Head start'),
      hint: msg(
        'You each begin with seven numbers, and race for the last three. It suits a big party.',
      ),
      default: false,
      suggest: (_: number, people: number) => (people > 4 ? true : undefined),
    },
  },
  minutes: (_, { evenGame, headStart }) =>
    headStart ? (evenGame ? 5.5 : 4.5) : evenGame ? 15.4 : 13,
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };

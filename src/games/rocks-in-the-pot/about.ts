import { describeGame, msg, type Listing } from '../../engine/index.ts';

export const about = describeGame({
  id: 'rocks-in-the-pot',
  title: msg('Rocks in the Pot'),
  blurb: msg('Odds and evens with stones, and a pot for whoever holds back.'),
  minPlayers: 2,
  maxPlayers: 2,
  difficulty: 'easy',
  age: 6,
  flavours: ['bluff'],
  notable: { raided: 4 },
  options: {
    fairPlay: {
      kind: 'switch',
      label: msg('Fair play'),
      hint: msg(
        'Odd has the edge, so you swap every round. Nobody may show nothing twice running.',
      ),
      default: false,
      suggest: () => true,
    },
    rounds: {
      kind: 'choice',
      label: msg('Round limit'),
      hint: msg('After the last round, the fuller pocket wins.'),
      default: 30,
      choices: [
        { value: 30, label: msg('30 rounds') },
        { value: 0, label: msg('No limit') },
      ],
    },
  },
  minutes: (_, { rounds }) => (rounds > 0 ? 4.8 : 14),
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };

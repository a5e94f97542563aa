import { describeGame, msg, type Listing } from '../../engine/index.ts';

export const PARTY_SHELF = 'eternal-quest-parties';
export const WORLD_SHELF = 'eternal-quest-worlds';

export const about = describeGame({
  id: 'eternal-quest',
  title: msg('Eternal Quest'),
  blurb: msg('Lead four heroes off the edge of the map. They will still be there next week.'),
  minPlayers: 1,
  maxPlayers: 6,
  bestWith: [1, 4],
  difficulty: 'hard',
  age: 10,
  flavours: ['strategy', 'luck'],
  joins: 'any-time',
  unranked: true,
  belongings: [PARTY_SHELF],
  notable: { damage: 40, parleys: 2 },
  options: {
    world: {
      kind: 'kept',
      label: msg('World'),
      hint: msg('Carry on with a map, its quests and its chronicle, or start on blank parchment.'),
      shelf: WORLD_SHELF,
      none: msg('A new world'),
      resumes: true,
      default: '',
    },
    oneQuest: {
      kind: 'switch',
      label: msg('A quest at a time'),
      hint: msg(
        'After each quest the group is asked about another. Otherwise the captain ends the game.',
      ),
      default: false,
      suggest: () => true,
    },
    difficulty: {
      kind: 'choice',
      label: msg('Difficulty'),
      hint: msg('How much life the monsters have, and how many dice they roll.'),
      default: 'standard',
      choices: [
        { value: 'gentle', label: msg('Gentle') },
        { value: 'standard', label: msg('Standard') },
        { value: 'hard', label: msg('Hard') },
      ],
    },
    majority: {
      kind: 'switch',
      label: msg('Moves by majority'),
      hint: msg('More than half the group decides, so one voice cannot stop a move.'),
      default: false,
      suggest: (players: number) => (players > 4 ? true : undefined),
    },
  },
  minutes: (_, { oneQuest, difficulty }) =>
    oneQuest ? { gentle: 6, standard: 6.7, hard: 7.5 }[difficulty] : null,
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };

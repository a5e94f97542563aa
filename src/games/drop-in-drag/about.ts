import { describeGame, msg, type Listing } from '../../engine/index.ts';

export const RECORD_SHELF = 'drop-in-drag-records';

export const about = describeGame({
  id: 'drop-in-drag',
  title: msg('Drop In Drag Race'),
  blurb: msg('Tune a bathtub, race a hearse, and survive your own cards.'),
  minPlayers: 1,
  maxPlayers: 12,
  bestWith: [3, 12],
  difficulty: 'medium',
  age: 8,
  flavours: ['luck', 'strategy'],
  joins: 'any-time',
  keeps: (players: number) => (players === 1 ? [RECORD_SHELF] : []),
  notable: { wrecks: 3, wrecked: 3 },
  options: {
    goal: {
      kind: 'choice',
      label: msg('Way to win'),
      hint: msg(
        'The best car has the most acceleration plus speed at the end. Wins belong to one vehicle, and start again after a wreck.',
      ),
      default: 'car',
      choices: [
        { value: 'car', label: msg('Best car') },
        { value: 'wins', label: msg('Most wins') },
      ],
    },
    races: {
      kind: 'choice',
      label: msg('Length'),
      hint: msg('The captain can stop whenever you like, whichever you choose.'),
      default: 0,
      choices: [
        { value: 10, label: msg('10 races') },
        { value: 15, label: msg('15 races') },
        { value: 20, label: msg('20 races') },
        { value: 0, label: msg('Until the captain says') },
      ],
      suggest: (players: number) => (players >= 6 ? 15 : 20),
    },
    starterKit: {
      kind: 'switch',
      label: msg('Starter kit'),
      hint: msg(
        'Everybody gets two mods on joining. Two or three racers draw few cards without it.',
      ),
      default: false,
      suggest: (players: number) => (players === 2 || players === 3 ? true : undefined),
    },
  },
  minutes(players, { races }) {
    const race = players === 1 ? 0.46 : 0.29 + 0.036 * players;
    return races > 0 ? races * race : null;
  },
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };

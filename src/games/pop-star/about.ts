import { describeGame, msg, type Listing } from '../../engine/index.ts';

export const about = describeGame({
  id: 'pop-star',
  title: msg('Pop Star Drag Racing'),
  blurb: msg('Bet your royalties, flip coins for speed, and don’t get pulled over.'),
  minPlayers: 2,
  maxPlayers: 16,
  bestWith: [3, 16],
  difficulty: 'easy',
  age: 12,
  note: msg('Its running joke is pop stars being caught drink-driving.'),
  flavours: ['luck'],
  joins: 'next-round',
  notable: { thrown: 3, eggs: 3, fines: 2 },
  options: {
    goodLawyer: {
      kind: 'switch',
      label: msg('Good lawyer'),
      hint: msg(
        'A DUI is cut down to speeding for three races, or in a season until the last. Without one, many games end in the first race.',
      ),
      default: false,
      suggest: () => true,
    },
    season: {
      kind: 'choice',
      label: msg('Season'),
      hint: msg(
        'After its last race the richest star wins. Until then, anybody who is broke gets five dollars of royalties.',
      ),
      default: 0,
      choices: [
        { value: 6, label: msg('6 races') },
        { value: 10, label: msg('10 races') },
        { value: 0, label: msg('None') },
      ],
      suggest: (players: number) => (players > 8 ? 6 : 10),
    },
    sideBets: {
      kind: 'switch',
      label: msg('Side bets'),
      hint: msg('Those who sit a race out can back a racer.'),
      default: false,
    },
    autoFlip: {
      kind: 'switch',
      label: msg('Auto-flip'),
      hint: msg('The coins flip themselves.'),
      default: false,
    },
  },
  minutes(players, { goodLawyer, season, sideBets, autoFlip }) {
    const race = (autoFlip ? 0.75 : 1.04) + 0.012 * players + (sideBets && players > 2 ? 0.1 : 0);
    const toADui = 4.9 / players ** 0.65;
    if (!goodLawyer) return race * toADui;
    // Without royalties, one of two soon goes broke.
    return race * (season || (players === 2 ? 4.2 : 3.5 + toADui));
  },
});

export const listing: Listing = { about, load: async () => (await import('./rules.ts')).default };

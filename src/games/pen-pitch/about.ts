import { describeGame, msg, withWords, type Listing } from '../../engine/index.ts';
import { PEN_PITCH_PACKS } from './pack-kind.ts';
import { LANGUAGES } from './words/languages.ts';

export const about = describeGame({
  id: 'pen-pitch',
  title: msg('Pen Pitch'),
  blurb: msg('Sell one ordinary pen to the most outrageous customers in town.'),
  minPlayers: 3,
  maxPlayers: 12,
  bestWith: [4, 8],
  difficulty: 'easy',
  age: 8,
  flavours: ['talk'],
  joins: 'next-round',
  seatsBots: false,
  unranked: true,
  notable: { 'pens-bought': 3 },
  wordLanguages: LANGUAGES,
  options: {
    hidden: {
      kind: 'switch',
      label: msg('Hidden characters'),
      hint: msg('The seller finds out who the customers were only at the sale.'),
      default: false,
    },
    secondTrait: {
      kind: 'switch',
      label: msg('Second trait'),
      hint: msg('Go round twice, so that every character has two traits.'),
      default: false,
    },
    shortNight: {
      kind: 'switch',
      label: msg('Short night'),
      hint: msg('Everybody sells just once: a buyer who has sold already hands the pen on.'),
      default: false,
      suggest: () => true,
    },
    sales: {
      kind: 'choice',
      label: msg('Closing time'),
      hint: msg('The shop shuts after so many sales, even if some have yet to sell.'),
      default: 0,
      choices: [
        { value: 3, label: msg('3 sales') },
        { value: 4, label: msg('4 sales') },
        { value: 6, label: msg('6 sales') },
        { value: 0, label: msg('When all have sold') },
      ],
      suggest: (players: number) => (players >= 10 ? 3 : players >= 7 ? 4 : undefined),
    },
    pitchSeconds: {
      kind: 'choice',
      label: msg('Pitch timer'),
      hint: msg('The shop bell rings when a pitch runs long. Nothing else happens.'),
      default: 0,
      choices: [
        { value: 0, label: msg('None') },
        { value: 45, label: msg('45 s') },
        { value: 90, label: msg('90 s') },
      ],
    },
    pack: {
      kind: 'kept',
      label: msg('Word pack'),
      hint: msg('The idea button offers your own traits first.'),
      default: '',
      shelf: PEN_PITCH_PACKS.shelf,
      none: msg('Built-in ideas'),
    },
  },
  minutes(players, { hidden, secondTrait, shortNight, sales }) {
    const sold = Math.min(sales || Infinity, shortNight ? players : 1.1 * players);
    const casting = (secondTrait ? 2 : 1) * (0.4 + (hidden ? 0.01 : 0.07) * players);
    // Customers who have had their turn with the pen are slower to buy.
    return sold * (casting + 1 + 0.13 * players + 0.2 * sold);
  },
});

export const listing: Listing = {
  about,
  load: async (language) => withWords((await import('./rules.ts')).default, language),
};

import { msg } from '../../../src/engine/index.ts';

export interface Tip {
  title: string;
  advice: string;
  example: string;
}

export const HIDING_TIPS: readonly Tip[] = [
  {
    title: msg('Bring a crowd'),
    advice: msg('Add other people and places, so that yours are two among many.'),
    example: msg('“A dentist, late for the ferry, lent a wolf a map of the forest.”'),
  },
  {
    title: msg('Make a fuss of a decoy'),
    advice: msg('Give the big part to somebody who is not your word.'),
    example: msg('“The wolf held the door, and in swept… the QUEEN OF SPAIN.”'),
  },
  {
    title: msg('Say it in passing'),
    advice: msg('Tuck your word into a comparison, and stroll on.'),
    example: msg('“Hungry as a wolf, Gran hijacked the ice-cream van.”'),
  },
  {
    title: msg('Don’t save it for last'),
    advice: msg('Everybody remembers the ending, so finish on a decoy.'),
    example: msg('“They left the forest, and lived happily in a lighthouse.”'),
  },
];

export const LISTENING_TIP: Tip = {
  title: msg('Listen for the odd one out'),
  advice: msg('A person and a place will be smuggled into the story. Spot them, and you score.'),
  example: msg('“…and for some reason there was a wolf.”'),
};

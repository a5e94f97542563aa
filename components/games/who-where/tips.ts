export interface Tip {
  title: string;
  advice: string;
  example: string;
}

export const HIDING_TIPS: readonly Tip[] = [
  {
    title: 'Bring a crowd',
    advice: 'Add other people and places, so that yours are two among many.',
    example: '“A dentist, late for the ferry, lent a wolf a map of the forest.”',
  },
  {
    title: 'Make a fuss of a decoy',
    advice: 'Give the big part to somebody who is not your word.',
    example: '“The wolf held the door, and in swept… the QUEEN OF SPAIN.”',
  },
  {
    title: 'Say it in passing',
    advice: 'Tuck your word into a comparison, and stroll on.',
    example: '“Hungry as a wolf, Gran hijacked the ice-cream van.”',
  },
  {
    title: 'Don’t save it for last',
    advice: 'Everybody remembers the ending, so finish on a decoy.',
    example: '“They left the forest, and lived happily in a lighthouse.”',
  },
];

export const LISTENING_TIP: Tip = {
  title: 'Listen for the odd one out',
  advice: 'A person and a place will be smuggled into the story. Spot them, and you score.',
  example: '“…and for some reason there was a wolf.”',
};

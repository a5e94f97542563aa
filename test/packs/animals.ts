import { sentence } from '../../src/language/sentence.ts';
import { describeRows } from '../../src/packs/index.ts';

export const ANIMALS = describeRows({
  shelf: 'zoo/packs',
  counted: (count) => sentence('{count, plural, one {# animal} other {# animals}}', { count }),
  fields: [
    { id: 'name', label: 'Animal', aliases: ['creature'], type: 'text', longest: 40 },
    { id: 'kilos', label: 'Kilos', aliases: ['weight'], type: 'number', min: 0, max: 200_000 },
    {
      id: 'diet',
      label: 'Diet',
      aliases: [],
      type: 'choice',
      choices: ['Meat', 'Plants'],
      optional: true,
    },
    { id: 'clue', label: 'Clue', aliases: [], type: 'texts', longest: 40, most: 3, optional: true },
    { id: 'photo', label: 'Picture', aliases: ['image'], type: 'picture', optional: true },
  ],
});

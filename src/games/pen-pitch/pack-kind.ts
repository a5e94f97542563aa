import { msg, sentence } from '../../engine/index.ts';
import type { PackKind } from '../../packs/index.ts';

export const PEN_PITCH_PACKS: PackKind = {
  shelf: 'pen-pitch/packs',
  lists: [
    {
      id: 'trait',
      label: msg('Trait'),
      counted: (count) => sentence('{count, plural, one {# Trait} other {# Traits}}', { count }),
      aliases: ['adjective', 'character', 'persona', 'idea', 'word'],
    },
  ],
};

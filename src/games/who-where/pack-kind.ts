import { msg, sentence } from '../../engine/index.ts';
import type { PackKind } from '../../packs/index.ts';

export const WHO_WHERE_PACKS: PackKind = {
  shelf: 'who-where/packs',
  lists: [
    {
      id: 'who',
      // Translators: a column’s heading in a word pack. Files are read by it too.
      label: msg('Who'),
      counted: (count) => sentence('{count, plural, one {# Who} other {# Whos}}', { count }),
      aliases: ['character', 'person', 'people'],
      hints: ['name', 'animal'],
    },
    {
      id: 'where',
      // Translators: a column’s heading in a word pack. Files are read by it too.
      label: msg('Where'),
      counted: (count) => sentence('{count, plural, one {# Where} other {# Wheres}}', { count }),
      aliases: ['place', 'location'],
      hints: ['setting', 'city', 'town'],
    },
  ],
};

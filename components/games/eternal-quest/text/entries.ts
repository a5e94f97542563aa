import type { Entry, Task, World } from '../../../../src/games/eternal-quest/types.ts';
import { t } from '../messages.ts';
import { bossTitle, counted } from './monsters.ts';
import { partyCalled, placeCalled } from './names.ts';
import { capital } from './phrases.ts';

/** An entry of the chronicle, which is stored as facts, in the reader's language. */
export function entryLine(entry: Entry, places: World['places']): string {
  switch (entry.kind) {
    case 'found': {
      const { kind = 'village', name = '' } = places[entry.hex] ?? {};
      const found = { kind, place: placeCalled(name) };
      return entry.day === 1
        ? t('It all began in the {kind, select, city {city} other {village}} of {place}.', found)
        : t('We found the {kind, select, city {city} other {village}} of {place}.', found);
    }
    case 'took':
      return swornLine(entry.task);
    case 'finished':
      return finishedLine(entry.task);
    case 'fell':
      // Translators: {monster} is such as "an Ogre" or "the Dragon".
      return capital(
        t('{monster} felled us all, and we woke poorer.', { monster: counted(entry.monster) }),
      );
    case 'level':
      return t(
        '{count, plural, one {{parties} reached level {level}.} other {{parties} reached level {level}.}}',
        {
          count: entry.parties.length,
          parties: entry.parties.map(partyCalled),
          level: entry.level,
        },
      );
    case 'story': {
      const place = places[entry.hex ?? ''];
      const told = { text: entry.text, name: entry.by };
      // Translators: {place} is the town that the story is about.
      return place
        ? t('“{text}” — {name}, of {place}', { ...told, place: placeCalled(place.name) })
        : t('“{text}” — {name}', told);
    }
  }
}

function swornLine(task: Task): string {
  switch (task.kind) {
    case 'travel':
      return t('We swore to reach the next village or city.');
    case 'kill':
      return t('We swore to slay {monsters}.', { monsters: counted(task.monster, task.count) });
    case 'boss':
      return t('We swore to defeat {boss}.', { boss: bossTitle(task) });
    case 'explore':
      return t('We swore to explore the marked land.');
  }
}

function finishedLine(task: Task): string {
  switch (task.kind) {
    case 'travel':
      return t('We came safe to the end of our road.');
    case 'kill':
      return t('We slew {monsters}, as sworn.', { monsters: counted(task.monster, task.count) });
    case 'boss':
      return t('We defeated {boss}.', { boss: bossTitle(task) });
    case 'explore':
      return t('We put the marked land on the map.');
  }
}

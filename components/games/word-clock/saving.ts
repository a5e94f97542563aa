import { masterSheet, scoreSheets } from '../../../src/games/word-clock/export.ts';
import type { TableView } from '../../../src/games/word-clock/types.ts';
import { saveCsv } from '../../kit/csv.ts';
import type { NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';

export function saveMasterSheet(view: TableView, name: NameOf): void {
  saveCsv(`${t('Word Clock master sheet')}.csv`, masterSheet(view, name, t.of));
}

export function saveScoreSheets(view: TableView, seats: string[], name: NameOf): void {
  const file =
    seats.length === 1
      ? t('Word Clock score sheet of {name}', { name: seats.map(name) })
      : t('Word Clock score sheets');
  saveCsv(`${file}.csv`, scoreSheets(view, seats, name, t.of));
}

import { masterSheet, scoreSheets } from '../../../src/games/word-clock/export.ts';
import type { TableView } from '../../../src/games/word-clock/types.ts';
import { CSV_TYPE, toCsv } from '../../../src/games/packs/csv.ts';
import { saveFile } from '../../kit/files.ts';
import type { NameOf } from '../../kit/game.ts';

export function saveMasterSheet(view: TableView, name: NameOf): void {
  saveFile('Word Clock master sheet.csv', toCsv(masterSheet(view, name)), CSV_TYPE);
}

export function saveScoreSheets(view: TableView, seats: string[], name: NameOf): void {
  const whose = seats.length === 1 ? `score sheet of ${seats.map(name).join()}` : 'score sheets';
  saveFile(`Word Clock ${whose}.csv`, toCsv(scoreSheets(view, seats, name)), CSV_TYPE);
}

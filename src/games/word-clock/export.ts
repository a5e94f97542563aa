import { msg, type Seat } from '../../engine/index.ts';
import { linesOf, totalOf, unspaced, visitsOf } from './sheet.ts';
import type { TableView } from './types.ts';

export type Rows = (string | number)[][];

/** Translates marked text. */
type Say = (text: string) => string;

const KINDS = {
  // Translators: these seven fill the "Kind" column of a saved sheet. "unlisted" is a word that the dictionary lacks.
  name: msg('name'),
  word: msg('word'),
  repeat: msg('repeat'),
  unlisted: msg('unlisted'),
  visit: msg('visit'),
  minutes: msg('minutes'),
  total: msg('total'),
};

type Sheets = Pick<TableView, 'sheet' | 'scores' | 'visiting'>;

/** Time of play as "1:04:09". A match keeps no time of day, and pauses do not count. */
export function playTime(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const pad = (part: number): string => String(Math.floor(part) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${pad(seconds / 60)}:${pad(seconds)}`;
}

/** Every name and word, beside its board. */
export function masterSheet(
  { sheet }: Sheets,
  nameOf: (seat: Seat) => string,
  say: Say = String,
): Rows {
  // Translators: column headings of a saved sheet. A board is one filling of the clock, and Hour is 1 to 12 on it.
  const rows: Rows = [
    [
      msg('Board'),
      msg('Time'),
      msg('Kind'),
      msg('Hour'),
      msg('Text'),
      msg('Points'),
      msg('Player'),
    ].map(say),
  ];
  for (const line of sheet) {
    if (line.kind === 'visit') continue;
    const start = [line.board, playTime(line.at)];
    if (line.kind === 'name')
      rows.push([...start, say(KINDS.name), '', line.name, '', nameOf(line.seat)]);
    else
      rows.push([
        ...start,
        say(KINDS[line.void ?? 'word']),
        unspaced(line.text).length,
        line.text,
        line.points,
        nameOf(line.by),
      ]);
  }
  return rows;
}

/** For each of these players: the words that they scored, their visits, and the totals. */
export function scoreSheets(
  { sheet, scores, visiting }: Sheets,
  seats: readonly Seat[],
  nameOf: (seat: Seat) => string,
  say: Say = String,
): Rows {
  const rows: Rows = [
    [
      msg('Player'),
      msg('Kind'),
      msg('Board'),
      msg('Word'),
      msg('Time'),
      msg('Until'),
      msg('Points'),
    ].map(say),
  ];
  for (const seat of seats) {
    const name = nameOf(seat);
    const score = scores[seat];
    if (!score) continue;
    for (const { scorers, board, text, at, points } of linesOf(sheet, 'word')) {
      if (scorers.includes(seat))
        rows.push([name, say(KINDS.word), board, text, playTime(at), '', points]);
    }
    for (const { from, to } of visitsOf({ sheet, visiting }, seat)) {
      rows.push([
        name,
        say(KINDS.visit),
        '',
        '',
        playTime(from),
        to === undefined ? '' : playTime(to),
        '',
      ]);
    }
    rows.push(
      [name, say(KINDS.minutes), '', '', '', '', score.minutes],
      [name, say(KINDS.total), '', '', '', '', totalOf(score)],
    );
  }
  return rows;
}

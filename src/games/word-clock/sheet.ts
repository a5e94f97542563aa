import type { Seat } from '../../engine/index.ts';
import { lettersOf } from './tiles.ts';
import type { Board, Line, Score, TableView } from './types.ts';

export const MINUTE_MS = 60_000;

/** With fewer than this, a word that is not in the list scores nothing. */
export const QUORUM = 3;

export function linesOf<Kind extends Line['kind']>(
  sheet: readonly Line[],
  kind: Kind,
): Extract<Line, { kind: Kind }>[] {
  return sheet.filter((line): line is Extract<Line, { kind: Kind }> => line.kind === kind);
}

/** A player's visits, oldest first. One that is in progress has no `to`. */
export function visitsOf(
  { sheet, visiting }: Pick<TableView, 'sheet' | 'visiting'>,
  seat: Seat,
): { from: number; to?: number }[] {
  const over = linesOf(sheet, 'visit').filter((visit) => visit.seat === seat);
  const from = visiting?.[seat];
  return from === undefined ? over : [...over, { from }];
}

/** What a full name puts out of scoring: all of it, and each name in it, but not an initial. */
export function spellingsOf(name: string, language: string): string[] {
  const parts = name.split(/[\s\p{Pd},.]+/u).map((part) => lettersOf(part, language));
  return [...new Set([lettersOf(name, language), ...parts.filter(({ length }) => length > 1)])];
}

/** Every run of letters that would now be a repeat. */
export function usedOn(sheet: readonly Line[]): Set<string> {
  const used = new Set<string>();
  for (const line of sheet) {
    if (line.kind === 'word') used.add(unspaced(line.text));
    if (line.kind === 'name') for (const letters of line.spells) used.add(letters);
  }
  return used;
}

/** As `usedOn` for one run of letters, without unspacing every word of a long night. */
export function isRepeat(sheet: readonly Line[], letters: string): boolean {
  return sheet.some((line) =>
    line.kind === 'word'
      ? line.text[0] === letters[0] && unspaced(line.text) === letters
      : line.kind === 'name' && line.spells.includes(letters),
  );
}

export function unspaced(text: string): string {
  return text.replaceAll(' ', '');
}

/** The hour that is to be filled next. */
export function hourOf({ words }: Board): number {
  return words.length + 1;
}

export function totalOf({ wordPoints, minutes }: Score): number {
  return wordPoints + minutes;
}

/** Best first. Ties go by seat, since the order of a view's keys differs from screen to screen. */
export function ranked(scores: Record<Seat, Score>): [Seat, Score][] {
  return Object.entries(scores).sort(
    ([seatA, a], [seatB, b]) => totalOf(b) - totalOf(a) || (seatA < seatB ? -1 : 1),
  );
}

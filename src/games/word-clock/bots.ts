import {
  highest,
  range,
  yetToVote,
  type Bots,
  type Chance,
  type Sight,
} from '../../engine/index.ts';
import { alphabetOf } from './alphabets.ts';
import { commonWords } from './dictionary.ts';
import type { WordClockAction } from './rules.ts';
import { hourOf, usedOn } from './sheet.ts';
import { faultInName, lettersOf, valueOf, without } from './tiles.ts';
import type { HandView, TableView } from './types.ts';

type ClockSight = Sight<TableView, HandView>;

/** They make full names of 11 or 12 letters, so that seven bots have about a full board. */
const FIRST_NAMES = ['Robin', 'Alexa', 'Irene', 'Oscar', 'Louie', 'Nadia', 'Mateo', 'Edith'];
const SURNAMES = [
  'Pendle',
  'Gearson',
  'Ticktoe',
  'Dialer',
  'Chimera',
  'Sundial',
  'Bolter',
  'Winder',
];

const ARABIC_NAMES = [
  ['سامي', 'ليلى', 'كريم', 'نورة', 'هادي', 'مريم'],
  ['الساعاتي', 'البندول', 'العقربي', 'الدقيقي'],
];

/** People get the first go at every hour, and longer for a longer word. */
const THINKING_MS = 15_000;
const THINKING_MS_A_LETTER = 4000;
const ANSWERING_MS = 2500;
/** With no dictionary, people get the time to object before the bots make up a majority. */
const DEFERRING_MS = 10_000;

const NOTHING_USED = new Set<string>();

function wordsFor({ board, sheet, wordLanguage }: TableView): string[] {
  return commonWords(board.pot, hourOf(board), usedOn(sheet), wordLanguage);
}

/** Two words for an hour that no single one fits. It gives up early, as a person would. */
function phraseFor({ board, wordLanguage }: TableView, chance: Chance): string | null {
  const hour = hourOf(board);
  if (board.pot.length < hour) return null;
  for (const length of range(Math.ceil(hour / 2), hour - 2)) {
    const firsts = commonWords(board.pot, length, NOTHING_USED, wordLanguage);
    if (firsts.length === 0) continue;
    const first = chance.pick(firsts);
    const seconds = commonWords(
      without(board.pot, first),
      hour - length,
      NOTHING_USED,
      wordLanguage,
    );
    if (seconds.length > 0) return `${first} ${chance.pick(seconds)}`;
  }
  return null;
}

/** What a seat owes the table before it looks for a word: its name, its tiles or a vote. */
function duties({ seat, table, hand }: ClockSight): WordClockAction[] {
  const { wordLanguage } = table;
  // A name that was given earlier in the night may be in another script.
  if (hand.fullName === null || faultInName(hand.fullName, wordLanguage)) {
    const [firsts = [], lasts = []] =
      wordLanguage === 'ar' ? ARABIC_NAMES : [FIRST_NAMES, SURNAMES];
    return firsts.flatMap((first) =>
      lasts.map((last) => ({ type: 'sign' as const, name: `${first} ${last}` })),
    );
  }
  if (table.board.given[seat] === undefined)
    return [{ type: 'give', letters: lettersOf(hand.fullName, wordLanguage) }];
  const open = table.proposals.find(({ vote }) => yetToVote(vote, [seat]).length > 0);
  if (!open) return [];
  const isGood = alphabetOf(wordLanguage).byVote ? open.vote.no.length === 0 : open.listed;
  return [isGood, !isGood].map((agree) => ({ type: 'vote', id: open.id, agree }));
}

export function legal(sight: ClockSight): WordClockAction[] {
  const { table, awaited } = sight;
  if (!awaited) return [];
  const moves = duties(sight).slice(0, 4);
  for (const text of wordsFor(table).slice(0, 4)) moves.push({ type: 'propose', text });
  if (table.mayClear) moves.push({ type: 'clear', agree: true });
  if (table.hints && !table.hint) moves.push({ type: 'hint' });
  return moves;
}

function move(
  sight: ClockSight,
  chance: Chance,
  choose: (words: string[]) => string[],
): WordClockAction | null {
  const { seat, table } = sight;
  if (table.proposals.some(({ by, vote }) => by === seat && vote.no.length === 0)) return null;
  const words = wordsFor(table);
  const text = words.length > 0 ? chance.pick(choose(words)) : phraseFor(table, chance);
  if (text && !table.proposals.some((proposal) => proposal.text === text))
    return { type: 'propose', text };
  const moreTilesDue = table.voters.some((voter) => table.board.given[voter] === undefined);
  const mayVote = table.mayClear && !table.clearing?.yes.includes(seat);
  return mayVote && (table.clearing || !moreTilesDue) ? { type: 'clear', agree: true } : null;
}

function random(sight: ClockSight, chance: Chance): WordClockAction | null {
  if (!sight.awaited) return null;
  const owed = duties(sight);
  if (owed.length > 0) return chance.pick(owed);
  if (sight.table.hints && !sight.table.hint && chance.happens(0.2)) return { type: 'hint' };
  return move(sight, chance, (words) => words);
}

/** It goes by the word list, and spends dear consonants early to leave vowels for the long hours. */
function good(sight: ClockSight, chance: Chance): WordClockAction | null {
  if (!sight.awaited) return null;
  const owed = duties(sight);
  if (owed[0]) return owed[0].type === 'sign' ? chance.pick(owed) : owed[0];
  const merit = (word: string): number =>
    valueOf(word, sight.table.wordLanguage) - 2 * (word.match(/[AEIOU]/g)?.length ?? 0);
  return move(sight, chance, (words) => highest(words, merit));
}

export const bots: Bots<TableView, HandView, WordClockAction> = {
  random,
  good,
  pause(sight) {
    const { table } = sight;
    const [owed] = duties(sight);
    if (owed?.type === 'vote' && alphabetOf(table.wordLanguage).byVote) return DEFERRING_MS;
    return owed || table.clearing
      ? ANSWERING_MS
      : THINKING_MS + THINKING_MS_A_LETTER * hourOf(table.board);
  },
};

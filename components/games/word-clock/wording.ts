import { msg } from '../../../src/engine/index.ts';
import { alphabetOf } from '../../../src/games/word-clock/alphabets.ts';
import { unspaced, isRepeat } from '../../../src/games/word-clock/sheet.ts';
import { valueOf, type NameFault } from '../../../src/games/word-clock/tiles.ts';
import type { Hint, Proposal, TableView } from '../../../src/games/word-clock/types.ts';
import { t } from './messages.ts';

export function pointsText(points: number): string {
  return t('{points, plural, one {# point} other {# points}}', { points });
}

export function lettersText(count: number): string {
  return t('{count, plural, one {# letter} other {# letters}}', { count });
}

export function hintText({ exists, firstLetter: letter }: Hint): string {
  if (!exists) return t('No common word fits. Try a phrase.');
  return letter
    ? t('There is a word that starts with {letter}.', { letter })
    : t('There is a word that fits.');
}

export const NAME_FAULTS: Record<NameFault, string> = {
  'spell-it': msg('The tiles are A to Z, so spell your name in those.'),
  'spell-it-in-arabic': msg('The tiles are Arabic letters, so spell your name in those.'),
  'no-letters': msg('A name needs at least one letter.'),
  'name-too-long': msg('That is more than 40 letters.'),
};

const IGNORED = msg('Tap in a word, without its accents.');

/** What to do, and what is special about a word language's tiles. */
export const HOW_TO_SPELL: Record<string, string> = {
  // Translators: each of these is one short line on a phone, whichever language its reader has.
  en: msg('Tap in a word or a phrase.'),
  es: msg('Tap in a word. No accents, but Ñ is not N.'),
  fr: IGNORED,
  de: msg('Tap in a word. Ä is AE, and ß is SS.'),
  'pt-BR': IGNORED,
  ja: msg('Tap in a Japanese word, in rōmaji.'),
  ar: msg('Tap in a word. أ is ا, and ة is ه.'),
};

/** "1 of 3 votes", out of those that make a majority. */
export function votesText(yes: number, voters: readonly string[]): string {
  const needed = Math.floor(voters.length / 2) + 1;
  return t('{yes} of {needed, plural, one {# vote} other {# votes}}', { yes, needed });
}

/** Where a proposal stands, in a few words. */
export function standing(
  { text, listed, vote }: Proposal,
  { sheet, voters, wordLanguage }: TableView,
): string {
  const votes = votesText(vote.yes.filter((seat) => voters.includes(seat)).length, voters);
  if (alphabetOf(wordLanguage).byVote) return votes;
  if (!listed) return `${t('not listed')} · ${votes}`;
  const worth = isRepeat(sheet, unspaced(text))
    ? t('a repeat')
    : pointsText(valueOf(text, wordLanguage));
  // Translators: somebody has objected to the word.
  return vote.no.length > 0 ? `${worth} · ${t('opposed')}` : worth;
}

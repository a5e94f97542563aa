/** How Word Clock is played in one language. */
export interface Alphabet {
  /** Every tile, under what it is worth. */
  values: Record<string, number>;
  /** Letters that are not simply written without their accent. */
  spelt?: Record<string, string>;
  /** There is no dictionary, so the table votes on every word. */
  byVote?: true;
}

const ENGLISH = { AEILNORSTU: 1, DG: 2, BCMP: 3, FHVWY: 4, K: 5, JX: 8, QZ: 10 };

/**
 * Accents count as they do in each language's crosswords. A tile comes only from somebody's name,
 * so one for Ä or Ç would shut out most of the words that have it.
 */
const ALPHABETS: Record<string, Alphabet> = {
  en: { values: ENGLISH },
  es: {
    values: { AEILNORSTU: 1, DG: 2, BCMP: 3, FHVY: 4, Q: 5, JKÑWX: 8, Z: 10 },
    spelt: { ñ: 'Ñ' },
  },
  fr: { values: { AEILNORSTU: 1, DGM: 2, BCP: 3, FHV: 4, JQ: 8, KWXYZ: 10 } },
  de: {
    values: { ADEINRSTU: 1, GHLO: 2, BMWZ: 3, CFKP: 4, JV: 6, X: 8, QY: 10 },
    spelt: { ä: 'AE', ö: 'OE', ü: 'UE' },
    byVote: true,
  },
  'pt-BR': { values: { AEIMORSTU: 1, CDLP: 2, BN: 3, FGHV: 4, J: 5, Q: 6, KWXYZ: 8 } },
  // In rōmaji: names give too few kana to spell with, and of too many kinds for a phone's keys.
  ja: {
    values: { AIKNOSTU: 1, EHMR: 2, DGY: 3, BCWZ: 4, FJP: 6, LQVX: 10 },
    byVote: true,
  },
  ar: {
    values: { ابترلمنهوي: 1, حدسعفقك: 2, جشص: 3, خزط: 4, ءثذضغ: 6, ظ: 10 },
    spelt: { آ: 'ا', أ: 'ا', إ: 'ا', ٱ: 'ا', ؤ: 'و', ئ: 'ي', ى: 'ي', ی: 'ي', ة: 'ه', ک: 'ك' },
    byVote: true,
  },
};

/** A view names its word language only if that is not English. */
export function alphabetOf(language = 'en'): Alphabet {
  return ALPHABETS[language] ?? { values: ENGLISH };
}

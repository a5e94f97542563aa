export { markGuess, sharesWord } from './marks.ts';
export { phrasings, wordsOf } from './spelling.ts';

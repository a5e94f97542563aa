import type { Rolldown } from 'vite';

const shell = (files: string): RegExp => new RegExp(`/components/(${files})\\.[jt]s$`);

/**
 * Each stage of a guest's way in is one file, with all that it imports and no earlier stage has.
 * Left to itself the bundler makes a file of whatever two screens share, even a single icon.
 */
export const STAGES: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'lobby', tags: ['$initial'] },
    { name: 'deputy', test: shell('shell/succession/deputy') },
    {
      name: 'hand-match',
      test: shell('shell/lobby/hand-picked|shell/match/hand-match|kit/hand-frame'),
    },
    { name: 'lesson', test: shell('shell/learn/worked-turn|shell/learn/coach') },
  ],
};

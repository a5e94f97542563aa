import { ROOT } from './run.js';

/**
 * Where the text that is marked with `msg` is translated, for files that have no `messages.ts`
 * above them. Every game's `about.ts` is in one catalogue, so that the shelf fetches one file.
 */
const HOMES = [
  [/^src\/games\/[^/]+\/about\.ts$/, 'components'],
  [/^(examples\/[^/]+\/src)\/about\.ts$/, 'components', '$1'],
  [/^src\/games\/([^/]+)\/.*/, 'components/games/$1'],
  [/^(src\/packs\/.*|components\/kit\/pack-editor\.ts)/, 'components/kit/packs'],
  [/^src\/build\/pages\/.*/, 'components/shell/home'],
  [/^src\/language\/.*/, 'components/kit'],
  [/^(src\/.*|components\/shell\/added\/added-shelf\.ts)/, 'components/shell/faults'],
];

/** This repository, as `parlour messages` sees a project. */
export const project = {
  root: ROOT,
  folders: ['src', 'components', 'examples'],
  homesOf(file) {
    const [pattern, ...homes] = HOMES.find(([pattern]) => pattern.test(file)) ?? [];
    return pattern && homes.map((home) => file.replace(pattern, home));
  },
};

import { messages } from './kit/translate.ts';

/** What the shelf says of the built-in games: the text of each `about.ts`. */
export const t = messages('en', {});

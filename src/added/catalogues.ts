import * as v from 'valibot';
import { languageField } from '../engine/action.ts';
import { MIRRORED, STRETCHED } from '../language/tags.ts';
import { line } from './shapes.ts';

const MOST_LANGUAGES = 100;

/** What a game says that it speaks goes to `Intl`, which throws at a tag that is not well formed. */
export const spoken = v.union([languageField(), v.picklist([STRETCHED, MIRRORED])]);

/** The first is the one that the game is written in. */
export const languages = v.pipe(
  v.array(languageField()),
  v.minLength(1),
  v.maxLength(MOST_LANGUAGES),
);

/** A card's texts in each of its game's languages, as pairs of the original and its translation. */
export const CardMessages = v.object({
  languages,
  translations: v.record(languageField(), v.array(v.tuple([line, line]))),
});

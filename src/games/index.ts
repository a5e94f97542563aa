import type { Listing } from '../engine/index.ts';
import * as catalogue from './catalogue.ts';

/** The built-in games. */
export const listings: readonly Listing[] = Object.values(catalogue);

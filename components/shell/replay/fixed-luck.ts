import { msg } from '../../../src/engine/message.ts';

/** What every screen says, in place of its word on fair luck, at a table opened with a seed. */
export const FIXED_LUCK = msg('This table’s luck is fixed: no phone added to it.');

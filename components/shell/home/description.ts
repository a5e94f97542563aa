import { msg } from '../../../src/engine/message.ts';

// Translators: What a device shows when it offers to install the app.
export const DESCRIPTION = msg(
  'Party games for a TV and everybody’s phone, with no account and no internet.',
);

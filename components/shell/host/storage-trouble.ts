import { msg } from '../../../src/engine/message.ts';
import type { RoomView } from '../../../src/room/protocol/views.ts';
import { t } from './messages.ts';

const SENTENCES = {
  fine: '',
  full: msg('Storage is full, so a reload would lose the night. Save it to a file from the menu.'),
  unavailable: msg(
    'This browser can’t store the night, so don’t reload. The menu can save it to a file.',
  ),
};

/** What the device that runs the night must say about saving it; empty when all is well. */
export function storageTrouble({ storage }: RoomView): string {
  return t.of(SENTENCES[storage]);
}

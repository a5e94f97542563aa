import { html, type TemplateResult } from 'lit';
import { msg } from '../../../src/engine/message.ts';
import { installation } from '../../../src/pwa/installation.ts';
import type { Client } from '../../../src/room/client/client.ts';
import { LIMITS } from '../../../src/room/protocol/limits.ts';
import type { Farewell } from '../../../src/room/protocol/sections.ts';
import type { Choice } from '../layout/message.ts';
import { t } from '../messages.ts';
import { go } from '../route.ts';

const CUT_OFF = msg('The table hung up');
const OTHER_VERSION = msg('Different versions');

const WORDS: Record<Farewell, [heading: string, why: string, retry?: string]> = {
  'old-phone': [
    OTHER_VERSION,
    msg('This phone has an older app than the table. Reload to update it.'),
  ],
  'old-table': [OTHER_VERSION, msg('The table has an older app. Reload the TV, then this phone.')],
  'other-build': [
    OTHER_VERSION,
    msg('This phone and the table differ. Reload this page, and if that doesn’t help, the TV too.'),
    msg('Try anyway'),
  ],
  'wrong-key': [
    msg('That link is from another night'),
    msg('Scan the QR code that is on the TV now.'),
  ],
  'room-full': [
    msg('The party is full'),
    msg('It holds {phones, number} phones.'),
    msg('Try again'),
  ],
  replaced: [
    msg('You are playing in another tab'),
    msg('A seat is open in one at a time.'),
    msg('Play here'),
  ],
  'seat-given': [
    msg('That seat was taken back'),
    msg('The phone that had it before this one has taken it back.'),
    msg('Come back in'),
  ],
  removed: [
    msg('You were removed'),
    msg('The captain took you out of the party.'),
    msg('Ask to come back'),
  ],
  left: [msg('You have left'), msg('Thanks for playing.'), msg('Come back in')],
  junk: [CUT_OFF, msg('This phone sent something that it could not read.'), msg('Reconnect')],
  'too-big': [CUT_OFF, msg('A message was over {size, number} KiB.'), msg('Reconnect')],
  'too-deep': [CUT_OFF, msg('A message was nested over {depth, number} deep.'), msg('Reconnect')],
  'too-fast': [
    CUT_OFF,
    msg('This phone sent over {rate, number} messages a second.'),
    msg('Reconnect'),
  ],
};

const FIGURES = {
  phones: LIMITS.people,
  size: LIMITS.messageBytes / 1024,
  depth: LIMITS.messageDepth,
  rate: LIMITS.messagesPerSecond,
};

/** Why the link is closed for good, and the ways on. */
export function farewellMessage(client: Client): TemplateResult {
  const [heading, why, retry] = WORDS[client.farewell ?? 'left'];
  const choices: Choice[] = [];
  if (heading === OTHER_VERSION) choices.push([t('Reload'), () => installation.reload()]);
  if (retry) choices.push([t.of(retry), () => client.retry()]);
  choices.push([t('Home'), () => go({ page: 'home' })]);
  return html`<parlour-message heading=${t.of(heading)} .choices=${choices}
    >${t.of(why, FIGURES)}</parlour-message
  >`;
}

import { css, html, type TemplateResult } from 'lit';
import { msg } from '../../../src/engine/message.ts';
import { PairingError, type PairingTrouble } from '../../../src/net/pairing/ticket.ts';
import type { End } from '../../../src/net/links/remote-link.ts';
import { t } from './messages.ts';

const SENTENCES: Record<PairingTrouble, string | Record<End, string>> = {
  'not-ours': {
    table: msg('That is not a Parlour pairing code. Show the one that the phone makes.'),
    hand: msg('That is not a pairing code. Choose “Pair a phone” on the table, and scan that one.'),
  },
  damaged: msg('Part of that code is missing or wrong. Copy all of it, and try again.'),
  newer: msg('That code is from a newer Parlour. Go online once to update this device.'),
  'wrong-way': {
    table: msg(
      'That is a table’s code. Scan it with the phone, then show the phone’s answer here.',
    ),
    hand: msg('That is a phone’s answer. Scan the code on the table.'),
  },
  'other-table': {
    table: msg('That phone answered another table. Have it scan this code.'),
    hand: msg('That code is for another table. Scan the one at your own party.'),
  },
  stale: msg('That answers a code that has been used up. Have the phone scan this one.'),
  'no-network': msg(
    'This device is on no network. Join a Wi-Fi or a hotspot; it needs no internet.',
  ),
  'no-webrtc': msg(
    'Pairing needs WebRTC, which is switched off in this browser. On an iPhone, Lockdown Mode does that.',
  ),
  unreachable: msg('That phone did not connect. Put both on one Wi-Fi or hotspot, and scan again.'),
};

/** It is marked, for `t.of`. */
export function pairingSentence(error: unknown, end: End): string {
  if (!(error instanceof PairingError))
    return msg('This browser cannot pair. Update it, or try another one.');
  const sentence = SENTENCES[error.trouble];
  return typeof sentence === 'string' ? sentence : sentence[end];
}

/** Takes a code by hand, where there is no camera. */
export function pasteForm(label: string, use: (text: string) => void): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    use(String(new FormData(form).get('code')));
    form.reset();
  };
  return html`<form class="paste" @submit=${submit}>
    <input
      class="field"
      name="code"
      required
      autocomplete="off"
      spellcheck="false"
      aria-label=${label}
      placeholder=${label}
    />
    <button class="button">${t('Pair')}</button>
  </form>`;
}

export const pairingStyles = css`
  .paste {
    display: flex;
    gap: 0.4em;
  }
  .paste .field {
    font-size: max(16px, 1em);
  }
  .paste .button {
    flex: none;
  }
  .step {
    display: flex;
    align-items: center;
    gap: 0.5em;
    font-size: 1.1em;
    text-align: start;
  }
  .step b {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.6em;
    height: 1.6em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
  }
`;

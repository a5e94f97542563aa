import { css, html, type TemplateResult } from 'lit';
import { t } from './messages.ts';

/** The four digits by which people can tell which screen is asking. */
export function markOf(mark: string): TemplateResult {
  return html`<p
    class="mark"
    translate="no"
    role="img"
    aria-label=${t('Number {digits}', { digits: [...mark].join(' ') })}
  >
    ${mark}
  </p>`;
}

/** A code or an address, as it is to be typed. */
export function typed(text: string): TemplateResult {
  return html`<b dir="ltr" translate="no">${text}</b>`;
}

export function tally({ agreed, need }: { agreed: number; need: number }): string {
  return agreed < need
    ? t('Agreed: {agreed, number} of the {need, number} needed', { agreed, need })
    : t('Opening the night…');
}

export const successionStyles = css`
  .mark {
    align-self: center;
    padding: 0.05em 0.3em 0.05em 0.45em;
    border-radius: 0.3em;
    background: var(--paper);
    color: var(--ink);
    font-size: 2.4em;
    font-weight: 650;
    letter-spacing: 0.15em;
  }
  .stack {
    text-align: center;
    overflow-wrap: anywhere;
  }
  .trouble {
    color: var(--bad);
  }
`;

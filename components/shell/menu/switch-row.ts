import { css, html, type TemplateResult } from 'lit';

/** A setting that is on or off, with a line on what it does. */
export function switchRow(
  label: string,
  hint: string,
  on: boolean,
  change: (on: boolean) => void,
): TemplateResult {
  return html`<button class="plate" role="switch" aria-checked=${on} @click=${() => change(!on)}>
    <span><b>${label}</b><span class="soft">${hint}</span></span>
    <i></i>
  </button>`;
}

export const switchRowStyles = css`
  [role='switch'] {
    width: 100%;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.6em;
    text-align: start;
  }
  b {
    display: block;
    font-weight: 600;
  }
  i {
    flex: none;
    width: 3.2em;
    padding: 0.2em;
    border-radius: 1em;
    background: var(--panel-high);
  }
  i::before {
    content: '';
    display: block;
    width: 1.4em;
    height: 1.4em;
    border-radius: 50%;
    background: var(--paper);
    transition: transform 0.15s var(--spring);
  }
  [aria-checked='true'] i {
    background: var(--good);
  }
  [aria-checked='true'] i::before {
    background: var(--ink);
    transform: translateX(calc(1.4em * var(--forward, 1)));
  }
`;

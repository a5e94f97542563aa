import { css } from 'lit';

export const styles = css`
  em {
    color: var(--accent);
    font-style: normal;
  }
  header p {
    min-height: 2.4em;
  }
  parlour-secret {
    flex: 1;
  }
  .row,
  .fists {
    position: absolute;
    display: grid;
    inset: 0;
    gap: 6px;
  }
  .row {
    grid-template: repeat(5, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  }
  :host([wide]) .row {
    gap: 4px;
  }
  .row button,
  .fists > * {
    display: flex;
    overflow: hidden;
    border-radius: 14px;
    background: var(--shade);
  }
  .row button {
    padding: 3px 6px;
  }
  .row button:enabled,
  .fists button {
    background: #1b5a5e;
    box-shadow: inset 0 -4px 0 #0004;
  }
  .row button[aria-pressed='true'],
  .fists button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .row b {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 2.2em;
    font-size: 1.6em;
  }
  .row .have b {
    color: var(--good);
  }
  .row button:not(.have) svg {
    opacity: 0.55;
  }
  .row button[aria-pressed='true'] svg {
    opacity: 1;
  }
  .row .picture,
  .fists .picture {
    align-self: stretch;
  }
  .fists {
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
  }
  .fists > * {
    flex-direction: column;
  }
  .fists b {
    align-self: center;
    padding: 4px 0 8px;
    font-size: 1.3em;
    text-transform: capitalize;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .claim {
    padding-inline: 4px;
  }
  .claim b {
    display: block;
    font-size: 1.8em;
  }
`;

import { css } from 'lit';

/** The lab is a workbench, so its own controls are small and plain beside the game's. */
export const labStyles = css`
  :host {
    font-size: 14px;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px 12px;
  }
  label {
    display: flex;
    align-items: center;
    gap: 5px;
    color: var(--text-soft);
  }
  button,
  select,
  input:not([type='range'], [type='checkbox']) {
    height: 30px;
    padding: 0 9px;
    border: 1px solid var(--line);
    border-radius: 7px;
    color: var(--text);
    background: var(--panel);
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    gap: 5px;
  }
  button:disabled {
    opacity: 0.45;
  }
  button[aria-pressed='true'] {
    color: var(--on-accent);
    background: var(--accent);
  }
  input {
    accent-color: var(--accent);
  }
  a {
    color: var(--focus);
  }
  summary {
    padding: 3px 0;
    color: var(--text-soft);
    cursor: pointer;
  }
  pre {
    max-height: 320px;
    margin: 0;
    padding: 8px;
    overflow: auto;
    border-radius: 7px;
    background: var(--shade);
    font-size: 12px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
`;

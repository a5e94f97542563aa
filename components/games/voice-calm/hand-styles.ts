import { css } from 'lit';

export const styles = css`
  .sets {
    grid-template: repeat(5, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
    display: grid;
    gap: 6px;
  }
  :host([wide]) .sets {
    gap: 4px;
  }
  .sets button,
  .fists > * {
    display: flex;
    overflow: hidden;
    border-radius: 14px;
    background: var(--shade);
  }
  .sets button {
    padding: 3px 6px;
  }
  .sets button:enabled,
  .fists button {
    background: #1b5a5e;
    box-shadow: inset 0 -4px 0 #0004;
  }
  .sets button[aria-pressed='true'],
  .fists button[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
  }
  .sets b {
    display: flex;
    align-items: center;
    justify-content: center;
    width: 2.2em;
    font-size: 1.6em;
  }
  .sets .have b {
    color: var(--good);
  }
  .sets button:not(.have) svg {
    opacity: 0.55;
  }
  .sets button[aria-pressed='true'] svg {
    opacity: 1;
  }
  .sets .picture,
  .fists .picture {
    align-self: stretch;
  }
  .fists {
    grid-template-rows: minmax(0, 1fr);
  }
  .fists > * {
    flex-direction: column;
  }
  .fists b {
    align-self: center;
    padding: 4px 0 8px;
    font-size: 1.3em;
  }
  /* Each claim is under its own fist, whichever way the words go. */
  footer.abreast {
    direction: ltr;
  }
  .claim b {
    display: block;
    font-size: 1.5em;
    line-height: 1.1;
  }
  .pointer {
    display: block;
    height: 1em;
    margin: auto;
  }
  /* Enlarged words and a tip must not crush what there is to tap. */
  :host([coached]:not([wide])) .stage {
    min-height: calc(64px + (1rem - 16px) * 16);
  }
`;

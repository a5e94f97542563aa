import { css } from 'lit';

export const styles = css`
  :host {
    /* Its parts take their places in the hand's own frame, round any tip. */
    display: contents;
    --gap: 4px;
  }
  header {
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
  }
  .kept {
    color: var(--text-soft);
    font-size: 0.75em;
  }
  .gives {
    color: var(--accent);
    font-weight: 600;
  }
  .stage p {
    min-height: 2.3em;
    padding: 0 6px;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .sites {
    gap: 6px;
    padding: 3px;
    overflow-x: auto;
  }
  .sites button {
    flex: none;
    height: 46px;
    padding: 0 10px;
    border-radius: 12px;
    background: var(--shade);
    font-weight: 600;
  }
  .sites [aria-pressed='true'],
  .button.goal {
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  .sites svg {
    height: 40px;
  }
  .stage {
    gap: 0;
    padding-bottom: 4px;
    border-radius: 14px;
    background: #213d63;
  }
  .fresh,
  .free {
    cursor: pointer;
  }
  .fresh {
    filter: drop-shadow(0 0 5px var(--accent));
  }
  .old {
    pointer-events: none;
  }
  .forms .button {
    position: relative;
    gap: 0;
    padding: 6px 0 8px;
    background: #2f5687;
    white-space: nowrap;
  }
  .forms .button > * {
    max-width: 100%;
  }
  .forms b {
    display: flex;
    align-items: center;
    font-size: 0.95em;
  }
  small {
    font-size: 0.78em;
    font-weight: 450;
  }
  li {
    padding: 2px 0;
    border-radius: 8px;
    background: var(--shade);
    font-size: 0.85em;
    white-space: nowrap;
    line-height: 1.1;
  }
  li b {
    display: block;
    font-size: 1.2em;
  }
  li[aria-current='true'] {
    background: var(--paper);
    color: var(--ink);
  }
  .send {
    gap: 6px;
    font-size: 1.2em;
  }
`;

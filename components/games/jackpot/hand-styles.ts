import { css } from 'lit';

export const handStyles = css`
  :host,
  :host([wide]) {
    --panel: #0a3a2e;
    --panel-high: #176650;
    gap: 6px;
    padding: 4px 10px 8px;
    --gap: 6px;
    text-align: start;
  }
  header {
    /* The cover's button is lifted into this corner. */
    padding-inline-end: 50px;
  }
  header h2 {
    max-height: 48px;
    font-size: 1.15em;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .yours {
    color: var(--accent);
    font-size: 1.3em;
  }
  .stage {
    gap: 4px;
  }
  .chips {
    display: grid;
    flex: 1;
    font-size: clamp(14px, var(--hand-height) / 37, 22px);
  }
  parlour-secret {
    position: static;
  }
  parlour-secret::part(toggle) {
    top: -50px;
    inset-inline-end: 0;
  }
  .holding,
  .ways,
  .way {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
  }
  .caption {
    display: block;
    min-height: 2.3em;
    padding-top: 4px;
    font-size: 0.9em;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
  }
  :host([coached]) .idle,
  :host([coached][wide]) .caption {
    display: none;
  }
  :host([coached]) .holding {
    display: flex;
    flex-direction: column;
    gap: 7px;
  }
  .holding .button {
    min-height: 44px;
    padding-block: 0 2px;
    font-size: 1.15em;
  }
  .ways {
    gap: 6px;
    font-size: 0.9em;
    line-height: 1.1;
  }
  .way .abreast {
    gap: 4px;
  }
  .way .button {
    padding: 3px 6px 6px;
  }
  .whole {
    text-align: start;
  }
  .whole .effect {
    flex: none;
    max-width: 50%;
    gap: 6px;
    padding: 3px 6px;
    border-radius: 8px;
    background: var(--paper);
    color: var(--ink);
    font-size: 16px;
  }
  .places small span {
    margin: 0 4px;
  }
  :host([wide]) header {
    width: 45%;
  }
  :host([wide]) .stage {
    flex-direction: row;
    gap: 8px;
  }
  :host([wide]) .chips {
    flex: 0 0 45%;
    font-size: 14px;
  }
  :host([wide]) .stage > :last-child {
    flex: 1;
    align-self: end;
    min-width: 0;
    margin-top: -50px;
  }
  :host([wide]) parlour-secret::part(toggle) {
    inset-inline-end: 55%;
  }
  .offer {
    padding: 4px;
    padding-inline-start: 10px;
    background: #8f1430;
    overflow-wrap: anywhere;
  }
`;

import { css } from 'lit';

export const handStyles = css`
  :host {
    padding-block: 8px;
  }
  header .card {
    display: grid;
    align-content: center;
    min-height: 52px;
    padding-block: 3px 4px;
    padding-inline: 10px 52px;
    border-radius: 12px;
    background: var(--paper);
    color: var(--ink);
    font-size: 1.1em;
    text-align: start;
  }
  .card small {
    font-size: 13px;
    font-weight: 500;
  }
  parlour-timer {
    flex: none;
  }
  .stage {
    min-height: auto;
  }
  .done,
  .confirm,
  .waiting {
    min-height: 48px;
  }
  .done,
  .confirm {
    font-size: 1.2em;
  }
  .done:not(.grow) {
    flex: none;
  }
  .waiting {
    color: var(--text-soft);
    line-height: 1.15;
  }
  .pictures {
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(min-content, 72px);
    grid-template-columns: repeat(4, minmax(0, 1fr));
    align-content: center;
    gap: 4px;
    --token-size: 26px;
  }
  .named {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .listed {
    grid-template-columns: minmax(0, 1fr);
  }
  .pictures .button {
    gap: 4px;
    min-height: 44px;
    padding: 2px 4px;
    text-align: start;
  }
  .named .button,
  .listed .button {
    justify-content: start;
    gap: 8px;
    padding-inline: 10px;
  }
  .pictures b {
    font-size: 1.25em;
  }
  .odd svg {
    flex: none;
    height: 32px;
  }
  .numbered .odd svg {
    display: none;
  }
  :host([wide]) .numbered {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    font-size: 13px;
    --token-size: 22px;
  }
  :host([wide]) .pictures,
  .pictured {
    grid-auto-rows: min-content;
  }
  .pictured {
    grid-template-columns: repeat(auto-fill, minmax(120px, 1fr));
  }
  .pictured .button {
    flex-direction: column;
    min-width: 0;
    padding: 6px;
    font-size: 14px;
  }
  .pictured parlour-sketch {
    width: 100%;
  }
  .clue {
    display: block;
    font-weight: 450;
    white-space: normal;
    overflow-wrap: anywhere;
  }
`;

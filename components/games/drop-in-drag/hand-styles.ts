import { css } from 'lit';

export const handStyles = css`
  :host {
    --panel-high: #4f485f;
    --gap: 6px;
    padding-top: 8px;
    text-align: start;
  }
  :host([wide]) {
    gap: 4px;
    padding: 4px 12px 8px;
  }
  /* Under a fan, a tip about the cards would seem to point at the button between them. */
  header,
  .stage:not(.spread) + slot::slotted(*) {
    order: -1;
  }
  .dashboard {
    position: relative;
    padding: 8px 10px;
    border-radius: 14px;
    background: linear-gradient(#ff9d57, #ffc16b);
    color: var(--ink);
    text-align: center;
  }
  :host([wide]) .dashboard {
    padding: 0 10px;
  }
  header button {
    flex: 0 1 140px;
    min-width: 64px;
    min-height: 44px;
  }
  :host([wide]) header button {
    flex-basis: 100px;
  }
  header svg {
    display: block;
  }
  header b {
    font-size: 19px;
    white-space: nowrap;
  }
  sup {
    font-size: 12px;
    line-height: 0;
  }
  .merit {
    position: absolute;
    top: -4px;
    inset-inline-start: 4px;
    padding: 0 6px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--gold);
    font-size: 14px;
    font-weight: 600;
    pointer-events: none;
  }
  small {
    display: block;
    font-size: 13px;
    font-weight: 450;
  }
  h2 {
    font-size: 1.35em;
  }
  parlour-cards {
    flex: 1;
  }
  .spread {
    gap: 8px;
    text-align: center;
  }
  :host([wide]) .note {
    gap: 4px;
    padding-inline-end: 8px;
    font-size: 14px;
  }
  :host([wide]) .stage.spread {
    flex-direction: row;
  }
  /* The words beside it wrap, and it cannot. */
  :host([wide]) .stage > .sum {
    flex: none;
  }
  .warning {
    padding: 4px 10px;
    border-radius: 10px;
    background: #ff9c8f;
    font-weight: 550;
  }
  .shortcuts {
    flex-wrap: wrap;
    justify-content: center;
  }
  .shortcuts .button {
    padding-inline: 10px;
  }
  .send {
    min-height: 50px;
    /* With the text enlarged, a second line would cover the cards. */
    font-size: min(1.2em, 26px);
  }
  .sum {
    display: flex;
    justify-content: center;
    gap: 0.3em;
    max-width: 100%;
    line-height: 2;
    font-size: 1.6em;
  }
  .spread > .spread > .sum {
    font-size: min(2.2em, var(--hand-height) * 0.085, var(--hand-width) * 0.085);
  }
  .sum span {
    display: grid;
    justify-items: center;
    align-items: center;
    grid-template: 2em auto / minmax(0, 1fr);
    min-width: 1.5em;
    line-height: 1.2;
  }
  .sum b {
    color: var(--gold);
  }
  .aiming {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
    align-items: start;
    gap: 6px;
  }
  .weapon,
  li.row {
    gap: 10px;
  }
  .weapon {
    padding: 8px;
    border-radius: 14px;
    background: #ff9c8f;
    color: var(--ink);
  }
  .weapon .tile {
    flex: 0 0 64px;
  }
  .victim {
    padding: 4px 10px;
  }
  ::part(choice) {
    justify-content: flex-start;
    --choice-width: 250px;
    padding: 0.4em 10px 0.55em;
  }
  li {
    margin-top: 8px;
  }
  .tile {
    flex: 0 1 44px;
    min-width: 24px;
    border-radius: 10px;
  }
  li .tile {
    flex-shrink: 0;
  }
  .picked {
    justify-content: center;
    gap: 4px;
    width: 100%;
  }
  .portrait {
    flex: none;
    width: min(100%, calc(var(--hand-height) * 0.9));
    padding: 20px 12px 8px;
    border-bottom: 8px solid #554f66;
    border-radius: 14px;
    background: linear-gradient(#ff9d57, #ffc16b);
  }
`;

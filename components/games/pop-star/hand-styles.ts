import { css } from 'lit';

export const handStyles = css`
  :host {
    background: linear-gradient(#43156b, #170a33 60%);
    --panel-high: #43287f;
    --coin: min(120px, calc((var(--hand-height) - var(--coach-height, 0px)) * 0.21));
    --gap: 6px;
    row-gap: 0;
  }
  :host([wide]) {
    --coin: calc(var(--hand-height) * 0.27);
    grid-template: 'header stage' 1fr 'header footer' auto / 190px minmax(0, 1fr);
  }
  :host([wide][coached]) {
    grid-template: 'header stage' 1fr 'coach stage' auto 'coach footer' auto / 190px minmax(0, 1fr);
  }
  :host([coached]) .stage > .soft {
    display: none;
  }
  .purse {
    padding-bottom: 6px;
    border-bottom: 2px solid #ff5fc8;
    font-weight: 600;
    text-align: start;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .purse b {
    color: #5ff0ff;
    font-size: 2em;
  }
  .eggs {
    display: flex;
    gap: 8px;
    padding-top: 2px;
  }
  :host([wide]) .eggs {
    flex-direction: column;
  }
  .eggs .button {
    flex: 1;
    max-height: 64px;
    padding: 4px 6px;
    font-size: 14px;
    text-align: start;
  }
  .eggs svg {
    flex: 0 0 48px;
  }
  .eggs span {
    min-width: 0;
  }
  .stage {
    padding: 6px 0;
    overflow-wrap: anywhere;
  }
  :host([wide]) .race {
    flex-direction: row;
  }
  h2 {
    font-size: 1.55em;
    text-shadow: 0 0 14px #ff5fc8;
  }
  .car {
    width: min(80%, calc((var(--hand-height) - 2 * var(--coach-height, 0px)) * 0.5));
    overflow: visible;
  }
  .risk {
    width: 100%;
    padding: 4px 8px;
    box-shadow: inset 0 0 0 2px #ff4d5e;
    font-size: 0.9em;
    line-height: 1.15;
    text-align: start;
  }
  .risk svg {
    flex: 0 0 64px;
  }
  :host([wide]) .stage > .soft,
  :host([wide]) .offer > .car,
  :host([wide]) .quick {
    display: none;
  }
  parlour-stepper,
  .quick {
    width: 100%;
  }
  .wad {
    position: relative;
    display: inline-grid;
    width: 150px;
    height: 64px;
    margin-top: 14px;
  }
  .wad > * {
    position: absolute;
    inset: 0;
    border: 3px solid #1d6b43;
    border-radius: 8px;
    background: #a6f0bf;
    color: #0b3520;
    font-size: 40px;
    line-height: 58px;
  }
  .wad i {
    transform: translateY(calc(var(--nth) * -1.5px)) rotate(calc(var(--nth) * -1.8deg));
  }
  .quick .button {
    font-size: min(1em, 22px);
    padding-inline: 0;
  }
  parlour-seat-picker {
    --token-size: 26px;
  }
  ::slotted([slot='coach']) {
    margin-bottom: 10px;
  }
  footer {
    font-size: 1.25em;
  }
  /* A long list of racers scrolls. */
  footer.pinned {
    position: sticky;
    bottom: 0;
    border-radius: var(--radius);
    background: #170a33;
  }
  footer .primary {
    padding-inline: 4px;
  }
  .flips {
    gap: 3px;
    min-height: 26px;
    font-size: 13px;
  }
  :host([wide]) .flips {
    gap: 1px;
    min-height: 16px;
    font-size: 8px;
  }
  .gauges {
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: center;
    gap: 0 20px;
  }
  .gauges b {
    font-size: 1.2em;
  }
  .coin {
    border-radius: 50%;
    box-shadow: 0 0 40px #ff5fc8;
    font-size: var(--coin);
    line-height: 0;
    touch-action: none;
  }
  .coin[aria-disabled='true'] {
    box-shadow: none;
  }
`;

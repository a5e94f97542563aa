import { css } from 'lit';

export const handStyles = css`
  :host {
    display: grid;
    grid-template: 'header' auto 'eggs' auto 'stage' 1fr 'footer' auto / minmax(0, 1fr);
    padding: 12px;
    background: linear-gradient(#43156b, #170a33 60%);
    --panel-high: #43287f;
    --coin: min(120px, calc(var(--hand-height) * 0.21));
  }
  :host([wide]) {
    grid-template: 'header stage' auto 'eggs stage' 1fr 'eggs footer' auto / 190px minmax(0, 1fr);
    column-gap: 12px;
    padding: 8px 12px;
    --coin: calc(var(--hand-height) * 0.27);
  }
  header {
    display: flex;
    grid-area: header;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    padding-bottom: 6px;
    border-bottom: 2px solid #ff5fc8;
    font-weight: 600;
  }
  small {
    display: block;
    color: var(--text-soft);
    font-weight: 400;
  }
  header b {
    color: #5ff0ff;
    font-size: 2em;
  }
  .eggs {
    display: flex;
    grid-area: eggs;
    gap: 8px;
    padding-top: 8px;
  }
  :host([wide]) .eggs {
    flex-direction: column;
  }
  .eggs .button {
    flex: 1;
    max-height: 64px;
    padding: 4px 6px;
    font-size: 14px;
    text-align: left;
  }
  .eggs svg {
    flex: 0 0 48px;
  }
  .eggs span {
    min-width: 0;
  }
  .eggs bdi {
    display: block;
    overflow: hidden;
    color: var(--text-soft);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .stage,
  .form {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: space-evenly;
    gap: 6px;
    min-width: 0;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .stage {
    grid-area: stage;
    padding: 6px 0;
  }
  :host([wide]) .race {
    flex-direction: row;
  }
  h2 {
    font-size: 1.55em;
    text-shadow: 0 0 14px #ff5fc8;
  }
  .car {
    width: min(80%, calc(var(--hand-height) * 0.6));
    overflow: visible;
  }
  parlour-stepper {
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
  .quick,
  .racers,
  footer {
    display: flex;
    gap: 6px;
    width: 100%;
  }
  .quick .button {
    flex: 1;
    font-size: min(1em, 22px);
    padding-inline: 0;
  }
  .racers {
    flex-wrap: wrap;
    --token-size: 26px;
  }
  .racers .button {
    flex: 1 1 30%;
    min-width: 0;
    padding: 0 6px;
  }
  footer {
    position: sticky;
    bottom: 0;
    grid-area: footer;
    border-radius: var(--radius);
    background: #170a33;
    font-size: 1.25em;
  }
  footer .primary {
    flex: 1;
    padding-inline: 4px;
  }
  .flips {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 3px;
    min-height: 26px;
    font-size: 13px;
  }
  .gauges {
    display: flex;
    align-items: baseline;
    gap: 20px;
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

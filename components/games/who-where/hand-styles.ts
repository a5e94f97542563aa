import { css } from 'lit';

export const handStyles = css`
  .look {
    flex: 1 0 auto;
    justify-content: center;
  }
  .spotlight {
    --pool: 40px;
    position: relative;
    display: grid;
    place-items: end center;
    width: 220px;
    height: 200px;
    margin: 0 auto 12px;
    padding-bottom: 18px;
  }
  .spotlight parlour-seat {
    --token-size: 104px;
    z-index: 1;
    animation: bob 2s ease-in-out infinite;
  }
  :host([wide]) .spotlight {
    height: 160px;
    margin-bottom: 0;
  }
  .points {
    padding: 8px;
    color: var(--gold);
    font-size: 1.2em;
    font-weight: 600;
  }
  .tinted {
    padding: 10px 12px;
    border-radius: 20px;
  }
  .ask {
    display: grid;
    flex: 1;
    place-content: center;
    gap: 6px;
  }
  .ask svg {
    width: calc((var(--hand-height, 516px) - 2 * var(--coach-height, 0px)) * 0.24);
    margin: auto;
  }
  .cards {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    gap: 8px;
  }
  .card {
    display: grid;
    align-content: center;
    min-height: 76px;
    line-height: 1.05;
  }
  .card span {
    font-weight: 550;
    text-transform: uppercase;
  }
  .card bdi {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  :host([coached]) footer .row > .soft {
    display: none;
  }
  .decoys {
    font-size: 0.9em;
    line-height: 1.15;
  }
  .tip {
    padding: 14px;
    border-radius: 20px;
    background: var(--paper);
    color: var(--ink);
    font-size: 1.1em;
    line-height: 1.2;
  }
  :host([wide]) .tip {
    padding: 8px;
    font-size: 0.9em;
    --gap: 4px;
  }
  .tip i {
    color: #8a1233;
  }
  .guess {
    display: grid;
    flex: 1;
    grid-template-columns: auto 1fr;
    align-content: center;
    gap: 2px 10px;
    max-height: 190px;
    text-align: start;
  }
  .guess svg {
    grid-row: span 2;
    align-self: center;
    width: 62px;
  }
  .guess b {
    font-size: 1.4em;
  }
  .guess .field {
    outline-color: var(--ink);
  }
  h2.tinted {
    font-size: 1.7em;
  }
  .near {
    padding: 10px 12px;
    font-size: 1.7em;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .rulings {
    gap: 6px;
    max-height: calc(var(--hand-height, 516px) - var(--coach-height, 0px) - 270px);
    overflow: auto;
  }
  :host([wide]) .rulings {
    max-height: calc(var(--hand-height, 268px) - 112px);
  }
  .rulings .button {
    max-width: 100%;
    padding-inline: 0.6em;
    overflow-wrap: anywhere;
  }
  .rulings .button[aria-pressed='true'] {
    background: var(--good);
    opacity: 1;
  }
  .rulings.few .button {
    width: 100%;
    font-size: 1.25em;
  }
  .answers .button {
    flex-wrap: wrap;
    row-gap: 0;
    padding-inline: 0.4em;
    font-size: 1.25em;
  }
`;

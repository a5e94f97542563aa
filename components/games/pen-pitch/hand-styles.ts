import { css } from 'lit';

export const handStyles = css`
  .look {
    flex: 1 0 auto;
  }
  .pen {
    width: min(100%, calc(var(--hand-height, 516px) * 0.5));
    margin: 0 auto 6px;
  }
  .large {
    --token-size: 72px;
    margin: 0 auto;
  }
  .countdown {
    justify-content: center;
    text-align: start;
  }
  .tip b {
    color: var(--gold);
  }
  .called {
    padding: 6px;
    color: var(--gold);
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .choices {
    display: flex;
    flex-flow: row wrap;
    gap: 6px;
  }
  .stage.list {
    min-height: 0;
  }
  :host([coached]:not([wide])) .stage.list {
    justify-content: flex-end;
    min-height: 0;
  }
  /* Sideways, a list of names borrows some of the footer's half. */
  :host([wide]:not([coached])) .list {
    margin-inline-end: -10%;
  }
  :host([wide]:not([coached])) .list ~ footer {
    margin-inline-start: 10%;
  }
  .list .choices {
    margin: 0 -6px;
    padding: 6px;
    overflow: auto;
  }
  .choices .button {
    flex: 1 1 126px;
    min-width: 0;
    padding-inline: 0.5em;
    overflow-wrap: anywhere;
  }
  :host(:not([wide])) .choices .button:first-child:nth-last-child(-n + 4),
  :host(:not([wide])) .choices .button:first-child:nth-last-child(-n + 4) ~ .button {
    flex-basis: 100%;
    min-height: calc(var(--hand-height, 516px) / 7.5);
    font-size: 1.25em;
  }
  .choices .button:not([aria-pressed='true']) {
    background: var(--paper);
    color: var(--ink);
  }
  .choices .button[aria-pressed='true'] {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 5px var(--accent);
  }
  .trait {
    flex-wrap: wrap;
  }
  .keen {
    gap: 0;
  }
  .customer {
    justify-content: space-between;
    gap: 2px;
    text-align: start;
  }
  .customer bdi {
    display: block;
    font-size: 0.85em;
    font-weight: 450;
    line-height: 1;
  }
  .character {
    display: grid;
    flex: 1;
    align-content: center;
    min-height: 220px;
    padding: 36px 12px 12px;
    border-radius: 20px;
    background:
      repeating-linear-gradient(90deg, #d62f55 0 28px, #fff 28px 56px) top / 100% 20px no-repeat,
      var(--paper);
    color: var(--ink);
    line-height: 1.05;
  }
  .character span {
    margin-bottom: 6px;
    text-transform: uppercase;
  }
  .character bdi {
    font-weight: 700;
    overflow-wrap: anywhere;
  }
`;

import { css } from 'lit';

export const handStyles = css`
  :host,
  :host([wide]) {
    --gap: 6px;
    gap: 0;
    padding: 0;
    text-align: start;
  }
  :host([wide]) {
    grid-template: 'stage header' auto 'stage footer' minmax(0, 1fr) / minmax(0, 1fr) 310px;
  }
  :host([coached][wide]) {
    grid-template:
      'stage header' auto 'stage coach' auto 'stage footer' minmax(0, 1fr) / minmax(0, 1fr)
      310px;
  }
  ::slotted([speaking]) {
    margin: 4px 8px;
  }
  /* The tip says it better. */
  :host([coached]) .advice {
    display: none;
  }
  header {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px;
    padding-inline: 12px 6px;
    background: #0e2630;
    white-space: nowrap;
  }
  header h2 {
    max-height: 44px;
    font-size: 1.1em;
    line-height: 1.1;
    white-space: normal;
  }
  header .score {
    display: grid;
    color: inherit;
    font-size: 0.85em;
    line-height: 1;
    text-align: end;
  }
  .yours {
    color: var(--accent);
  }
  header b {
    font-size: 1.5em;
  }
  .stage {
    min-height: 160px;
  }
  footer {
    padding: 8px 12px 10px;
    background: #0e2630;
    align-content: end;
  }
  .notice {
    text-align: center;
  }
  .menu {
    display: grid;
    gap: 6px;
  }
  .kept {
    display: grid;
    align-content: center;
    min-height: 52px;
    color: var(--text-soft);
    font-size: 0.9em;
    line-height: 1.15;
    text-align: center;
  }
  .menu .button {
    padding: 6px 2px 9px;
    font-size: 0.85em;
  }
  .menu .inline {
    font-size: 1.3em;
  }
  .menu .primary {
    min-height: 52px;
    font-size: 1.3em;
  }
  .card {
    gap: 10px;
    /* Its height stays put as its words change, or the map would jump under the finger. */
    min-height: 96px;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .card > svg {
    flex: none;
    width: 88px;
    height: 88px;
    border-radius: 8px;
  }
  :host([wide]) .card {
    font-size: 0.8em;
  }
  :host([wide]) .card > svg {
    width: 64px;
    height: 64px;
  }
  /* Sideways, a tip takes their room. The tile has the same marks. */
  :host([coached][wide]) .trade {
    display: none;
  }
  :host([coached][wide]) .card {
    min-height: 64px;
  }
  .card > .line {
    flex: 1;
    font-size: 1.2em;
    text-align: center;
  }
  .trade span {
    display: block;
  }
  .line {
    margin-top: 3px;
    overflow-wrap: anywhere;
  }
  .line b {
    font-size: 1.3em;
  }
  .up {
    color: var(--good);
  }
  .down {
    color: var(--bad);
  }
  .steps .primary {
    min-height: 50px;
    padding: 0 0 0.15em;
    font-size: 1.2em;
  }
  .steps .primary span {
    min-width: 0;
  }

  .menu .label {
    max-width: 100%;
  }
  .vote {
    padding: 4px;
    padding-inline-start: 10px;
    border-radius: var(--radius);
    background: #6e2a24;
  }
  .vote p {
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }
`;

import { css } from 'lit';

export const handStyles = css`
  :host {
    --panel-high: #34499a;
    --rack: calc(var(--hand-width, 320px) - 24px);
    --gap: 6px;
    gap: 0;
    padding-top: 6px;
  }
  :host([wide]) {
    --rack: calc(var(--hand-width, 568px) - 340px);
    grid-template: 'header footer' auto 'stage footer' minmax(0, 1fr) / minmax(0, 1fr) auto;
    padding: 6px 12px;
  }
  :host([coached][wide]) {
    grid-template:
      'header footer' auto 'stage footer' minmax(0, 1fr) 'coach footer' auto / minmax(0, 1fr)
      auto;
  }
  :host([wide]) .naming ~ slot::slotted([speaking]) {
    grid-area: footer;
    align-self: end;
    width: 170px;
    margin-inline-start: 10px;
  }
  :host([coached]) .stage {
    margin-bottom: 6px;
  }
  header {
    margin-bottom: 6px;
  }
  .stage {
    gap: 6px;
  }
  /* The keys reach nearly to the phone's edges, to be wide enough for a thumb. */
  footer {
    margin: 4px -6px 0;
  }
  footer > .button.big {
    width: auto;
    margin: 0 6px;
  }
  :host([wide]) footer {
    align-content: space-between;
    width: 308px;
    margin-block: 0;
    margin-inline: 10px -6px;
  }
  .bar {
    gap: 2px;
  }
  h2 {
    min-width: 0;
    color: var(--accent);
    text-align: start;
    white-space: nowrap;
  }
  h2 small {
    display: block;
    color: var(--text);
    font-size: 13px;
    font-weight: 450;
    white-space: normal;
  }
  .tool {
    flex: none;
    min-width: 46px;
    height: 46px;
    font-size: 13px;
  }
  .tool span {
    max-width: 54px;
    margin-inline: 2px;
    white-space: nowrap;
  }
  .tool parlour-icon {
    font-size: 18px;
  }
  .notes {
    flex: 1 1 0;
    gap: 4px;
    min-height: 52px;
    /* Room for a tip's ring. */
    margin: -4px;
    padding: 4px;
    overflow: auto;
  }
  :host([coached]:not([wide])) .notes {
    flex-basis: auto;
  }
  .notes slot::slotted([speaking]) {
    margin-top: 6px;
  }
  .note {
    flex: none;
    padding-block: 4px;
    padding-inline: 10px 4px;
    text-align: start;
  }
  .note p {
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .note small {
    display: block;
  }
  .note small bdi {
    display: inline-block;
    max-width: 5em;
    vertical-align: bottom;
  }
  .note .button {
    padding-inline: 0.6em;
  }
  .clearing .button {
    max-width: 55%;
    line-height: 1.05;
    white-space: normal;
  }
  .note .round {
    padding: 0;
  }
  .proposal {
    background: var(--paper);
    color: var(--ink);
  }
  .proposal .yes {
    background: var(--good);
    color: var(--ink);
  }
  :host([wide]) .picture svg {
    display: none;
  }
  :host([wide]) .note p {
    font-size: 13px;
  }
  :host([wide]) .note .button {
    padding-inline: 0.3em;
  }
  :host([wide]) word-clock-name {
    --columns: 1fr 1.2fr;
    --tiles-at: 1 / 2 / 4;
  }
  .signed {
    flex: none;
    align-self: center;
    max-width: 100%;
  }
  .so-far {
    color: #c9d4f5;
    font-size: 14px;
  }
  .so-far span {
    display: inline-block;
    margin: 0 5px;
  }
  .so-far b {
    color: var(--accent);
  }
  .rack {
    --tile-hollow: #e8b84f;
    justify-content: center;
    gap: 2px;
    font-size: min(36px, (var(--rack) / var(--across) - 2px) / 1.5);
  }
  .rack i {
    width: 0.5em;
  }
  .worth {
    font-size: 15px;
  }
  .worth b {
    color: var(--good);
  }
  .worth .void {
    color: var(--bad);
  }
  .pot {
    display: grid;
    grid-template-columns: repeat(7, 1fr);
    padding-top: 4px;
  }
  .pot button {
    height: 47px;
    border-radius: 8px;
    font-size: 26px;
    outline-offset: -2px;
  }
  .pot button:active {
    transform: scale(0.9);
  }
  .pot .key {
    background: var(--panel-high);
    box-shadow: inset 0 0 0 2px var(--surface);
    font-size: 20px;
  }
  .pot .key[aria-disabled='true'] {
    opacity: 0.45;
  }
`;

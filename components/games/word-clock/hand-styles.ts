import { css } from 'lit';

export const handStyles = css`
  :host {
    --panel-high: #34499a;
    --rack: calc(var(--hand-width, 320px) - 24px);
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 6px 6px 12px;
    text-align: center;
  }
  .upper,
  .lower,
  .naming {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-width: 0;
  }
  .upper,
  .naming {
    flex: 1;
    min-height: 0;
    padding: 0 6px;
  }
  .lower > .button {
    width: auto;
    margin: 0 6px;
  }
  :host([wide]) {
    --rack: calc(var(--hand-width, 568px) - 340px);
    flex-direction: row;
    padding-bottom: 6px;
  }
  :host([wide]) .lower {
    flex: none;
    justify-content: space-between;
    width: 308px;
  }
  .bar {
    display: flex;
    align-items: center;
    gap: 2px;
  }
  h2 {
    flex: 1;
    color: var(--accent);
    font-size: 1.45em;
    text-align: start;
    white-space: nowrap;
  }
  :host([wide]) .upper h2 {
    font-size: 1.1em;
  }
  h2 small {
    display: block;
    color: var(--text);
    font-size: 13px;
    font-weight: 450;
    white-space: normal;
  }
  .tool {
    display: grid;
    flex: none;
    place-items: center;
    width: 46px;
    height: 46px;
    font-size: 13px;
  }
  .tool parlour-icon {
    font-size: 18px;
  }
  .notes {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    gap: 4px;
    min-height: 52px;
    overflow: auto;
  }
  .note {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    padding: 4px 4px 4px 10px;
    border-radius: 14px;
    background: var(--shade);
    text-align: start;
    animation: rise 0.25s var(--ease);
  }
  .note p {
    flex: 1;
    min-width: 0;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .note small {
    display: block;
  }
  .note small bdi {
    display: inline-block;
    max-width: 5em;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
    white-space: nowrap;
  }
  .note .button {
    padding-inline: 0.6em;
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
  .watch {
    position: relative;
    flex: 1 1 0;
    min-height: 0;
  }
  .watch svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  :host([wide]) .watch svg {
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
    display: flex;
    justify-content: center;
    gap: 2px;
    font-size: min(36px, (var(--rack) / var(--across) - 2px) / 1.5);
  }
  .rack i {
    width: 0.5em;
  }
  .worth {
    color: var(--text-soft);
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
    display: grid;
    place-items: center;
    background: var(--panel-high);
    box-shadow: inset 0 0 0 2px var(--surface);
    font-size: 20px;
  }
  .pot .key[aria-disabled='true'] {
    opacity: 0.45;
  }
`;

import { css } from 'lit';

export const handStyles = css`
  :host {
    background: radial-gradient(circle at 50% 45%, #12625a, #0a3835 80%);
    --die: clamp(30px, calc((var(--hand-height) - var(--coach-height, 0px)) * 0.2 - 62px), 76px);
  }
  :host([wide]) {
    --die: calc(var(--hand-height) * 0.17);
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    column-gap: 8px;
  }
  .tray {
    flex-wrap: wrap;
    gap: 2px 6px;
    padding: 6px 10px;
    border: 3px solid #8a5a33;
    border-radius: 18px;
    background: #21130c;
  }
  .slots {
    gap: 6px;
  }
  .slot {
    position: relative;
    width: 2em;
    height: 2em;
    border-radius: 0.4em;
    background: rgb(255 255 255 / 7%);
    font-size: 29px;
    line-height: 0;
  }
  :host([wide]) .slot {
    font-size: 22px;
  }
  .slot[aria-pressed='true'] parlour-die {
    opacity: 0.6;
    transform: rotate(-10deg) scale(0.85);
  }
  .slot[aria-pressed='true']::after {
    content: attr(data-out);
    position: absolute;
    inset: auto 0 0;
    border-radius: 8px;
    background: var(--bad);
    color: var(--ink);
    font-size: 14px;
    font-weight: 700;
    line-height: 16px;
  }
  .score {
    text-align: end;
    color: var(--text);
  }
  .score b {
    display: block;
    color: var(--accent);
    font-size: 2em;
    line-height: 0.9;
  }
  :host([wide]) .score b {
    display: inline;
  }
  .swap {
    width: 100%;
    font-size: 14px;
    text-align: start;
  }
  .stage {
    gap: 4px;
  }
  .live {
    font-size: var(--die);
  }
  .theirs {
    font-size: calc(var(--die) * 0.7);
  }
  .outs {
    gap: 4px 6px;
  }
  .outs span {
    display: grid;
    justify-items: center;
    font-size: 15px;
    line-height: 1.1;
  }
  .outs .lead {
    width: 100%;
  }
  .pays {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px 4px;
    width: 100%;
    font-size: 12px;
    line-height: 1.1;
  }
  .pays .row {
    justify-content: center;
    gap: 2px;
    font-size: clamp(17px, var(--hand-width) / 19, 26px);
  }
  :host([wide]) .pays {
    font-size: 0;
  }
  :host([wide]) .pays .row {
    font-size: 13px;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .half {
    flex: 1 1 40%;
    min-width: 0;
    min-height: 64px;
    padding: 0 6px 4px;
    font-size: 1.4em;
  }
  .half span {
    min-width: 0;
    max-width: 100%;
  }
  .half small {
    display: block;
    overflow-wrap: anywhere;
  }
  .button:not(.primary):not(.quiet) {
    background: #05201f;
  }
  .colour {
    flex: 1 1 0;
    justify-content: flex-start;
    gap: 4px;
    padding: 8px 1px 10px;
    font-size: 15px;
  }
  .colour > span {
    max-width: 100%;
  }
  .colour parlour-die {
    font-size: 21px;
  }
  .knock,
  .first {
    width: 100%;
  }
  :host([wide]) .knock {
    padding: 2px 6px;
    font-size: 14px;
  }
  .first {
    margin-bottom: 8px;
  }
  :host([wide]) .half,
  :host([wide]) .big,
  :host([wide]) .colour {
    min-height: 46px;
    font-size: 1.1em;
  }
  :host([wide]) .colour {
    gap: 0;
    padding: 3px 0;
    font-size: 14px;
  }
  :host([wide]) .colour parlour-die {
    font-size: 13px;
  }
  :host([wide]) footer {
    gap: 5px;
  }
`;

import { css } from 'lit';

export const styles = css`
  :host {
    background: var(--surface);
  }
  .dusk {
    opacity: 0;
    transition: opacity 1s;
  }
  .night .dusk {
    opacity: 1;
  }
  .headline,
  .line {
    right: 710px;
    text-align: start;
  }
  .headline em {
    display: inline-block;
    max-width: 600px;
    overflow: hidden;
    text-overflow: ellipsis;
    vertical-align: bottom;
  }
  .line {
    top: 134px;
    left: 96px;
    right: 590px;
    max-height: 124px;
    font-size: 38px;
    line-height: 1.05;
  }

  .pen {
    --wide: 290px;
    --tall: 270px;
    --fleece: 250px;
    inset: 290px 600px 10px 90px;
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    font-size: 40px;
  }
  .pen.few {
    --wide: 380px;
    --tall: 300px;
    --fleece: 280px;
  }
  .pen.full {
    --wide: 244px;
    --tall: 208px;
    --fleece: 196px;
    font-size: 32px;
  }
  .pen.packed {
    --wide: 244px;
    --tall: 158px;
    --fleece: 150px;
    font-size: 28px;
  }
  .pen li {
    position: relative;
    width: var(--wide);
    height: var(--tall);
    padding: 0 6px;
    border-radius: 28px;
  }
  .pen .chosen {
    background: #0005;
    box-shadow: inset 0 0 0 5px var(--accent);
  }
  .pen li > svg {
    position: absolute;
    top: 6px;
    left: calc(50% - var(--fleece) / 2);
    width: var(--fleece);
  }
  .pen li > parlour-seat {
    --token-size: calc(var(--fleece) * 0.42);
    display: flex;
    gap: calc(var(--fleece) * 0.21);
    margin-top: calc(var(--fleece) * 0.13);
  }
  .dreamt,
  .votes {
    position: absolute;
    top: -8px;
    font-size: 26px;
  }
  .dreamt {
    --pill: #cdb8ff;
    right: 0;
  }
  .votes {
    --token-size: 36px;
    left: 0;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 2px;
  }
  .votes b {
    padding: 0 0.45em;
    font-size: 38px;
  }

  aside {
    gap: 10px;
    font-size: 28px;
  }
  .between {
    flex: none;
    height: 104px;
  }
  h3 {
    min-width: 0;
    font-size: 56px;
    white-space: nowrap;
  }
  small {
    display: block;
    font-size: 0.5em;
    font-weight: 500;
  }
  parlour-timer {
    font-size: 34px;
  }
  .hiding {
    font-size: 34px;
  }
  .hiding .portrait {
    width: 84px;
  }
  .portrait {
    flex: none;
    width: 1.7em;
  }
  h4 {
    margin: 8px 0 0;
    color: var(--accent);
    font-size: 36px;
  }
  .hill {
    --gap: 8px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    font-size: 36px;
  }
  .hill.crowded {
    --gap: 2px;
    --token-size: 1.4em;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
    font-size: 26px;
  }
`;

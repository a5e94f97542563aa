import { css } from 'lit';

export const boardStyles = css`
  :host {
    background: radial-gradient(900px 620px at 700px 480px, #17796b, #0d4f49 65%, #082e2c);
  }
  .tray {
    top: 730px;
    align-items: flex-start;
    gap: 8px;
    height: 180px;
    padding: 6px 14px;
    border: 4px solid #8a5a33;
    border-radius: 26px;
    background: linear-gradient(#43281a 60px, #21130c 60px);
    box-shadow: var(--shadow);
    font-size: 30px;
    --token-size: 46px;
  }
  .tray.top {
    top: 48px;
  }
  .mover {
    border-color: var(--player);
    box-shadow: 0 0 36px var(--player);
  }
  .tray b {
    color: var(--accent);
    gap: 4px;
    font-size: 48px;
    line-height: 46px;
  }
  .tray parlour-icon {
    font-size: 32px;
    --icon-fill: currentColor;
  }
  .lead {
    z-index: 1;
    position: absolute;
    top: -36px;
    left: 10px;
    padding: 0 6px;
    border-radius: 12px 12px 0 0;
    background: var(--accent);
    color: var(--ink);
    font-size: 24px;
    font-weight: 650;
    line-height: 32px;
  }
  .top .lead {
    top: calc(100% + 4px);
    border-radius: 0 0 12px 12px;
  }
  .loose {
    top: -60px;
    left: -60px;
    font-size: 60px;
    transition: transform 380ms var(--ease);
    --tumble: calc(var(--beat) * 0.9);
  }
  .status {
    top: 514px;
    left: 240px;
    text-align: center;
    line-height: 62px;
    width: 920px;
    height: 62px;
    font-size: 42px;
    font-weight: 500;
    white-space: nowrap;
    --token-size: 52px;
  }
  .status parlour-seat {
    vertical-align: top;
    height: 62px;
  }
  .dice {
    display: flex;
    gap: 0.25em;
  }
  parlour-callout {
    top: 364px;
    left: 170px;
    width: 1060px;
    height: 232px;
    font-size: 46px;
    --gap: 36px;
  }
  .centre {
    min-width: 0;
  }
  strong {
    font-size: 150px;
    animation: pop 400ms 350ms var(--spring) backwards;
  }
  .knock {
    --callout: #ffb0a6;
  }
  .knock .dice {
    font-size: 64px;
    animation: topple 900ms 300ms var(--spring) forwards;
  }
  aside {
    border-left: 6px solid #8a5a33;
    background: #21130c;
  }
  aside h2 {
    font-size: 58px;
  }
  aside em,
  aside small {
    display: block;
    white-space: nowrap;
  }
  aside small {
    font-size: 32px;
    font-weight: 500;
    line-height: 1.4;
  }
  aside ul {
    justify-content: space-between;
    gap: 0;
    line-height: 1.25;
  }
  li {
    padding-top: 14px;
    border-top: 2px solid var(--line);
    font-size: 34px;
    white-space: nowrap;
  }
  li .dice {
    gap: 10px;
    font-size: 50px;
  }
  li b {
    color: var(--accent);
    font-size: 84px;
    line-height: 1;
  }
  @keyframes topple {
    to {
      transform: rotate(200deg) scale(0.8);
    }
  }
`;

import { css } from 'lit';

export const boardStyles = css`
  :host {
    position: relative;
    display: block;
    background: radial-gradient(900px 620px at 700px 480px, #17796b, #0d4f49 65%, #082e2c);
  }
  .felt {
    position: absolute;
    width: 1400px;
    height: 940px;
    fill: none;
    stroke: #ffd98a;
    stroke-width: 7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .loop {
    stroke-dasharray: 0 24;
    opacity: 0.55;
  }
  .bowl {
    fill: #073230;
    stroke: #b98a3c;
    stroke-width: 5;
  }
  .tray {
    position: absolute;
    top: 730px;
    display: flex;
    align-items: flex-start;
    justify-content: space-between;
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
    font-size: 40px;
    line-height: 46px;
  }
  .lead {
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
    position: absolute;
    top: -60px;
    left: -60px;
    font-size: 60px;
    transition: transform 380ms var(--ease);
    --tumble: calc(var(--beat) * 0.9);
  }
  .status {
    position: absolute;
    top: 514px;
    left: 240px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 14px;
    width: 920px;
    height: 62px;
    font-size: 42px;
    font-weight: 500;
    white-space: nowrap;
    --token-size: 52px;
  }
  .dice {
    display: flex;
    gap: 0.25em;
  }
  .banner {
    position: absolute;
    top: 364px;
    left: 170px;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 36px;
    width: 1060px;
    height: 232px;
    padding: 0 60px;
    border-radius: 116px;
    background: var(--accent);
    box-shadow: 0 0 90px var(--accent);
    color: var(--ink);
    font-size: 46px;
    animation: pop 400ms var(--spring);
  }
  .banner p {
    display: grid;
    justify-items: center;
    min-width: 0;
  }
  .banner strong {
    font-size: 150px;
    animation: pop 400ms 350ms var(--spring) backwards;
  }
  .knock {
    --accent: #ffb0a6;
  }
  .knock .dice {
    font-size: 64px;
    animation: topple 900ms 300ms var(--spring) forwards;
  }
  aside {
    position: absolute;
    inset: 0 0 0 1350px;
    display: flex;
    flex-direction: column;
    gap: 16px;
    padding: 54px 96px 30px 36px;
    border-left: 6px solid #8a5a33;
    background: #21130c;
  }
  aside h2 {
    color: var(--accent);
    font-size: 48px;
  }
  parlour-strip {
    flex: 1;
    margin-bottom: 40px;
    --head: 0px;
    --racer: 58px;
    --tail: 24px;
    --token-size: 54px;
    --drive: 1200ms;
  }
  parlour-lane:nth-child(odd) {
    background: rgb(255 255 255 / 5%);
  }
  li {
    display: flex;
    align-items: center;
    gap: 14px;
    height: 58px;
    font-size: 27px;
  }
  li .dice {
    font-size: 24px;
  }
  li b {
    margin-left: auto;
    color: var(--accent);
    font-size: 40px;
  }
  @keyframes topple {
    to {
      transform: rotate(200deg) scale(0.8);
    }
  }
`;

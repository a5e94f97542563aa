import { css } from 'lit';

export const MAP_SIZE = { width: 1320, height: 830 };

export const boardStyles = css`
  :host {
    background:
      radial-gradient(ellipse at 36% 55%, rgb(90 170 190 / 22%), transparent 60%),
      repeating-linear-gradient(0deg, rgb(255 255 255 / 4%) 0 2px, transparent 2px 60px),
      repeating-linear-gradient(90deg, rgb(255 255 255 / 4%) 0 2px, transparent 2px 60px),
      var(--surface);
  }
  parlour-map {
    top: 110px;
    left: 40px;
    width: ${MAP_SIZE.width}px;
    height: ${MAP_SIZE.height}px;
  }
  .top {
    top: 50px;
    left: 96px;
    gap: 30px;
    width: 1250px;
    height: 60px;
    white-space: nowrap;
  }
  h2 {
    min-width: 0;
    font-size: 46px;
    line-height: 1.3;
  }

  .over {
    font-size: 68px;
  }
  .key {
    flex: none;
    font-size: 30px;
  }
  .key .inline {
    font-size: 44px;
  }
  .key b {
    display: inline-block;
    margin: 0 5px;
    vertical-align: middle;
    font-size: 38px;
  }
  .inset {
    bottom: 16px;
    left: 96px;
    width: 190px;
    height: 150px;
    border-radius: 14px;
    background: #0e2630e6;
    fill: #b4d06a;
  }
  .inset rect {
    fill: none;
    stroke: #fff;
    stroke-width: 3px;
    vector-effect: non-scaling-stroke;
  }
  .notes {
    inset: 130px 570px 20px 96px;
    display: grid;
    /* The left column is the narrower, whichever is read first. */
    --odds: calc(20px * var(--forward, 1));
    grid-template: 1fr 1fr / calc(470px - var(--odds)) calc(470px + var(--odds));
    justify-content: space-between;
    gap: 290px 0;
    font-size: 42px;
    font-weight: 550;
    line-height: 1.15;
  }
  .notes li {
    display: flex;
    align-items: center;
    gap: 18px;
  }
  .notes span {
    min-width: 0;
    max-height: 200px;
  }
  .notes .inline {
    font-size: 72px;
  }
  .rule {
    max-height: 84px;
    margin-top: 6px;
    font-size: 28px;
    line-height: 1.1;
    text-align: left;
    white-space: normal;
  }
  aside {
    --gap: 12px;
    padding: 54px 96px 20px 30px;
    background: #0e2630;
    box-shadow: -10px 0 30px rgb(0 0 0 / 35%);
    left: 1380px;
  }
  header {
    --gap: 0;
    padding-bottom: 12px;
    border-bottom: 3px solid var(--line);
    font-size: 26px;
    text-align: right;
    white-space: nowrap;
  }
  .goal {
    padding-left: 12px;
    border-left: 5px solid #fff;
    color: var(--text);
    font-size: 34px;
    font-weight: 600;
    line-height: 1;
  }
  .goal b {
    display: inline-block;
    font-size: 68px;
    animation: pulse 500ms;
  }
  .trade {
    gap: 6px;
    font-size: 26px;
  }
  .trade .heading {
    text-align: end;
    white-space: nowrap;
  }
  .trade li {
    gap: 10px;
  }
  .trade .inline {
    margin-inline-end: 3px;
    font-size: 36px;
  }
  .trade .land {
    width: 56px;
    border-radius: 8px;
  }
  parlour-callout {
    width: max-content;
    max-width: 1240px;
    margin: auto;
    padding: 14px 50px 18px;
    border: 6px solid var(--accent);
    border-radius: 40px;
    background: #1c1a26;
    box-shadow: var(--shadow);
    font-size: 76px;
    font-weight: 700;
    inset: auto 520px 30px 0;
  }

  .ripple,
  .dropping {
    opacity: 0;
    transform-origin: 50px 50px;
  }
  .ripple {
    fill: none;
    stroke: #fff;
    stroke-width: 6;
    animation: ripple calc(var(--beat) * 0.45) calc(var(--beat) * 0.45) ease-out;
  }
  .dropping {
    animation: drop calc(var(--beat) * 0.5) ease-in;
  }
  .hit {
    animation: flash 400ms infinite alternate;
  }
  @keyframes drop {
    from {
      opacity: 1;
      transform: scale(2.6) rotate(-14deg);
    }
    50% {
      transform: scale(2.3) rotate(-4deg);
    }
    to {
      opacity: 1;
    }
  }
  @keyframes ripple {
    from {
      opacity: 1;
    }
    to {
      transform: scale(2.2);
    }
  }
  @keyframes flash {
    to {
      opacity: 0.35;
    }
  }
`;

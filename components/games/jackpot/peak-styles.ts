import { css } from 'lit';

export const peakStyles = css`
  :host {
    background: radial-gradient(circle, #8f1430, #2a0713 75%);
  }
  .act {
    bottom: 140px;
  }
  .sign {
    max-width: 100%;
    white-space: nowrap;
    padding: 14px 64px 22px;
    border: 14px dotted #fff3c4;
    border-radius: 60px;
    background: #8f1430;
    box-shadow: 0 0 0 12px #c98f2b;
    color: var(--accent);
    font-size: 108px;
    text-align: center;
  }
  .huge {
    margin-bottom: 50px;
    font-size: 280px;
  }

  .dark {
    border-color: #5d2433;
    background: #22060f;
    color: var(--bad);
  }
  .top {
    z-index: 1;
    inset: 66px 260px auto;
    padding-block: 4px 12px;
    font-size: 88px;
  }
  .ask {
    font-size: 76px;
    font-weight: 600;
  }
  .machine {
    inset: 160px 96px 116px;
    padding: 70px 28px 20px;
    border: 12px solid #c98f2b;
    border-radius: 70px;
    background: #22060f;
    --gap: 20px;
  }
  li {
    display: grid;
    grid-template: 140px minmax(0, 1fr) 140px / minmax(0, 1fr);
    border-radius: 30px;
    transition: opacity 400ms;
  }
  .first {
    background: #0b6b4d;
    box-shadow: 0 0 0 10px var(--accent);
  }
  .last {
    --pill: var(--bad);
  }
  .out {
    --pill: var(--paper);
    opacity: 0.65;
  }
  .tally {
    justify-content: center;
    font-size: 120px;
  }
  .tally svg {
    width: 110px;
  }
  .reel {
    position: relative;
    overflow: hidden;
    border: 8px solid var(--colour);
    border-radius: 24px;
    background: linear-gradient(#8c7f70, var(--paper) 25% 75%, #8c7f70);
  }
  .reel svg {
    position: absolute;
    left: calc(50% - 85px);
    width: 170px;
    height: 220px;
    border: 6px solid var(--ink);
    border-radius: 18px;
    background: var(--colour);
    animation: drop 380ms var(--spring);
  }
  .reel .pill {
    position: absolute;
    inset: 14px 14px auto;
    padding-inline: 0;
    border: 5px solid var(--ink);
    font-size: 54px;
    white-space: nowrap;
    text-align: center;
  }
  .holder {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    padding: 0 8px;
    font-size: 36px;
    text-align: center;
  }
  .holder > span {
    max-width: 100%;
    max-height: 72px;
    line-height: 1.1;
  }
  .holder > :first-child {
    font-size: 44px;
    --token-size: 64px;
    --gap: 8px;
  }
  .prize {
    width: 520px;
  }
  .winner {
    font-size: 300px;
    line-height: 0;
    --token-size: 320px;
  }
  .purse {
    font-size: 150px;
    line-height: 0;
  }
  .purse .won {
    animation-delay: var(--build-up);
  }
  @keyframes drop {
    from {
      transform: translateY(-460px);
    }
  }
`;

import { css } from 'lit';

export const peakStyles = css`
  :host {
    background: linear-gradient(#2a0f55, #a12d86 39%, #0b0518 39%, #170a33);
    --flag: repeating-conic-gradient(#fff4e0 0 25%, #190d1f 0 50%);
  }
  .act {
    padding-bottom: 86px;
  }
  h2 {
    padding-bottom: 14px;
    white-space: nowrap;
    text-shadow: 0 0 30px #ff5fc8;
  }
  .act > p {
    font-size: 64px;
    font-weight: 550;
  }
  .film {
    width: 100%;
    padding: 44px 0;
    background:
      repeating-linear-gradient(90deg, #05020c 0 26px, #fff4e0 0 54px) 0 12px / 100% 20px no-repeat,
      repeating-linear-gradient(90deg, #05020c 0 26px, #fff4e0 0 54px) 0 calc(100% - 12px) / 100%
        20px no-repeat,
      #05020c;
    --gap: 12px;
  }
  .film li {
    width: 10em;
    overflow: hidden;
    border-radius: 0.3em;
    background:
      var(--flag) 88% 0 / 1em 1em repeat-y,
      #4c3f78;
  }
  .film svg {
    display: block;
    width: 8em;
    margin: 1em 0 0.4em;
  }
  .film p {
    padding: 0.15em 0.4em;
    background: var(--paper);
    color: var(--ink);
    font-size: 1.15em;
    font-weight: 650;
  }
  .film parlour-coin {
    font-size: 0.8em;
  }
  .toss {
    flex: none;
    width: 1.6em;
    border-radius: 50%;
    background: var(--gold);
    line-height: 1.6;
    animation: toss 400ms linear infinite alternate;
  }
  .ahead {
    box-shadow: 0 0 0 8px var(--gold);
  }
  .ahead svg {
    transform: translateX(1.6em);
  }
  .behind svg {
    opacity: 0.4;
    transform: translateX(-2em);
  }
  .top {
    margin-bottom: auto;
  }
  .straight {
    display: grid;
    align-content: center;
    justify-items: end;
    width: 100%;
    flex: none;
    height: 606px;
    margin-bottom: -86px;
    padding-right: 200px;
    background: var(--flag) calc(100% - 100px) 0 / 100px 100px repeat-y;
  }
  .straight svg {
    width: 540px;
    transform: translateX(-170px);
    animation: dash var(--build-up) cubic-bezier(0.1, 0.7, 0.3, 0.9) backwards;
  }
  .straight .first {
    transform: translateX(30px);
    animation-timing-function: cubic-bezier(0.3, 0.6, 0.6, 0.8);
  }
  .print {
    text-align: center;
    position: relative;
    width: 1300px;
    padding: 36px 36px 24px;
    background: var(--paper);
    box-shadow: 0 30px 80px #000;
    color: var(--ink);
    transform: rotate(-3deg);
  }
  .print div {
    padding: 120px 70px 40px 120px;
    background:
      var(--flag) 84% 0 / 120px 120px repeat-y,
      linear-gradient(#43156b, #a12d86 45%, #170a33 45%);
  }
  .print b {
    font-size: 96px;
    line-height: 1.25;
  }
  .print strong {
    position: absolute;
    top: -30px;
    left: -110px;
    padding: 0 44px 8px;
    border: 10px solid #1d6b43;
    border-radius: 24px;
    background: #a6f0bf;
    color: #0b3520;
    font-size: 160px;
    transform: rotate(-6deg);
  }
  .law {
    text-shadow: 0 0 30px #ff3b4e;
  }
  .line-up {
    padding: 50px 80px 30px;
    border: 14px solid;
    border-color: #ff3b4e #3b8bff;
    background: repeating-linear-gradient(#d9d5e6 0 60px, #6d6785 0 66px);
    --gap: 50px;
  }
  .line-up li {
    width: 380px;
  }
  .line-up bdi {
    padding: 6px 16px;
    background: #05020c;
    font-size: 68px;
    font-weight: 650;
  }
  .flash {
    position: absolute;
    inset: -54px -240px;
    background: #fff;
    opacity: 0;
    animation: flash 600ms var(--build-up) ease-out;
  }
  @keyframes dash {
    from {
      transform: translateX(-1700px);
    }
  }
  @keyframes toss {
    to {
      transform: scaleY(0.1);
    }
  }
  @keyframes flash {
    from {
      opacity: 0.8;
    }
  }
`;

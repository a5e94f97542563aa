import { css } from 'lit';

export const stageStyles = css`
  :host {
    text-align: center;
  }
  .story {
    inset: 62px 220px auto;
    font-size: 34px;
    line-height: 38px;
  }
  .headline {
    top: 102px;
    line-height: 76px;
  }
  .calls {
    display: inline-block;
    margin-left: 20px;
    padding-block: 0;
  }
  .spotlight {
    --pool: 110px;
    top: 40px;
    left: 660px;
    width: 600px;
    height: 690px;
    transform-origin: 50% 0;
    animation: sweep 1.2s var(--ease);
  }
  .spotlight.guessing {
    opacity: 0.8;
  }
  @keyframes sweep {
    0% {
      opacity: 0;
      transform: skewX(-32deg);
    }
    55% {
      opacity: 1;
      transform: skewX(14deg);
    }
  }
  .teller {
    --token-size: 220px;
    top: 440px;
    left: 690px;
    width: 540px;
    gap: 0;
    color: var(--ink);
    font-size: 40px;
  }
  .teller.telling::part(token) {
    transform-origin: 50% 90%;
    animation: talk 1.6s ease-in-out infinite;
  }
  @keyframes talk {
    25% {
      transform: rotate(-5deg) scaleY(1.04);
    }
    75% {
      transform: rotate(5deg) scaleY(1.04);
    }
  }
  .cue {
    top: 190px;
    left: 740px;
    width: 440px;
    height: 240px;
  }
  .cue parlour-timer {
    font-size: 80px;
  }
  parlour-callout {
    padding: 22px 36px 26px;
    font-size: 38px;
  }
  .cue b {
    display: block;
    font-size: 54px;
  }
  parlour-callout::after {
    left: calc(50% - 24px);
    border-width: 24px 24px 0;
  }
  .hanging {
    top: 220px;
    width: 440px;
  }
  .hanging.who {
    left: 205px;
    --lean: -4deg;
  }
  .hanging.where {
    right: 205px;
    --lean: 4deg;
  }
  .card {
    width: 320px;
    height: 370px;
    margin: 0 auto 50px;
    padding: 22px 36px;
    border-radius: 36px;
    transform: rotate(var(--lean));
    border-width: 6px;
  }
  .card h3 {
    margin-bottom: 14px;
    font-size: 66px;
  }
  .blank {
    border-style: dashed;
    background: rgb(255 255 255 / 10%);
    color: var(--tint);
  }
  .blank svg {
    opacity: 0.4;
  }
  .card.tinted {
    box-shadow: var(--shadow);
    animation:
      swell 0.5s var(--spring),
      sway 5s 0.5s ease-in-out infinite;
  }
  @keyframes sway {
    50% {
      transform: rotate(0deg) translateY(-10px);
    }
  }
  .author {
    justify-content: center;
    gap: 10px;
    font-size: 28px;
    white-space: nowrap;
  }
  .audience {
    inset: auto 0 0;
    display: flex;
    justify-content: center;
    gap: 6px;
    height: 186px;
    padding: 14px 96px 0;
    border-top: 6px solid #c98f3a;
    background: #170616;
  }
  .audience li {
    position: relative;
    flex: 0 1 380px;
    min-width: 0;
  }
  .audience parlour-seat {
    --token-size: 76px;
    width: 100%;
    font-size: 30px;
  }
  .score {
    color: var(--gold);
    font-size: 42px;
    line-height: 1;
    font-weight: 650;
    white-space: nowrap;
  }
  .score parlour-icon {
    font-size: 30px;
  }
  .score small {
    font-size: 24px;
    font-weight: 450;
  }
  .earned {
    position: absolute;
    z-index: 1;
    top: -62px;
    left: calc(50% - 52px);
    width: 104px;
    font-size: 54px;
    line-height: 64px;
    box-shadow: var(--shadow);
    animation: pop 0.5s 0.4s var(--spring) backwards;
    padding: 0;
  }
`;

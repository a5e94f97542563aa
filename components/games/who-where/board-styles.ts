import { css } from 'lit';

export const stageStyles = css`
  :host {
    position: relative;
    display: block;
    overflow: hidden;
    text-align: center;
  }
  :host > * {
    position: absolute;
  }
  .scenery {
    inset: 0;
  }
  .top {
    top: 62px;
    left: 220px;
    right: 220px;
  }
  .top p {
    height: 40px;
    color: var(--text-soft);
    font-size: 28px;
    line-height: 38px;
  }
  h2 {
    line-height: 76px;
    white-space: nowrap;
    animation: rise 0.4s var(--ease);
  }
  .calls {
    display: inline-block;
    margin-left: 20px;
    padding: 0 20px;
    border-radius: 20px;
    background: var(--bad);
    color: var(--ink);
    animation: pop 0.3s var(--spring);
  }
  .beam {
    top: 40px;
    left: 660px;
    width: 600px;
    height: 690px;
    transform-origin: 50% 0;
    transition: opacity 0.6s;
    animation: sweep 1.2s var(--ease);
  }
  .beam::before,
  .beam::after {
    content: '';
    position: absolute;
  }
  .beam::before {
    inset: 0 0 55px;
    background: linear-gradient(rgb(255 240 194 / 0%), rgb(255 240 194 / 34%));
    clip-path: polygon(42% 0, 58% 0, 100% 100%, 0 100%);
  }
  .beam::after {
    inset: auto 0 0;
    height: 110px;
    border-radius: 50%;
    background: #f7dc9c;
  }
  .beam.guessing {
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
    animation: pop 0.7s var(--spring);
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
    display: grid;
    place-items: center;
    width: 440px;
    height: 240px;
  }
  .cue parlour-timer {
    font-size: 80px;
  }
  .cue p {
    position: relative;
    padding: 22px 36px 26px;
    border-radius: 40px;
    background: var(--paper);
    color: var(--ink);
    font-size: 38px;
    line-height: 1.15;
    animation: pop 0.4s var(--spring);
  }
  .cue b {
    display: block;
    font-size: 54px;
  }
  .cue p::after {
    content: '';
    position: absolute;
    top: 99%;
    left: calc(50% - 24px);
    border: 24px solid transparent;
    border-top-color: var(--paper);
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
    border: 6px dashed var(--tint);
    border-radius: 36px;
    color: var(--tint);
    background: rgb(255 255 255 / 10%);
    transform: rotate(var(--lean));
  }
  .card h3 {
    margin-bottom: 14px;
    font-size: 66px;
  }
  .card svg {
    opacity: 0.4;
  }
  .supplied .card {
    border: 6px solid var(--paper);
    background: var(--tint);
    color: var(--ink);
    box-shadow: var(--shadow);
    animation:
      pop 0.5s var(--spring),
      sway 5s 0.5s ease-in-out infinite;
  }
  .supplied .card svg {
    opacity: 1;
  }
  @keyframes sway {
    50% {
      transform: rotate(0deg) translateY(-10px);
    }
  }
  .author {
    display: flex;
    align-items: center;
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
    font-size: 27px;
  }
  .score {
    color: var(--gold);
    font-size: 34px;
    font-weight: 650;
    white-space: nowrap;
  }
  .score parlour-icon {
    font-size: 24px;
  }
  .score small {
    color: var(--text-soft);
    font-size: 24px;
    font-weight: 450;
  }
  .earned {
    position: absolute;
    z-index: 1;
    top: -62px;
    left: calc(50% - 52px);
    width: 104px;
    border-radius: 32px;
    background: var(--good);
    color: var(--ink);
    font-size: 54px;
    line-height: 64px;
    box-shadow: var(--shadow);
    animation: pop 0.5s 0.4s var(--spring) backwards;
  }
  .earned.lost {
    background: var(--bad);
  }
`;

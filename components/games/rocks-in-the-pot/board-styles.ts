import { css } from 'lit';

export const styles = css`
  :host {
    background:
      radial-gradient(ellipse 50% 65% at 50% 50%, #ff9d4a38, transparent),
      repeating-linear-gradient(0deg, #0000 0 152px, #0003 152px 157px), var(--surface);
    text-align: center;
  }
  section > * {
    position: absolute;
  }
  .round {
    inset: 58px 0 auto;
    font-size: 36px;
    font-weight: 550;
  }
  .call {
    inset: 108px 660px auto;
    --heading-size: 86px;
    line-height: 1.1;
  }
  .call p {
    padding: 0 80px;
    font-size: 42px;
    font-weight: 550;
    line-height: 1.15;
  }
  .counting b {
    font-weight: inherit;
    display: block;
    font-size: 88px;
    line-height: 1;
    animation: pop 0.25s var(--spring) backwards;
    color: var(--accent);
  }
  .counting b:nth-child(2) {
    animation-delay: calc(var(--beat) / 3);
  }
  .counting b:nth-child(3) {
    animation-delay: calc(var(--beat) * 2 / 3);
  }
  .pumping {
    animation: pump calc(var(--beat) / 3) ease-in-out 3;
  }
  @keyframes pump {
    45% {
      transform: translateY(-46px);
    }
  }

  parlour-seat {
    top: 70px;
    max-width: 560px;
    font-size: 52px;
  }
  .left parlour-seat,
  .left .parity {
    left: 96px;
  }
  .right parlour-seat,
  .right .parity {
    right: 96px;
  }
  .parity {
    top: 266px;
    width: 270px;
    white-space: nowrap;
    line-height: 96px;
    color: var(--ink);
    font-size: 80px;
    font-weight: 700;
    text-transform: uppercase;
  }
  .parity span,
  .count b {
    display: block;
    animation: pop 0.4s var(--spring);
  }
  .count {
    top: 540px;
    width: 150px;
    white-space: nowrap;
  }
  .left .count {
    left: 512px;
  }
  .right .count {
    right: 512px;
  }
  .count b {
    color: var(--text);
    font-size: 110px;
    line-height: 0.95;
  }
  .pot {
    top: 712px;
    left: 50%;
    font-size: 40px;
    transform: translateX(-50%);
    --pill: var(--paper);
  }

  ol {
    inset: 832px 96px auto;
  }
  li {
    gap: 14px;
    padding: 12px 20px;
    border-radius: 20px;
    font-size: 38px;
    font-weight: 600;
  }
  li:last-child {
    box-shadow: 0 0 0 3px var(--accent);
    animation: pop 0.4s var(--spring);
  }
  li svg {
    width: 52px;
  }
`;

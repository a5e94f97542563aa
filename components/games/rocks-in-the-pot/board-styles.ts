import { css } from 'lit';

export const styles = css`
  :host {
    position: relative;
    display: block;
    background:
      radial-gradient(ellipse 50% 65% at 50% 50%, #ff9d4a38, transparent),
      repeating-linear-gradient(0deg, #0000 0 152px, #0003 152px 157px), var(--surface);
    text-align: center;
  }
  .scene,
  .round,
  .call,
  .pot,
  ol,
  section > * {
    position: absolute;
  }
  .scene {
    inset: 0;
  }
  .round {
    inset: 58px 0 auto;
    color: var(--text-soft);
    font-size: 36px;
    font-weight: 550;
  }
  .call {
    inset: 108px 660px auto;
  }
  .call h2 {
    color: var(--accent);
    font-size: 86px;
    white-space: nowrap;
    animation: pop 0.3s var(--spring);
  }
  .call p {
    padding: 0 80px;
    font-size: 42px;
    font-weight: 550;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  .counting span {
    display: block;
    font-size: 88px;
    line-height: 1;
    animation: pop 0.25s var(--spring) backwards;
  }
  .counting span:nth-child(2) {
    animation-delay: calc(var(--beat) / 3);
  }
  .counting span:nth-child(3) {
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
    color: var(--text-soft);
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
    padding: 4px 28px;
    border-radius: 40px;
    background: var(--paper);
    color: var(--ink);
    font-size: 40px;
    font-weight: 650;
    transform: translateX(-50%);
  }

  ol {
    display: flex;
    inset: 832px 96px auto;
    justify-content: center;
    gap: 16px;
  }
  li {
    display: flex;
    align-items: center;
    gap: 14px;
    padding: 12px 20px;
    border-radius: 20px;
    background: var(--shade);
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

import { css } from 'lit';

export const boardStyles = css`
  :host {
    text-align: center;
  }
  .headline {
    top: 68px;
    line-height: 76px;
  }
  .customers {
    inset: 166px 96px auto;
  }
  .customers li {
    position: relative;
    border-radius: 24px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
    animation: swell 0.4s var(--spring);
    transition: transform 0.35s var(--spring);
    gap: 0;
  }
  .customers .spoken {
    z-index: 1;
    background: #ffe08f;
    box-shadow:
      0 0 0 7px var(--gold),
      0 0 70px var(--gold);
    transform: scale(1.05) rotate(-1.2deg);
  }
  .name {
    justify-content: center;
    gap: 10px;
    padding: 14px 12px;
    border-radius: 23px 23px 0 0;
    background: #0b2926;
    color: var(--text);
    font-size: 36px;
  }
  .name parlour-seat[layout='column'] {
    --token-size: 104px;
    font-size: 32px;
  }
  .crowded .name,
  .casting .name {
    padding: 5px 10px;
    font-size: 26px;
  }
  .casting .name {
    color: #cfe6df;
  }
  .sign {
    display: grid;
    flex: 1;
    grid-template-columns: 100%;
    place-content: center;
    min-height: 0;
    padding: 0 14px;
    overflow: hidden;
    font-weight: 680;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .blank {
    justify-items: center;
    color: #8c6f5a;
    font-size: 130px;
  }
  .crowded .blank {
    font-size: 64px;
  }
  .claimants {
    justify-content: center;
    height: 84px;
    padding: 0 12px;
    border-top: 3px dashed #c9b08f;
    gap: 0;
  }
  .crowded .claimants {
    height: 50px;
    font-size: 24px;
  }
  .claimants parlour-seat {
    flex: 0 1 auto;
  }
  .pill {
    position: absolute;
    inset: auto 14px -14px auto;
    background: #0f6b52;
    color: var(--text);
    font-size: 24px;
  }
  parlour-callout {
    position: absolute;
    inset: auto -8px -34px auto;
    border-color: var(--paper);
    background: #c21f45;
    color: var(--text);
    font-size: 56px;
    animation-delay: 0.2s;
  }
  .seller {
    --token-size: 190px;
    top: 612px;
    left: 96px;
    width: 340px;
    gap: 38px;
    font-size: 26px;
  }
  .seller::part(name) {
    font-size: 36px;
  }
  .pen {
    top: 588px;
    left: 420px;
    width: 470px;
  }
  .glint {
    animation: glint 2.4s ease-in-out infinite;
  }
  g:nth-of-type(odd) > .glint {
    animation-delay: -1.2s;
  }
  @keyframes glint {
    50% {
      transform: scale(0.2) rotate(45deg);
    }
  }
  .price {
    top: 708px;
    left: 880px;
    font-size: 54px;
    transform: rotate(-7deg);
    transform-origin: 0 50%;
    animation: swing 0.6s var(--spring);
  }
  @keyframes swing {
    from {
      transform: rotate(24deg);
    }
  }
  .till {
    top: 594px;
    right: 450px;
    width: 230px;
    overflow: visible;
  }
  .clock {
    top: 596px;
    left: 980px;
  }
  /* Where the seller will stand. */
  .clock.asking {
    top: 620px;
    left: 180px;
    font-size: 56px;
  }
  .slate {
    top: 596px;
    right: 96px;
    width: 330px;
    height: 208px;
    padding: 8px 10px;
    border: 9px solid #c58445;
    border-radius: 14px;
    background: #16201f;
    font-size: 26px;
  }
  .slate h3 {
    margin-bottom: 4px;
    color: var(--gold);
    font-size: 28px;
  }
  .slate p {
    align-content: center;
    gap: 3px 12px;
    height: 136px;
  }
  .slate parlour-seat {
    --token-size: 43px;
  }
  .slate parlour-seat[layout='token'] {
    margin: 0 6px;
  }
  .tip {
    font-size: 28px;
    inset: 850px 96px 18px 470px;
    justify-content: center;
  }
  .tip b {
    color: var(--gold);
    white-space: nowrap;
  }
`;

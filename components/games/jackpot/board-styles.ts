import { css } from 'lit';

export const boardStyles = css`
  :host {
    --gap: 0;
  }
  .centred {
    position: absolute;
    transform: translate(-50%, -50%);
  }
  .place {
    justify-content: space-between;
    width: 420px;
    height: 244px;
    padding: 12px 16px 14px;
    border: 4px solid #a87a2c;
    border-radius: 32px;
    background: #08342a;
    box-shadow: var(--shadow);
    transition: transform 300ms var(--spring);
  }
  .moving {
    border-color: var(--accent);
    box-shadow:
      0 0 0 5px var(--accent),
      0 0 70px 8px rgb(255 211 77 / 55%);
    transform: translate(-50%, -50%) scale(1.04);
  }
  .place header {
    z-index: 1;
    gap: 8px;
    height: 58px;
  }
  .won-so-far {
    display: flex;
    font-size: calc(162px / var(--goal));
  }
  .house {
    min-width: 0;
    white-space: nowrap;
    color: #bcd8cc;
    font-weight: 550;
  }
  .stacks {
    font-size: 35px;
  }
  parlour-chips::part(count) {
    display: block;
    margin: 2px 6px 0;
    border-radius: 1em;
  }
  .most::part(count) {
    background: var(--colour);
    color: var(--ink);
  }
  /* The top place's tag hangs over the played card. */
  .tagged {
    z-index: 1;
  }
  .tag {
    position: absolute;
    z-index: 2;
    width: max-content;
    margin: -10px auto 0;
    padding: 2px 24px 4px;
    font-size: 30px;
    inset: 100% 0 auto;
  }
  .pool,
  .pile {
    font-size: 30px;
    font-weight: 550;
    text-align: center;
  }
  .pool .stacks {
    margin-bottom: 8px;
    font-size: 25px;
  }
  .space {
    width: 320px;
    height: 448px;
    padding: 30px;
    border: 4px dashed rgb(255 244 224 / 40%);
    border-radius: 26px;
    font-size: 36px;
    font-weight: 550;
    text-align: center;
  }
  .played,
  .ballot {
    position: absolute;
    margin: -7em -5em;
  }
  .played {
    height: 15.2em;
    margin-top: -7.6em;
  }
  .ballot {
    margin-top: -8.6em;
    font-size: 15px;
    animation-duration: var(--beat);
  }
  .pile {
    width: 250px;
  }
  .pile div {
    position: relative;
    width: 150px;
    height: 210px;
    margin: 0 auto 14px;
    border: 3px dashed rgb(255 244 224 / 40%);
    border-radius: 14px;
  }
  .pile parlour-card {
    position: absolute;
    inset: -3px;
    font-size: 15px;
  }
  .aim {
    top: 54px;
    left: 96px;
    white-space: nowrap;
    width: 636px;
    padding: 4px 0 8px;
    border-radius: 30px;
    background: #22060f;
    font-size: 38px;
    font-weight: 550;
    text-align: center;
  }
  .right {
    left: 1188px;
  }
  .aim .stars {
    vertical-align: -0.12em;
  }
  .played .effect {
    flex: none;
    gap: 12px;
    font-size: 40px;
    font-weight: 700;
  }
  .played small {
    font-size: 26px;
  }
  .played p {
    min-height: 0;
    font-size: 24px;
    line-height: 1;
  }
  .track {
    height: 118px;
    padding: 0 22px 0 48px;
    border: 5px solid #c98f2b;
    border-radius: 60px;
    background: #22060f;
    font-size: 28px;
    line-height: 1.1;
    inset: auto 96px 18px;
    gap: 36px;
  }
  .track p {
    max-width: 320px;
    white-space: nowrap;
  }
  .track b {
    display: block;
    color: var(--accent);
    font-size: 1.36em;
  }
  .light {
    min-width: 78px;
    height: 78px;
    border: 4px solid #8a5f1d;
    border-radius: 40px;
    background: #46172a;
    color: #e2bfc4;
    font-size: 36px;
    font-weight: 700;
    transition: transform 400ms var(--spring);
  }
  .light:last-child {
    padding: 0 32px;
    font-size: 38px;

    line-height: 0.85;
    text-align: center;
  }
  .light span {
    max-width: 240px;
    white-space: nowrap;
  }
  .light small {
    display: block;
    font-size: 0.68em;
    font-weight: 500;
  }
  .lit {
    border-color: #fff3c4;
    background: radial-gradient(#fffbe6, #ffc93c 70%);
    box-shadow: 0 0 26px #ffb400;
    color: var(--ink);
  }
  .marker:not(:last-child) {
    transform: scale(1.2);
  }
  .marker:not(:last-child)::after {
    content: attr(data-marker);
    white-space: nowrap;
    position: absolute;
    top: 62px;
    padding: 0 10px 2px;
    border-radius: 14px;
    background: #22060f;
    color: var(--text);
    font-size: 21px;
    font-weight: 550;
  }
  .hit .light {
    transition: none;
    animation: pulse 500ms calc(var(--at) * 50ms) 4;
  }
  .marquee {
    z-index: 3;
    top: 430px;
    padding: 10px 70px 16px;
    box-shadow:
      0 0 0 12px #8f1430,
      0 0 120px 30px rgb(0 0 0 / 70%);
    --bulb: 14px;
    --heading-size: 140px;
  }
  parlour-coin {
    font-size: 120px;
  }
  .flying {
    position: absolute;
    z-index: 3;
    width: 84px;
    margin: -42px;
    opacity: 0;
    animation: fly calc(var(--beat) * 0.65) calc(var(--order, 0) * var(--beat) * 0.3) ease-in-out;
  }
  @keyframes fly {
    from {
      opacity: 1;
      transform: translate(var(--from-x), var(--from-y)) rotate(-200deg);
    }
    85% {
      opacity: 1;
      transform: none;
    }
  }
`;

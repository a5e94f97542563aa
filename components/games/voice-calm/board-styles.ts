import { css } from 'lit';

export const backdrop = css`
  :host {
    background:
      radial-gradient(ellipse 45% 55% at 49% 78%, #2aa79a55, transparent),
      repeating-linear-gradient(90deg, #7ff0cf0d 0 2px, #0000 2px 60px),
      repeating-linear-gradient(0deg, #7ff0cf0d 0 2px, #0000 2px 60px), var(--surface);
  }
`;

export const styles = css`
  ${backdrop}
  :host {
    position: relative;
    display: block;
  }
  :host > * {
    position: absolute;
  }
  .scene {
    inset: 0;
  }
  :host > parlour-seat {
    --token-size: 84px;
    left: 96px;
    max-width: 380px;
    font-size: 38px;
  }
  .sets {
    color: var(--text-soft);
    font-size: 32px;
  }
  .sets b {
    color: var(--text);
    font-size: 48px;
  }
  h2 {
    inset: 414px 96px auto;
    overflow: hidden;
    font-size: 60px;
    line-height: 1.2;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: rise 0.25s var(--ease);
  }
  em {
    color: var(--accent);
    font-style: normal;
  }
  .pile {
    top: 850px;
    left: 96px;
    width: 388px;
    color: var(--text-soft);
    font-size: 36px;
    text-align: center;
  }
  .pile b {
    color: var(--text);
    font-size: 56px;
  }

  .pulse {
    color: #7ff0cf55;
    transition: transform 0.4s var(--spring);
  }
  .pulse.lie {
    color: #ff8f85aa;
  }
  .arm {
    transition: transform 0.3s var(--spring);
  }
  .arm text {
    fill: var(--ink);
    font-size: 40px;
    font-weight: 700;
    text-anchor: middle;
    text-transform: uppercase;
  }
  .tag {
    fill: #082326;
  }
  .tag text {
    fill: var(--text-soft);
    font-size: 54px;
  }
  .tag.called {
    fill: var(--paper);
  }
  .tag.called text {
    fill: var(--ink);
  }
  .halo {
    fill: var(--accent);
    opacity: 0;
    transition: opacity 0.3s;
  }
  .picked .halo {
    opacity: 0.45;
  }
  .trembling {
    animation: tremble 0.16s linear infinite;
  }
  @keyframes tremble {
    50% {
      transform: rotate(2.5deg);
    }
  }

  figure {
    top: 540px;
    left: 1390px;
    width: 434px;
  }
  blockquote {
    position: relative;
    margin: 0 0 72px;
    padding: 28px 20px;
    border-radius: 44px;
    background: var(--paper);
    color: var(--ink);
    font-size: 50px;
    font-weight: 550;
    line-height: 1.1;
    text-align: center;
    transform-origin: 15% 110%;
    animation: pop 0.35s var(--spring);
  }
  blockquote::after {
    content: '';
    position: absolute;
    top: calc(100% - 1px);
    left: 50px;
    border: solid transparent;
    border-width: 38px 50px 0 0;
    border-top-color: var(--paper);
  }
  .claiming blockquote {
    color: #6d6470;
  }
  strong {
    display: block;
    font-size: 110px;
    text-transform: uppercase;
  }
  figcaption {
    font-size: 38px;
  }
  .stamp {
    position: absolute;
    top: 206px;
    right: -10px;
    padding: 0 30px;
    border: 6px solid var(--ink);
    border-radius: 18px;
    background: var(--good);
    color: var(--ink);
    font-size: 68px;
    font-weight: 700;
    text-transform: uppercase;
    transform: rotate(-7deg);
    animation: stamp 0.25s ease-in;
  }
  .stamp.lie {
    background: var(--bad);
  }
  @keyframes stamp {
    from {
      opacity: 0;
      transform: rotate(-10deg) scale(3);
    }
  }
`;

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
  :host > parlour-seat {
    --token-size: 84px;
    left: 96px;
    max-width: 380px;
    font-size: 38px;
  }
  .sets {
    font-size: 32px;
  }
  .sets b {
    color: var(--text);
    font-size: 48px;
  }
  .headline {
    top: 414px;
  }
  .pile {
    top: 850px;
    left: 96px;
    width: 388px;
    font-size: 36px;
    text-align: center;
  }
  .pile b {
    color: var(--text);
    font-size: 56px;
  }

  :host {
    isolation: isolate;
  }
  /* It springs as a whole: a line that kept its width would be drawn again for every frame. */
  .pulse {
    top: 460px;
    left: 0;
    z-index: -1;
    width: 1920px;
    color: #7ff0cf55;
    animation: twitch 0.4s var(--spring);
  }
  @keyframes twitch {
    from {
      transform: scaleY(0.5);
    }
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
  [look='speech'] {
    font-size: 50px;
    font-weight: 550;
    margin-bottom: 72px;
  }
  [look='speech'] p {
    max-height: 190px;
    overflow-wrap: normal;
  }
  .claiming [look='speech'] {
    color: #6d6470;
  }
  strong {
    display: block;
    font-size: 2.2em;
    text-transform: uppercase;
  }
  figcaption {
    font-size: 38px;
  }
  [look='stamp'] {
    position: absolute;
    top: 206px;
    right: -10px;
    font-size: 68px;
    --callout: var(--good);
  }
  [look='stamp'].lie {
    --callout: var(--bad);
  }
`;

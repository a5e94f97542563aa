import { css } from 'lit';

export const styles = css`
  :host {
    background: radial-gradient(ellipse 30% 70% at 50% 60%, #3b669c66, transparent), var(--surface);
  }
  section > * {
    position: absolute;
  }
  .scenery {
    fill: var(--text);
    font-weight: 650;
    text-anchor: middle;
  }
  header {
    inset: 54px 676px auto;

    font-size: 38px;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .round {
    font-size: 30px;
  }
  .news {
    max-height: 166px;
    overflow: hidden;
  }
  h2 {
    color: var(--accent);
    font-size: 64px;
    line-height: 1.2;
  }
  .middle {
    inset: 460px 776px auto;
    font-weight: 550;
    line-height: 44px;
    text-align: center;
  }
  .terms {
    inset: 262px 690px auto;
    max-height: 260px;
    padding: 18px 16px;
    border-radius: 22px;
    background: var(--shade);
    font-size: 34px;
    line-height: 1.3;
    text-align: center;
  }
  .aim {
    inset: 546px 676px auto;
    max-height: 100px;
    font-size: 38px;
    font-weight: 600;
    text-align: center;
  }

  section {
    font-size: 30px;
  }
  .roomy {
    font-size: 42px;
  }
  section parlour-seat {
    --token-size: 1.4em;
    font-size: min(1em, 34px);
    top: 0.25em;
    left: 20px;
    max-width: calc(100% - 320px);
  }
  .standing {
    top: 8px;
    right: 12px;
    max-width: 290px;
    white-space: nowrap;
    gap: 12px;
    font-size: 28px;
    font-weight: 550;
    line-height: 48px;
  }
  .standing .row {
    gap: 5px;
  }
  .count {
    padding: 0 8px;
    border-radius: 12px;
    color: var(--accent);
  }
  .count b {
    font-size: 44px;
  }
  .leads {
    background: var(--gold);
    color: var(--ink);
  }
  .loose {
    bottom: 0;
    left: 20px;
    max-width: 140px;
    white-space: nowrap;
    font-size: 26px;
    line-height: var(--grass);
  }
  .loose b {
    font-size: 1.46em;
    line-height: 1;
  }
  .out,
  .danger {
    top: 42%;
    left: 50%;
    padding: 0 0.5em;
    border-radius: 0.3em;
    font-weight: 700;
    white-space: nowrap;
    transform: translate(-50%, -50%) rotate(-5deg);
  }
  .out {
    top: 52%;
    border: 0.08em solid;
    color: var(--bad);
    font-size: 2em;
    text-transform: uppercase;
  }
  .danger {
    background: var(--bad);
    color: var(--ink);
  }

  .trim {
    animation: appear 0.25s 0.55s backwards;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .key {
    font-size: 28px;
    font-weight: 450;
  }
  .key .gives {
    fill: var(--accent);
    font-weight: 600;
  }
  .sum {
    font-size: 42px;
  }
  .total {
    fill: var(--accent);
    font-size: 88px;
  }
  .bid {
    fill: var(--ink);
    font-size: 110px;
  }
  .beaten .total {
    fill: var(--text-soft);
    font-size: 60px;
  }
  .shaking,
  .walker > g {
    animation: waddle 0.3s ease-in-out infinite;
  }
  @keyframes waddle {
    25% {
      transform: translateY(-12px) rotate(-6deg);
    }
    75% {
      transform: translateY(-12px) rotate(6deg);
    }
  }
  .walker {
    transform: var(--to);
    animation: walk var(--beat) linear;
  }
  @keyframes walk {
    from {
      transform: var(--from);
    }
  }
`;

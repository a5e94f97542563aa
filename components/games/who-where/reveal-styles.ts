import { css } from 'lit';

export const revealStyles = css`
  .reveal {
    top: 196px;
    width: 760px;
    transition: transform 0.4s var(--spring);
    animation: rise 0.4s var(--ease);
  }
  .reveal.who {
    left: 180px;
  }
  .reveal.where {
    right: 180px;
  }
  .dim {
    transform: scale(0.8);
  }
  .answer {
    position: relative;
    display: flex;
    align-items: center;
    height: 152px;
    margin-bottom: 40px;
    padding: 0 24px;
    border: 5px solid var(--paper);
    border-radius: 32px;
    background: var(--tint);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  .answer > svg {
    flex: none;
    width: 116px;
  }
  .answer h3 {
    flex: 1;
    min-width: 0;
    padding-bottom: 14px;
    overflow-wrap: anywhere;
  }
  .asking {
    font-size: 84px;
  }
  .word {
    animation: turn 0.6s var(--spring);
  }
  @keyframes turn {
    from {
      transform: rotateX(90deg) scale(1.5);
    }
  }
  .ruling {
    position: absolute;
    right: 24px;
    bottom: -32px;
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 90%;
    height: 52px;
    padding: 0 20px;
    border-radius: 26px;
    background: var(--night);
    color: var(--text);
    box-shadow: 0 0 0 3px var(--paper);
    font-size: 26px;
    font-weight: 600;
    white-space: nowrap;
    animation: pop 0.4s var(--spring);
  }
  .ruling parlour-seat {
    --token-size: 40px;
  }
  .ruling.yes {
    background: var(--good);
    color: var(--ink);
  }
  .ruling.no {
    background: var(--bad);
    color: var(--ink);
  }
  .reveal ul {
    display: grid;
    grid-template-columns: 100%;
    gap: 6px 10px;
  }
  .reveal li {
    display: flex;
    align-items: center;
    gap: 14px;
    height: var(--row);
    padding: 0 14px;
    border-radius: 22px;
    background: var(--paper);
    color: var(--ink);
    text-align: start;
    animation: pop 0.35s var(--spring);
  }
  .reveal li parlour-seat[layout='row'] {
    --token-size: calc(var(--row) * 0.56);
    flex: none;
    width: 290px;
    font-size: 28px;
  }
  .reveal li bdi {
    flex: 1;
    min-width: 0;
    max-height: 2.1em;
    overflow: hidden;
    font-weight: 600;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .reveal i {
    font-weight: 400;
  }
  .reveal .crowded {
    grid-template-columns: 375px 375px;
  }

  .reveal li.wrong {
    background: #46243d;
    color: var(--text);
  }
  .reveal li.right {
    background: var(--good);
  }
`;

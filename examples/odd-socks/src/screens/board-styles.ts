import { css } from 'lit';

export const boardStyles = css`
  .headline {
    inset-inline: 380px;
  }
  .count {
    top: 72px;
    left: 96px;
    font-weight: 600;
  }
  parlour-timer {
    top: 42px;
    right: 96px;
  }
  .opening {
    inset: 150px 96px 90px;
    text-align: center;
  }
  .opening svg {
    width: 380px;
  }
  .opening h3 {
    font-size: 120px;
  }
  .opening p {
    font-size: 52px;
  }
  .load {
    animation: spin 2.4s linear infinite;
  }
  .lines {
    inset-inline: 0;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin-inline: auto;
  }
  .crowded {
    font-size: 26px;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 4px;
    width: var(--cell);
    height: var(--pitch);
    padding-inline: 6px;
    --token-size: 38px;
  }
  .label {
    max-width: 100%;
    font-size: 24px;
    line-height: 1.15;
  }
  .hanging {
    position: relative;
    flex: none;
    width: var(--size);
    height: var(--size);
  }
  .peg {
    position: absolute;
    top: -19px;
    left: calc(50% - 9px);
    width: 18px;
  }
  .number {
    position: absolute;
    top: -10px;
    left: -12px;
    min-width: 1.6em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
    line-height: 1.6;
    text-align: center;
  }
  .score svg {
    position: absolute;
    top: -10%;
    left: 0;
    height: 105%;
  }
  .score b,
  .score .pill {
    position: absolute;
    left: 58%;
  }
  .score b {
    top: 6%;
    font-size: calc(var(--size) * 0.36);
  }
  .score .pill {
    top: 56%;
    font-size: calc(var(--size) * 0.16);
  }
  .pair {
    inset: 170px 96px 20px;
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline: 60px;
    --size: 570px;
  }
  .pair .exhibit {
    animation: blow-in 0.5s var(--spring) backwards;
    --from: -500px;
  }
  .pair .exhibit:last-child {
    --from: 500px;
  }
  .outcome {
    width: 380px;
    margin-bottom: 130px;
    font-size: 76px;
    font-weight: 650;
    line-height: 1.05;
    text-align: center;
  }
  .outcome,
  .pair .verdict,
  .pair .points {
    animation: pop 0.35s calc(var(--beat) * 0.3) var(--spring) backwards;
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
  @keyframes blow-in {
    from {
      opacity: 0;
      transform: translateX(var(--from)) rotate(8deg);
    }
  }
`;

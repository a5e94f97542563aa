import { css } from 'lit';
import { unmirrored } from '../../kit/styles.ts';

export const roundStyles = css`
  :host {
    position: absolute;
    inset: 0;
    ${unmirrored}
  }
  parlour-board {
    position: absolute;
    top: 14px;
    left: 24px;
    transform: scale(0.76);
    transform-origin: 0 0;
    outline: 6px solid var(--gold);
    animation: cut 0.6s;
  }
  parlour-board.peak {
    top: 0;
    left: 0;
    z-index: 5;
    transform: none;
    outline: 0;
  }
  @keyframes cut {
    from {
      opacity: 0;
    }
  }
  aside {
    position: absolute;
    inset: 54px 96px 30px auto;
    display: grid;
    width: 320px;
    align-content: space-between;
  }
  h3 {
    font-size: 30px;
    text-align: center;
  }
  aside > svg {
    overflow: visible;
  }
  aside > svg > path,
  aside > svg > circle {
    fill: none;
    stroke: var(--text-soft);
    stroke-opacity: 0.45;
    stroke-width: 3;
  }
  aside > svg > circle {
    fill: var(--night);
  }
  .playing > svg > .on {
    stroke: var(--gold);
    stroke-opacity: 1;
    stroke-width: 6;
  }
  .beaten {
    opacity: 0.3;
  }
  .sheet {
    position: absolute;
    inset: 54px 460px 20px 96px;
    display: grid;
    grid-template: auto 1fr auto / 100%;
    gap: 10px;
    font-size: 28px;
    text-align: center;
  }
  h2 {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 32px;
    color: var(--gold);
    font-size: 64px;
    line-height: 1.1;
  }
  parlour-timer {
    font-size: 22px;
  }
  .bouts {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    align-content: center;
    gap: 0.3em 0.5em;
    --token-size: 1.3em;
  }
  .few {
    --columns: 1;
    font-size: 56px;
  }
  .some {
    --columns: 2;
    row-gap: 0.6em;
    font-size: 40px;
    --token-size: 1.5em;
  }
  .many {
    --columns: 2;
    row-gap: 6px;
    font-size: 30px;
  }
  .most {
    --columns: 3;
    row-gap: 3px;
    font-size: 24px;
  }
  .under {
    --columns: 4;
    position: absolute;
    inset: 742px 436px 46px 96px;
    gap: 6px;
    font-size: 24px;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    border-radius: 0.6em;
    background: var(--night);
    text-align: start;
  }
  li.on {
    box-shadow: 0 0 0 4px var(--gold);
  }
  li div {
    position: relative;
    display: flex;
    padding: 0.12em 0.25em;
    border-radius: 0.6em;
  }
  i {
    padding: 0 0.15em;
    color: var(--text-soft);
  }
  .won {
    background: var(--gold);
    color: var(--ink);
  }
  .lost {
    color: var(--text-soft);
  }
  .lost parlour-seat::part(name) {
    text-decoration: line-through;
  }
`;

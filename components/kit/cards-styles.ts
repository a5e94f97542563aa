import { css } from 'lit';
import { unmirrored } from './styles.ts';

export const cardsStyles = css`
  :host {
    position: relative;
    display: block;
    min-height: 200px;
  }
  .hand {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 'reader' minmax(0, 1fr) 'fan' var(--fan-height) 'action' 50px / minmax(0, 1fr);
  }
  .wide {
    grid-template: 'reader fan' minmax(0, 1fr) 'reader action' 50px / minmax(0, 1fr) 55%;
    column-gap: 8px;
  }
  .reader {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: reader;
    justify-content: center;
  }
  .behind {
    visibility: hidden;
  }
  .lifted {
    position: absolute;
    z-index: 2;
    top: calc(50% - 7em);
    left: calc(50% - 5em);
    animation: lift 220ms var(--ease);
    transition: transform 250ms var(--spring);
    cursor: grab;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .lifted.held {
    transition: none;
  }
  .lifted.gone,
  .slot.gone .leaning {
    opacity: 0;
    transform: translateY(-520px) rotate(14deg) scale(0.6);
    transition:
      transform 420ms cubic-bezier(0.5, -0.2, 0.8, 0.6),
      opacity 120ms 300ms;
    pointer-events: none;
  }
  .fan {
    position: relative;
    display: flex;
    grid-area: fan;
    align-self: end;
    height: var(--fan-height);
    overflow: hidden;
    scrollbar-width: none;
    ${unmirrored}
  }
  .wide .fan {
    height: 110px;
  }
  .scrolls {
    overflow-x: auto;
    overscroll-behavior-x: contain;
    -webkit-mask-image: linear-gradient(
      90deg,
      transparent,
      #000 14px calc(100% - 14px),
      transparent
    );
    mask-image: linear-gradient(90deg, transparent, #000 14px calc(100% - 14px), transparent);
  }
  .row {
    display: flex;
    flex: none;
    margin: 0 auto;
  }
  .slot {
    position: relative;
    flex: none;
    outline: none;
    font-size: calc(var(--card-width) / 10);
    --title-size: 11.5px;
    animation: deal 350ms var(--ease);
  }
  .leaning {
    position: absolute;
    top: 10px;
    left: 0;
    border-radius: 0.8em;
    transform: translateY(calc(var(--lean) * var(--lean) * 5px)) rotate(calc(var(--lean) * 7deg));
    transition: transform 200ms var(--spring);
  }
  .slot[aria-checked='true'] .leaning {
    box-shadow: 0 0 0 3px var(--accent);
    transform: translateY(-7px);
  }
  .slot:focus-visible .leaning {
    box-shadow: 0 0 0 4px var(--focus);
  }
  .unavailable parlour-card {
    filter: saturate(0.4) brightness(0.8);
  }
  .badge {
    position: absolute;
    top: 32px;
    left: 2px;
    min-width: 24px;
    padding: 2px 5px;
    border: 2px solid var(--paper);
    border-radius: 12px;
    background: var(--ink);
    color: var(--paper);
    font-size: 14px;
    font-weight: 700;
    line-height: 16px;
    white-space: nowrap;
  }
  .action {
    position: relative;
    display: grid;
    grid-area: action;
    align-items: center;
    border-radius: var(--radius);
    background: var(--shade);
    text-align: center;
  }
  .action .button {
    min-height: 50px;
    padding: 0 0.5em 0.15em;
    font-size: 1.2em;
  }
  .why {
    padding: 0 0.6em;
    font-size: 0.95em;
    line-height: 1.15;
  }
  @keyframes lift {
    from {
      opacity: 0;
      transform: translateY(6em) scale(0.5);
    }
  }
  @keyframes deal {
    from {
      transform: translateY(100px);
    }
  }
`;

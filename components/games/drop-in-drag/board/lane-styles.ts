import { css } from 'lit';

export const laneStyles = css`
  parlour-lane {
    border-bottom: 2px dashed rgb(255 244 224 / 30%);
    font-size: clamp(26px, calc(var(--lane) * 0.3), 38px);
  }
  parlour-seat[slot] {
    padding-right: 10px;
    line-height: 1.08;
  }

  parlour-seat small b {
    margin-inline-end: 8px;
    color: var(--text);
  }
  parlour-seat small .leads {
    padding: 0 8px;
    border-radius: 6px;
    background: var(--gold);
    color: var(--ink);
  }
  .roomy small {
    font-size: 28px;
  }
  .roomy small b {
    font-size: 1.2em;
  }
  .roomy .late:not(.placing) {
    top: 55%;
    right: 12%;
    transform: rotate(-5deg);
  }
  .late .chip {
    padding: 0;
    font-size: 0.7em;
  }
  .racer {
    position: relative;
    width: 100%;
  }
  .racer svg {
    display: block;
    overflow: visible;
    transition: transform 600ms 500ms var(--spring);
  }
  .wrecked .racer svg {
    transform: rotate(172deg);
  }
  .benched .racer,
  .benched .working {
    opacity: 0.35;
  }
  .flame {
    transform-origin: 24px 62px;
    animation: pulse 160ms 8;
  }
  .road {
    padding-left: 18px;
  }
  .chips {
    flex-wrap: wrap;
    gap: 6px;
  }
  /* A full strip has a hundred chips, which are too many to move one by one. */
  parlour-lane:not(.roomy) .chips {
    animation: pop 350ms var(--spring);
  }
  .roomy .chip {
    animation: pop 350ms calc(var(--nth) * 110ms) var(--spring) backwards;
  }
  .paint {
    color: #e6e0f0;
    font-style: italic;
    font-weight: 700;
    text-transform: uppercase;
  }
  .chip {
    gap: 4px;
    padding: 2px 8px;
    border-radius: 12px;
    color: var(--ink);
    font-size: 0.93em;
    font-weight: 600;
  }
  .chip svg {
    width: 1.9em;
  }
  .stamp {
    gap: 8px;
    padding: 2px 16px;
    border-radius: 10px;
    font-size: 1.2em;
    font-weight: 700;
    white-space: nowrap;
    animation: pop 350ms var(--spring) backwards;
    --pill: #ff9c8f;
  }
  .late {
    position: absolute;
    top: calc(50% - 0.65em);
    right: calc(100% - var(--lane) * 0.1);
    z-index: 2;
    animation-delay: calc(var(--beat) * 0.25);
  }
  .gold {
    --pill: var(--gold);
  }
  .plain {
    --pill: var(--paper);
  }
  .working {
    justify-content: flex-end;
    gap: 12px;
    font-weight: 550;
    white-space: nowrap;
  }
  .die {
    position: relative;
    font-size: 0.95em;
  }
  /* Too small, and too many, to tumble as cubes. */
  .flicked {
    animation: flick 700ms var(--ease);
  }
  @keyframes flick {
    from {
      transform: translate(-1.2em, -0.5em) rotate(-630deg);
    }
  }
  .die i {
    position: absolute;
    right: -14px;
    bottom: -4px;
    padding: 0 7px;
    font-size: 24px;
    font-style: normal;
    line-height: 28px;
  }
  .working b {
    min-width: 2.1em;
    color: var(--gold);
    font-size: 1.55em;
    text-align: right;
  }
  .scored {
    animation: pop 300ms 600ms var(--spring) backwards;
  }
  .wrecked .working b {
    color: #ffb9b2;
    text-decoration: line-through;
  }
`;

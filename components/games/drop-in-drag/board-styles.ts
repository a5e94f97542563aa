import { css } from 'lit';

export const boardStyles = css`
  :host {
    position: relative;
    display: flex;
    flex-direction: column;
    background: #554f66;
  }
  .sky {
    position: relative;
    flex: 1;
    overflow: hidden;
    border-bottom: 10px solid #fff4e0;
    border-image: repeating-linear-gradient(90deg, #ef4b45 0 60px, #fff4e0 60px 120px) 10;
    background: linear-gradient(#ff8a47, #ffc16b);
  }
  .desert {
    position: absolute;
    bottom: 0;
    width: 1920px;
  }
  header {
    position: absolute;
    top: 40px;
    right: 72px;
    left: 72px;
    display: grid;
    grid-template-columns: 380px minmax(0, 1fr) 380px;
    align-items: center;
    height: 88px;
    padding: 0 24px;
    border-radius: 22px;
    background: #25122b;
    line-height: 1.1;
  }
  header small {
    display: block;
  }
  small {
    color: var(--text-soft);
    font-size: 24px;
  }
  h2 {
    overflow: hidden;
    color: var(--accent);
    font-size: 58px;
    font-style: italic;
    line-height: 1.3;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .corner {
    display: flex;
    align-items: center;
    justify-content: flex-end;
    gap: 16px;
    font-size: 25px;
  }
  .tally {
    min-width: 0;
  }
  .billboard {
    position: absolute;
    bottom: 150px;
    left: 510px;
    display: flex;
    width: 900px;
    padding: 24px 12px;
    border: 10px solid #fff4e0;
    border-radius: 20px;
    background: #25122b;
    text-align: center;
  }
  .billboard::after {
    content: '';
    position: absolute;
    inset: calc(100% + 10px) 280px -160px 60px;
    border: solid #3b2430;
    border-width: 0 22px;
  }
  .billboard li {
    display: grid;
    flex: 1;
    align-content: start;
    padding: 0 12px;
    overflow-wrap: anywhere;
  }
  .billboard b {
    color: var(--gold);
    font-size: 96px;
    line-height: 1;
  }
  parlour-strip {
    flex: none;
    margin: 0 96px;
    --head: 330px;
    --racer: min(400px, calc(var(--lane) * 2.15));
    --tail: min(440px, calc(290px + var(--lane)));
    --token-size: min(76px, calc(var(--lane) * 0.75));
    --drive: 0ms;
  }
  .on {
    --drive: 1100ms;
    --drive-ease: cubic-bezier(0.7, 0, 0.3, 1);
  }
  .inverted {
    background: repeating-linear-gradient(120deg, #5b3f8f 0 60px, transparent 60px 120px);
  }
  parlour-lane {
    border-bottom: 2px dashed rgb(255 244 224 / 30%);
    font-size: clamp(26px, calc(var(--lane) * 0.3), 38px);
  }
  parlour-seat[slot] {
    padding-right: 10px;
    line-height: 1.08;
  }
  parlour-seat small b {
    margin-right: 8px;
    color: var(--text);
  }
  parlour-seat small .leads {
    padding: 0 8px;
    border-radius: 6px;
    background: var(--gold);
    color: var(--ink);
  }
  .roomy small {
    font-size: 30px;
  }
  .roomy .late {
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
    animation: pulse 160ms infinite;
  }
  .road {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
    padding-left: 18px;
  }
  .paint {
    color: #e6e0f0;
    font-style: italic;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  .chip {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 2px 8px;
    border-radius: 12px;
    color: var(--ink);
    font-size: 0.93em;
    font-weight: 600;
    animation: pop 350ms calc(var(--nth) * 110ms) var(--spring) backwards;
  }
  .chip svg {
    width: 1.9em;
  }
  .stamp {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 2px 16px;
    border-radius: 10px;
    background: #ff9c8f;
    color: var(--ink);
    font-size: 1.2em;
    font-weight: 700;
    white-space: nowrap;
    animation: pop 350ms var(--spring) backwards;
  }
  .late {
    position: absolute;
    top: calc(50% - 0.65em);
    right: calc(100% - var(--lane) * 0.1);
    z-index: 2;
    animation-delay: calc(var(--beat) * 0.25);
  }
  .good {
    background: var(--good);
  }
  .gold {
    background: var(--gold);
  }
  .plain {
    background: var(--paper);
  }
  .working {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: flex-end;
    gap: 12px;
    font-weight: 550;
    white-space: nowrap;
  }
  .die {
    position: relative;
    font-size: 0.95em;
  }
  .die i {
    position: absolute;
    right: -14px;
    bottom: -4px;
    padding: 0 7px;
    border-radius: 14px;
    background: var(--accent);
    color: var(--ink);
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
  .legend {
    flex: 0 0 36px;
    padding-right: 96px;
    color: var(--text-soft);
    font-size: 24px;
    text-align: right;
  }
  figure {
    position: absolute;
    top: 250px;
    left: 410px;
    width: 10em;
    transform: rotate(-4deg);
  }
  figcaption {
    margin-bottom: 8px;
    padding: 6px 12px;
    border-radius: 18px;
    background: #25122b;
    animation: rise 300ms;
  }
  .lights {
    position: absolute;
    top: 230px;
    left: 1020px;
    display: grid;
    gap: 18px;
    padding: 24px;
    border: 6px solid #b8c2d0;
    border-radius: 40px;
    background: #190d1f;
    animation: rise 250ms;
  }
  .lights i {
    width: 120px;
    height: 120px;
    border-radius: 50%;
    background: var(--lamp, #ffb020);
    box-shadow: 0 0 40px var(--lamp, #ffb020);
    animation: dark calc(var(--beat) * var(--at)) step-end;
  }
  .lights i:last-child {
    --lamp: #4dff88;
  }
  @keyframes dark {
    from {
      opacity: 0.15;
    }
  }
`;

import { css } from 'lit';

export const boardStyles = css`
  .track {
    background: #554f66;
    gap: 0;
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
    display: grid;
    grid-template-columns: 400px minmax(0, 1fr) 430px;
    align-items: center;
    height: 88px;
    padding: 0 24px;
    border-radius: 22px;
    background: #25122b;
    line-height: 1.1;
    inset: 40px 72px auto;
  }
  header small {
    font-size: 30px;
  }
  small {
    color: var(--text-soft);
    font-size: 24px;
  }
  h2 {
    color: var(--accent);
    font-size: 58px;
    font-style: italic;
    line-height: 1.3;
    text-align: center;
  }
  .corner {
    justify-content: flex-end;
    font-size: 25px;
  }
  .leaders {
    gap: 8px;
    min-width: 0;
    font-size: 32px;
    --token-size: 1.4em;
  }
  .leaders b {
    flex: none;
    max-width: 210px;
    white-space: nowrap;
    color: var(--gold);
  }
  .corner parlour-timer {
    flex: none;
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
    margin: 0 96px 10px;
    --head: 360px;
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
  .legend {
    flex: 0 0 58px;
    padding: 0 96px;
    background: #25122b;
    font-size: 40px;
    white-space: nowrap;
  }
  .legend p {
    max-width: 49%;
  }
  .legend em,
  .legend i {
    font-style: normal;
    font-weight: bolder;
  }
  .speed,
  .legend em {
    color: #ffc2e2;
  }
  .acceleration,
  .legend i {
    color: #a6f0b0;
  }
  .legend b {
    color: var(--gold);
  }
  figure {
    top: 250px;
    left: 410px;
    width: 10em;
    transform: rotate(-4deg);
  }
  .solo {
    top: 160px;
    left: 150px;
  }
  figcaption {
    margin-bottom: 8px;
    padding: 6px 12px;
    border-radius: 18px;
    background: #25122b;
  }
  .lights {
    top: 230px;
    left: 1190px;
    gap: 18px;
    padding: 24px;
    border: 6px solid #b8c2d0;
    border-radius: 40px;
    background: #190d1f;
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

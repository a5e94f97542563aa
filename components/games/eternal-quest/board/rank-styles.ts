import { css } from 'lit';

export const rankStyles = css`
  .ranks {
    position: absolute;
    inset: 558px 80px 10px;
    display: flex;
    justify-content: center;
    gap: 10px;
    font-size: 25px;
  }
  .ranks section {
    flex: 0 1 1160px;
    padding: 4px 10px 6px;
    border-top: 6px solid var(--player);
    border-radius: 18px;
    background: rgb(30 18 10 / 86%);
    gap: 0;
  }
  .ranks h3 {
    height: 50px;
    font-weight: 500;
    white-space: nowrap;
  }
  .ranks parlour-seat {
    --token-size: 1.5em;
    max-width: min(100%, 12em);
    font-size: 28px;
  }
  .ranks h3 > bdi {
    margin-right: auto;
    color: #e6d2a0;
  }
  .ranks ul {
    display: grid;
    flex: 1;
    min-height: 0;
  }
  .hero {
    position: relative;
    display: grid;
    align-items: center;
    min-width: 0;
  }
  .label {
    grid-area: label;
  }
  .hero .hearts {
    grid-area: hearts;
  }
  .doing {
    max-width: 100%;
    white-space: nowrap;
    color: var(--accent);
    font-weight: 600;
  }
  .pool,
  .mark {
    grid-area: pool;
  }
  .mark {
    color: #d6b8ff;
  }
  .pool {
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, calc(var(--tray) / var(--rows))));
    gap: 2px;
  }
  .pool svg {
    width: 100%;
  }
  .pool .miss {
    opacity: 0.3;
  }
  .roomy .pool svg {
    animation: tumble var(--landing) var(--ease);
  }
  .roomy .pool .miss {
    animation:
      tumble var(--landing) var(--ease),
      dim 200ms var(--landing) backwards;
  }
  .outcome {
    position: absolute;
    min-width: 1.35em;
    padding: 0 0.15em;
    line-height: 1.35;
    text-align: center;
    animation: pop 300ms var(--spring) var(--landing) backwards;
  }
  .outcome.heal {
    background: var(--good);
  }
  .outcome.wound {
    background: #c22f2a;
    color: #fff;
  }
  .outcome.block {
    background: #c5ced6;
  }
  .hero.wound > svg {
    animation: reel 450ms var(--landing);
  }

  .roomy ul {
    gap: 26px;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .roomy .hero {
    --tray: 72px;
    grid-template: 'pool' 76px 'figure' 168px 'label' 32px 'hearts' 30px / 100%;
    justify-items: center;
    font-size: 27px;
  }
  .roomy .pool {
    justify-content: center;
    width: 100%;
  }
  .roomy .figure {
    grid-area: figure;
    height: 168px;
    transform-origin: 50% 75%;
    transition:
      transform 400ms var(--landing),
      opacity 400ms var(--landing);
  }
  .roomy .attack .figure {
    animation: leap 500ms calc(var(--landing) * 0.7);
  }
  .roomy .down .figure {
    opacity: 0.5;
    transform: rotate(-80deg) scale(0.8);
  }
  .roomy .outcome {
    top: 84px;
    right: 0;
    font-size: 44px;
  }

  @keyframes tumble {
    from {
      transform: translateY(-90px) rotate(calc(var(--spin) * 400deg)) scale(0.3);
    }
  }
  @keyframes thrown {
    from {
      opacity: 0;
      transform: translateY(-70px) rotate(-14deg);
    }
  }
  @keyframes dim {
    from {
      opacity: 1;
    }
  }
  @keyframes leap {
    50% {
      transform: translateY(-46px) scale(1.12);
    }
  }
`;

import { css } from 'lit';

export const boardStyles = css`
  :host {
    background: linear-gradient(
      #2a0f55,
      #43156b 60px,
      #a12d86 180px,
      #0b0518 180px 255px,
      #170a33 255px
    );
    --pink: #ff5fc8;
    --cyan: #5ff0ff;
  }
  .street {
    display: flex;
    justify-content: space-around;
    inset: 40px 96px auto;
  }
  li {
    display: grid;
    flex: 0 1 300px;
    grid-template: 130px 40px 40px / minmax(0, 1fr);
    place-items: end center;
    min-width: 0;
  }
  li svg {
    width: 100%;
    max-width: 156px;
    overflow: visible;
  }
  li bdi {
    padding: 0 6px;
    border-radius: 14px;
    font-size: 32px;
    font-weight: 550;
  }
  .asked bdi {
    background: var(--player);
    color: var(--ink);
  }
  li b {
    color: var(--cyan);
    font-size: 1.25em;
    line-height: 1;
    white-space: nowrap;
  }
  li .richest {
    color: var(--gold);
    --icon-fill: currentColor;
  }
  .egg {
    animation: splat 500ms ease-in;
  }
  header {
    top: 255px;
    display: grid;
    grid-template-columns: 380px minmax(0, 1fr) 380px;
    align-items: center;
    width: 100%;
    height: 76px;
    padding: 0 96px;
    border-top: 4px solid var(--pink);
    box-shadow: 0 -4px 22px -6px var(--pink);
  }
  header h2 {
    font-size: 50px;
    line-height: 1.3;
    text-align: center;
    text-shadow: 0 0 20px var(--pink);
  }
  header .row {
    justify-self: end;
  }
  header > b {
    font-size: 42px;
    text-align: left;
  }
  header .row b {
    color: var(--gold);
    font-size: 50px;
  }
  parlour-timer {
    font-size: 21px;
  }
  parlour-strip {
    inset: 334px 96px 66px;
    border: solid var(--cyan);
    border-width: 3px 0;
    background: #0e0624;
    box-shadow: 0 0 26px -6px var(--cyan);
    --head: 330px;
    --racer: calc(var(--lane) * 2.3);
    --tail: 250px;
    --drive: calc(var(--flip) * 0.9);
    --drive-ease: cubic-bezier(0.9, 0, 0.6, 1);
    --toss: calc(var(--flip) * 0.55);
    --token-size: min(64px, calc(var(--lane) * 0.85));
  }
  parlour-lane {
    font-size: clamp(24px, calc(var(--lane) * 0.5), 40px);
  }
  parlour-lane + parlour-lane {
    border-top: 2px dashed rgb(255 95 200 / 45%);
  }
  parlour-seat {
    padding: 0 12px;
  }
  small,
  .free {
    color: var(--text-soft);
    font-size: 24px;
  }
  .free {
    padding: 12px;
  }

  .car {
    width: 100%;
    overflow: visible;
    animation: arrive 600ms var(--ease);
  }
  .pipped .car,
  .left .car {
    opacity: 0.35;
  }
  .road {
    margin: 0 20px 0 auto;
    color: var(--bad);
    font-weight: 650;
  }
  .ahead {
    background: rgb(255 193 69 / 16%);
  }
  .ahead .road {
    color: var(--gold);
  }
  .key {
    white-space: nowrap;
    inset: auto 96px 8px;
    font-size: 34px;
  }
  .key parlour-coin {
    font-size: 22px;
  }
  .police {
    width: calc(var(--lane) * 1.9);
    transform: scaleX(-1);
  }
  .red,
  .blue {
    animation: blink 700ms infinite alternate;
  }
  .blue {
    animation-direction: alternate-reverse;
  }
  .gauges {
    margin-left: 40px;
    font-size: min(38px, calc(var(--lane) * 0.44));
  }
  .unflipped {
    opacity: 0.25;
  }
  parlour-callout {
    top: 44px;
    left: 400px;
    width: 1120px;
    font-size: 44px;
    --callout: var(--pink);
    --heading-size: 130px;
  }
  .call {
    top: 390px;
    padding-top: 30px;
    --heading-size: 80px;
  }
  .call svg {
    width: 520px;
    overflow: visible;
    animation: bob 600ms infinite;
  }
  .law {
    --callout: #ff4d5e;
  }
  .win {
    --callout: var(--gold);
  }
  .sirens {
    background: linear-gradient(90deg, rgb(255 40 70 / 45%), transparent 25%);
  }
  .sirens::after {
    content: '';
    background: linear-gradient(90deg, transparent 75%, rgb(50 120 255 / 70%));
    animation: blink 700ms infinite alternate;
    position: absolute;
    inset: 0;
  }
  @keyframes splat {
    from {
      transform: translate(-70px, 60px) scale(5);
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: translateX(-300px);
    }
  }
  @keyframes blink {
    to {
      opacity: 0.2;
    }
  }
`;

import { css } from 'lit';

/** With many stars, the street and the strip take turns to fill the board. */
export const crowdStyles = css`
  :host([crowded]) {
    background: linear-gradient(#43156b, #170a33 130px);
  }
  :host([crowded]) header {
    top: 48px;
    border: 0;
    box-shadow: none;
  }
  :host([crowded]) .street {
    flex-wrap: wrap;
    align-content: space-evenly;
    justify-content: center;
    inset: 130px 96px 50px;
  }
  :host([crowded]) li {
    flex: 0 0 calc(100% / var(--abreast));
    grid-template-rows: 160px 52px 52px 84px;
    font-size: 46px;
  }
  :host([crowded]) li svg {
    max-width: 192px;
  }
  :host([crowded]) li bdi {
    font-size: 42px;
  }
  :host([crowded]) parlour-strip {
    top: 130px;
  }
  parlour-strip.half {
    --head: 214px;
    --racer: 210px;
    --tail: 170px;
  }
  .half {
    right: 972px;
  }
  .half + .half {
    right: 96px;
    left: 972px;
  }
  .half parlour-seat::part(token) {
    display: none;
  }
  .half parlour-seat {
    padding: 0 0 0 8px;
  }
  .half .gauges {
    margin-left: 32px;
    font-size: 26px;
    --gap: 8px;
  }
  .half .road {
    font-size: 26px;
    line-height: 1;
    text-align: right;
  }
  .half .police {
    display: none;
  }
`;

import { css } from 'lit';

/** A talking game's hand: `.look` above `.do`, which is under the thumb. Sideways they sit abreast. */
export const handLayout = css`
  :host {
    /* One pixel on the smallest phone, and more on larger ones. */
    --unit: min(var(--hand-width, 320px) / 320, var(--hand-height, 516px) / 516);
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 10px;
    padding: 12px;
    text-align: center;
  }
  .look,
  .do {
    display: flex;
    flex-direction: column;
    gap: 8px;
    min-width: 0;
  }
  .look {
    flex: 1 0 auto;
    justify-content: center;
  }
  :host([wide]) {
    --unit: min(var(--hand-width, 568px) / 620, var(--hand-height, 268px) / 300);
    flex-direction: row;
    gap: 16px;
    padding: 8px 12px;
  }
  :host([wide]) > .look,
  :host([wide]) > .do {
    flex: 1 1 0;
    justify-content: flex-start;
    margin-block: auto;
  }
  h2 {
    font-size: 1.4em;
    overflow-wrap: anywhere;
  }
  .soft {
    color: var(--text-soft);
    overflow-wrap: anywhere;
  }
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .grow {
    flex: 1;
    min-width: 0;
  }
`;

import { css } from 'lit';

export const rowStyles = css`
  .verbs {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }
  /* A second row of them would take the text area's room. */
  .source .verbs {
    flex-wrap: nowrap;
  }
  .verbs .button {
    flex: 1 1 auto;
  }
  .rows {
    display: grid;
    gap: 0.3em;
  }
  .rows button {
    display: flow-root;
    width: 100%;
    min-height: 44px;
    padding: 0.3em 0.5em;
    border: 0;
    border-radius: 0.5em;
    background: var(--paper);
    color: var(--ink);
    font: inherit;
    font-size: max(15px, 0.86em);
    text-align: start;
    cursor: pointer;
  }
  .rows button > span {
    display: block;
  }
  .rows small {
    font-size: 1em;
    font-weight: 650;
  }
  .rows .fault {
    color: #a3162b;
  }
  .rows img,
  .entry img {
    display: block;
    max-width: 7em;
    max-height: 3.6em;
    border-radius: 0.3em;
  }
  .row-form {
    display: grid;
    align-items: stretch;
  }
  .entry,
  .entry > div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.3em;
  }
  .entry > span {
    flex: 0 0 8.5em;
  }
  .entry small {
    color: var(--text-soft);
    font-size: 0.86em;
  }
  .entry > div {
    flex: 1 1 14em;
    min-width: 0;
  }
  .entry .field {
    flex-basis: 7em;
    min-width: 0;
  }
  .entry .button {
    flex: none;
  }
`;

import { css } from 'lit';

export const shelfStyles = css`
  :host {
    position: relative;
    display: block;
  }
  .filters {
    display: flex;
    gap: 0.4em;
    margin: 0 -0.4em 0.5em;
    padding: 0.4em;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .filters .button {
    flex: none;
    border-radius: 2em;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(8.5em, 100%), 1fr));
    gap: 1em 0.75em;
  }
  .box {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.2em;
    line-height: 1.1;
  }
  .front {
    position: relative;
    margin-bottom: 0.15em;
    transition: transform 0.15s var(--spring);
  }
  .box:hover .front,
  .box:focus-within .front {
    transform: scale(1.04) rotate(-1.5deg);
  }
  .box:active .front {
    transform: scale(0.96);
  }
  .mine .art {
    box-shadow: 0 0 0 0.25em var(--gold);
  }
  .box button {
    outline: 0;
    font-weight: 600;
    text-align: inherit;
  }
  /* The title is the button, and this stretches it over the whole box. */
  .box button::after {
    content: '';
    position: absolute;
    inset: 0;
    z-index: 1;
    border-radius: 0.6em;
  }
  .box button:focus-visible::after {
    outline: max(3px, 0.2em) solid var(--focus);
    outline-offset: 3px;
  }
  .details {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.6em;
    font-size: 0.82em;
  }
  .level,
  .kinds,
  .note {
    width: 100%;
  }
  .level {
    color: var(--text);
  }
  .fits {
    color: var(--good);
  }
  .fit,
  .place,
  .votes {
    position: absolute;
    display: flex;
    align-items: center;
    padding: 0.15em 0.5em;
    border-radius: 1em;
    font-weight: 600;
  }
  .fit {
    bottom: 0.2em;
    inset-inline-start: 0.2em;
    max-width: calc(100% - 0.4em);
    line-height: 1.1;
    background: var(--night);
    font-size: 0.82em;
  }
  .place {
    top: -0.5em;
    inset-inline-start: -0.3em;
    background: var(--gold);
    color: var(--ink);
    box-shadow: var(--shadow);
  }
  .votes {
    top: -0.5em;
    inset-inline-end: -0.3em;
    gap: 0.1em;
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
    animation: pop 0.3s var(--spring);
  }
`;

/** On the TV the boxes stand on planks, in rows of six. */
export const stagedShelfStyles = css`
  :host([staged]) {
    font-size: 24px;
  }
  :host([staged]) ul {
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 14px 22px;
  }
  :host([staged]) .few {
    display: flex;
    justify-content: center;
    padding-top: 60px;
    font-size: 32px;
  }
  :host([staged]) .few li {
    flex: 0 1 340px;
  }
  :host([staged]) .box {
    gap: 0;
    text-align: center;
  }
  :host([staged]) .front {
    order: -2;
    margin: 0;
  }
  :host([staged]) .art {
    border-radius: 12px 12px 3px 3px;
  }
  :host([staged]) .box:is(:hover, :focus-within) .front {
    transform: none;
    filter: brightness(1.15);
  }
  :host([staged]) :is(.fit, .kinds, .note) {
    display: none;
  }
  :host([staged]) .box button {
    display: grid;
    height: 2.3em;
    padding-top: 0.25em;
    line-height: 1;
  }
  /* A label on the foot of the box. */
  :host([staged]) .level {
    position: absolute;
    bottom: 35px;
    inset-inline-start: 11.5px;
    width: auto;
    padding-block: 0;
    padding-inline: 6px 8px;
    border-start-end-radius: 12px;
    background: rgb(20 8 24 / 85%);
    line-height: 28px;
  }
  /* The plank that the boxes stand on. */
  :host([staged]) .details {
    position: relative;
    flex-wrap: nowrap;
    order: -1;
    justify-content: center;
    gap: 0;
    margin: 0 -11.5px;
    border-top: 5px solid #c98a4b;
    background: #573218;
    box-shadow: 0 6px 8px rgb(0 0 0 / 40%);
    color: #f3d9b8;
    font-size: 24px;
    letter-spacing: -0.02em;
    line-height: 30px;
    white-space: nowrap;
  }
  :host([staged]) .details > :nth-child(2):not(.level) {
    margin-inline-start: 5px;
    padding-inline-start: 5px;
    border-inline-start: 2px solid #2b170a;
  }
  :host([staged]) .details parlour-icon {
    font-size: 0.75em;
  }
`;

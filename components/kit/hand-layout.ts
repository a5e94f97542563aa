import { css } from 'lit';

/**
 * A phone screen in three parts: a `header` that says what to do, a `.stage` that takes the room
 * that is left, and a `footer` under the thumb. Sideways, the stage moves beside the other two.
 */
export const handLayout = css`
  :host {
    display: grid;
    grid-template: 'header' auto 'stage' minmax(0, 1fr) 'footer' auto / minmax(0, 1fr);
    gap: 8px 12px;
    padding: 12px;
    text-align: center;
  }
  :host([wide]) {
    grid-template: 'stage header' 1fr 'stage footer' auto / minmax(0, 1fr) minmax(0, 1fr);
    padding: 8px 12px;
  }
  header,
  footer {
    display: grid;
    grid-area: header;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
  }
  footer {
    grid-area: footer;
  }
  header h2 {
    font-size: 1.45em;
    overflow-wrap: anywhere;
  }
  header p {
    color: var(--text-soft);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  :host([wide]) header h2,
  :host([wide]) .button.big {
    font-size: 1.15em;
  }
  .stage {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: stage;
    gap: 8px;
    min-height: 0;
  }
  /* An SVG in the flow would claim its own height; pinned, it takes what it is given. */
  .picture {
    position: relative;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .picture > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
`;

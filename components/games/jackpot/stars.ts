import { css, html, type TemplateResult } from 'lit';
import { STAR } from './guests.ts';
import { starsText } from './words.ts';

/** A row of `of` Stars, with `count` of them won. */
export function stars(count: number, of = count): TemplateResult {
  const star = (_: unknown, at: number): TemplateResult =>
    html`<svg viewBox="0 0 100 100" class=${at < count ? 'won' : ''}><path d=${STAR} /></svg>`;
  return html`<span class="stars" role="img" aria-label=${starsText(count)}>
    ${Array.from({ length: of }, star)}
  </span>`;
}

export const starStyles = css`
  .stars {
    display: inline-flex;
    flex: none;
  }
  .stars svg {
    width: 1em;
    height: 1em;
    fill: rgb(0 0 0 / 30%);
    stroke: rgb(255 244 224 / 45%);
    stroke-width: 5;
    stroke-linejoin: round;
  }
  .stars .won {
    fill: var(--accent);
    stroke: var(--ink);
    animation: pop 500ms var(--spring);
  }
`;

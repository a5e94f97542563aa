import { css, html, type TemplateResult } from 'lit';
import { fit } from '../../kit/fit.ts';
import type { GameUi } from '../../kit/game.ts';
import { tongueOf } from '../../kit/page-language.ts';

export function howTo(ui: GameUi | undefined): TemplateResult {
  const { lang, dir } = tongueOf(ui);
  return html`<ol class="how-to" lang=${lang} dir=${dir}>
    ${ui?.howTo?.map(
      ({ picture, caption }, at) =>
        html`<li .style=${`--at: ${at}`}>
          <svg viewBox="0 0 400 300" aria-hidden="true">${picture}</svg>
          <b aria-hidden="true">${at + 1}</b>
          <p ${fit()}>${caption}</p>
        </li>`,
    )}
  </ol>`;
}

/** Picture beside caption. The TV stands them side by side instead. */
export const howToStyles = css`
  .how-to {
    display: grid;
    gap: 0.7em;
  }
  .how-to li {
    position: relative;
    display: grid;
    grid-template-columns: min(40%, 10em) 1fr;
    align-items: center;
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
    font-weight: 500;
    line-height: 1.2;
    animation: rise 0.4s calc(var(--at) * 0.25s) var(--spring) backwards;
  }
  .how-to li > svg {
    width: calc(100% - 0.6em);
    margin: 0.3em;
    border-radius: 0.55em;
    background: var(--surface);
    color: var(--text);
  }
  .how-to li > b {
    position: absolute;
    top: -0.35em;
    inset-inline-start: -0.35em;
    width: 1.6em;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: var(--shadow);
    line-height: 1.6;
    text-align: center;
  }
  .how-to p {
    padding-block: 0.4em;
    padding-inline: 0.3em 0.6em;
  }
`;

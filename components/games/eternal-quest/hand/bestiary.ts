import { css, html, type TemplateResult } from 'lit';
import { BEHAVIOURS, MONSTERS } from '../../../../src/games/eternal-quest/content/monsters.ts';
import type { Foe } from '../../../../src/games/eternal-quest/types.ts';
import { t } from '../messages.ts';

/** What each kind among these monsters does. */
export function bestiary(foes: readonly Foe[]): TemplateResult {
  const kinds = [...new Set(foes.map(({ kind }) => kind))].map((kind) => MONSTERS[kind]);
  // Translators: a bold name or label, before the sentences that explain it.
  return html`<ul class="bestiary">
    ${kinds.map(({ name, behaviours }) => html`<li><b>${t('{label}.', { label: t.of(name) })}</b> ${behaviours.map((id) => t.of(BEHAVIOURS[id].text)).join(' ')}</li>`)}
  </ul>`;
}

export const bestiaryStyles = css`
  .bestiary {
    font-size: 0.875em;
    line-height: 1.2;
  }
  .bestiary b {
    font-weight: 620;
  }
`;

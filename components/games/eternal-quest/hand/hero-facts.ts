import { css, html, type TemplateResult } from 'lit';
import { ATTRIBUTES, CLASSES, GEAR } from '../../../../src/games/eternal-quest/content/heroes.ts';
import {
  armourOf,
  attributesOf,
  faceFor,
} from '../../../../src/games/eternal-quest/parties/hero.ts';
import type { Hero } from '../../../../src/games/eternal-quest/types.ts';
import { t } from '../messages.ts';
import { ATTRIBUTE_NAMES } from '../text/phrases.ts';

export function attributeTiles(hero: Hero, level: number): TemplateResult {
  const attributes = attributesOf(hero, level);
  return html`<ul class="attributes">
    ${ATTRIBUTES.map(
      (id) =>
        html`<li>
          <span>${t.of(ATTRIBUTE_NAMES[id])} <b>${attributes[id]}</b></span
          ><small
            >${attributes[id] > 0 ? t('hits on {face}+', { face: faceFor(attributes[id]) }) : t('hits on {face}', { face: faceFor(0) })}</small
          >
        </li>`,
    )}
  </ul>`;
}

export function gearList(hero: Hero, level: number): TemplateResult {
  const { armour, hands } = CLASSES[hero.class];
  return html`<ul class="gear soft">
    <li>
      <b>${t('{label}.', { label: t.of(armour.name) })}</b>
      ${t('Armour {armour, number} in all, off every attack.', { armour: armourOf(hero, level) })}
    </li>
    ${hands.map((id) => html`<li><b>${t('{label}.', { label: t.of(GEAR[id].name) })}</b> ${t.of(GEAR[id].text)}</li>`)}
  </ul>`;
}

/** A row of portraits that picks one hero of four, and the facts above. */
export const factStyles = css`
  .tabs .card {
    justify-content: center;
    padding: 4px;
  }
  .attributes {
    display: flex;
    gap: 4px;
  }
  .attributes li {
    display: grid;
    flex: 1;
    padding: 3px 0;
    border-radius: 8px;
    background: var(--shade);
    line-height: 1.15;
    text-align: center;
  }
  .attributes b {
    color: var(--accent);
  }
  .gear {
    font-size: 0.9em;
  }
  .gear b {
    color: var(--text);
    font-weight: 600;
  }
  .sitter {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .sitter .figure {
    flex: none;
    width: 84px;
    border-radius: 12px;
    background: var(--parchment);
  }
`;

import { svg, type SVGTemplateResult } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import { cardOf, hazardOf, isMod, modOf } from '../../../src/games/drop-in-drag/cards.ts';
import type { CardId, Mod } from '../../../src/games/drop-in-drag/cards.ts';
import type { CardFace } from '../../kit/card.ts';
import { dieFace } from '../../kit/die-face.ts';

import { CARD_ART } from './card-art.ts';
import { draw, INK } from './drawing.ts';
import { t } from './messages.ts';
import { cardName, hazardText, modText, quoted } from './words.ts';

export const KINDS = {
  // Translators: the three kinds of card, along its foot.
  permanent: { kind: msg('Permanent'), colour: '#8fd6ff' },
  boost: { kind: msg('One race'), colour: '#ffd75e' },
  hazard: { kind: msg('Event'), colour: '#ff9c8f' },
};

const faces = new Map<string, CardFace>();

export function kindOf(id: CardId): (typeof KINDS)[keyof typeof KINDS] {
  return KINDS[!isMod(id) ? 'hazard' : modOf(id).permanent ? 'permanent' : 'boost'];
}

/** What a card is for, in the corner that shows in a tight fan: a shield, a die or its net gain. */
function markOf(id: CardId): SVGTemplateResult {
  const { guard, roll, acceleration = 0, speed = 0 }: Partial<Mod> = isMod(id) ? modOf(id) : {};
  if (roll)
    return svg`<g transform="translate(8 8) scale(.84)">${dieFace({ value: 5, colour: 'black' })}</g>`;
  if (guard)
    return svg`<path d="M50 4q20 12 42 11v33q0 34-42 50Q8 82 8 48V15q22 1 42-11z" fill=${INK} />
    <path d="M30 50l15 15 26-30" fill="none" stroke="#fff" stroke-width="11" />`;
  return svg`<circle cx="50" cy="50" r="48" fill=${INK} />
    <text x="50" y="71" text-anchor="middle" font-size="60" font-weight="700" fill="#fff">${isMod(id) ? t.signed(acceleration + speed) : '!'}</text>`;
}

/** The same object each time, so that a fan of thirty is not redrawn at every tap. */
export function faceOf(id: CardId): CardFace {
  const key = `${t.language} ${id}`;
  const face = faces.get(key) ?? {
    title: cardName(id),
    text: `${isMod(id) ? modText(modOf(id)).replace(/(\d) /g, '$1\u00a0') : hazardText(hazardOf(id))}\n${quoted(cardOf(id).quip)}`,
    picture: svg`<circle cx="50" cy="30" r="36" fill="#fff" opacity=".4" />
      <g transform="translate(23 3) scale(.9)">${draw(CARD_ART[id])}</g>`,
    mark: markOf(id),
    kind: t.of(kindOf(id).kind),
    colour: kindOf(id).colour,
  };
  faces.set(key, face);
  return face;
}

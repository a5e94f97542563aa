import { svg } from 'lit';
import { cardOf, hazardOf, isMod, modOf } from '../../../src/games/drop-in-drag/cards.ts';
import type { CardId } from '../../../src/games/drop-in-drag/cards.ts';
import type { CardFace } from '../../kit/card.ts';
import { CARD_ART } from './card-art.ts';
import { draw } from './drawing.ts';
import { hazardText, modText } from './words.ts';

export const KINDS = {
  permanent: { kind: 'Permanent', colour: '#8fd6ff' },
  boost: { kind: 'One race', colour: '#ffd75e' },
  hazard: { kind: 'Event', colour: '#ff9c8f' },
};

const faces = new Map<CardId, CardFace>();

export function kindOf(id: CardId): (typeof KINDS)[keyof typeof KINDS] {
  return KINDS[!isMod(id) ? 'hazard' : modOf(id).permanent ? 'permanent' : 'boost'];
}

/** The same object each time, so that a fan of thirty is not redrawn at every tap. */
export function faceOf(id: CardId): CardFace {
  const face = faces.get(id) ?? {
    title: cardOf(id).name,
    text: `${isMod(id) ? modText(modOf(id)) : hazardText(hazardOf(id))}\n“${cardOf(id).quip}”`,
    picture: svg`<circle cx="50" cy="30" r="36" fill="#fff" opacity=".4" />
      <g transform="translate(23 3) scale(.9)">${draw(CARD_ART[id])}</g>`,
    ...kindOf(id),
  };
  faces.set(id, face);
  return face;
}

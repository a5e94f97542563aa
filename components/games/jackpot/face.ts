import { svg, type SVGTemplateResult } from 'lit';
import { cardOf, type CardId, type CardName } from '../../../src/games/jackpot/cards.ts';
import { waysOf } from '../../../src/games/jackpot/effects.ts';
import type { CardFace } from '../../kit/card.ts';
import { chip } from '../../kit/chips.ts';
import { iconShapes } from '../../kit/icon.ts';
import { guard } from 'lit/directives/guard.js';
import { cardName, cardText, wayText } from './card-text.ts';
import { colourName } from './colours.ts';
import { guest, GUESTS } from './guests.ts';
import { t } from './messages.ts';
import { PROPS } from './props.ts';

function picture(id: CardId): SVGTemplateResult {
  const { name, colour } = cardOf(id);
  return svg`<circle cx="74" cy="28" r="45" fill="none" stroke="#fff" stroke-opacity=".35" stroke-width="90"
      pathLength="24" stroke-dasharray="1" />
    ${guest(colour, id)}
    <circle cx="75" cy="28" r="20" fill="#25122b" stroke="#fff4e0" stroke-width="2" />
    <g transform="translate(75 28) rotate(${((id * 7) % 25) - 12}) scale(1.12) translate(-12 -12)" fill="none"
      stroke=${GUESTS[colour].colour} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
      ${guard([id], () => iconShapes(PROPS[name as CardName]))}
    </g>`;
}

/** A card as it is printed; or, given the way that it was played, with the text of that alone. */
export function faceOf(id: CardId, way?: number | null): CardFace {
  const { colour } = cardOf(id);
  const guests = GUESTS[colour];
  const played =
    way === null ? t('No effect.') : way !== undefined && wayText(waysOf(id)[way] ?? []);
  return {
    title: cardName(id),
    text: played || cardText(id),
    picture: picture(id),
    colour: guests.colour,
    kind: `${colourName(colour)} · ${t.of(guests.name)}`,
    mark: chip(guests),
  };
}

import { css, html, type TemplateResult } from 'lit';
import { ArrowLeftRight, ChevronsLeft, ChevronsRight, RefreshCw } from 'lucide';
import { msg } from '../../../src/engine/index.ts';
import type { Step } from '../../../src/games/jackpot/cards.ts';
import type { Colour } from '../../../src/games/jackpot/floor.ts';
import { chip } from '../../kit/chips.ts';
import { fit } from '../../kit/fit.ts';
import { icon } from '../../kit/icon.ts';
import { colourName } from './colours.ts';
import { GUESTS } from './guests.ts';
import { t } from './messages.ts';

const TAKES = {
  // Translators: the lower-case words of this file stand over a figure such as "+2" and a chip, on a card 9 letters wide.
  pool: msg('take'),
  another: msg('steal'),
  others: msg('rob all'),
  left: msg('steal'),
  right: msg('steal'),
};

export function smallChip(colour: Colour): TemplateResult {
  return html`<svg class="chip" viewBox="0 0 100 100" role="img" aria-label=${colourName(colour)}>
    ${chip(GUESTS[colour])}
  </svg>`;
}

/** A step's word, the figure under it, and any words that the figure needs after it. */
function partsOf(step: Step): [word: string, figure: unknown[], rider?: unknown] {
  if (step.do === 'marker') {
    const arrows = icon(step.by < 0 ? ChevronsLeft : ChevronsRight);
    return [t('marker'), [t.signed(step.by), html`<i class="bulb">${arrows}</i>`]];
  }
  const colour = smallChip(step.colour);
  switch (step.do) {
    case 'take':
      return step.orColour
        ? [t('steal {count, number} of', { count: step.count }), [colour, smallChip(step.orColour)]]
        : [t.of(TAKES[step.from]), [t.signed(step.count), colour]];
    case 'return':
      return [t('pay'), [t.signed(-step.count), colour]];
    case 'give':
      return [t('give'), [t.signed(-step.count), colour]];
    case 'evict':
      return [
        step.from === 'another' ? t('a rival') : t('all rivals'),
        [t.signed(-step.count), colour],
      ];
    case 'attract':
      return [
        t('take'),
        [t.signed(1), colour],
        // Translators: under "take +1": once for each chip of this colour that you hold. {chip} is its picture.
        t.rich('for each {chip}', { chip: smallChip(step.per) }),
      ];
    case 'swap':
      return [t('swap'), [icon(ArrowLeftRight), colour]];
    case 'pass':
      return [t('all pass'), [icon(RefreshCw), colour]];
    case 'gamble':
      return [t('coin toss'), [t.signed(step.count), colour], t('or lose all')];
  }
}

/** What a card does, in chips and figures. It repeats the card's text, so it is not read out. */
export function effect(branches: readonly (readonly Step[])[]): TemplateResult {
  const picture = (step: Step): TemplateResult => {
    const [word, figure, rider] = partsOf(step);
    return html`<span class="step"
      ><small ${fit()}>${word}</small
      ><b dir="ltr">${figure}</b>${rider ? html`<small ${fit()}>${rider}</small>` : ''}</span
    >`;
  };
  return html`<span class="effect" aria-hidden="true">
    ${branches.map((steps, at) => [at > 0 ? html`<span class="or">${t('or')}</span>` : '', steps.map(picture)])}
  </span>`;
}

export const effectStyles = css`
  .effect,
  .step b,
  .bulb {
    display: flex;
    align-items: center;
    justify-content: center;
  }
  .effect {
    line-height: 1;
  }
  .step {
    min-width: 0;
    max-width: 100%;
  }
  .step small {
    display: block;
    font-size: 0.72em;
    font-weight: 500;
    text-align: center;
  }
  .step b {
    gap: 0.1em;
  }
  .chip,
  .bulb {
    flex: none;
    width: 1.1em;
    height: 1.1em;
    vertical-align: middle;
  }
  .step .chip,
  .bulb {
    border-radius: 50%;
    box-shadow: 0 0 0 0.06em var(--ink);
  }
  .bulb {
    background: #fff3c4;
    color: var(--ink);
  }
  .or {
    align-self: stretch;
    background: var(--ink);
    color: var(--paper);
    font-size: 0.7em;
    font-weight: 600;
    text-align: center;
  }
`;

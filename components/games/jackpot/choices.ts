import { html, type TemplateResult } from 'lit';
import type { CardId } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, isGamble, resolve } from '../../../src/games/jackpot/effects.ts';
import { unpaid, waysOf, type Choice } from '../../../src/games/jackpot/effects.ts';
import { chipsOf, type Colour } from '../../../src/games/jackpot/floor.ts';
import { onTurn, whoAt } from '../../../src/games/jackpot/places.ts';
import type { TableView } from '../../../src/games/jackpot/types.ts';
import { sends } from '../../kit/action-button.ts';
import type { NameOf } from '../../kit/game.ts';
import { wayText } from './card-text.ts';
import { effect, smallChip } from './effect.ts';
import { t } from './messages.ts';
import { nameTag } from './name-tag.ts';
import { outcomeText } from './words.ts';

export interface Chooser {
  view: TableView;
  name: NameOf;
  busy: boolean;
  choose(choice: Choice): unknown;
}

function held(count: number, colour: Colour): TemplateResult {
  // Translators: under a rival's name, on a narrow button. {chip} is a picture.
  return t.rich('has {count, number} {chip}', { count, chip: smallChip(colour) });
}

/** One way to play a card: a button, or one for each rival that it can be aimed at. */
export function wayButtons(card: CardId, way: number, chooser: Chooser): TemplateResult {
  const { view, name } = chooser;
  const { floor } = view;
  const steps = waysOf(card)[way] ?? [];
  const choices = choicesOf(floor, onTurn(view), card).filter((choice) => choice.way === way);
  const aimed = steps.find((step) => step.do !== 'return');
  const label = html`${effect([steps])}<span class="grow">${wayText(steps)}</span>`;

  const button = (choice: Choice): TemplateResult => {
    const { target } = choice;
    const outcome = (heads: boolean): string => {
      const after = resolve(floor, onTurn(view), steps, target, heads);
      const marker = { from: floor.marker, to: after.floor.marker };
      const seats = view.places.map(({ seat }) => seat);
      return outcomeText(after.transfers, marker, seats, name);
    };
    const result = isGamble(steps)
      ? t('Heads: {ifHeads} Tails: {ifTails}', { ifHeads: outcome(true), ifTails: outcome(false) })
      : outcome(true);
    const rival =
      target !== null &&
      aimed &&
      'colour' in aimed &&
      html`${nameTag(whoAt(view, target), name)}
        <small>${held(chipsOf(floor, target)[aimed.colour], aimed.colour)}</small>`;
    return html`<button
      class="button ${rival ? 'stacked' : 'whole'}"
      ${sends(chooser, () => chooser.choose(choice))}
    >
      ${rival || label}<span class="visually-hidden">${result}</span>
    </button>`;
  };

  const why = unpaid(floor, onTurn(view), steps)
    ? t('You do not have the chips to pay.')
    : t('That would change nothing just now.');
  return html`<div class="way" role="group" aria-label=${wayText(steps)}>
    ${choices[0]?.target === null ? '' : html`<p>${wayText(steps)}</p>`}
    ${choices.length > 0 ? html`<div class="abreast">${choices.map(button)}</div>` : html`<p class="soft">${why}</p>`}
  </div>`;
}

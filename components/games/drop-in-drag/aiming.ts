import { html } from 'lit';
import { must, type Seat } from '../../../src/engine/index.ts';
import { aimedIn } from '../../../src/games/drop-in-drag/car.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import { actionButton } from '../../kit/action-button.ts';
import type { GameHand } from '../../kit/game.ts';
import type { HandParts } from '../../kit/hand-frame.ts';
import '../../kit/seat-picker.ts';
import '../../kit/seat.ts';
import { t } from './messages.ts';
import { dossier, weapon } from './panels.ts';
import { cardName } from './words.ts';

/** Picks a target for each event that needs one, and then lists them to be confirmed. */
export function aiming(
  hand: GameHand<typeof drag>,
  targets: readonly Seat[],
  aim: (targets: Seat[]) => void,
  fire: () => Promise<void>,
): HandParts {
  const { view, seat: own } = hand;
  const aimed = aimedIn(hand.hand.cards);
  const next = aimed[targets.length];
  if (next) {
    const seats = [...hand.scene.seats.filter((seat) => seat !== own && seat in view.runs), own];
    const [card, number, total] = [cardName(next), targets.length + 1, aimed.length];
    const heading =
      total > 1
        ? t('Aim {card} ({number} of {total})', { card, number, total })
        : t('Aim {card}', { card });
    const stage = html`<div class="aiming">
      ${weapon(next, heading)}
      <parlour-seat-picker
        label=${t('Targets')}
        .players=${seats.map((seat) => hand.player(seat))}
        ?busy=${hand.busy}
        @change=${({ detail }: CustomEvent<Seat>) => aim([...targets, detail])}
      >
        ${seats.map((seat) => html`<div slot=${seat}>${dossier(view, seat, seat === own)}</div>`)}
      </parlour-seat-picker>
    </div>`;
    return { stage };
  }
  const shots = aimed.map((id, nth) => {
    const player = hand.player(must(targets[nth]));
    const self = player.seat === own;
    const card = cardName(id);
    const heading = self
      ? t('{card} at yourself!', { card })
      : t('{card} at {name}', { card, name: player.name });
    return html`${weapon(id, heading)}
      <parlour-seat class="victim" .player=${player}
        >${dossier(view, player.seat, self)}</parlour-seat
      >`;
  });
  return {
    stage: html`<div class="aiming" role="status">${shots}</div>`,
    footer: [
      actionButton(hand, t('Aim again'), () => aim([])),
      actionButton(hand, t('Fire!'), fire, 'primary send'),
    ],
    footerClass: 'abreast',
  };
}

import { svg, type SVGTemplateResult } from 'lit';
import type { Seat } from '../../../src/engine/index.ts';
import { FORMS, PLANS } from '../../../src/games/angry-stickmen/forms.ts';
import type { Event, TableView } from '../../../src/games/angry-stickmen/types.ts';
import { bonusOf, villageOf } from '../../../src/games/angry-stickmen/village.ts';
import { fist } from '../../kit/fist.ts';
import { fit } from '../../kit/fit.ts';
import type { Heaps } from '../../kit/heaps.ts';
import { colourOf, token, type Player } from '../../kit/player.ts';
import { drawForm, fan } from './art.ts';
import { plots } from './layout.ts';
import { givesLabel, sticksText } from './words.ts';

const DUEL = { left: 812, right: 1108, y: 790 };

type PlayerAt = (seat: Seat) => Player;

/** The foot of the middle column: the fists of an auction or a duel, or else a key to the forms. */
export function arena(view: TableView, event: Event | null, player: PlayerAt): SVGTemplateResult {
  const { phase } = view;
  if (phase.name === 'auction') {
    return auction(view, phase.ready, event, player);
  }
  if (phase.name !== 'duel') return key();

  const fought = event?.type === 'fought' || event?.type === 'traded' ? event : null;
  const open = (seat: Seat): boolean =>
    event ? event.type !== 'clashing' : !phase.ready.includes(seat);
  return svg`${[phase.turn.seat, phase.defender].map((seat, index) => {
    const fighter = fought && (index ? fought.defender : fought.attacker);
    const winner = event && 'winner' in event ? event.winner : null;
    const sum = `${fighter?.bid ?? '?'} + ${bonusOf(villageOf(view, seat))}`;
    const x = fistsAt(view, phase.turn.seat, phase.defender)[index];
    return svg`<g transform="translate(${x} ${DUEL.y})" class=${winner && winner !== seat ? 'beaten' : ''}>
      <g class=${event?.type === 'clashing' ? 'shaking' : ''}>
        ${fist({ colour: colourOf(player(seat)), open: open(seat), mirrored: x === DUEL.left, reach: 190 })}
        <g transform="translate(-23 100) scale(.46)">${token(player(seat))}</g>
      </g>
      ${fighter ? svg`<text class="total" y="-208">${fighter.bid + fighter.bonus}</text>` : ''}
      <text class="sum" y="-164">${event?.type === 'captured' ? '' : sum}</text>
    </g>`;
  })}`;
}

/** Where the attacker's fist is, and the defender's: each on the side of its village, if they differ. */
function fistsAt({ players }: TableView, attacker: Seat, defender: Seat): number[] {
  const side = (seat: Seat): number => plots(players.length)[players.indexOf(seat)]?.x ?? 0;
  return side(attacker) > side(defender) ? [DUEL.right, DUEL.left] : [DUEL.left, DUEL.right];
}

/** The sticks that lie in the open fists of a duel. */
export function bidsShown(view: TableView, event: Event | null): Heaps {
  if (event?.type !== 'fought') return {};
  const xs = fistsAt(view, event.attacker.seat, event.defender.seat);
  const [attack, defence] = [event.attacker, event.defender].map(({ bid }, index) =>
    fan(bid, xs[index] ?? 0, DUEL.y + 2, 1.05).map((spot) => ({ ...spot, sudden: true })),
  );
  return { attack: attack ?? [], defence: defence ?? [] };
}

function auction(
  view: TableView,
  ready: Seat[],
  event: Event | null,
  player: PlayerAt,
): SVGTemplateResult {
  const bidders = view.players.filter((seat) => !view.out.includes(seat));
  const across = bidders.length > 3 ? Math.ceil(bidders.length / 2) : bidders.length;
  const size = Math.min(1, 2.2 / across, bidders.length > 3 ? 0.6 : 1);
  return svg`${bidders.map((seat, index) => {
    const row = Math.floor(index / across);
    const inRow = Math.min(across, bidders.length - row * across);
    const x = 960 + ((index % across) - (inRow - 1) / 2) * 270 * size;
    const y = bidders.length > 3 ? 610 + row * 205 : 720;
    const bid = event?.type === 'auctioned' ? event.bids[seat] : undefined;
    return svg`<g transform="translate(${x} ${y}) scale(${size})">
      ${fist({ colour: colourOf(player(seat)), open: bid !== undefined || !ready.includes(seat), reach: 140 })}
      <g transform="translate(-40 96) scale(.8)">${token(player(seat))}</g>
      <text class="bid" y="42">${bid}</text>
    </g>`;
  })}`;
}

const key = (): SVGTemplateResult =>
  svg`<g class="key">${FORMS.map((form, index) => {
    const x = 770 + index * 190;
    return svg`${drawForm(form, x, 810, 62)}
    <text x=${x} y="856" ${fit(180)}>${sticksText(PLANS[form].length)}</text>
    <text x=${x} y="892" class="gives" ${fit(180)}>${givesLabel(form)}</text>`;
  })}</g>`;

import { html, nothing, svg, type TemplateResult } from 'lit';
import { rank, ratingOf, statsOf } from '../../../../src/games/drop-in-drag/car.ts';
import type { ModId } from '../../../../src/games/drop-in-drag/cards.ts';
import type { Car, Event, Run, TableView } from '../../../../src/games/drop-in-drag/types.ts';
import '../../../kit/die.ts';
import { fit } from '../../../kit/fit.ts';
import { colourOf, type Player } from '../../../kit/player.ts';
import '../../../kit/seat.ts';
import '../../../kit/strip.ts';
import { CARD_ART } from '../card-art.ts';
import { draw } from '../drawing.ts';
import { kindOf } from '../faces.ts';
import { t } from '../messages.ts';
import { flame, vehicle } from '../vehicle-art.ts';
import { stampOf } from '../outcomes.ts';
import { cardName, meritText, placeText, vehicleName } from '../words.ts';

const CHIPS = 9;

export interface LaneScene {
  view: TableView;
  event: Event | null;
  player: Player;
  car: Car;
  awaited: boolean;
  /** Whether the lane is tall enough for larger print, and for a stamp across the car. */
  roomy: boolean;
}

/** Cars stand in the order that they would finish in, and only the winners reach the line. */
function progress({ view, event, player }: LaneScene): number {
  if (view.phase !== 'aiming' || !view.runs[player.seat]) return 0;
  const field = rank(view.runs, view.inverted);
  const { place } = field.find(({ seat }) => seat === player.seat) ?? {};
  if (!place) return 0.55;
  const behind = (place - 1) / Math.max(3, field.length - 1);
  return (event?.type === 'finished' || event?.type === 'record' ? 1 : 0.9) - 0.3 * behind;
}

function chips(mods: readonly ModId[], named = mods.length <= 2): TemplateResult {
  const chip = (id: ModId, nth: number): TemplateResult =>
    html`<span class="chip row" style="background:${kindOf(id).colour};--nth:${nth}">
      <svg viewBox="0 0 60 60" role="img" aria-label=${cardName(id)}>${draw(CARD_ART[id], 3)}</svg>
      ${named ? cardName(id) : ''}
    </span>`;
  const more = mods.length > CHIPS ? t.signed(mods.length - CHIPS) : '';
  return html`<span class="chips row">${mods.slice(0, CHIPS).map(chip)}${more}</span>`;
}

function onTheRoad({ view, event, player, car }: LaneScene): unknown {
  const { seat } = player;
  const run = view.runs[seat];
  if (event?.type === 'towed') {
    const fresh = event.vehicles.some((dealt) => dealt.seat === seat);
    return fresh
      ? html`<span class="stamp row pill good"
          ><span>${t('New: {vehicle}', { vehicle: vehicleName(car.vehicle) })}</span></span
        >`
      : '';
  }
  if (!run)
    return html`<span
      >${player.presence === 'away' ? t('In the pits') : t('In the next race')}</span
    >`;
  if (event?.type === 'revealed')
    return chips(event.plays.find((play) => play.seat === seat)?.mods ?? []);
  if (view.phase === 'rolling' && run.boosts.length > 0) return chips(run.boosts);
  if (view.phase !== 'aiming') return html`<span class="paint">${vehicleName(car.vehicle)}</span>`;
  return nothing;
}

function verdict({ event, player }: LaneScene): unknown {
  if (event?.type === 'struck') {
    const outcome = event.outcomes.filter(({ seat }) => seat === player.seat).pop();
    if (!outcome) return nothing;
    const lost = outcome.card && chips([outcome.card], false);
    return html`<span class="stamp row pill late"><span>${stampOf(outcome)}</span>${lost}</span>`;
  }
  if (event?.type !== 'finished') return nothing;
  const placing = event.placings.find(({ seat }) => seat === player.seat);
  if (!placing?.place) return nothing;
  const [place, count] = [placeText(placing.place), placing.cards];
  const words = count
    ? // Translators: a stamp on a car. {place} is "1st", "2nd" and so on.
      t('{place}, wins {count, plural, one {# card} other {# cards}}', { place, count })
    : place;
  return html`<span class="stamp row pill late placing ${placing.place === 1 ? 'gold' : 'plain'}">
    <span>${words}</span>
  </span>`;
}

function working(car: Car, run: Run | undefined, roomy: boolean): TemplateResult {
  const sum = run?.sum;
  const { speed, acceleration } = sum ?? statsOf(car, run?.boosts);
  return html`<span
      ><span class="speed">${speed}</span> ×
      <span class="acceleration">${acceleration}</span> ×</span
    >
    <span class="die">
      <parlour-die
        class=${sum && !roomy ? 'flicked' : ''}
        value=${sum?.die ?? 0}
        ?rolling=${Boolean(sum) && roomy}
      ></parlour-die>
      ${sum && sum.counts !== sum.die ? html`<i class="pill">${sum.counts}</i>` : nothing}
    </span>
    <b class=${sum ? 'scored' : ''}>${sum ? run.score : ''}</b>`;
}

export function lane(scene: LaneScene, leads: boolean): TemplateResult {
  const { view, player, car, awaited, roomy } = scene;
  const run = view.runs[player.seat];
  const racing = view.phase === 'aiming' && run && !run.wrecked;
  const standing = meritText(view.goal, view.goal === 'car' ? ratingOf(car) : car.wins);
  const benched = !run && scene.event?.type !== 'towed';
  return html`<parlour-lane
    class="${run?.wrecked ? 'wrecked' : ''} ${benched ? 'benched' : ''} ${roomy ? 'roomy' : ''}"
    .at=${progress(scene)}
    style="--trail:${colourOf(player)}"
  >
    <parlour-seat
      slot="head"
      .player=${player}
      ?active=${awaited}
      ?ready=${!scene.event && view.ready.includes(player.seat)}
    >
      <small class="cut" ${fit()}>
        <b class=${leads ? 'leads' : ''}>${standing}</b>
        ${t('{count, plural, one {# card} other {# cards}}', { count: view.cards[player.seat] ?? 0 })}
      </small>
    </parlour-seat>
    <span slot="road" class="road row">${onTheRoad(scene)}</span>
    <span class="racer">
      <svg viewBox="0 0 200 90" role="img" aria-label=${vehicleName(car.vehicle)}>
        ${racing ? svg`<g class="flame">${flame}</g>` : nothing}
        ${vehicle(car.vehicle, player, [...car.fitted, ...(run?.boosts ?? [])])}
      </svg>
      ${verdict(scene)}
    </span>
    <span slot="tail" class="working row grow">${working(car, run, roomy)}</span>
  </parlour-lane>`;
}

import { msg, must } from '../../../src/engine/index.ts';
import { cardOf, type CardId } from '../../../src/games/drop-in-drag/cards.ts';
import type { Guard, Hazard, Mod } from '../../../src/games/drop-in-drag/cards.ts';
import type { TableView } from '../../../src/games/drop-in-drag/types.ts';
import { VEHICLES, type VehicleId } from '../../../src/games/drop-in-drag/vehicles.ts';
import { t } from './messages.ts';

const GUARDS: Record<Guard, string> = {
  immunity: msg('No event can touch your car.'),
  repair: msg('Undoes one wreck, at half your score.'),
  airbag: msg('Bursts to stop one Crash.'),
  salvage: msg('If you are wrecked, your other permanent mods return to your hand.'),
  dog: msg('Stops one event from taking a mod, then runs off.'),
  bumper: msg('A rival’s Crash bounces back at them, once.'),
};

const EFFECTS: Partial<Record<`${Hazard['does']} ${Hazard['hits']}`, string>> = {
  'wreck chosen': msg('Wrecks a car of your choice.'),
  'wreck all': msg('Wrecks every car.'),
  'invert track': msg('Reverses the scores: last wins.'),
  'halve chosen': msg('Halves the score of a car of your choice.'),
  'halve top': msg('Halves the score of the top scorer.'),
  'double bottom': msg('Doubles the score of the lowest scorer.'),
  'strip-newest chosen': msg('Destroys the newest permanent mod on a car of your choice.'),
  'strip-oldest all': msg('Destroys the oldest permanent mod on every car.'),
  'strip-best top': msg('Destroys the best permanent mod on the top scorer.'),
  'steal-best chosen': msg('Steals the best permanent mod from a car of your choice.'),
};

export const cardName = (id: CardId): string => t.of(cardOf(id).name);
export const vehicleName = (id: VehicleId): string => t.of(VEHICLES[id].name);

export function quoted(quip: string): string {
  // Translators: a card's or a vehicle's quip, in your language's quotation marks.
  return t('“{quip}”', { quip: t.of(quip) });
}

/** What the game is won by: "9 stars" or "3 wins". */
export function meritText(goal: TableView['goal'], count: number): string {
  return goal === 'car'
    ? t('{count, plural, one {# star} other {# stars}}', { count })
    : t('{count, plural, one {# win} other {# wins}}', { count });
}

export function placeText(place: number): string {
  return t('{place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', { place });
}

const sentences = (...some: unknown[]): string => some.filter(Boolean).join(' ');

/** "Needs speed above 4.", or nothing for a mod with no threshold. */
export function needsText({ above: { speed, acceleration } = {} }: Mod): string {
  if (speed && speed === acceleration)
    return t('Needs both stats above {level}.', { level: speed });
  return sentences(
    acceleration && t('Needs acceleration above {level}.', { level: acceleration }),
    speed && t('Needs speed above {level}.', { level: speed }),
  );
}

function changesText(mod: Mod): string {
  const [acceleration, speed] = [t.signed(mod.acceleration ?? 0), t.signed(mod.speed ?? 0)];
  if (mod.acceleration && mod.speed) {
    // Translators: on a card. Each blank is a gain or a loss, such as +2 or −1.
    return t('{acceleration} acceleration, {speed} speed.', { acceleration, speed });
  }
  if (mod.acceleration) return t('{acceleration} acceleration.', { acceleration });
  return mod.speed ? t('{speed} speed.', { speed }) : '';
}

export function modText(mod: Mod): string {
  const { roll, extraCards: count, guard } = mod;
  return sentences(
    changesText(mod),
    roll?.plus && t('{gain} to your roll.', { gain: t.signed(roll.plus) }),
    roll?.atLeast && t('Your roll counts as at least {die}.', { die: roll.atLeast }),
    roll?.atMost && t('Your roll counts as at most {die}.', { die: roll.atMost }),
    count && t('Draw {count, plural, one {# extra card} other {# extra cards}}.', { count }),
    guard && t.of(GUARDS[guard]),
    needsText(mod),
  );
}

export function hazardText({ hits, does }: Hazard): string {
  return t.of(must(EFFECTS[`${does} ${hits}`]));
}

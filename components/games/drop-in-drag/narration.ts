import { msg, type Seat } from '../../../src/engine/index.ts';
import type { CardId } from '../../../src/games/drop-in-drag/cards.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import { VEHICLES, type VehicleId } from '../../../src/games/drop-in-drag/vehicles.ts';
import type { GameUi, NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';
import { outcomesText } from './outcomes.ts';
import { cardName, vehicleName } from './words.ts';

/** For each face of the die. */
const GETAWAYS = [
  msg('Was the handbrake on?'),
  msg('A leisurely start.'),
  msg('Respectable.'),
  msg('Nicely done.'),
  msg('The tyres are smoking.'),
  msg('Hold on to something!'),
];

/** More cards than this are counted, and not named. */
const MOST_NAMED = 4;

function boltsOn(name: string, mods: readonly CardId[]): string {
  return mods.length > MOST_NAMED
    ? t('{name} bolts on {count, plural, one {# card} other {# cards}}.', {
        name,
        count: mods.length,
      })
    : t('{name} bolts on {cards}.', { name, cards: mods.map(cardName) });
}

function dealt(vehicles: { seat: Seat; vehicle: VehicleId }[], name: NameOf): string {
  const lines = vehicles.map(({ seat, vehicle }) =>
    // Translators: {vehicle} is a bare name, of any gender. Use it as you would a racehorse's.
    t('{name} gets the keys to the {vehicle}.', {
      name: name(seat),
      vehicle: vehicleName(vehicle),
    }),
  );
  const [only] = vehicles;
  return [
    ...lines,
    ...(only && lines.length === 1 ? [t.of(VEHICLES[only.vehicle].quip)] : []),
  ].join(' ');
}

export const narrate: GameUi<typeof drag>['narrate'] = {
  dealt: ({ vehicles }, name) => dealt(vehicles, name),
  towed: ({ vehicles }, name) => dealt(vehicles, name),
  'lined-up': ({ race }) => t('Race {race} lines up. Any cards to bolt on?', { race }),
  revealed: ({ plays }, name) =>
    [...plays.map(({ seat, mods }) => boltsOn(name(seat), mods)), t('Now roll!')].join(' '),
  skipped: ({ seats }, name) =>
    t(
      '{count, plural, one {{names} is away, and misses this race.} other {{names} are away, and miss this race.}}',
      { names: seats.map(name), count: seats.length },
    ),
  rolled({ seat, die, score, late }, name) {
    const roll = { name: name(seat), die, score };
    return late
      ? t('{name} is out of time, and the table rolls them a {die}, which scores {score}.', roll)
      : `${t('{name} rolls a {die}, which scores {score}.', roll)} ${t.of(GETAWAYS[die - 1] ?? '')}`;
  },
  launched: () => t('They’re off!'),
  aiming: ({ seats }, name) =>
    t(
      '{count, plural, one {{names} has} other {{names} have}} something nasty in the glovebox, and must pick a target.',
      { names: seats.map(name), count: seats.length },
    ),
  struck({ seat, away, card, outcomes, inverted }, name) {
    const turned = inverted ? t('The lowest score wins!') : t('The highest score wins again.');
    const play = { name: name(seat), card: cardName(card) };
    const played = away
      ? t('{name} is away, so the table plays {card} for them.', play)
      : t('{name} plays {card}!', play);
    return `${played} ${card === 'inversion' ? turned : outcomesText(outcomes, name)}`;
  },
  void: ({ race, seat }, name) =>
    t('{name} has nobody to race, so race {race} is void.', { name: name(seat), race }),
  photo: ({ close }) =>
    close
      ? t('A photo finish! The judges put their glasses on.')
      : t('The flag falls on the last race.'),
  finished({ race, placings }, name) {
    const winners = placings.filter(({ place }) => place === 1);
    const [first] = winners;
    if (!first) return t('Nobody finishes race {race}. Somebody fetch a broom.', { race });
    const won = t('Race {race} goes to {names}!', {
      race,
      names: winners.map(({ seat }) => name(seat)),
    });
    const prize = t('The prize is {count, plural, one {# card} other {# cards}}.', {
      count: first.cards,
    });
    return first.cards > 0 ? `${won} ${prize}` : won;
  },
  record: ({ seat, kind, value }, name) =>
    kind === 'car'
      ? t('A solo record for {name}: a car of {count, plural, one {# star} other {# stars}}!', {
          name: name(seat),
          count: value,
        })
      : t('A solo record for {name}: a score of {score}!', { name: name(seat), score: value }),
  drew: ({ cards }) =>
    cards.length > MOST_NAMED
      ? t('You draw {count, plural, one {# card} other {# cards}}.', { count: cards.length })
      : t('You draw {cards}.', { cards: cards.map(cardName) }),
};

import { msg } from '../../../../src/engine/index.ts';
import { LEVELS } from '../../../../src/games/eternal-quest/content/heroes.ts';
import { BEHAVIOURS, MONSTERS } from '../../../../src/games/eternal-quest/content/monsters.ts';
import { SKILLS } from '../../../../src/games/eternal-quest/content/skills.ts';
import { successes } from '../../../../src/games/eternal-quest/parties/hero.ts';
import type quest from '../../../../src/games/eternal-quest/rules.ts';
import type { Event, Quirk, TableView } from '../../../../src/games/eternal-quest/types.ts';
import { type GameUi } from '../../../kit/game.ts';
import { t } from '../messages.ts';
import { bandOf, bossTitle } from './monsters.ts';
import { heroCalled, partyCalled, placeCalled } from './names.ts';
import { capital, hexName, REACTION_WORDS, taskTitle } from './phrases.ts';
import { pointOf, wish } from './plans.ts';

type Ui = GameUi<typeof quest>;

export const FOUND = {
  nothing: msg('All is quiet.'),
  monsters: msg('Something moves!'),
  dungeon: msg('A way underground!'),
  village: msg('A village!'),
  city: msg('A city!'),
};

export function helpLine({ help, gold }: Extract<Event, { type: 'helped' }>): string {
  if (help === 'gold') return t('They give each party {gold, number} gold.', { gold });
  return help === 'healing' ? t('They heal every wound.') : t('They show you their map.');
}

export function roomLine({ room, amount }: Extract<Event, { type: 'room' }>): string {
  return {
    monsters: t('Guards!'),
    boss: t('The last door bursts open. The owner is at home.'),
    hoard: t('A hoard: {amount, number} gold for each party.', { amount }),
    shrine: t('A shrine gives everyone {amount, number} life.', { amount }),
    trap:
      amount > 0
        ? t('A trap wounds {amount, plural, one {# hero} other {# heroes}}.', { amount })
        : t('A trap, but it catches nobody.'),
  }[room];
}

const total = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** One behaviour is enough for a sentence; the TV lights them all. */
function quirkLine(quirks: Quirk[]): string {
  const quirk = quirks.at(-1);
  if (!quirk) return '';
  // Translators: a monster's name, and a whole sentence on what it does.
  return t('{monster}: {habit}', {
    monster: t.of(MONSTERS[quirk.kind].name),
    habit: t.of(BEHAVIOURS[quirk.behaviour].text),
  });
}

export const narrate: Ui['narrate'] = {
  mustered: ({ seat, party }, name) =>
    t('{name} rides in at the head of {party}.', { name: name(seat), party: partyCalled(party) }),
  'world-refused': () =>
    t('That world could not be read, so this is a new one. The old one is untouched.'),
  proposed: ({ seat, plan, way }, name) => wish(name(seat), plan, way),
  opposed: ({ seat }, name) =>
    seat ? t('{name} says no.', { name: name(seat) }) : t('The group says no.'),
  'encore-asked': () => t('Another quest? Say so on your phones.'),
  'encore-answered': ({ more }) =>
    more ? t('The road goes on.') : t('The heroes hang up their boots, until next time.'),
  moved: ({ way, terrain }) =>
    t(
      'The group tramps {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}, into {terrain, select, p {the Plains} f {the Forest} d {the Desert} h {the Hills} m {the Mountains} s {the Steppe} other {the Swamp}}.',
      { way: pointOf(way), terrain },
    ),
  scouted: ({ die, found }) => `${t('The scouts roll {die}.', { die })} ${t.of(FOUND[found])}`,
  arrived: ({ place }) =>
    t(
      'Hot baths and clean sheets in the {kind, select, city {city} other {village}} of {place}. Everyone is healed.',
      { kind: place.kind, place: placeCalled(place.name) },
    ),
  camped: ({ life, disturbed }) =>
    disturbed
      ? t('Supper gives everyone {life, number} life. Then something follows the smell!', { life })
      : t('Supper and a quiet night give everyone {life, number} life.', { life }),
  met: ({ kinds, reaction }) =>
    `${t('{monsters}!', { monsters: capital(bandOf(kinds)) })} ${t.of(REACTION_WORDS[reaction].means)}`,
  parleyed: ({ speaker, dice, face, to }) =>
    [
      t('{hero} tries a kind word, with {count, plural, one {# success} other {# successes}}.', {
        hero: heroCalled(speaker),
        count: successes(dice, face),
      }),
      t.of(REACTION_WORDS[to].means),
    ].join(' '),
  passed: ({ xp }) => t('Everybody parts friends, which is worth {xp, number} experience.', { xp }),
  helped: helpLine,
  offered: ({ task }) => t('They offer a quest: {quest}.', { quest: taskTitle(task) }),
  'fight-began': () => t('To arms!'),
  volley({ acts, slain, quirks }) {
    const [damage, healed] = [
      total(acts.map((act) => act.damage)),
      total(acts.map((act) => act.healed)),
    ];
    return [
      damage > 0
        ? t('The heroes wade in, for {damage, number} damage.', { damage })
        : t('The heroes give the air a good fright.'),
      slain.length > 0 && t('Slain: {monsters}.', { monsters: bandOf(slain) }),
      healed > 0 && t('Bandages win back {healed, number} life.', { healed }),
      quirkLine(quirks),
    ]
      .filter(Boolean)
      .join(' ');
  },
  assault({ first, blows, felled, quirks }) {
    const wounds = total(blows.map((blow) => blow.wounds));
    return [
      first && t('No time for introductions!'),
      wounds > 0
        ? t(
            'The monsters leave their mark, with {wounds, plural, one {# wound} other {# wounds}}.',
            { wounds },
          )
        : t('The monsters only dent some armour.'),
      felled.length > 0 &&
        t('{count, plural, one {{heroes} is down.} other {{heroes} are down.}}', {
          count: felled.length,
          heroes: felled.map(heroCalled),
        }),
      quirkLine(quirks),
    ]
      .filter(Boolean)
      .join(' ');
  },
  ran: ({ got, needed }) =>
    got < needed
      ? t(
          'The group runs for it, and is caught: {got, plural, one {# success} other {# successes}}, where it took {needed, number}.',
          { got, needed },
        )
      : t('The group makes a dignified exit, at great speed.'),
  won: ({ xp, gold }) =>
    t('Victory! Each party is {xp, number} experience wiser, and {gold, number} gold richer.', {
      xp,
      gold,
    }),
  wiped: ({ haven }) =>
    t('All are down. The group wakes in {place}, with half its gold and no quests.', {
      place: placeCalled(haven),
    }),
  'dungeon-found': (found) =>
    t('{boss} has a dungeon of {size, number} rooms.', {
      boss: bossTitle(found),
      size: found.size,
    }),
  room: (event) => `${t('Room {number}.', { number: event.number })} ${roomLine(event)}`,
  withdrew: () => t('The group climbs back into daylight.'),
  'quest-taken': ({ seat, quest }, name) =>
    t('{name} takes a quest: {quest}.', { name: name(seat), quest: taskTitle(quest) }),
  'quest-done': ({ quest, gold }) =>
    t(
      'Quest complete: {quest}. Each party gains {xp, number} experience and {gold, number} gold.',
      { quest: taskTitle(quest), xp: quest.xp, gold },
    ),
  'quest-dropped': ({ quest }) =>
    t('The group gives up a quest: {quest}.', { quest: taskTitle(quest) }),
  levelled: ({ seats, level }, name) =>
    [
      t('{count, plural, one {{names} reaches} other {{names} reach}} level {level}!', {
        count: seats.length,
        names: seats.map(name),
        level,
      }),
      t.of(LEVELS[level - 1]?.news ?? ''),
    ].join(' '),
  learnt: ({ seat, hero, skill }, name) =>
    t('{name} has {hero} learn {skill}.', {
      name: name(seat),
      hero: heroCalled(hero),
      skill: t.of(SKILLS[skill].name),
    }),
  named: ({ seat, place }, name) =>
    t('{name} names the {kind, select, city {city} other {village}} {place}.', {
      name: name(seat),
      kind: place.kind,
      place: placeCalled(place.name),
    }),
  told: ({ seat, text }, name) => t('{name} writes: “{text}”', { name: name(seat), text }),
};

export const sounds: Ui['sounds'] = {
  mustered: 'join',
  proposed: 'tap',
  opposed: 'bad',
  moved: 'step',
  scouted: 'roll',
  arrived: 'bell',
  camped: 'magic',
  met: 'reveal',
  parleyed: 'roll',
  helped: 'good',
  offered: 'card',
  volley: 'roll',
  assault: 'hit',
  ran: 'whoosh',
  won: 'win',
  wiped: 'lose',
  'dungeon-found': 'drumroll',
  room: ({ room }) =>
    (
      ({
        trap: 'crash',
        hoard: 'coin',
        shrine: 'magic',
        monsters: 'step',
        boss: 'crash',
      }) as const
    )[room],
  'quest-taken': 'card',
  'quest-done': 'fanfare',
  levelled: 'magic',
  learnt: 'till',
  named: 'pop',
  told: 'pop',
};

function situation({ phase, world }: TableView): string {
  const { day } = world;
  if ('foes' in phase) {
    const met = { day, monsters: bandOf(phase.foes.map(({ kind }) => kind)) };
    return phase.name === 'fight'
      ? t('It is day {day}, and the group is in a fight ({monsters}).', met)
      : t('It is day {day}, and the group has met monsters ({monsters}).', met);
  }
  return phase.name === 'delving'
    ? t('It is day {day}, and the group is in a dungeon.', { day })
    : t('It is day {day}, and the group is on the map ({place}).', {
        day,
        place: hexName(world, world.at),
      });
}

export function recap(view: TableView): string {
  const quests = view.world.quests.map((held) => t('Quest: {quest}.', { quest: taskTitle(held) }));
  return [situation(view), ...quests, t('Everybody is on the same side.')].join(' ');
}

import type { Plan, TableView } from '../../../../src/games/eternal-quest/types.ts';
import { DIRECTIONS, neighbours, type Hex } from '../../../../src/games/eternal-quest/world/map.ts';
import { t } from '../messages.ts';
import { hexName, taskTitle } from './phrases.ts';

type Known = TableView['world'];

/** What a message selects by, for one of `DIRECTIONS`. */
export const pointOf = (way: number): string => DIRECTIONS[way]?.point ?? '';

export function stepTo(to: Hex, world: Known): { way: string; place: string } {
  return { way: pointOf(neighbours(world.at).indexOf(to)), place: hexName(world, to) };
}

function abandoned(plan: Plan, { quests }: Known): string | undefined {
  const quest = plan.do === 'abandon' && quests.find(({ id }) => id === plan.quest);
  return quest ? taskTitle(quest) : undefined;
}

/** A proposal, as far as its event tells of it. */
export function wish(name: string, plan: Plan, way: number): string {
  return plan.do === 'move'
    ? t(
        '{name} wants to go {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}.',
        { name, way: pointOf(way) },
      )
    : t(
        '{name} wants to {plan, select, camp {make camp} fight {attack} pass {part in peace} flee {flee} delve {go on into the dungeon} withdraw {leave the dungeon} other {give up a quest}}.',
        { name, plan: plan.do },
      );
}

/** As `wish`, with what the map and the quests can add. */
export function wishInFull(name: string, plan: Plan, world: Known): string {
  if (plan.do === 'move') {
    // Translators: {place} is a town's name, or a terrain such as "Forest".
    return t(
      '{name} wants to go {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}: {place}.',
      { name, ...stepTo(plan.to, world) },
    );
  }
  const quest = abandoned(plan, world);
  return quest ? t('{name} wants to give up “{quest}”.', { name, quest }) : wish(name, plan, -1);
}

/** The same, on the proposer's own phone. */
export function ownWish(plan: Plan, world: Known): string {
  if (plan.do === 'move')
    return t(
      'You want to go {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}: {place}.',
      stepTo(plan.to, world),
    );
  const quest = abandoned(plan, world);
  return quest
    ? t('You want to give up “{quest}”.', { quest })
    : t(
        'You want to {plan, select, camp {make camp} fight {attack} pass {part in peace} flee {flee} delve {go on into the dungeon} withdraw {leave the dungeon} other {give up a quest}}.',
        { plan: plan.do },
      );
}

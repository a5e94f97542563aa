import { msg } from '../../../src/engine/index.ts';
import { SKILLS } from '../../../src/games/eternal-quest/content/skills.ts';
import type quest from '../../../src/games/eternal-quest/rules.ts';
import type { Plan, TableView } from '../../../src/games/eternal-quest/types.ts';
import { isPeaceful } from '../../../src/games/eternal-quest/voting/plans.ts';
import { lesson, type Advice } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { heroCalled } from './text/names.ts';
import { taskTitle } from './text/phrases.ts';
import { stepTo } from './text/plans.ts';

const PLANS: Record<Exclude<Plan['do'], 'move'>, [move: string, why: string]> = {
  camp: [msg('Make camp.'), msg('The heroes are hurt, and hurt heroes roll fewer dice.')],
  fight: [msg('Attack.'), msg('They will not let you by.')],
  pass: [msg('Part in peace.'), msg('You earn experience, and nobody is hurt.')],
  flee: [msg('Flee.'), msg('The group is badly hurt, and losing costs half your gold.')],
  delve: [msg('Go on into the dungeon.'), msg('Your quest’s boss is in the last room.')],
  withdraw: [
    msg('Leave the dungeon.'),
    msg('The group is too hurt for another room. Camp, and come back.'),
  ],
  abandon: [msg('Give up a quest.'), msg('It is not worth the trouble.')],
};

function planAdvice(plan: Plan, { world }: TableView): Advice {
  if (plan.do !== 'move') {
    const [move, why] = PLANS[plan.do];
    return { move: t.of(move), why: t.of(why) };
  }
  const [held] = world.quests;
  return {
    move: t(
      'Go {way, select, ne {north-east} e {east} se {south-east} sw {south-west} w {west} other {north-west}}: {place}.',
      stepTo(plan.to, world),
    ),
    why: held
      ? t('It is a step towards your quest: {quest}.', { quest: taskTitle(held) })
      : t('You need a village or a city, to find a quest.'),
  };
}

export default lesson<typeof quest>({
  example: {
    players: 2,
    seed: 's4',
    steps: [
      {
        phone: 'A',
        at: '.foot > .big',
        say: msg(
          'You are all on one side, and win or lose together. Each of you leads four heroes: one tap rolls them.',
        ),
      },
      {
        skip(demo) {
          // A hand keeps any party but a hired one on the phone that shows it.
          demo.act('A', { type: 'roll', hired: true });
          demo.act('B', { type: 'roll', hired: true });
        },
        play: (demo) => demo.bot('A'),
        say: msg(
          'Somebody takes a quest in town. Finish it, and you all win. If every hero falls, you lose it. Then you can play another.',
        ),
      },
      {
        play: (demo) => demo.bot('A'),
        phone: 'B',
        at: '.ballot',
        say: msg(
          'Anybody can tap the map to propose a step. Fox has, and the group goes unless somebody says no.',
        ),
      },
      {
        skip: (demo) => demo.until(() => demo.view.phase.name === 'fight'),
        phone: 'A',
        at: '.foot .primary',
        say: msg(
          'Monsters! Some can be talked round, but not these. Your heroes have orders already, so just tap Fight!',
        ),
      },
      {
        play: (demo) => demo.until('volley'),
        hold: 'volley',
        say: msg(
          'A hero rolls a die for each heart, and high dice do damage. Hurt heroes roll fewer, so camp in the wild to heal.',
        ),
      },
    ],
  },

  coach({ table, seat, awaited }) {
    if (!awaited) return [];
    const { members, proposal, phase, world, offers } = table;
    if (!members[seat]) {
      return [
        {
          at: '.foot > .big',
          when: '.parade',
          say: t(
            'Tap here for four ready-made heroes. You are on the same side as everybody else.',
          ),
        },
      ];
    }
    if (proposal)
      return [
        {
          at: '.ballot',
          say: t('The group stays together. Agree to go along, or say no to talk it over.'),
        },
      ];
    switch (phase.name) {
      case 'fight':
        return [
          {
            id: 'fight',
            at: '.foot .primary',
            say: t('Tap Fight! Your heroes have good orders already. Tap one to change theirs.'),
          },
        ];
      case 'meeting':
        return isPeaceful(phase.reaction)
          ? [
              {
                id: 'pass',
                at: '.row > .primary',
                say: t('These mean no harm. Part in peace, for experience and no wounds.'),
              },
            ]
          : [
              {
                at: '.parley',
                say: t(
                  'Parley means talk. A good roll calms them, and otherwise you fight as you would have.',
                ),
              },
            ];
      case 'delving':
        return [
          {
            id: 'door',
            at: '.row > .primary',
            say: t('Open the door if your heroes are healthy. The boss is in the last room.'),
          },
        ];
      case 'roaming':
        return world.quests.length === 0 && offers.length > 0
          ? [
              {
                at: '.find',
                say: t(
                  'Find a quest before you leave town. Anybody can take one for the whole group.',
                ),
              },
            ]
          : [
              {
                id: 'step',
                at: '.signposted',
                say: t('Tap a space with a flag to lead the group towards its quest.'),
              },
              {
                id: 'step',
                at: '.step',
                say: t(
                  'Tap any space next to the red flag. One way is as good as another: you find things by exploring.',
                ),
              },
            ];
    }
  },

  advise(action, { table, seat }) {
    const hero = (index: number): string =>
      heroCalled(table.members[seat]?.party.heroes[index]?.name ?? '');
    switch (action.type) {
      // The bot's own party would not be kept for another night.
      case 'roll':
        return {
          move: t('Roll a party.'),
          why: t('Any four heroes will do.'),
          at: '.foot > .big',
          byHand: true,
        };
      case 'propose':
        return planAdvice(action.plan, table);
      case 'vote':
        return { move: t('Agree.'), why: t('The group gets further by following one lead.') };
      case 'accept': {
        const offer = table.offers.find(({ id }) => id === action.quest);
        return {
          move: offer
            ? t('Take a quest: {quest}.', { quest: taskTitle(offer) })
            : t('Take a quest.'),
          why: t('Quests pay in gold and experience.'),
        };
      }
      case 'parley':
        return {
          move: t('Have {hero} talk to them.', { hero: hero(action.hero) }),
          why: t('That is your best speaker, and words may spare you a fight.'),
        };
      case 'fight':
        return {
          move: t('Fight.'),
          why: t('Your heroes use their best skills, on the weakest monster first.'),
        };
      case 'shop':
        return action.open
          ? { move: t('Visit the trainers.'), why: t('You can afford a new skill.') }
          : { move: t('Rejoin the group.'), why: t('There is nothing more to buy just now.') };
      case 'learn':
        return {
          move: t('Teach {hero} {skill}.', {
            hero: hero(action.hero),
            skill: t.of(SKILLS[action.skill].name),
          }),
          why: t('Skills are what gold is for.'),
        };
      case 'encore':
        return {
          move: t('This one is up to you.'),
          why: t('Everything is saved either way.'),
          byHand: true,
        };
      default:
        return {
          move: t('Pick the copy that was played further.'),
          why: t('The other is kept as a spare.'),
          byHand: true,
        };
    }
  },
});

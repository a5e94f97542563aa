import { msg, must } from '../../../src/engine/index.ts';
import { aimedIn, canPlay, ratingOf, scoreOf } from '../../../src/games/drop-in-drag/car.ts';
import { HAZARDS, isMod, modOf, type ModId } from '../../../src/games/drop-in-drag/cards.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import { lesson, type Advice, type Learner } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { cardName } from './words.ts';

type Game = typeof drag;

function tuneAdvice(mods: ModId[], { table, hand, seat }: Learner<Game>): Advice {
  const car = must(table.cars[seat]);
  const doomed = hand.cards.includes('wipeout');
  if (mods.length === 0) {
    const why = doomed
      ? t('Your Wipe Out will wreck every car, so save your cards for the next one.')
      : t('None of your cards would help in this race.');
    return { move: t('Race with no mods.'), why };
  }
  const move =
    mods.length > 2
      ? t('Play the {count, plural, one {# marked mod} other {# marked mods}}.', {
          count: mods.length,
        })
      : t('Play {cards}.', { cards: mods.map(cardName) });
  const fitted = [...car.fitted, ...mods.filter((id) => modOf(id).permanent)];
  const stars = ratingOf({ ...car, fitted }) - ratingOf(car);
  const [before, after] = [scoreOf(car, [], 4), scoreOf(car, mods, 4)];
  if (after < before)
    return { move, why: t('Your Track Inversion will make the lowest score win.') };
  if (stars > 0 && table.goal === 'car')
    return {
      move,
      why: t(
        'Your car gains {stars, plural, one {# star} other {# stars}}, and a roll of 4 scores {after}.',
        { stars, after },
      ),
    };
  if (after > before)
    return {
      move,
      why: t('A roll of 4 then scores {after}, and not {before}.', { before, after }),
    };
  return { move, why: t('That guards your car against red cards.') };
}

export default lesson<Game>({
  example: {
    players: 3,
    seed: 's25',
    options: { starterKit: true, races: 10 },
    steps: [
      {
        phone: 'A',
        at: 'parlour-cards',
        say: msg(
          'The aim is to end with the best car. Races win you cards, called mods, which you put on it before the next race.',
        ),
      },
      {
        play: (demo) => demo.until('revealed'),
        hold: 'revealed',
        say: msg(
          'Mods change speed or acceleration. A blue one stays on your car, and a yellow one lasts for one race.',
        ),
      },
      {
        play(demo) {
          demo.luck(5, 2, 3);
          demo.until('launched');
        },
        hold: 'launched',
        at: '.working',
        say({ table }) {
          const { sum, score } = must(table.runs.A);
          const { speed, acceleration, die } = must(sum);
          return t(
            'Then everybody rolls. Fox has {speed} speed × {acceleration} acceleration × a roll of {die}, which scores {score}.',
            { speed, acceleration, die, score },
          );
        },
      },
      {
        hold: 'finished',
        say: msg(
          'You win a card for each rival you beat. A red one must be played, on a rival or on all. A wrecked car is swapped for a plain one.',
        ),
      },
      {
        say: ({ options }) =>
          options.goal === 'wins'
            ? t(
                'Win the most races in one vehicle, and you win the game. A wreck starts again in a new one.',
              )
            : t(
                'Speed plus acceleration is your car’s stars, so blue mods add stars. The most stars at the end wins the game.',
              ),
      },
    ],
  },

  turn: ({ table }) => table.race,

  coach({ table, hand, seat, awaited }) {
    const car = table.cars[seat];
    if (!awaited || !car) return [];
    if (table.phase === 'rolling') {
      return [
        {
          at: 'footer .primary',
          say: t('Roll. Winning races earns cards, and cards make your car better.'),
        },
      ];
    }
    if (table.phase === 'aiming') {
      return [
        {
          at: 'parlour-seat-picker',
          say: t('You must play your red card. Tap a rival: whoever is ahead is a good target.'),
        },
      ];
    }
    const any = hand.cards.some((id) => isMod(id) && canPlay(car, [], id));
    return [
      {
        id: 'lifted',
        at: '.action > .primary',
        say: t('Play it to see your new numbers at the top. You can still take it back.'),
      },
      {
        id: 'picked',
        at: '.send',
        when: '.picked .tile',
        say: t('Add more mods if you like, then race. Everybody’s are shown at once.'),
      },
      any
        ? {
            at: '.fan',
            say: t(
              'Tap a card to read it, then “Play this mod”. Blue ones stay and add stars; yellow ones last one race.',
            ),
          }
        : {
            id: 'none',
            at: '.send',
            say: t('None of your cards can go on your car yet, so race as you are.'),
          },
    ];
  },

  advise(action, learner) {
    if (action.type === 'roll')
      return { move: t('Roll.'), why: t('The higher the die, the higher your score.') };
    if (action.type === 'tune') return tuneAdvice(action.mods, learner);
    const { does } = HAZARDS[must(aimedIn(learner.hand.cards)[0])];
    const targets = [...new Set(action.targets)];
    const why =
      does === 'halve'
        ? t('Theirs is the highest score that it can spoil.')
        : does === 'wreck'
          ? t('Of the cars that it can wreck, theirs is furthest ahead.')
          : t('Their car has the most mods to lose.');
    return targets.length > 1
      ? {
          move: t('Spread your red cards about.'),
          why: t('Each goes to the rival whom it hurts most.'),
        }
      : { move: t('Aim at {name}.', { name: learner.name(must(targets[0])) }), why };
  },
});

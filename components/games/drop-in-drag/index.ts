import { svg } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import type { CardId } from '../../../src/games/drop-in-drag/cards.ts';
import type drag from '../../../src/games/drop-in-drag/rules.ts';
import { dieFace } from '../../kit/die-face.ts';
import { gameUi } from '../../kit/game.ts';
import { CARD_ART } from './card-art.ts';
import cover from './cover.ts';
import { draw } from './drawing.ts';
import { kindOf } from './faces.ts';
import { t } from './messages.ts';
import { narrate } from './narration.ts';
import { flame, vehicle } from './vehicle-art.ts';
import { meritText } from './words.ts';

const road = svg`<rect width="400" height="300" rx="20" fill="#4a4458" />`;
const cards = (...ids: CardId[]): unknown =>
  ids.map(
    (id, nth) => svg`<g transform="translate(${68 + nth * 92} 26) rotate(${nth * 10 - 10} 40 110)">
      <rect width="84" height="112" rx="9" fill=${kindOf(id).colour} stroke="#fff4e0" stroke-width="5" />
      <g transform="translate(6 20) scale(1.2)">${draw(CARD_ART[id])}</g></g>`,
  );

export default gameUi<typeof drag>({
  messages: t,
  keptTitle: (title) => t.of(title),
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  lesson: () => import('./lesson.ts'),
  finale: () => import('./finale.ts'),
  peak: { screen: () => import('./peak.ts'), buildUp: { photo: 0.55 } },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),

  howTo: [
    {
      picture: svg`${road}${cards('hamsters', 'nitro', 'jet')}
        <g transform="translate(70 160) scale(1.35)">${vehicle('hearse', { look: 0 }, ['hamsters', 'jet'])}</g>`,
      caption: msg(
        'Cards soup up your car. Blue mods stay on it, and add stars; yellow ones last a race.',
      ),
    },
    {
      picture: svg`${road}<text x="40" y="108" font-size="76" font-weight="700" fill="#fff4e0">4 × 3 ×</text>
        <g transform="translate(282 38) scale(.85)">${dieFace({ value: 5 })}</g>
        <g transform="translate(85 160) scale(1.35)">${flame}${vehicle('sofa', { look: 1 })}</g>`,
      caption: msg(
        'Score speed × acceleration × your roll, and draw a card for each rival you beat.',
      ),
    },
    {
      picture: svg`${road}${cards('banana', 'crash', 'goose')}
        <g transform="translate(330 285) rotate(186) scale(1.25)">${vehicle('van', { look: 2 })}</g>`,
      caption: msg(
        'Red cards are events, and you must play them. A wreck starts again in a new vehicle.',
      ),
    },
  ],

  rules: [
    {
      heading: msg('A race'),
      points: [
        msg(
          'Choose mods in secret, or hold them. They apply in your order, so one can unlock the next.',
        ),
        msg('Roll. Your score is speed × acceleration × the die.'),
        msg('Every event in every hand is played. You choose the targets of yours.'),
        msg('The top score wins. Draw a card for each rival you beat, unless you were wrecked.'),
      ],
    },
    {
      heading: msg('Wrecks'),
      points: [
        msg(
          'A wreck comes last, loses its vehicle and mods, keeps its hand, and gets a new vehicle.',
        ),
        msg(
          'Protection is a mod, so play it before the trouble. If you hold a Wipe Out, you know that it is coming.',
        ),
      ],
    },
    {
      heading: msg('Winning'),
      points: [
        msg(
          'Best car: the most stars at the end. A car’s stars are its speed plus its acceleration, counting permanent mods.',
        ),
        msg('Most wins: the most races won by one vehicle, even one that has since been wrecked.'),
        msg(
          'Alone, draw a card for every 25 points, and your own events hit you. Go for the records.',
        ),
      ],
    },
  ],

  recap: ({ race, goal }) =>
    goal === 'car'
      ? t(
          'This is race {race}. Play mods, roll, and draw a card for each rival you beat. The best car takes the game.',
          { race },
        )
      : t(
          'This is race {race}. Play mods, roll, and draw a card for each rival you beat. The vehicle with the most wins takes the game.',
          { race },
        ),

  playAlong: {
    race: { question: () => t('Who wins this race?'), choices: { nobody: msg('Nobody outright') } },
  },

  narrate,
  sounds: {
    dealt: 'engine',
    towed: 'engine',
    ready: 'ready',
    revealed: ({ plays }) => (plays.length > 0 ? 'card' : null),
    rolled: 'roll',
    lights: 'drumroll',
    launched: 'engine',
    struck({ card, outcomes }) {
      if (outcomes.some(({ what }) => what === 'wrecked')) return 'crash';
      return card === 'inversion' ? 'magic' : 'skid';
    },
    finished: ({ placings }) => (placings[0]?.place ? 'good' : 'bad'),
    photo: 'reveal',
    record: 'fanfare',
  },
  refusals: {
    'next-race': msg('You are in the next race.'),
    'mods-are-in': msg('The mods for this race have been revealed.'),
    'not-in-hand': msg('You don’t hold all of those mods.'),
    threshold: msg('One of those mods needs a better car first.'),
    'not-rolling': msg('It is not time to roll.'),
    'not-aiming': msg('It is not time to pick targets.'),
    'one-target-each': msg('Pick one target for each event that needs one.'),
    'not-racing': msg('That car is not in this race.'),
  },
  score: (score, view) => (view ? meritText(view.goal, score) : t.number(score)),
  awards: {
    wrecks: {
      title: msg('Road Menace'),
      line: (count) => t('Wrecked {count, plural, one {# rival} other {# rivals}}', { count }),
    },
    wrecked: {
      title: msg('Uninsurable'),
      line: (count) =>
        t('Wrote off {count, plural, one {# vehicle} other {# vehicles}}', { count }),
    },
  },
});

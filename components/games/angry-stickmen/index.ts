import { msg } from '../../../src/engine/index.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import { villageOf } from '../../../src/games/angry-stickmen/village.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo } from './how-to.ts';
import { t } from './messages.ts';
import { narrate } from './narration.ts';
import { stickmenText } from './words.ts';

export default gameUi<typeof stickmen>({
  messages: t,
  cover,
  get howTo() {
    return howTo();
  },
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  lesson: () => import('./lesson.ts'),
  upNext({ phase, players, out, leader, round, limit }) {
    if (!('turn' in phase) || leader === null) return null;
    const first = players.indexOf(leader);
    const order = [...players.slice(first), ...players.slice(0, first)];
    const later = order.slice(order.indexOf(phase.turn.seat) + 1);
    return (
      [...later, ...(round === limit ? [] : order)].find((seat) => !out.includes(seat)) ?? null
    );
  },
  peak: { screen: () => import('./peak.ts'), buildUp: { clashing: 1, fought: 0 } },
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),

  rules: [
    {
      heading: msg('Your village'),
      points: [
        msg('You start with 2 stickmen, a house and 14 loose sticks.'),
        msg('A stickman is 5 sticks and adds 1 to your strength. A tower is 7 and adds 5.'),
        msg(
          'A house is 6 sticks. Your turn has one action for each house that you have as it starts.',
        ),
        msg(
          'A sealed auction decides who starts, and only its winner pays. A tie goes to the eldest; with no bids, so does the lead, for 1.',
        ),
      ],
    },
    {
      heading: msg('Build or rest'),
      points: [
        msg(
          'Build: place 1 to 5 loose sticks, on as many forms as you like. They stay there for good.',
        ),
        msg(
          'Placing 1 earns 2 from the middle and placing 2 earns 1, if the middle has that many. 3 are free. 4 cost 1, and 5 cost 2.',
        ),
        msg('An unfinished form can become anything that its sticks still fit.'),
        msg('Rest: draw up to 3 sticks from the middle.'),
      ],
    },
    {
      heading: msg('Attack'),
      points: [
        msg(
          'Pick somebody who has a stickman. You both bid loose sticks in secret, and add your strength.',
        ),
        msg('The higher total takes a stickman from the other. The attacker wins a tie.'),
        msg('Win or lose, each of you gets the sticks that the other bid.'),
      ],
    },
    {
      heading: msg('Winning'),
      points: [
        msg('End your own turn with no stickman and you are out. Your sticks go to the middle.'),
        msg('With “Nobody is out”, you play on without one, and the last round decides.'),
        msg(
          'The last one left wins. After the last round, it is the most stickmen, then the most sticks.',
        ),
      ],
    },
  ],

  recap(view, name) {
    if (view.leader === null) return t('The players are bidding sticks for the first turn.');
    const left = view.players.filter((seat) => !view.out.includes(seat));
    const counts = left.map((seat) =>
      t('{name} has {count, plural, one {# stickman} other {# stickmen}}.', {
        name: name(seat),
        count: villageOf(view, seat).stickman,
      }),
    );
    return [t('Round {round}.', { round: view.round }), ...counts].join(' ');
  },

  playAlong: {
    duel: { question: () => t('Who wins this duel?') },
  },

  narrate,

  sounds: {
    sealed: 'ready',
    auctioned: 'reveal',
    led: 'bell',
    turn: 'turn',
    built: ({ finished }) => (finished.length > 0 ? 'good' : 'stick'),
    rested: 'stick',
    attacked: 'siren',
    clashing: 'drumroll',
    fought: 'hit',
    traded: 'whoosh',
    captured: 'step',
    out: 'crash',
  },

  refusals: {
    'not-now': msg('You can do that only as an action of your turn.'),
    'not-bidding': msg('You have nothing to bid for just now.'),
    'not-asked': msg('That question isn’t for you.'),
    'not-that-many': msg('You don’t have that many loose sticks.'),
    'cannot-pay': msg('You don’t have the loose sticks to place that many and pay for them.'),
    'does-not-fit': msg('Those sticks don’t fit a stickman, a house or a tower.'),
    'no-stickman': msg('You can attack only another player who has a stickman.'),
  },

  score: stickmenText,
  awards: {
    captures: {
      title: msg('Angriest'),
      line: (count) =>
        t('Captured {count, plural, one {# stickman} other {# stickmen}}', { count }),
    },
  },
});

import { msg } from '../../../src/engine/index.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import { PURSE, racerAt } from '../../../src/games/pop-star/track.ts';
import { gameUi } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './how-to.ts';
import { t } from './messages.ts';
import { narrate } from './narration.ts';

export default gameUi<typeof popStar>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./tabloid.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: {
      'photo-finish': 1,
      flipped: ({ toss }) => (toss === 'photo' ? 0.45 : null),
      won: 0.4,
      dui: 0,
    },
  },

  lesson: () => import('./lesson.ts'),
  upNext(view) {
    const { street, caller, phase, race, season } = view;
    const next = street[(street.indexOf(caller) + 1) % street.length] ?? '';
    // Everybody answers a call, and a racer is busy, so only somebody who sits out is waiting.
    const idle = phase.name === 'flipping' && racerAt(view, next)?.out !== null;
    return idle && race !== season ? next : null;
  },
  get howTo() {
    return howTo();
  },
  get rules() {
    return rules();
  },

  recap: ({ race }) =>
    t('Race {race} is on. You get {money} at the next one. The richest star at the end wins.', {
      race,
      money: t.money(PURSE),
    }),

  playAlong: {
    race: { question: () => t('Who wins this race?'), choices: { police: msg('The police') } },
  },

  narrate,
  sounds: {
    called: 'chip',
    answered: ({ racing }) => (racing ? 'engine' : null),
    'no-taker': 'bad',
    forced: 'bell',
    bet: 'chip',
    egged: 'hit',
    started: 'engine',
    flicked: 'flip',
    flipped: 'coin',
    sirens: 'siren',
    fined: 'buzzer',
    dui: 'lose',
    'photo-finish': 'reveal',
    won: 'till',
    impounded: 'siren',
    'bets-paid': 'coin',
  },
  refusals: {
    'not-calling': msg('This race has been called already.'),
    'cannot-afford': msg('You don’t have that much.'),
    'lower-it': msg('Nobody took that stake. Name a lower one, or pass.'),
    'nobody-can-match': msg('Nobody else has that much.'),
    'no-race-called': msg('There is no race for that just now.'),
    'race-is-on': msg('Not during a race.'),
    'no-bets-now': msg('Bets are closed.'),
    'not-racing': msg('That star is not in this race.'),
    'not-a-neighbour': msg('You can only reach the houses on either side of yours.'),
  },
  score: (wallet) => t.money(wallet),
  awards: {
    thrown: {
      title: msg('Neighbour from Hell'),
      line: (count) => t('Threw {count, plural, one {# egg} other {# eggs}}', { count }),
    },
    eggs: {
      title: msg('Human Omelette'),
      line: (count) => t('Took {count, plural, one {# egg} other {# eggs}}', { count }),
    },
    fines: {
      title: msg('Known to Police'),
      line: (count) =>
        t('Paid {count, plural, one {# speeding fine} other {# speeding fines}}', { count }),
    },
  },
});

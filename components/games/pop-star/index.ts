import { svg } from 'lit';
import type popStar from '../../../src/games/pop-star/rules.ts';
import { racerAt } from '../../../src/games/pop-star/track.ts';
import { coinFace } from '../../kit/coin.ts';
import { countOf, gameUi, listOf, wordFor } from '../../kit/game.ts';
import { car, CYAN, mansion, NIGHT, policeCar } from './art.ts';
import cover from './cover.ts';
import { t } from './messages.ts';
import { dollars } from './words.ts';

const night = svg`<rect width="400" height="300" rx="20" fill=${NIGHT} />`;
const coin = (side: 'heads' | 'tails', x: number, y: number): unknown =>
  svg`<g transform="translate(${x} ${y}) scale(.8)">${coinFace(side)}</g>`;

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
  howTo: [
    {
      picture: svg`${night}<g transform="translate(15 120) scale(1.5)">${mansion({ look: 1 }, 0)}</g>
        <g transform="translate(205 120) scale(1.5)">${mansion({ look: 2 }, 4)}</g>
        <text x="200" y="95" text-anchor="middle" font-size="84" font-weight="700" fill=${CYAN}>$50</text>`,
      caption: 'You have $50, and the richest star wins. Every racer pays into the pot.',
    },
    {
      picture: svg`${night}${coin('heads', 20, 45)}<g transform="translate(170 45)">${car({ look: 0 })}</g>
        ${coin('tails', 20, 175)}<g transform="translate(115 175)">${car({ look: 1 })}</g>
        <path d="M20 150h360" stroke=${CYAN} stroke-width="4" stroke-dasharray="24 16" />`,
      caption: 'Flip ten times. Every head moves you on, and the leader takes the pot.',
    },
    {
      picture: svg`${night}${[0, 1, 2, 3].map((nth) => coin('tails', 25 + nth * 90, 35))}
        <g transform="translate(35 150) scale(1.5)">${policeCar}</g>`,
      caption: 'Four tails in a row brings the police. Their fine leaves you only $1.',
    },
  ],

  rules: [
    {
      heading: 'Calling a race',
      points: [
        'Everybody starts with $50, and you take turns to call a race.',
        'The caller names a stake. Whoever joins puts that much in the pot.',
        'With no taker, the caller lowers it or passes. If nobody finds a race, everybody races for $1.',
        'Before a race, $1 eggs a neighbour’s house. It achieves nothing.',
      ],
    },
    {
      heading: 'Racing',
      points: [
        'All racers flip together, ten times. Heads gains a quarter of a car length.',
        'The leader takes the pot. Tied leaders flip on, and tails is out whenever somebody has heads.',
      ],
    },
    {
      heading: 'The police',
      points: [
        'Four tails in a row puts you out of the race, and you flip once more.',
        'Tails is speeding: you are left with $1.',
        'Heads is a DUI, an arrest for drink-driving: the race is off, the game is over, and the richest star wins.',
      ],
    },
  ],

  recap: ({ race }) =>
    `Race ${race} is on. You get $50 at the next one. The richest star at the end wins.`,

  playAlong: {
    race: { question: () => 'Who wins this race?', choices: { police: 'The police' } },
  },

  narrate: {
    arrived: ({ seat }, name) => `${name(seat)} moves into the street.`,
    'to-call': ({ seat, race }, name) =>
      `${name(seat)} has the keys for race ${race}. What will it cost to enter?`,
    called: ({ seat, stake }, name) => `${name(seat)} calls a race for ${dollars(stake)}.`,
    answered: ({ seat, racing }, name) =>
      `${name(seat)} ${racing ? 'is in, and revving' : 'sits this one out'}.`,
    'no-taker': ({ seat }, name) => `Nobody will race ${name(seat)} for that.`,
    passed: ({ seat }, name) => `${name(seat)} would rather stay by the pool.`,
    forced: () => 'Nobody found a race, so everybody races for $1.',
    bet: ({ seat, on, amount }, name) => `${name(seat)} puts ${dollars(amount)} on ${name(on)}.`,
    egged: ({ seat, victim }, name) =>
      `${name(seat)} delivers an egg to ${name(victim)}’s house, at speed.`,
    started: ({ racers, pot }, name) =>
      `${racers.length > 5 ? `${racers.length} stars` : listOf(racers.map(name))} line up for a pot of ${dollars(pot)}.`,
    flipped({ toss, heads, leaders, flip }, name) {
      const few = (seats: string[]): string =>
        seats.length > 3 ? `${seats.length} cars` : listOf(seats.map(name));
      if (toss !== 'race')
        return heads.length > 0 ? `It is heads for ${few(heads)}.` : 'Nothing but tails.';
      const move =
        heads.length > 0
          ? `On flip ${flip}, ${few(heads)} ${wordFor(heads.length, 'roars', 'roar')} on.`
          : `On flip ${flip}, everybody stalls.`;
      if (leaders.length > 1) return `${move} It is neck and neck between ${few(leaders)}.`;
      return `${move} ${few(leaders)} is in front.`;
    },
    sirens: ({ seats }, name) => `Four tails! The police pull over ${listOf(seats.map(name))}.`,
    royalties: ({ seats, dollars }, name) =>
      `An old hit pays out: $${dollars} for ${listOf(seats.map(name))}.`,
    fined: ({ seat, lawyer }, name) =>
      `${lawyer ? 'The lawyer talks it down to speeding' : 'Speeding'}: ${name(seat)} is left with $1.`,
    dui: ({ seats }, name) =>
      `The police arrest ${listOf(seats.map(name))} for drink-driving. The party is over.`,
    'photo-finish': ({ seats }, name) => `A photo finish between ${listOf(seats.map(name))}.`,
    won: ({ seat, pot }, name) => `${name(seat)} takes the flag, and ${dollars(pot)} with it!`,
    impounded: ({ pot }) => `Nobody finishes. The police keep the ${dollars(pot)}.`,
    'bets-paid'({ paid, refunded }, name) {
      const shares = Object.entries(paid).map(([seat, won]) => `${dollars(won)} to ${name(seat)}`);
      return refunded
        ? 'Nobody backed the winner: bets go back.'
        : `Side bets pay ${listOf(shares)}.`;
    },
  },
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
    'not-calling': 'This race has been called already.',
    'cannot-afford': 'You don’t have that much.',
    'lower-it': 'Nobody took that stake. Name a lower one, or pass.',
    'nobody-can-match': 'Nobody else has that much.',
    'no-race-called': 'There is no race for that just now.',
    'race-is-on': 'Not during a race.',
    'no-bets-now': 'Bets are closed.',
    'not-racing': 'That star is not in this race.',
    'not-a-neighbour': 'You can only reach the houses on either side of yours.',
  },
  score: dollars,
  awards: {
    thrown: { title: 'Neighbour from Hell', line: (n) => `Threw ${countOf(n, 'egg')}` },
    eggs: { title: 'Human Omelette', line: (n) => `Took ${countOf(n, 'egg')}` },
    fines: { title: 'Known to Police', line: (n) => `Paid ${countOf(n, 'speeding fine')}` },
  },
});

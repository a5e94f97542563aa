import { cardOf } from '../../../src/games/jackpot/cards.ts';
import { COLOURS, POSITIONS } from '../../../src/games/jackpot/floor.ts';
import { onTurn, placeAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import { waysOf } from '../../../src/games/jackpot/effects.ts';
import { countOf, gameUi, listOf } from '../../kit/game.ts';
import cover from './cover.ts';
import { howTo, rules } from './guide.ts';
import { t } from './messages.ts';
import { capital, nameAt, outcomeText, wayText } from './words.ts';

const ROUND_ENDS = {
  marker: 'Jackpot! The votes are turned up.',
  'no-cards': 'The cards have run out, so the votes are turned up.',
  ended: 'The game is over, so the votes are turned up.',
};

export default gameUi<typeof jackpot>({
  messages: t,
  cover,
  board: () => import('./board.ts'),
  hand: () => import('./hand.ts'),
  music: () => import('./music.ts'),
  commentary: () => import('./commentary.ts'),
  finale: () => import('./finale.ts'),
  peak: {
    screen: () => import('./peak.ts'),
    buildUp: {
      jackpot: 1,
      'vote-turned': 1,
      counted: 0,
      'no-star': 0,
      'star-gained': 0.35,
      'star-lost': 0.35,
    },
  },
  lesson: () => import('./lesson.ts'),
  upNext(view) {
    if (view.phase.name === 'scoring') return null;
    const ahead = POSITIONS.map((step) =>
      placeAt(view, (onTurn(view) + 1 + step) % POSITIONS.length),
    );
    return ahead.find(({ seat }) => seat)?.seat;
  },
  howTo,
  rules,
  recap: ({ round, floor, goal }) =>
    `It is round ${round}, and the marker is on ${floor.marker} of 13. Hold the most chips of the colour that wins the secret vote, and you win a Star. ${countOf(goal, 'Star wins', 'Stars win')}.`,
  playAlong: {
    colour: {
      question: () => 'Which colour will score this round?',
      choices: {
        gold: 'Gold',
        red: 'Red',
        blue: 'Blue',
        green: 'Green',
        white: 'White',
        none: 'None',
      },
    },
  },

  narrate: {
    round: ({ round, first }, name) =>
      `Fresh cards and fresh chips for round ${round}. ${nameAt(first, name)} goes first.`,
    drew: ({ cards }) =>
      cards.length > 0 ? `You draw ${listOf(cards.map((card) => cardOf(card).name))}.` : null,
    turn: ({ seat }, name) => `It is ${name(seat)}’s turn.`,
    skipped: ({ seat }, name) => `${name(seat)} is away, and misses a turn.`,
    played: ({ by, card, way }, name) =>
      `${nameAt(by, name)} plays ${cardOf(card).name}. ${way === null ? 'It looks lovely, and does nothing.' : wayText(waysOf(card)[way] ?? [])}`,
    aiming: ({ seat }, name) => `${name(seat)} picks the target for the house.`,
    flipped: ({ coin }) => (coin === 'heads' ? 'Heads: it pays off!' : 'Tails: they all walk out!'),
    resolved: ({ transfers, marker, seats }, name) => outcomeText(transfers, marker, seats, name),
    voted: ({ by }, name) => `${nameAt(by, name)} slips a secret vote onto the pile.`,
    'voted-for': ({ by }, name) => `${nameAt(by, name)} is away, so the deck votes for them.`,
    jackpot: ({ why }) => ROUND_ENDS[why],
    counted({ votes, scores }) {
      const count = listOf(COLOURS.map((colour) => `${votes[colour]} for ${colour}`));
      return scores
        ? `${capital(scores)} wins the vote! It went ${count}.`
        : `The crowd cannot make up its mind: ${count}.`;
    },
    'star-gained': ({ by, colour, tieBreak }, name) =>
      tieBreak
        ? `It is level on chips, but ${nameAt(by, name)} has more ${colour}, and pinches the Star!`
        : `${nameAt(by, name)} holds the most ${colour} chips, and wins a Star!`,
    'no-star': () => 'A dead heat. The Star stays in the drawer.',
    'star-lost': ({ by, colour }, name) =>
      `Nobody loves ${colour}, and ${nameAt(by, name)} is left holding the most. That costs a Star.`,
    'house-won': () => 'The house wins.',
    sat: ({ seat, position }, name) => `${name(seat)} sits down at position ${position + 1}.`,
    offered: ({ seat, to }, name) => `${name(seat)} asks ${name(to)} to swap places.`,
    stayed: ({ seat }, name) => `${name(seat)} stays put.`,
    moved: ({ seat, position, swappedWith }, name) =>
      swappedWith
        ? `${name(seat)} and ${name(swappedWith)} swap places.`
        : `${name(seat)} moves to position ${position + 1}.`,
  },
  sounds: {
    round: 'shuffle',
    played: 'whoosh',
    flipped: 'flip',
    resolved: ({ transfers }) => (transfers.length > 0 ? 'chip' : 'tick'),
    voted: 'card',
    'voted-for': 'card',
    jackpot: 'till',
    'vote-turned': 'card',
    counted: 'reveal',
    'star-gained': 'win',
    'no-star': 'bad',
    'star-lost': 'lose',
    moved: 'step',
  },
  refusals: {
    'not-now': 'That is not the next step of your turn.',
    'not-your-card': 'That card is not in your hand.',
    'not-that-way': 'The card cannot be played that way now.',
    'already-there': 'You are at that position already.',
    'being-scored': 'Nobody changes places while a round is being scored.',
    'mid-turn': 'Wait until that turn is over.',
    'already-asked': 'You have asked them already.',
    'no-offer': 'That offer has been withdrawn.',
  },
  noWinner: 'The house wins!',
  score: (stars) => countOf(stars, 'Star'),
  awards: {
    poached: {
      title: 'Smooth Talker',
      line: (count) => `Lured ${countOf(count, 'guest')} away from rivals`,
    },
  },
});

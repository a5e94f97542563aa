import { msg } from '../../../src/engine/index.ts';

import { COLOURS, POSITIONS } from '../../../src/games/jackpot/floor.ts';
import { onTurn, placeAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import { waysOf } from '../../../src/games/jackpot/effects.ts';
import { gameUi } from '../../kit/game.ts';
import { cardName, wayText } from './card-text.ts';
import { COLOUR_TITLES, colourName, colourTitle } from './colours.ts';
import cover from './cover.ts';
import { howTo, rules } from './guide.ts';
import { t } from './messages.ts';
import { nameAt, outcomeText, starsText } from './words.ts';

const ROUND_ENDS = {
  marker: msg('Jackpot! The votes are turned up.'),
  'no-cards': msg('The cards have run out, so the votes are turned up.'),
  ended: msg('The game is over, so the votes are turned up.'),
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
    t(
      'It is round {round}, and the marker is on {marker} of 13. Hold the most chips of the colour that wins the secret vote, and you win a Star. {goal, plural, one {# Star wins} other {# Stars win}}.',
      { round, marker: floor.marker, goal },
    ),
  playAlong: {
    colour: {
      question: () => t('Which colour will score this round?'),
      choices: { ...COLOUR_TITLES, none: msg('None') },
    },
  },

  narrate: {
    round: ({ round, first }, name) =>
      t('Fresh cards and fresh chips for round {round}. {name} goes first.', {
        round,
        name: nameAt(first, name),
      }),
    drew: ({ cards }) =>
      cards.length > 0 ? t('You draw {cards}.', { cards: cards.map(cardName) }) : null,
    turn: ({ seat }, name) => t('It is {name}’s turn.', { name: name(seat) }),
    skipped: ({ seat }, name) => t('{name} is away, and misses a turn.', { name: name(seat) }),
    played: ({ by, card, way }, name) =>
      [
        t('{name} plays {card}.', { name: nameAt(by, name), card: cardName(card) }),
        way === null ? t('It looks lovely, and does nothing.') : wayText(waysOf(card)[way] ?? []),
      ].join(' '),
    aiming: ({ seat }, name) => t('{name} picks the target for the house.', { name: name(seat) }),
    flipped: ({ coin }) =>
      coin === 'heads' ? t('Heads: it pays off!') : t('Tails: they all walk out!'),
    resolved: ({ transfers, marker, seats }, name) => outcomeText(transfers, marker, seats, name),
    voted: ({ by }, name) =>
      t('{name} slips a secret vote onto the pile.', { name: nameAt(by, name) }),
    'voted-for': ({ by }, name) =>
      t('{name} is away, so the deck votes for them.', { name: nameAt(by, name) }),
    jackpot: ({ why }) => t.of(ROUND_ENDS[why]),
    counted({ votes, scores }) {
      const tallies = COLOURS.map((colour) =>
        // Translators: so many votes. A list of five fills {tallies}.
        t('{count, number} for {colour}', { count: votes[colour], colour: colourName(colour) }),
      );
      return scores
        ? t('{colour} wins the vote! It went {tallies}.', { colour: colourTitle(scores), tallies })
        : t('The crowd cannot make up its mind: {tallies}.', { tallies });
    },
    'star-gained'({ by, colour, tieBreak }, name) {
      const values = { name: nameAt(by, name), colour: colourName(colour) };
      return tieBreak
        ? t('It is level on chips, but {name} has more {colour}, and pinches the Star!', values)
        : t('{name} holds the most {colour} chips, and wins a Star!', values);
    },
    'no-star': () => t('A dead heat. The Star stays in the drawer.'),
    'star-lost': ({ by, colour }, name) =>
      t('Nobody loves {colour}, and {name} is left holding the most. That costs a Star.', {
        colour: colourName(colour),
        name: nameAt(by, name),
      }),
    'house-won': () => t('The house wins.'),
    sat: ({ seat, position }, name) =>
      t('{name} sits down at position {number}.', { name: name(seat), number: position + 1 }),
    offered: ({ seat, to }, name) =>
      t('{name} asks {rival} to swap places.', { name: name(seat), rival: name(to) }),
    stayed: ({ seat }, name) => t('{name} stays put.', { name: name(seat) }),
    moved: ({ seat, position, swappedWith }, name) =>
      swappedWith
        ? t('{name} and {rival} swap places.', { name: name(seat), rival: name(swappedWith) })
        : t('{name} moves to position {number}.', { name: name(seat), number: position + 1 }),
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
    'not-now': msg('That is not the next step of your turn.'),
    'not-your-card': msg('That card is not in your hand.'),
    'not-that-way': msg('The card cannot be played that way now.'),
    'already-there': msg('You are at that position already.'),
    'being-scored': msg('Nobody changes places while a round is being scored.'),
    'mid-turn': msg('Wait until that turn is over.'),
    'already-asked': msg('You have asked them already.'),
    'no-offer': msg('That offer has been withdrawn.'),
  },
  noWinner: msg('The house wins!'),
  score: starsText,
  awards: {
    poached: {
      title: msg('Smooth Talker'),
      line: (count) =>
        t('Lured {count, plural, one {# guest} other {# guests}} away from rivals', { count }),
    },
  },
});

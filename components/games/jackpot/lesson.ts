import { msg, must } from '../../../src/engine/index.ts';
import { CARDS, cardOf, type CardName } from '../../../src/games/jackpot/cards.ts';
import { resolve, waysOf } from '../../../src/games/jackpot/effects.ts';
import { chipsOf, COLOURS, JACKPOT, type Floor } from '../../../src/games/jackpot/floor.ts';
import { onTurn, positionOf, whoAt } from '../../../src/games/jackpot/places.ts';
import type jackpot from '../../../src/games/jackpot/rules.ts';
import type { JackpotAction } from '../../../src/games/jackpot/rules.ts';
import { leaderOf } from '../../../src/games/jackpot/scoring.ts';
import { lesson, type Advice, type Learner } from '../../kit/lesson.ts';
import { cardName } from './card-text.ts';
import { colourName, colourTitle } from './colours.ts';
import { t } from './messages.ts';
import { nameAt } from './words.ts';

type Player = Learner<typeof jackpot>;

const LIFTED = '.card[aria-pressed="true"]';
const BUTTON = '.holding > .button';

const card = (name: CardName): number => CARDS.findIndex((one) => one.name === name);

function whyPlay({ seat, table, name }: Player, after: Floor): string {
  const { floor } = table;
  const me = positionOf(table, seat);
  const gained = COLOURS.filter((one) => chipsOf(after, me)[one] > chipsOf(floor, me)[one]);
  const led = COLOURS.filter((one) => leaderOf(after, one) === me);
  const taken = led.find((one) => leaderOf(floor, one) !== me);
  if (taken)
    return t('That gives you the most {colour}: a Star, if {colour} wins the vote.', {
      colour: colourName(taken),
    });
  const widened = gained.find((one) => led.includes(one));
  if (widened) return t('That makes your lead in {colour} safer.', { colour: colourName(widened) });
  for (const colour of COLOURS) {
    const leader = leaderOf(floor, colour);
    if (leader !== null && leader !== me && leaderOf(after, colour) !== leader) {
      return t('It costs {name} the lead in {colour}.', {
        name: nameAt(whoAt(table, leader), name),
        colour: colourName(colour),
      });
    }
  }
  if (gained[0])
    return t('That brings you nearer to the most {colour}.', { colour: colourName(gained[0]) });
  if (led[0] && after.marker > floor.marker) {
    return t('It hurries the count while you have the most {colour}.', {
      colour: colourName(led[0]),
    });
  }
  return t('It does you least harm, and saves your better cards.');
}

function whyVote({ seat, table }: Player, id: number): string {
  const { colour } = cardOf(id);
  const leader = leaderOf(table.floor, colour);
  if (leader === positionOf(table, seat)) {
    return t('You have the most {colour}, so you win a Star if it wins the vote.', {
      colour: colourName(colour),
    });
  }
  return leader === null
    ? t('Nobody has the most {colour} yet, so it could be you.', { colour: colourName(colour) })
    : t('You have no card of a colour that would serve you better.');
}

function advise(action: JackpotAction, player: Player): Advice {
  const { table, name } = player;
  const { phase, floor } = table;
  const at = (position: number): string => nameAt(whoAt(table, position), name);
  const why = (id: number, way: number, target: number | null): string =>
    whyPlay(player, resolve(floor, onTurn(table), waysOf(id)[way] ?? [], target).floor);
  switch (action.type) {
    case 'play': {
      const { choice } = action;
      const title = { card: cardName(action.card) };
      if (!choice)
        return { move: t('Play {card}.', title), why: t('It does nothing, so you won’t miss it.') };
      return {
        move:
          choice.target === null
            ? t('Play {card}.', title)
            : t('Play {card} on {name}.', { ...title, name: at(choice.target) }),
        why: why(action.card, choice.way, choice.target),
        at: LIFTED,
      };
    }
    case 'vote':
      return {
        move: t('Vote for {colour}.', { colour: colourName(cardOf(action.card).colour) }),
        why: whyVote(player, action.card),
        at: LIFTED,
      };
    case 'aim':
      return {
        move: t('Aim it at {name}.', { name: at(action.target) }),
        why: phase.name === 'aiming' ? t('That leaves you best placed for a Star.') : undefined,
      };
    case 'move':
      return {
        move: t('Change places with {name}.', { name: at(action.to) }),
        why: t('The chips there are better than yours, and they stay with the place.'),
      };
    case 'stay':
      return {
        move: t('Stay where you are.'),
        why: t('Their chips are no great improvement on yours.'),
      };
  }
}

export default lesson<typeof jackpot>({
  example: {
    players: 5,
    seed: 'felt 1104',
    options: { stars: 3 },
    steps: [
      {
        phone: 'A',
        at: LIFTED,
        say: msg(
          'You win Stars by collecting one colour of chip. On your turn, play a card. Fox plays “take 4 green”.',
        ),
      },
      {
        play: (demo) =>
          demo.act('A', {
            type: 'play',
            // eslint-disable-next-line parlour/screen-text -- it finds the card, and is not shown
            card: card('Stag Night'),
            choice: { way: 0, target: null },
          }),
        phone: 'A',
        at: LIFTED,
        say: msg(
          'Fox now has the most green. So Fox’s second card is a green one: a secret vote for green.',
        ),
      },
      {
        play(demo) {
          const green = demo.hand('A').cards.find((id) => cardOf(id).colour === 'green');
          demo.act('A', { type: 'vote', card: must(green, 'a green card') });
        },
        at: '.track',
        say: msg(
          'Everybody does the same in turn. Cards also push the marker along these lights, towards JACKPOT.',
        ),
      },
      {
        skip: (demo) => demo.until(() => demo.view.floor.marker === JACKPOT),
        play: (demo) => demo.until('counted'),
        hold: 'counted',
        say({ events }) {
          const colour = must(events.find((event) => event.type === 'counted')?.scores);
          return t(
            'At JACKPOT the votes are counted. {colour} has the most, so it wins. Colours that tie are out, even at the top.',
            { colour: colourTitle(colour) },
          );
        },
      },
      {
        hold: 'star-gained',
        say({ events, name }) {
          const { by, colour } = must(events.find((event) => event.type === 'star-gained'));
          return t(
            '{name} holds the most {colour}, so wins a Star. If one colour comes last alone, whoever holds most of it loses a Star.',
            { name: nameAt(by, name), colour: colourName(colour) },
          );
        },
      },
      {
        say: ({ options: { stars, rounds } }) =>
          rounds
            ? t(
                'You start with one Star. First to {stars, number} wins, or whoever has most after {rounds, number} rounds. “The house” plays any empty seat.',
                { stars: Number(stars), rounds: Number(rounds) },
              )
            : t(
                'You start with one Star, and the first to {stars, number} wins. “The house” plays any empty seat.',
                { stars: Number(stars) },
              ),
      },
    ],
  },

  turn: ({ table }) => `${table.round} ${table.votes}`,

  coach({ seat, table, hand, awaited }) {
    if (!awaited) return [];
    const { name } = table.phase;
    if (name === 'aiming') {
      const say = t('Nobody sits there, so you aim its card. Pick on a rival who is ahead of you.');
      return [{ id: 'aim', at: '.ways', say }];
    }
    if (name === 'playing') {
      return [
        { at: '.ways', say: t('This card gives you a choice. Tap the one that gains you most.') },
        {
          at: BUTTON,
          when: LIFTED,
          say: t('Happy with it? Play it. Or tap another card to compare.'),
        },
        {
          at: '.fan',
          say: t(
            'Tap a card that takes or steals chips. Keep another of that colour, to vote with next.',
          ),
        },
      ];
    }
    const mine = hand.cards
      .map((id) => cardOf(id).colour)
      .find((colour) => leaderOf(table.floor, colour) === positionOf(table, seat));
    return [
      {
        id: 'cast',
        at: BUTTON,
        when: LIFTED,
        say: t('Its effect does not happen. Only its colour counts, in secret.'),
      },
      {
        id: 'vote',
        at: '.fan',
        say: mine
          ? t(
              'Tap a {colour} card. You have the most {colour} chips, so you want {colour} to win the vote.',
              { colour: colourName(mine) },
            )
          : t('Tap a card to vote for its colour. Choose a colour that you hope to have most of.'),
      },
    ];
  },

  advise,
});

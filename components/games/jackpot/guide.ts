import { svg } from 'lit';
import { msg } from '../../../src/engine/index.ts';
import type { GameUi, HowToStep } from '../../kit/game.ts';
import { card, felt, lights, stack, star } from './pictures.ts';

const arrow = svg`<path d="M172 170h52m-18-20 20 20-20 20" fill="none" stroke="#fff4e0" stroke-width="9" stroke-linecap="round" stroke-linejoin="round" />`;

export const howTo: HowToStep[] = [
  {
    picture: svg`${felt}${lights(2)}${card('green', 100, 175, -8)}${arrow}${stack('green', 6, 282, 180)}${stack('white', 2, 345, 205)}`,
    caption: msg('Play a card to take chips. Try to hold the most of one colour: say, green.'),
  },
  {
    picture: svg`${felt}${lights(7)}${card('green', 100, 175, -8)}${arrow}${card(null, 296, 180, 12)}${card(null, 300, 175, -4)}`,
    caption: msg('Then put a green card face down. That is a secret vote for green.'),
  },
  {
    picture: svg`${felt}${lights(13)}${card('green', 76, 170, -12)}${card('green', 112, 180, 4)}${arrow}${stack('green', 6, 300, 215)}${star(300, 125, 90)}`,
    caption: msg(
      'At light 13 the votes are counted. Green wins, and you have the most green? You win a Star!',
    ),
  },
];

export const rules: GameUi['rules'] = [
  {
    heading: msg('Your turn'),
    points: [
      msg(
        'Play a card for its effect. It does as much as it can, but a card that says “pay” needs those chips first.',
      ),
      msg(
        'Lay a second card face down: its colour is your secret vote. Then you draw back up to five.',
      ),
      msg(
        'The house plays each empty position from the deck, and you take turns to pick its targets.',
      ),
    ],
  },
  {
    heading: msg('At 13 on the track'),
    points: [
      msg(
        'The votes are turned up. Say green has the most votes: whoever holds the most green chips wins a Star.',
      ),
      msg(
        'Colours that tie on votes are passed over. Positions that tie on chips are separated by the next colour.',
      ),
      msg(
        'Say red has the fewest votes: whoever holds the most red chips loses a Star, unless there is any tie. That colour never gives a Star.',
      ),
      msg(
        'Then chips and cards are dealt afresh. The first to the target of Stars wins, and that can be the house.',
      ),
    ],
  },
  {
    heading: msg('The guests'),
    points: [
      msg('Gold VIPs are hard to gain or lose. Red Honeymooners move in pairs.'),
      msg(
        'Blue Professionals pay for special effects. Green Weekenders are erratic. White Locals are plain.',
      ),
    ],
  },
  {
    heading: msg('Changing places'),
    points: [
      msg(
        'Move to an empty position, or swap with a player who agrees, except in mid-turn or during scoring.',
      ),
      msg('Chips stay with the position. Your cards, your Stars and your turn go with you.'),
    ],
  },
];

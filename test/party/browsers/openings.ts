import { cardOf } from '../../../src/games/jackpot/cards.ts';
import { choicesOf, waysOf } from '../../../src/games/jackpot/effects.ts';
import { linesOf } from '../../../src/games/word-clock/sheet.ts';
import type { Screen } from './screen.ts';

/** A button's name, or some other use of the phone. */
type Step = string | RegExp | ((phone: Screen) => Promise<unknown>);

export interface Opening {
  /** The phone's next move, from what it has been sent. With null, somebody else moves first. */
  move(sight: { view; hand; seat: string }): Step[] | null;
  /** Whether to end the match now would score it. */
  scorable(view): boolean;
}

const type = (text: string) => (phone: Screen) => phone.type(text);

/** How each game's first moves are tapped. */
export const OPENINGS: Record<string, Opening> = {
  'angry-stickmen': {
    move: ({ view }) =>
      view.phase.name === 'turn'
        ? [/^Build/, /^Towards a/, /^Place 1 stick/]
        : ['More sticks', 'Close your fist'],
    scorable: ({ round }) => round > 1,
  },
  'bright-sparks': {
    move: ({ view: { phase } }) => [phase.topics?.[0] ?? /^A\s/],
    scorable: ({ number, phase }) => number > 1 || phase.name === 'shown',
  },
  'dicey-moves': {
    move: ({ view }) => [view.phase.name === 'choosing' ? /^Keep/ : /^(Roll|Put it back)/],
    scorable: ({ scores }) => Object.values(scores).some((score) => score > 0),
  },
  'drop-in-drag': {
    move: ({ view }) => [view.phase === 'rolling' ? 'Roll' : 'Race with no mods'],
    scorable: ({ race }) => race > 1,
  },
  'eternal-quest': {
    move: ({ view: { members, world, offers }, seat }) =>
      members[seat] && world.quests.length === 0 && offers.length > 0
        ? ['Find a quest', /^Take this quest/]
        : [/^(Roll me a party|Go |Attack|Fight!)/],
    scorable: ({ world, phase }) => world.day > 1 && phase.name === 'roaming',
  },
  jackpot: {
    move({ view, hand }) {
      const lift = (card) => (phone) => phone.tap(new RegExp(`^${cardOf(card).name},`));
      if (view.phase.name === 'voting') return [lift(hand.cards[0]), /^Vote for/];
      const simple = hand.cards.find((card) => {
        const [first] = choicesOf(view.floor, view.lap[0], card);
        return !first || (waysOf(card).length === 1 && first.target === null);
      });
      if (!simple) {
        const firstWay = (phone) => phone.tap(undefined, '.way button:enabled');
        return [lift(hand.cards[0]), 'Choose how to play it', firstWay];
      }
      return [lift(simple), /^Play (this card|for no effect)$/];
    },
    scorable: ({ round }) => round > 1,
  },
  'odd-socks': {
    move: ({ view }) =>
      view.phase === 'drawing'
        ? [(phone) => phone.tap(undefined, '[role=application]'), 'Done']
        : ['Nobody', 'I’m an odd sock'],
    scorable: ({ number }) => number > 1,
  },
  'pen-pitch': {
    move({ view, seat }) {
      if (view.phase === 'suggesting') return [type('sleepy'), 'Send it'];
      return [view.seller === seat ? /^(Ann|Bo)/ : 'Not yet, thanks'];
    },
    scorable: ({ receipt }) => receipt.length > 0,
  },
  'pop-star': {
    move: () => [/^(Flip|Race for|I’m in)/],
    scorable: ({ race }) => race > 1,
  },
  'rocks-in-the-pot': {
    move: ({ view }) => (view.phase.name === 'picking' ? ['Odd'] : ['Stone 1', 'Close your fist']),
    scorable: ({ recent }) => recent.length > 0,
  },
  'supply-lines': {
    move({ view, hand, seat }) {
      if (view.companies[seat].owed > 0) return ['Next spot', 'Add it'];
      return hand.tile === null ? ['Draw a tile'] : ['Next spot', 'Lay it'];
    },
    scorable: ({ laid }) => laid > 6,
  },
  'voice-calm': {
    move: ({ view: { phase } }) =>
      ({
        calling: [/^Number \d+$/, /^Ask for the/],
        hiding: [`Put the ${phase.called} on the right`, 'Close your fists'],
        claiming: [`The ${phase.called} is on the left`],
      })[phase.name] ?? ['Left', 'Open the left fist'],
    scorable: ({ tells }) => Object.values(tells).every(({ held }) => held > 0),
  },
  'who-goats-there': {
    move: ({ view }) =>
      view.phase === 'meeting'
        ? ['Got it']
        : [(phone) => phone.tap(undefined, '[part~=choice]'), /^(Pick|Vote to shear) /],
    scorable: ({ hill }) => Object.keys(hill).length > 0,
  },
  'who-where': {
    move: ({ view }) =>
      ({
        supplying: [type('quokka'), 'Send it'],
        reading: ['Start my story'],
        telling: ['The end'],
        guessing: [type('wallaby'), 'Lock it in'],
      })[view.phase.name] ?? ['Spoken'],
    scorable: ({ number }) => number > 1,
  },
  'word-clock': {
    move({ view, seat }) {
      if (view.proposals.length > 0) return null;
      if (!view.board.given[seat]) return [type(' Adams'), 'Add 8 tiles'];
      const word = view.board.words[0] ? 'AM' : 'A';
      return [...[...word].map((letter) => new RegExp(`^${letter}, worth`)), 'Propose'];
    },
    scorable: ({ sheet }) => linesOf(sheet, 'word').length > 0,
  },
};

export async function perform(phone: Screen, steps: Step[]): Promise<void> {
  for (const step of steps) await (typeof step === 'function' ? step(phone) : phone.tap(step));
}

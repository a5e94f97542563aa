import { msg, type Coin } from '../../../src/engine/index.ts';
import type popStar from '../../../src/games/pop-star/rules.ts';
import type { PopStarAction } from '../../../src/games/pop-star/rules.ts';
import { hasLawyer, potOf, PURSE } from '../../../src/games/pop-star/track.ts';
import { lesson, type Advice, type Demo, type Learner } from '../../kit/lesson.ts';
import { t } from './messages.ts';
import { richestIn } from './standing.ts';

const MAIN = 'footer > .primary';
const COIN = 'button.coin';

/** Each toss is a letter for each racer who flips: `h` for heads. */
function flip(demo: Demo<typeof popStar>, ...tosses: string[]): void {
  for (const toss of tosses) {
    demo.luck(...[...toss].map((side): Coin => (side === 'h' ? 'heads' : 'tails')));
    for (const seat of demo.waitingOn) demo.act(seat, { type: 'flip' });
  }
}

function advise(action: PopStarAction, { seat, table, name }: Learner<typeof popStar>): Advice {
  const richest = richestIn(table);
  const chase =
    richest.length === 0 || richest.includes(seat)
      ? t('Only a pot can put you clear of the rest.')
      : t('You are behind, and only a pot will catch you up.');
  switch (action.type) {
    case 'call':
      return {
        move: t('Race for {money}.', { money: t.money(action.stake) }),
        why: chase,
        at: MAIN,
      };
    case 'race':
      return {
        move: t('Join for {money}.', { money: t.money(table.stake) }),
        why: chase,
        at: MAIN,
      };
    case 'pass':
      return {
        move: table.phase.name === 'calling' ? t('Pass.') : t('Stay out of this one.'),
        why: richest.includes(seat)
          ? t('You are the richest, and the police could take nearly all of it.')
          : t('Nobody fancied your last offer.'),
      };
    case 'bet':
      return {
        move: t('Bet {money} on {name}.', { money: t.money(action.amount), name: name(action.on) }),
        why: t('Any racer is as likely as another, and the police cannot fine you.'),
      };
    case 'flip':
      return { move: t('Flip.'), why: t('It is all luck from here.'), at: COIN };
    case 'egg':
      return {
        move: t('Egg {name}’s house.', { name: name(action.victim) }),
        why: t('You are far enough ahead to waste {money}. Then stay out of the race.', {
          money: t.money(1),
        }),
      };
  }
}

export default lesson<typeof popStar>({
  example: {
    players: 3,
    options: { goodLawyer: true },
    steps: [
      {
        phone: 'A',
        at: MAIN,
        say: () =>
          t(
            'Everybody starts with {purse}, and the richest wins. Fox calls a race that costs {stake} to enter.',
            { purse: t.money(PURSE), stake: t.money(10) },
          ),
      },
      {
        play: (demo) => demo.act('A', { type: 'call', stake: 10 }),
        phone: 'B',
        at: MAIN,
        say: () =>
          t(
            'Anybody may pay the same to join in, or sit out and stay safe. While you wait, {money} eggs a neighbour’s house, just for fun.',
            { money: t.money(1) },
          ),
      },
      {
        play(demo) {
          for (const seat of ['B', 'C']) demo.act(seat, { type: 'race' });
          flip(demo, 'hht', 'htt', 'hht');
        },
        phone: 'A',
        at: COIN,
        say: msg(
          'Each racer flips a coin ten times. Heads moves your car on. If the leaders end level, they flip again until one wins.',
        ),
      },
      {
        play: (demo) => flip(demo, 'ttt', 't'),
        hold: 'fined',
        say: () =>
          t(
            'Hare flips four tails in a row. Police! Hare is out of the race, and fined all but {money}.',
            { money: t.money(1) },
          ),
      },
      {
        skip: (demo) => flip(demo, 'hh', 'th', 'ht', 'hh', 'tt'),
        play: (demo) => flip(demo, 'ht'),
        hold: 'won',
        say: ({ options: { season } }) =>
          season
            ? t(
                'Fox had the most heads, and takes the whole pot. Whoever is richest after {races, plural, one {# race} other {# races}} wins.',
                { races: Number(season) },
              )
            : t(
                'Fox had the most heads, and takes the pot. When the police finally arrest somebody, the richest star wins.',
              ),
      },
    ],
  },

  turn: ({ table }) => table.race,

  coach({ seat, table, awaited }) {
    const { phase, stake } = table;
    if (!awaited) return [];
    if (phase.name === 'calling') {
      const say = t(
        'Choose what it costs to enter, and call the race. Every racer pays, and the winner takes it all.',
      );
      return [{ id: 'call', at: MAIN, say }];
    }
    if (phase.name === 'joining') {
      const say = richestIn(table).includes(seat)
        ? t(
            'You are the richest, so sitting out is safe. Racing could win you more, or cost you nearly all of it.',
          )
        : t('Pay {stake} for a chance at {pot} or more. Winning pots is the way to get rich.', {
            stake: t.money(stake),
            pot: t.money(potOf(table) + stake),
          });
      const at = richestIn(table).includes(seat) ? 'footer > :first-child' : MAIN;
      return [{ id: 'join', at, say }];
    }
    if (phase.name === 'betting') {
      const say = t('Tap a racer to back them. Those who pick the winner share all the bets.');
      return [{ at: 'parlour-seat-picker', say }];
    }
    if (phase.name !== 'flipping') return [];
    const say = {
      race: t(
        'Tap the coin. The most heads wins the pot, but four tails in a row brings the police.',
      ),
      photo: t('You are level at the line. Flip again, and hope for heads.'),
      police: hasLawyer(table)
        ? t('Flip to hear your fate. With a lawyer, it is a fine either way.')
        : t('Flip, and hope for tails. Heads ends the game for everybody.'),
    }[phase.toss];
    return [{ id: phase.toss, at: COIN, say }];
  },

  advise,
});

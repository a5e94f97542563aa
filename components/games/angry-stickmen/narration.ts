import { msg } from '../../../src/engine/index.ts';
import type { Form } from '../../../src/games/angry-stickmen/forms.ts';
import type stickmen from '../../../src/games/angry-stickmen/rules.ts';
import type { Fighter } from '../../../src/games/angry-stickmen/types.ts';
import type { GameUi } from '../../kit/game.ts';
import { t } from './messages.ts';
import { formName } from './words.ts';

const FINISHED = {
  stickman: msg('It is furious already.'),
  house: msg('That is one more action every turn.'),
  tower: msg('That is 5 more strength, and a lovely view.'),
};

function work(name: string, count: number, finished: Form[]): string {
  const [form, other] = finished;
  if (!form)
    return t('{name} adds {count, plural, one {# stick} other {# sticks}} to the building works.', {
      name,
      count,
    });
  const done = other
    ? t(
        'With {count, plural, one {# stick} other {# sticks}}, {name} finishes several at once: {forms}.',
        { name, count, forms: finished.map(formName) },
      )
    : t(
        'With {count, plural, one {# stick} other {# sticks}}, {name} finishes {form, select, stickman {a stickman} house {a house} other {a tower}}.',
        { name, count, form },
      );
  return `${done} ${t.of(FINISHED[form])}`;
}

export const narrate: GameUi<typeof stickmen>['narrate'] = {
  sealed: ({ seat }, name) => t('{name} has closed a fist.', { name: name(seat) }),
  auctioned({ bids }, name) {
    const each = Object.entries(bids).map(([seat, count]) =>
      t('{name} bids {count, plural, =0 {nothing} one {#} other {#}}.', {
        name: name(seat),
        count,
      }),
    );
    return [t('The fists open.'), ...each].join(' ');
  },
  asked: ({ among, tied }, name) =>
    tied
      ? t('A tie, so age comes first. Who is eldest of {names}?', { names: among.map(name) })
      : t('Not one stick was bid, so age comes first. Who is eldest?'),
  led: ({ seat, price }, name) =>
    t(
      '{name} pays {count, plural, one {# stick} other {# sticks}} for the honour of going first.',
      { name: name(seat), count: price },
    ),
  turn({ seat, actions, endangered }, nameOf) {
    const name = nameOf(seat);
    if (endangered) return t('{name} must build or win a stickman this turn, or go out.', { name });
    return actions > 1
      ? t('Over to {name}, who has {actions, plural, one {# action} other {# actions}}.', {
          name,
          actions,
        })
      : t('Over to {name}.', { name });
  },
  built: ({ seat, placed, price, finished }, name) =>
    [
      work(name(seat), placed, finished),
      price > 0 &&
        t('The rush job costs {count, plural, one {# stick} other {# sticks}}.', { count: price }),
      price < 0 &&
        t('Taking it slowly earns {count, plural, one {# stick} other {# sticks}}.', {
          count: -price,
        }),
    ]
      .filter(Boolean)
      .join(' '),
  rested: ({ seat, sticks }, name) =>
    sticks > 0
      ? t(
          '{name} has a lie-down, and wakes up {sticks, plural, one {# stick} other {# sticks}} richer.',
          { name: name(seat), sticks },
        )
      : t('{name} has a lie-down. The matchbox is empty, so that is all it is.', {
          name: name(seat),
        }),
  attacked: ({ seat, defender }, name) =>
    t('{name} picks a fight with {rival}!', { name: name(seat), rival: name(defender) }),
  fought({ attacker, defender, winner }, name) {
    const total = ({ bid, bonus }: Fighter): number => bid + bonus;
    const [won, lost] = winner === attacker.seat ? [attacker, defender] : [defender, attacker];
    return total(won) === total(lost)
      ? t('It is {total} all, and a tie goes to the attacker: {name}.', {
          total: total(won),
          name: name(winner),
        })
      : t('{name} beats {rival} by {more} to {less}.', {
          name: name(winner),
          rival: name(lost.seat),
          more: total(won),
          less: total(lost),
        });
  },
  // Only the replay of an earlier version has a swap of nothing.
  traded: ({ attacker, defender }, name) =>
    attacker.bid + defender.bid === 0
      ? t('Both fists were empty, so there is nothing to swap.')
      : t(
          'The bids swap hands: {name} pockets {count, plural, one {# stick} other {# sticks}}, and {rival} pockets {theirs, number}.',
          {
            name: name(attacker.seat),
            count: defender.bid,
            rival: name(defender.seat),
            theirs: attacker.bid,
          },
        ),
  captured: ({ winner, loser }, name) =>
    t('One of {loser}’s stickmen stomps off to live with {winner}.', {
      loser: name(loser),
      winner: name(winner),
    }),
  out: ({ seat, sticks }, name) =>
    t(
      '{name} has no stickman, and is out. The village goes back in the box: {sticks, plural, one {# stick} other {# sticks}}.',
      { name: name(seat), sticks },
    ),
};

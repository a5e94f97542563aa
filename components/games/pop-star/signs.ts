import { FLIPS, hasLawyer } from '../../../src/games/pop-star/track.ts';
import type { Event, State } from '../../../src/games/pop-star/types.ts';
import type { NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';

/** A neon sign over the strip: its kind, its headline and a line beneath. */
export type Sign = [kind: string, heading: string, line: string];

/** What is going on, over the strip. While coins are `landing`, their flip is already counted. */
export function headline(view: State, landing: boolean): string {
  const { phase, stake, racers } = view;
  const flip = Math.max(0, ...racers.map(({ flips }) => flips.length));
  if (phase.name === 'calling') return t('The richest star wins');
  if (phase.name === 'joining') return t('Who’s in for {money}?', { money: t.money(stake) });
  if (phase.name === 'betting') return t('Place your side bets');
  if (phase.name === 'over') return t('Game over');
  if (stake === 0) return t('That’s the race');
  if (phase.toss === 'police') {
    return hasLawyer(view) ? t('Call the lawyer!') : t('Heads, arrested. Tails, a fine');
  }
  if (phase.toss === 'photo') return t('A tie! Flip again: tails is out');
  const next = flip + (landing && flip ? 0 : 1);
  return t('Flip {flip} of {flips}', { flip: Math.min(FLIPS, next), flips: FLIPS });
}

const MOST_NAMED = 2;

function pullOver(names: string[]): string {
  const count = names.length;
  return count > MOST_NAMED
    ? t('Four tails in a row. Pull over, {count, plural, one {# star} other {# stars}}', { count })
    : t('Four tails in a row. Pull over, {names}', { names });
}

function paidTo(names: string[]): string {
  const count = names.length;
  // Translators: "stars" are the players, who are pop stars, here and throughout.
  return count > MOST_NAMED
    ? t('{count, plural, one {# star} other {# stars}}', { count })
    : t.list(names);
}

export function signFor(event: Event | null, name: NameOf): Sign | null {
  switch (event?.type) {
    case 'no-taker':
      return [
        '',
        t('No takers'),
        t('Nobody will race {name} for that', { name: name(event.seat) }),
      ];
    case 'forced':
      // Translators: the record label.
      return ['', t('The label insists'), t('Everybody races for {money}', { money: t.money(1) })];
    case 'started':
      return [
        '',
        t('Race {race}', { race: event.race }),
        t('The most heads takes {money}', { money: t.money(event.pot) }),
      ];
    case 'sirens':
      return ['law', t('Police!'), pullOver(event.seats.map(name))];
    case 'fined':
      return [
        'law',
        event.lawyer ? t('Good lawyer!') : t('Speeding!'),
        t('The fine leaves {name} with {money}', { name: name(event.seat), money: t.money(1) }),
      ];
    case 'impounded':
      return [
        'law',
        t('All pulled over'),
        t('The police keep {money}', { money: t.money(event.pot) }),
      ];
    case 'bets-paid':
      return event.refunded
        ? ['', t('Bets go back'), t('Nobody backed the winner')]
        : ['win', t('Side bets pay'), paidTo(Object.keys(event.paid).map(name))];
    default:
      return null;
  }
}

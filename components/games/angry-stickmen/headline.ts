import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Seat } from '../../../src/engine/index.ts';
import type { Event, TableView } from '../../../src/games/angry-stickmen/types.ts';
import { villageOf } from '../../../src/games/angry-stickmen/village.ts';
import { fit } from '../../kit/fit.ts';
import type { NameOf } from '../../kit/game.ts';
import { t } from './messages.ts';

const large = (words: string): TemplateResult =>
  html`${keyed(words, html`<h2 class="cut pops" ${fit()}>${words}</h2>`)}`;
const say = (heading: string, small = ''): TemplateResult => html`${large(heading)} ${small}`;

/** What the top of the TV says of this moment. Whoever it is about is set large, on a line of their own. */
export function headline(view: TableView, event: Event | null, nameOf: NameOf): TemplateResult {
  const who = (seat: Seat): { name: TemplateResult } => ({ name: large(nameOf(seat)) });
  switch (event?.type) {
    case 'auctioned':
      return say(t('Fists open!'), t('Only the highest bidder pays'));
    case 'led':
      // Translators: in these headlines {name} is set large, on a line of its own, so it reads best first.
      return t.rich('{name} pays {count, plural, one {# stick} other {# sticks}} and starts', {
        ...who(event.seat),
        count: event.price,
      });
    case 'built': {
      const { seat, finished, placed } = event;
      const [form] = finished;
      if (!form)
        return t.rich('{name} places {count, plural, one {# stick} other {# sticks}}', {
          ...who(seat),
          count: placed,
        });
      return finished.length > 1
        ? t.rich('{name} finishes {count, plural, one {# form} other {# forms}}!', {
            ...who(seat),
            count: finished.length,
          })
        : t.rich(
            '{name} finishes {form, select, stickman {a stickman} house {a house} other {a tower}}!',
            { ...who(seat), form },
          );
    }
    case 'rested':
      return t.rich('{name} rests and takes {count, plural, =0 {nothing} one {#} other {#}}', {
        ...who(event.seat),
        count: event.sticks,
      });
    case 'fought': {
      const { attacker, defender, winner } = event;
      return attacker.bid + attacker.bonus === defender.bid + defender.bonus
        ? t.rich('{name} wins the tie, as the attacker!', who(winner))
        : t.rich('{name} wins the duel!', who(winner));
    }
    case 'traded':
      return say(t('Swap!'), t('The bids change hands'));
    case 'captured':
      return t.rich('{name} takes a stickman', who(event.winner));
    case 'out':
      return t.rich('{name} is out!', who(event.seat));
  }

  const { phase } = view;
  if (phase.name === 'auction') return say(t('Who goes first?'), t('Bid sticks for it, in secret'));
  if (phase.name === 'asking') return say(t('Who goes first?'));
  const { seat, taken, actions } = phase.turn;
  if (phase.name === 'duel')
    return t.rich('{name} attacks {rival}!', { ...who(seat), rival: nameOf(phase.defender) });
  if (taken === actions) return say(t('Game over'));
  const bare = villageOf(view, seat).stickman === 0 && !view.stayIn;
  const task = bare
    ? t.rich('{name} must get a stickman', who(seat))
    : t.rich('{name} builds, rests or attacks', who(seat));
  return html`${task}
  ${actions > 1 ? t('({action} of {actions})', { action: taken + 1, actions }) : ''}`;
}

export function roundOf({ leader, round, limit }: TableView): string {
  if (!leader) return t('Before the first round');
  return limit ? t('Round {round} of {limit}', { round, limit }) : t('Round {round}', { round });
}

/** How this game is won. */
export function aimOf({ limit, round, stayIn }: TableView): string {
  if (round === limit) return t('Last round: most stickmen wins!');
  return stayIn ? t('The most stickmen wins') : t('The last with a stickman wins');
}

import { html, type TemplateResult } from 'lit';
import { holderOf } from '../../../src/games/voice-calm/row.ts';
import type calm from '../../../src/games/voice-calm/rules.ts';
import type { Event, Fists } from '../../../src/games/voice-calm/types.ts';
import type { GameBoard } from '../../kit/game.ts';
import { t } from './messages.ts';

/** What the open fists hold during this event. */
export function revealedBy(event: Event | null): Partial<Fists> {
  if (event?.type === 'opened') return { [event.side]: event.stones };
  return event?.type === 'judged' ? event.fists : {};
}

/** The headline while a fist is picked, opened and judged. Null at any other time. */
export function revealLine(board: GameBoard<typeof calm>): TemplateResult | string | null {
  const { event, view } = board;
  const caller = html`<bdi>${board.player(view.caller).name}</bdi>`;
  const holder = html`<bdi>${board.player(holderOf(view)).name}</bdi>`;
  switch (event?.type) {
    case 'picked':
      return event.believed
        ? t.rich('{caller} believes it…', { caller })
        : t.rich('{caller} doesn’t buy it…', { caller });
    case 'opened':
      return t.rich('It’s the <em>{set}</em>!', { set: event.stones });
    case 'judged':
      if (event.lied) {
        return event.believed
          ? t.rich('{holder} got away with it!', { holder })
          : t.rich('{holder} is caught out!', { holder });
      }
      return event.believed ? t('Rightly trusted') : t('It was true all along!');
    default:
      return null;
  }
}

import { html, nothing, type TemplateResult } from 'lit';
import type supplyLines from '../../../../src/games/supply-lines/rules.ts';
import type { GameHand } from '../../../kit/game.ts';
import { t } from '../messages.ts';

/** The question of stopping early, while this player is `asking` it or somebody else has. */
export function stopVote(
  hand: GameHand<typeof supplyLines>,
  asking: boolean,
  answered: () => void,
): TemplateResult | typeof nothing {
  const { stopping, lastTurns, companies } = hand.view;
  const agreed = stopping.includes(hand.seat);
  if ((!asking && stopping.length === 0) || companies[hand.seat]?.outUntil) return nothing;
  const answer = (agree: boolean): void => {
    answered();
    if (agree || stopping.length > 0) void hand.act({ type: 'stop', agree });
  };
  const alone = hand.scene.seats.length === 1 && !lastTurns;
  const question = agreed
    ? t('The others must agree too.')
    : stopping.length > 0
      ? t(
          '{count, plural, one {{names} would like to stop.} other {{names} would like to stop.}}',
          { count: stopping.length, names: stopping.map((seat) => hand.player(seat).name) },
        )
      : alone
        ? t('Stop now, without a win?')
        : t('Ask everybody to stop now?');
  return html`<div class="vote row">
    <p class="grow">${question}</p>
    <button class="button" ?hidden=${agreed} @click=${() => answer(true)}>${t('Stop')}</button>
    <button class="button" @click=${() => answer(false)}>${t('Play on')}</button>
  </div>`;
}

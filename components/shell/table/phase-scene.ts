import { html, type TemplateResult } from 'lit';
import '../audience/verdicts.ts';
import '../knockout/round.ts';
import '../results/champion.ts';
import '../results/closing.ts';
import '../match/board.ts';
import '../match/pause.ts';
import type { RoomView } from '../../../src/room/protocol/views.ts';
import '../match/table-intro.ts';
import '../results/table-results.ts';

/** Whether the match is several bouts at once. */
export function isRound({ match }: RoomView): boolean {
  return (match?.bouts.length ?? 0) > 1;
}

/** What a TV shows in this phase of the night. The table and the gallery each bring a lobby. */
export function phaseScene(view: RoomView, lobby: () => TemplateResult): TemplateResult {
  const round = isRound(view) && html`<parlour-round></parlour-round>`;
  switch (view.phase) {
    case 'lobby':
      return lobby();
    case 'intro':
      return html`<parlour-table-intro></parlour-table-intro>`;
    case 'playing':
      return html`${round || html`<parlour-board yields></parlour-board>`}<parlour-verdicts
        ></parlour-verdicts><parlour-pause></parlour-pause>`;
    case 'results':
      return html`${round || html`<parlour-table-results></parlour-table-results>`}<parlour-verdicts
        ></parlour-verdicts>`;
    case 'champion':
      return html`<parlour-champion staged></parlour-champion>`;
    case 'closing':
      return html`<parlour-closing staged></parlour-closing>`;
  }
}

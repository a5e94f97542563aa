import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { OwnPart } from '../../../src/room/protocol/audience.ts';
import { base } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { t } from '../messages.ts';
import { prospects } from './prospects.ts';

/**
 * With the results: how somebody did in the audience, and when they play next.
 *
 * @element parlour-own-result
 */
@customElement('parlour-own-result')
export class ParlourOwnResult extends RoomScreen {
  @property({ attribute: false }) own: OwnPart | null = null;

  protected override render(): TemplateResult {
    const { match, finished } = this.view;
    const { tally: [right, answered] = [0, 0], place = null } = this.own ?? {};
    const seat = this.room.me?.seat ?? '';
    const scored = finished.filter(({ number }) =>
      match?.bouts.some((bout) => bout.number === number),
    );
    const games = this.games.all.map(({ about }) => about);
    const lines = [
      scored.some(({ backers }) => backers.includes(seat)) && t('You called it: a point for you.'),
      answered > 0 &&
        t('Playing along, you got {right, number} right out of {answered, number}.', {
          right,
          answered,
        }),
      scored.some(({ sharpest }) => sharpest.includes(seat)) &&
        t('Nobody in the audience did better: a point for you.'),
      prospects(this.room, games, { place, out: false }),
    ];
    return html`${lines.map((line) => (line ? html`<p>${line}</p>` : nothing))}`;
  }

  static override styles = base;
}

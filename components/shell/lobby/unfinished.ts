import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Trophy } from 'lucide';
import type { Hindrance } from '../../../src/room/protocol/views.ts';
import { icon } from '../../kit/icon.ts';
import { base, controls } from '../../kit/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { shellStyles } from '../layout/styles.ts';
import { t } from '../messages.ts';

/**
 * What the night has left unfinished: knockouts to carry on with, and matches that were set aside.
 *
 * @element parlour-unfinished
 */
@customElement('parlour-unfinished')
export class ParlourUnfinished extends RoomScreen {
  private knockout(game: string): TemplateResult {
    const title = this.games.titleOf(game);
    return html`<div class="plate row">
      <p>${t.rich('The <b>{title}</b> knockout isn’t finished.', { title })}</p>
      <button
        class="button"
        aria-label=${t('Carry on with the {title} knockout', { title })}
        ?hidden=${!this.room.inCharge}
        @click=${this.asks({ type: 'carry-on', game })}
      >
        ${icon(Trophy)} ${t('Carry on')}
      </button>
    </div>`;
  }

  protected override render(): TemplateResult {
    const { unfinished, setAside } = this.view;
    return html`
      ${Object.keys(unfinished).map((game) => this.knockout(game))}
      ${setAside.map(
        ({ game, why, cause }) =>
          html`<p class="plate">
            ${t.rich('A saved game of <b>{title}</b> is set aside. Nothing is lost: it is kept with this night.', { title: this.games.titleOf(game) })}
            <span class="soft">${whyNot(why)} <bdi translate="no">${cause}</bdi></span>
          </p>`,
      )}
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    css`
      :host {
        display: contents;
      }
      .plate {
        margin-bottom: var(--unfinished-gap, 0);
        padding-block: 0.4em;
        line-height: 1.2;
      }
      .row p {
        flex: 99 1 9em;
      }
      b {
        color: var(--gold);
      }
    `,
  ];
}

function whyNot(why: Hindrance['why']): string {
  return {
    missing: t('Its game is not on this shelf.'),
    broken: t('This version of the game does not start.'),
    newer: t('It was saved by a newer version of the game.'),
    older: t(
      'It is from an older version of the game, and this one has no way to bring it forward.',
    ),
    damaged: t('It is damaged, and cannot be shown.'),
  }[why];
}

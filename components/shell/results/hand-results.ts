import { css, html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { breadthOf } from '../../../src/language/breadth.ts';
import '../../kit/confetti.ts';
import { base, controls } from '../../kit/styles.ts';
import './bracket.ts';
import './match-worth.ts';
import { headline, resultRanks } from './outcome.ts';
import { ranking, rankingStyles } from './ranking.ts';
import { pageStyles, shellStyles, tokenOf } from '../layout/styles.ts';
import { RoomScreen } from '../context/room-screen.ts';
import { opens } from '../menu/menu-page.ts';
import './next-buttons.ts';
import { t } from '../messages.ts';

/** Somebody who came lower than this has their own line first, and need not scroll for it. */
const IN_SIGHT = 8;

/**
 * How the match came out, on a phone. The captain chooses what comes next.
 *
 * @element parlour-hand-results
 */
@customElement('parlour-hand-results')
export class ParlourHandResults extends RoomScreen {
  protected override render(): TemplateResult {
    const { me, inCharge } = this.room;
    const { result } = this.room;
    if (!result || !me) return html``;
    const won = result.winners.includes(me.seat);
    const said = won ? t('You win!') : headline(this.room, this.games, result);
    const ranks = resultRanks(this.room, this.games, result);
    const mine = ranks.slice(IN_SIGHT).filter(({ seat }) => seat === me.seat);
    return html`
      <div class="fill stack">
        <div class="winners">
          ${result.winners.slice(0, 4).map((seat) => tokenOf({ ...this.room.person(seat), presence: 'online' }))}
        </div>
        <div role="alert"><h1 class=${breadthOf(said) > 22 ? 'long' : ''}>${said}</h1></div>
        <slot></slot>
        ${mine.length > 0 ? ranking(this.room, mine) : ''} ${ranking(this.room, ranks)}
        <parlour-match-worth></parlour-match-worth>
        ${this.view.knockout && html`<parlour-bracket></parlour-bracket>`}
        <button class="button quiet" @click=${opens('scores')}>${t('Tonight’s scores')}</button>
      </div>
      <div class="foot">
        ${
          inCharge
            ? html`<parlour-next-buttons></parlour-next-buttons>`
            : html`<p class="soft">
                ${this.room.ofCaptain((name) => t('{name} picks what comes next.', { name }))}
              </p>`
        }
      </div>
      ${won ? html`<parlour-confetti></parlour-confetti>` : ''}
    `;
  }

  static override styles = [
    base,
    controls,
    shellStyles,
    pageStyles,
    rankingStyles,
    css`
      .fill {
        justify-content: center;
        text-align: center;
      }
      .winners {
        font-size: 52px;
        line-height: 0;
        animation: pop 0.5s var(--spring);
      }
      h1 {
        color: var(--gold);
        font-size: 2.1em;
      }
      h1.long {
        font-size: 1.4em;
      }
      .ranking {
        font-size: 1.1em;
      }
      parlour-bracket {
        font-size: 0.85em;
      }
      .quiet {
        align-self: center;
      }
    `,
  ];
}
